// The way to the page's own script, web/site/page.js, and back.
#pragma once

#include <QString>

#include <emscripten/val.h>

#include <functional>

namespace nq::page {

/// Calls a function of that script's `host`, whose arguments are all texts.
template <class... Texts>
emscripten::val call(const char* name, const Texts&... texts) {
    return emscripten::val::module_property("host").call<emscripten::val>(
        name, QString(texts).toEcmaString()...);
}

/// Takes the place of the event's last handler.
void on(const char* event, std::function<void(const QString&)> handler);

/// Like on(), for an event that brings an object or wants an answer.
void answer(const char* event, std::function<emscripten::val(const emscripten::val&)> handler);

} // namespace nq::page
