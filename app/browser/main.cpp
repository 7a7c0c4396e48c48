// The app in a browser: the same window, wired to the page around it.
#include "app/base/browser/page.h"
#include "app/browser/mending.h"
#include "app/widgets/dialogs.h"
#include "app/window/main_window.h"

#include <QAccessible>
#include <QApplication>
#include <QDropEvent>
#include <QMimeData>
#include <QTimer>
#include <QUrl>
#include <QtPlugin>

Q_IMPORT_PLUGIN(QWasmIntegrationPlugin)

namespace nq {
namespace {

/// A screen reader hears a page's live region, whether or not Qt's own support is switched on.
void announce(QAccessibleEvent* event) {
    if (event->type() == QAccessible::Announcement)
        return static_cast<void>(
            page::call("announce", static_cast<QAccessibleAnnouncementEvent*>(event)->message()));
    QAccessible::installUpdateHandler(nullptr);
    QAccessible::updateAccessibility(event);
    QAccessible::installUpdateHandler(announce);
}

void keepAddress(LinkSharing& links, const Lecture& lecture) {
    links.setSite(QString::fromEcmaString(page::call("site")));
    // Browsers limit how often an address may change.
    constexpr std::chrono::milliseconds delay(200);
    auto* soon = new QTimer(&links);
    soon->setSingleShot(true);
    soon->callOnTimeout([&links] { page::call("showAddress", links.address()); });
    QObject::connect(&links, &LinkSharing::addressChanged, soon, [=] {
        if (!soon->isActive())
            soon->start(delay);
    });
    // A reload must not find older slides there.
    QObject::connect(&lecture, &Lecture::changed, soon, [soon] { soon->start(0); });
    for (const auto& [event, open] :
         {std::pair("address", &LinkSharing::open), {"earlierAddress", &LinkSharing::revisit}}) {
        page::on(event, [&links, soon, delay, follow = open](const QString& address) {
            if (address.contains(u'#') && !address.endsWith(u'#'))
                (links.*follow)(address);
            soon->start(delay);
        });
    }
}

void drop(MainWindow& window, const QMimeData& data) {
    QDropEvent event({}, Qt::CopyAction, &data, Qt::NoButton, Qt::NoModifier);
    if (QApplication::activeModalWidget() == nullptr)
        static_cast<QObject&>(window).event(&event);
}

void wire(MainWindow& window) {
    keepAddress(window.links(), window.state().lecture);
    mendKeyboard(window);
    mendPointer();
    mendFonts(window.state().lecture);
    listControls();
    page::on("hidden", [&window](const QString&) { window.remember(); });
    page::on("leaving", [&window](const QString&) {
        if (!window.remember())
            page::call("askToStay");
    });
    page::on("error", [&window](const QString& message) { Dialogs::showError(&window, message); });
    page::on("droppedFile", [&window](const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        drop(window, data);
    });
    page::on("droppedText", [&window](const QString& text) {
        QMimeData data;
        data.setText(text);
        drop(window, data);
    });
    const Commands& commands = window.state().actions;
    commands[Command::Quit]->setVisible(false);
    commands[Command::SiteAddress]->setVisible(false);
    window.runFile().recentMenu().menuAction()->setVisible(false);
    QObject::connect(&window.presenter(), &Presenter::fullScreenWanted, [&window](bool isWanted) {
        page::call(isWanted ? "enterFullScreen" : "leaveFullScreen");
        // Qt forgets that the window filled the page.
        if (!isWanted)
            QTimer::singleShot(0, &window, &QWidget::showMaximized);
    });
    page::on("leftFullScreen", [&window](const QString&) { window.presenter().leave(); });
}

} // namespace
} // namespace nq

// The browser runs the event loop, so all of this outlives main.
int main(int argc, char** argv) {
    static int arguments = argc;
    new QApplication(arguments, argv);
    QApplication::setApplicationVersion(NQ_VERSION);
    qApp->setProperty(
        "furtherTerms",
        nq::tr("This build for browsers is under the GNU GPL, version 3, with no warranty. "
               "That licence and all the source are at licences.html, beside this page."));
    QAccessible::installUpdateHandler(nq::announce);
    nq::page::call("takeInput");
    // Qt takes a page's size of text for points, and knows nothing of its colour scheme.
    QFont font = QApplication::font();
    font.setPointSizeF(10);
    QApplication::setFont(font);
    if (nq::page::call("prefersDark").as<bool>())
        QApplication::setPalette(QPalette(Qt::black));

    nq::Settings settings = nq::Settings::load();
    settings.geometry.clear();
    auto* window = new nq::MainWindow(settings);
    nq::wire(*window);
    window->setMinimumSize(1, 1);
    window->setWindowFlag(Qt::FramelessWindowHint);
    window->showMaximized();
    nq::page::call("started");
    window->runFile().offerAbandonedWork();
}
