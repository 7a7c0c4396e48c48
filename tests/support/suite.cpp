// Compiled into each test program, which gets the kind of application that it links.
#include "tests/support/suite.h"

#include <QMap>
#include <QRegularExpression>
#include <QTest>

#include <cstdio>

#ifdef NQ_HAS_CONFINEMENT
#include "app/confinement/system.h"
#endif

#if defined(QT_WIDGETS_LIB)
#include <QApplication>
#include <QFont>
using TestApplication = QApplication;
#elif defined(QT_GUI_LIB)
#include <QFont>
#include <QGuiApplication>
using TestApplication = QGuiApplication;
#else
using TestApplication = QCoreApplication;
#endif

namespace {

QMap<QString, nq::test::MakeTest>& suite() {
    static QMap<QString, nq::test::MakeTest> tests;
    return tests;
}

} // namespace

bool nq::test::addToSuite(const char* file, MakeTest make) {
    suite().insert(QString(file).section(QRegularExpression(R"([/\\])"), -1).remove("_test.cpp"),
                   make);
    return true;
}

#if defined(__has_feature) && defined(__linux__)
#if __has_feature(thread_sanitizer)
#include <sched.h>

#include <cstdarg>

// ThreadSanitizer takes every clone() for a fork, and QProcess asks for one that shares memory.
extern "C" int __interceptor_clone(int (*)(void*), void*, int, void*, int*, void*, int*);
extern "C" int clone(int (*start)(void*), void* stack, int flags, void* argument, ...) noexcept {
    va_list rest;
    va_start(rest, argument);
    int* descriptor = va_arg(rest, int*);
    va_end(rest);
    return __interceptor_clone(start, stack, flags & ~(CLONE_VM | CLONE_VFORK), argument,
                               descriptor, nullptr, nullptr);
}
#endif
#endif

int main(int argc, char** argv) {
#ifdef NQ_HAS_CONFINEMENT
    nq::serveIfHelper(argc, argv);
#endif
    const TestApplication application(argc, argv);
    QCoreApplication::setAttribute(Qt::AA_Use96Dpi);
#ifdef QT_GUI_LIB
    // The tests of layout count pixels, and other fonts have taller lines.
    QGuiApplication::setFont(QFont("DejaVu Sans", QGuiApplication::font().pointSize()));
#endif
    QStringList arguments = QCoreApplication::arguments();
    const nq::test::MakeTest make = suite().value(arguments.value(1));
    if (make == nullptr) {
        std::fprintf(stderr, "Name a test, then any of Qt Test's arguments: %s\n",
                     qPrintable(suite().keys().join(u' ')));
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(make().get(), arguments);
}
