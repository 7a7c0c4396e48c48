#include "app/base/tr.h"
#include "app/teaching/screens.h"

#include <QCoreApplication>

#if defined(Q_OS_WIN)
#include <qt_windows.h>
#elif defined(Q_OS_DARWIN)
#include <QProcess>
#elif defined(QT_DBUS_LIB)
#include <QDBusConnection>
#include <QDBusMessage>
#endif

namespace nq {

std::shared_ptr<void> keepScreenAwake() {
#if defined(Q_OS_WIN)
    SetThreadExecutionState(ES_CONTINUOUS | ES_DISPLAY_REQUIRED);
    return {nullptr, [](void*) { SetThreadExecutionState(ES_CONTINUOUS); }};
#elif defined(Q_OS_DARWIN)
    const auto keeper = std::make_shared<QProcess>();
    keeper->start("/usr/bin/caffeinate",
                  {"-d", "-w", QString::number(QCoreApplication::applicationPid())});
    return keeper;
#elif defined(QT_DBUS_LIB)
    // The desktop lets go when the connection ends, also after a crash. So this has one of its own.
    constexpr const char* connection = "screensaver";
    QDBusMessage inhibit = QDBusMessage::createMethodCall("org.freedesktop.ScreenSaver",
                                                          "/org/freedesktop/ScreenSaver",
                                                          "org.freedesktop.ScreenSaver", "Inhibit");
    inhibit << QString("nqueens") << tr("A presentation");
    QDBusConnection::connectToBus(QDBusConnection::SessionBus, connection).send(inhibit);
    return {nullptr, [](void*) { QDBusConnection::disconnectFromBus(connection); }};
#else
    return {};
#endif
}

} // namespace nq
