#include "app/pages/your_code/draft_button.h"

#include "app/course/starters.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"

#include <QDir>
#include <QLocale>

namespace nq {
namespace {

/// A tooltip guesses whether it is markup, so it is always given markup.
QString literalToolTip(const QString& text) {
    return text.isEmpty() ? text : "<p style='white-space:pre'>" + text.toHtmlEscaped() + "</p>";
}

} // namespace

DraftButton::DraftButton(DraftManager& drafts, const WindowState& state)
    : Button(QString(), new QMenu), drafts_(drafts), state_(state),
      choices_(new QActionGroup(this)) {
    connect(menu(), &QMenu::aboutToShow, this, &DraftButton::fillMenu);
    connect(&drafts, &DraftManager::switched, this, &DraftButton::showName);
    connect(&drafts, &DraftManager::named, this, &DraftButton::showName);
    connect(&drafts, &DraftManager::changed, this, &DraftButton::showName);
    // An audience must not see the draft's name, which is often a student's.
    connect(&state, &WindowState::presentingChanged, this, &DraftButton::showName);
    showName();
}

QSize DraftButton::sizeHint() const {
    const QSize whole = Button::sizeHint();
    return {std::min(whole.width(), em(this, 14)), whole.height()};
}

void DraftButton::showName() {
    const Draft& draft = drafts_.current();
    const QString name = state_.isPresenting()        ? tr("The program")
                         : drafts_.author().isEmpty() ? draft.name
                                                      : drafts_.author();
    // Unlike an action's text, this is shown as it is.
    defaultAction()->setIconText(name);
    defaultAction()->setToolTip(literalToolTip(draft.file.path.isEmpty() || state_.isPresenting()
                                                   ? tr("Your drafts")
                                                   : QDir::toNativeSeparators(draft.file.path)));
    // Qt makes a key of whatever follows an ampersand.
    setShortcut({});
    setAccessibleName(tr("Draft: %1").arg(name));
}

void DraftButton::fillMenu() {
    using enum Command;
    qDeleteAll(menu()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    menu()->clear();
    menu()->addAction(state_.actions[NewDraft]);
    addStarters(*menu()->addMenu(tr("&Start From")));
    menu()->addActions(state_.actions[{Open, Save}]);
    if (state_.isPresenting())
        return;
    menu()->addSeparator();
    addEarlierVersions(*menu()->addMenu(tr("&Earlier Versions")));
    menu()->addAction(tr("&Rename…"), this, &DraftButton::askForName);
    menu()->addAction(tr("&Delete…"), this, &DraftButton::askToDelete);
    menu()->addSeparator();
    addDrafts();
}

void DraftButton::addDrafts() {
    const DraftStore::Listing listing = drafts_.list();
    constexpr std::size_t mostInMenu = 6;
    QMenu* list = listing.drafts.size() + listing.unreadable.size() > mostInMenu
                      ? menu()->addMenu(tr("&Your Drafts"))
                      : menu();
    list->setToolTipsVisible(true);
    for (const Draft& draft : listing.drafts) {
        QAction* item =
            list->addAction(itemText(draft.name) + u'\t' + CodeOptions::name(draft.language), this,
                            [this, id = draft.id] { drafts_.choose(id); });
        choices_->addAction(item)->setCheckable(true);
        item->setChecked(draft.id == drafts_.current().id);
        item->setToolTip(literalToolTip(QDir::toNativeSeparators(draft.file.path)));
    }
    for (const QString& path : listing.unreadable) {
        QAction* item = list->addAction(tr("A draft that cannot be read"));
        item->setEnabled(false);
        item->setToolTip(
            literalToolTip(tr("%1 is left as it is.").arg(QDir::toNativeSeparators(path))));
    }
}

void DraftButton::addStarters(QMenu& starters) {
    for (const Starter& starter : Starter::listingsIn(drafts_.current().language))
        starters.addAction(starter.name, this, [=, this] { drafts_.start(starter); });
}

void DraftButton::addEarlierVersions(QMenu& versions) {
    constexpr qsizetype mostPreviewed = 600;
    versions.setToolTipsVisible(true);
    for (const DraftStore::Version& version : drafts_.earlierVersions()) {
        const QString text = version.draft.text.trimmed();
        versions
            .addAction(itemText(text.section(u'\n', 0, 0)) + u'\t' +
                           QLocale().toString(version.replaced, QLocale::ShortFormat),
                       this, [this, draft = version.draft] { drafts_.restore(draft); })
            ->setToolTip(literalToolTip(text.left(mostPreviewed)));
    }
    versions.setEnabled(!versions.isEmpty());
}

QString DraftButton::itemText(const QString& text) const {
    return fontMetrics()
        .elidedText(text.left(200).simplified(), Qt::ElideRight, em(this, 20))
        .replace("&", "&&");
}

void DraftButton::askForName() {
    Dialogs::askForText(window(), tr("Rename the draft"), tr("Name"), drafts_.current().name,
                        [this](const QString& name) { drafts_.rename(name); });
}

void DraftButton::askToDelete() {
    const Draft& draft = drafts_.current();
    QString question =
        tr("Delete “%1” and its earlier versions? This cannot be undone.").arg(draft.name);
    if (!draft.file.path.isEmpty())
        question += u' ' + tr("The file %1 stays.").arg(draft.fileName());
    const auto remove = [this] { Dialogs::attempt(window(), [&] { drafts_.removeCurrent(); }); };
    Dialogs::ask(window(), tr("Delete the draft"), question,
                 {{tr("Cancel"), QMessageBox::RejectRole},
                  {tr("&Delete"), QMessageBox::DestructiveRole, remove}});
}

} // namespace nq
