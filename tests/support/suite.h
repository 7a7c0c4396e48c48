// Test classes share a few programs, since most of a small program's build is Qt's headers.
#pragma once

#include <QObject>

#include <memory>

namespace nq::test {

using MakeTest = std::unique_ptr<QObject> (*)();

bool addToSuite(const char* file, MakeTest make);

} // namespace nq::test

/// In NAME_test.cpp, makes the program run that class when its first argument is NAME.
#define NQ_TEST(Class)                                                                             \
    [[maybe_unused]] static const bool added##Class = nq::test::addToSuite(                        \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
