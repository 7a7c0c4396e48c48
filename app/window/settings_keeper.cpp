#include "app/window/settings_keeper.h"

#include "app/base/failure.h"

#include <QCoreApplication>
#include <QEvent>

#include <utility>

namespace nq {

SettingsKeeper::SettingsKeeper(const Settings& settings, const Commands& commands,
                               std::function<void(Settings&)> update)
    : kept_(Settings::load()), chosen_(settings.codeOptions), update_(std::move(update)) {
    commands.onChoice<Language>(this, [this](Language language) { chosen_.language = language; });
    commands.onChoice<CodeStyle>(this, [this](CodeStyle style) { chosen_.style = style; });
    commands.on(Command::CountFromOne, this,
                [this](bool on) { chosen_.coordinates.firstNumber = on ? 1 : 0; });
    commands.on(Command::ColumnsFirst, this,
                [this](bool on) { chosen_.coordinates.columnsFirst = on; });
    soon_.setSingleShot(true);
    soon_.setInterval(200);
    soon_.callOnTimeout(this, &SettingsKeeper::keep);
    QCoreApplication::instance()->installEventFilter(this);
}

void SettingsKeeper::keep() {
    Settings now = kept_;
    now.codeOptions = chosen_;
    update_(now);
    if (now.toJson() == kept_.toJson())
        return;
    const QString failure = failureOf([&] { now.save(kept_); });
    if (failure.isEmpty())
        kept_ = now;
    // The window may be closing, so it cannot show this.
    if (std::exchange(failure_, failure) != failure && !failure.isEmpty())
        qWarning("nqueens: %s", qUtf8Printable(failure));
}

/// Every setting is changed by one of these, so none can be forgotten.
bool SettingsKeeper::eventFilter(QObject* watched, QEvent* event) {
    using enum QEvent::Type;
    const QEvent::Type type = event->type();
    if (type == KeyRelease || type == MouseButtonRelease || type == Wheel || type == Drop ||
        type == WindowActivate || (watched->isWindowType() && (type == Move || type == Resize)))
        soon_.start();
    return false;
}

} // namespace nq
