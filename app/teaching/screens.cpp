#include "app/teaching/screens.h"

#include "app/base/tr.h"

#include <QActionGroup>
#include <QGuiApplication>

namespace nq {
namespace {

constexpr QLatin1String inWindow("window");

} // namespace

ScreenChoice::ScreenChoice(QString setting)
    : setting_(std::move(setting)), menu_(tr("Present On")) {
    for (const auto signal : {&QGuiApplication::screenAdded, &QGuiApplication::screenRemoved}) {
        // Queued, since a screen that is going is still in the list.
        connect(qGuiApp, signal, this, [this] {
            QMetaObject::invokeMethod(
                this,
                [this] {
                    fillMenu();
                    emit changed();
                },
                Qt::QueuedConnection);
        });
    }
    fillMenu();
}

ScreenChoice::Screens ScreenChoice::screensFor(QScreen* ofWindow) const {
    if (setting_ == inWindow)
        return {};
    const QList<QScreen*> all = QGuiApplication::screens();
    // A mirror of a screen is no second one.
    const auto otherThan = [&](const QScreen* screen) {
        const auto other = std::ranges::find_if(all, [=](const QScreen* each) {
            return !each->geometry().intersects(screen->geometry());
        });
        return other == all.end() ? nullptr : *other;
    };
    const auto chosen = std::ranges::find(all, setting_, &QScreen::name);
    QScreen* ofSlide = chosen != all.end() && !setting_.isEmpty() ? *chosen
                       : otherThan(ofWindow) != nullptr           ? otherThan(ofWindow)
                                                                  : ofWindow;
    return {ofSlide,
            ofSlide->geometry().intersects(ofWindow->geometry()) ? otherThan(ofSlide) : ofWindow};
}

void ScreenChoice::fillMenu() {
    menu_.clear();
    delete findChild<QActionGroup*>();
    auto* choices = new QActionGroup(this);
    const auto add = [&](const QString& text, const QString& setting) {
        QAction* action = menu_.addAction(text, this, [=, this] {
            setting_ = setting;
            emit changed();
        });
        choices->addAction(action)->setCheckable(true);
        action->setChecked(setting == setting_ || setting.isEmpty());
    };
    const QList<QScreen*> all = QGuiApplication::screens();
    add(all.size() > 1 ? tr("The &Other Screen") : tr("The Wh&ole Screen"), {});
    for (const QScreen* screen : all.size() > 1 ? all : QList<QScreen*>())
        add(tr("%1 (%2 × %3)")
                .arg(screen->name().replace("&", "&&"))
                .arg(screen->size().width())
                .arg(screen->size().height()),
            screen->name());
    add(tr("This &Window, for a Shared Screen"), inWindow);
}

} // namespace nq
