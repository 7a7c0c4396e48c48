#include "app/lecture/place.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/window/menus.h"

#include <QHash>
#include <QKeySequence>
#include <QMessageBox>
#include <QStringLiteral>
#include <QTextBrowser>

namespace nq {

void showShortcuts(QWidget* parent, const Commands& commands) {
    const auto line = [](const QString& keys, const QString& meaning) {
        return QStringLiteral("<tr><td align='right'><b>%1</b></td><td>%2</td></tr>")
            .arg(keys.toHtmlEscaped(), meaning.toHtmlEscaped());
    };
    QString html = "<table cellpadding='3'>";
    const auto section = [&](const QString& title) {
        html += QStringLiteral("<tr><td></td><td><h3>%1</h3></td></tr>").arg(title);
    };
    const QHash<const QAction*, QString> sections{
        {commands[Command::Play], tr("Playing")},
        {commands[Command::ByLine], tr("Debugging")},
        {commands[Panel::Code], tr("Views")},
        {commands[Command::Open], tr("Files")},
        {commands[Command::Undo], tr("Editing, and puzzles")},
        {commands[Command::Lecture], tr("Lecturing")},
        {commands[PageKind::Watch], tr("Pages")}};

    for (const QAction* action : commands.all()) {
        if (sections.contains(action))
            section(sections[action]);
        QStringList keys;
        for (const QKeySequence& key : action->shortcuts())
            keys << key.toString(QKeySequence::NativeText);
        if (!keys.isEmpty())
            html += line(keys.join(tr(" or ")), action->text().remove(u'&').remove(u'…'));
    }
    section(tr("Wherever the focus is"));
    html +=
        line(tr("Tab, Enter"), tr("Go to the next control, and press it. To leave the editor, "
                                  "press Esc and then Tab")) +
        line(tr("Up, Down"),
             tr("On a board: bring up the cursor. In a list: move. In the tree: zoom")) +
        line(tr("Shift+arrow"),
             tr("In the tree: pan. In a gallery or the chart: move. On your board: move a queen")) +
        line(tr("Shift+Left, Shift+Right"),
             tr("In a presentation: step, even past the ends of the slide")) +
        line(tr("Ctrl+arrow"), tr("In the tree: move a cursor from queen to queen")) +
        line(tr("Enter, X"), tr("Where a cursor shows: Enter clicks there, and X right-clicks"));

    auto* dialog = new QDialog(parent);
    auto* sheet = new QTextBrowser;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    sheet->setAccessibleName(tr("Keyboard shortcuts"));
    sheet->setHtml(html + "</table>");
    dialog->setLayout(column({sheet, buttons}, {12, 12, 12, 12}));
    dialog->resize(em(dialog, 38), std::min(parent->height() - 60, em(dialog, 44)));
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    Dialogs::open(dialog, tr("Keyboard shortcuts"));
}

void showAbout(QWidget* parent) {
    auto* box =
        new QMessageBox(QMessageBox::NoIcon, {},
                        tr("N-Queens visualizer %1").arg(QCoreApplication::applicationVersion()),
                        QMessageBox::Close, parent);
    box->setInformativeText(
        tr("Backtracking, forwards and backwards, at any n. Free software under the MIT licence, "
           "built with Qt %1.")
            .arg(qVersion()) +
        u' ' + qApp->property("furtherTerms").toString());
    box->setIconPixmap(parent->windowIcon().pixmap(64));
    Dialogs::open(box, tr("About"));
}

} // namespace nq
