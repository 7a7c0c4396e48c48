#include "app/base/browser/page.h"

#include <emscripten/bind.h>

#include <map>

namespace nq::page {

namespace {

std::map<std::string, std::function<void(const QString&)>> handlers;

void deliver(const std::string& event, const emscripten::val& text) {
    // A copy, since a handler may replace itself.
    if (const auto handler = handlers[event])
        handler(QString::fromEcmaString(text));
}

} // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("deliver", deliver);
}

void on(const char* event, std::function<void(const QString&)> handler) {
    handlers[event] = std::move(handler);
}

} // namespace nq::page
