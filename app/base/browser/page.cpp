#include "app/base/browser/page.h"

#include <emscripten/bind.h>

#include <map>

namespace nq::page {

namespace {

using emscripten::val;

std::map<std::string, std::function<val(const val&)>> handlers;

val deliver(const std::string& event, const val& value) {
    // A copy, since a handler may replace itself.
    const auto handler = handlers[event];
    return handler ? handler(value) : val::undefined();
}

} // namespace

EMSCRIPTEN_BINDINGS(page) {
    emscripten::function("deliver", deliver);
}

void on(const char* event, std::function<void(const QString&)> handler) {
    answer(event, [handle = std::move(handler)](const val& text) {
        handle(QString::fromEcmaString(text));
        return val::undefined();
    });
}

void answer(const char* event, std::function<val(const val&)> handler) {
    handlers[event] = std::move(handler);
}

} // namespace nq::page
