#include "app/pages/your_code/program_panel.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/pages/text_source.h"
#include "app/pages/watch/variables_view.h"
#include "app/paint/text.h"
#include "app/programs/starters.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/while_shown.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QStackedWidget>
#include <QTextCursor>
#include <Qt>

namespace nq {

ProgramPanel::ProgramPanel(Workspace& workspace, Investigation& investigation, Commands& commands,
                           const QString& store)
    : Card(column({}, {1, 1, 1, 4}, 0)), workspace_(workspace), investigation_(investigation),
      commands_(commands), draft_(store), editor_(new CodeEditor), variables_(new VariablesView),
      output_(new QPlainTextEdit) {
    editor_->setAccessibleName(tr("Your program"));
    editor_->setPlaceholderText(tr("Paste your solution, or what it printed."));
    editor_->setPlainText(draft_.source().text);
    editor_->setPasteFilter([this](const QMimeData& pasted, bool replacesAll) {
        if (!replacesAll && fileIn(pasted).isEmpty() && pasted.text().size() < Source::largestFile)
            return false;
        if (!receive(pasted))
            emit outputPasted(pasted);
        return true;
    });
    static_cast<QBoxLayout*>(layout())->addLayout(
        column({buildTools(), hairline(), editor_, hairline(), buildDrawer()}, {}, 0));
    setFocusProxy(editor_);

    const auto toggleBreakpoint = [this](int line) {
        workspace_.toggleBreakpoint(statementOfLine(line));
    };
    connect(editor_, &CodeEditor::lineNumberClicked, this, toggleBreakpoint);
    commands.on(Command::BreakOnLine, Screen::YourCode, this,
                [=, this] { toggleBreakpoint(editor_->textCursor().blockNumber() + 1); });
    commands.on(Command::RunProgram, this, [this] { investigation_.run(draft_.source()); });
    commands.on(Command::OpenProgram, this, [this] {
        Dialogs::askForFileToOpen(window(), tr("Open a program"), {},
                                  [this](const QString& path, int) { openFile(path); });
    });
    commands.on(Command::SaveProgram, this, &ProgramPanel::saveFile);
    commands.on(Command::CopyCode, Screen::YourCode, this, [this] {
        QGuiApplication::clipboard()->setText(draft_.source().text);
        workspace_.tell(tr("Your program is on the clipboard."));
    });
    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        draft_.edit({editor_->toPlainText(), draft_.source().language});
        investigation_.setText(draft_.source().text);
        showMoment();
    });
    connect(&draft_, &Draft::replaced, this, &ProgramPanel::showDraft);
    connect(&draft_, &Draft::noticed, &workspace, &Workspace::tell);
    (new WhileShown(this, &ProgramPanel::showMoment))
        ->follow(workspace, &Workspace::shownChanged)
        ->follow(workspace.player, &Player::stateChanged)
        ->follow(investigation, &Investigation::changed);
    showLanguage();
}

QLayout* ProgramPanel::buildTools() {
    auto* languages = new QMenu;
    for (const Language language : Source::languages) {
        languages->addAction(Dialect::name(language), this, [this, language] {
            draft_.edit({draft_.source().text, language});
            showLanguage();
        });
    }
    languages->addSeparator();
    languages->addAction(commands_[Command::CheckOutput]);
    language_ = new Button(Dialect::name(draft_.source().language), languages);
    auto* starters = new QMenu;
    connect(starters, &QMenu::aboutToShow, this, [=, this] { fillStarters(*starters); });
    auto* stop = new Button(commands_[Command::Stop], Button::Look::Quiet);
    stop->hide();
    connect(&investigation_, &Investigation::changed, stop,
            [=, this] { stop->setVisible(investigation_.busy()); });
    return row({new Button(commands_[Command::RunProgram], Button::Look::Primary), language_,
                new Button(commands_[Command::OpenProgram]), new Button(tr("Start from"), starters),
                Stretch(), stop},
               {10, 6, 8, 6});
}

QWidget* ProgramPanel::buildDrawer() {
    auto* faces = new QStackedWidget;
    auto* tabs = new QActionGroup(this);
    output_->setReadOnly(true);
    output_->setFrameShape(QFrame::NoFrame);
    output_->setAccessibleName(tr("Output"));
    output_->setFocusPolicy(Qt::TabFocus);
    output_->setTabChangesFocus(true);
    output_->setFont(codeFont(QFont()));
    output_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    variables_->setLines(7);
    for (const auto& [title, face] :
         {std::pair<QString, QWidget*>(tr("Variables"), variables_), {tr("Output"), output_}}) {
        faces->addWidget(face);
        QAction* tab = tabs->addAction(title);
        tab->setCheckable(true);
        connect(tab, &QAction::triggered, this, [this, faces, chosen = face] {
            faces->setCurrentWidget(chosen);
            showMoment();
        });
    }
    tabs->actions().constFirst()->setChecked(true);
    QWidget* drawer =
        boxed(column({row({new ButtonRow(tabs->actions(), Button::Look::Tab), Stretch()}),
                      row({faces}, {7, 0, 0, 0})},
                     {6, 0, 6, 0}, 2));
    drawer->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    return drawer;
}

void ProgramPanel::fillStarters(QMenu& menu) {
    menu.clear();
    const Language language = draft_.source().language;
    for (const std::vector<Starter>& group : Starter::in(language)) {
        menu.addSeparator();
        for (const Starter& starter : group)
            menu.addAction(starter.name, this, [=, this] {
                draft_.take({starter.text, language});
            });
    }
}

bool ProgramPanel::receive(const QMimeData& offered) {
    if (const QString file = fileIn(offered); !file.isEmpty()) {
        if (Source::languageOfFile(file))
            openFile(file);
        return Source::languageOfFile(file).has_value();
    }
    const std::optional<Language> language = offered.text().size() < Source::largestFile
                                                 ? Source::languageOfText(offered.text())
                                                 : std::nullopt;
    if (language)
        draft_.take({offered.text(), *language});
    return language.has_value();
}

void ProgramPanel::openFile(const QString& path) {
    if (!Source::languageOfFile(path)) {
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(path)});
        return emit outputPasted(file);
    }
    if (const QString failure = failureOf([&] { draft_.open(path); }); !failure.isEmpty())
        Dialogs::showError(window(), failure);
}

void ProgramPanel::saveFile() {
    const Source source = draft_.source();
    const QString suffix = Source::suffixOf(source.language);
    Dialogs::askForFileToSave(
        window(), tr("Save your program"), "queens." + suffix,
        {{Dialect::name(source.language), suffix}}, [=, this](const QString& path, int) {
            const QString failure = failureOf([&] { Files::write(path, source.text.toUtf8()); });
            failure.isEmpty() ? workspace_.tell(tr("Saved %1.").arg(path))
                              : Dialogs::showError(window(), failure);
        });
}

void ProgramPanel::showDraft() {
    editor_->replaceText(QString(draft_.source().text));
    showLanguage();
}

void ProgramPanel::showLanguage() {
    language_->defaultAction()->setText(Dialect::name(draft_.source().language));
    editor_->setPython(draft_.source().language == Language::Python);
}

void ProgramPanel::showMoment() {
    const Moment& moment = workspace_.moment();
    const ProgramTrace* trace = investigation_.shown();
    CodeEditor::Marks marks;
    for (const Statement statement : workspace_.player.allBreakpoints().lines)
        marks.breakpoints.insert(qToUnderlying(statement));
    if (trace != nullptr && !investigation_.isStale()) {
        marks.running = moment.lit.empty() ? 0 : qToUnderlying(moment.lit.front());
        marks.faulty = trace->examination().fault.value_or(Fault()).line;
        for (int depth = 0; depth < std::ssize(moment.calls); ++depth) {
            if (workspace_.chosenCall() ? workspace_.chosenCall() == depth
                                        : moment.calls[depth].state == Call::State::Waiting)
                marks.waiting = moment.calls[depth].line;
        }
    }
    editor_->setMarks(marks);
    variables_->display(moment, false);
    if (!output_->isVisible())
        return;
    // The end of a long output is what matters, and laying out more would cost frames.
    constexpr qsizetype mostShown = 4000;
    QString text = trace != nullptr ? trace->outputAt(moment.step.number()) : QString();
    if (trace != nullptr &&
        (moment.inLastStep || text.isEmpty() || moment.step.number() == trace->faultStep) &&
        !trace->examination().verdict.result.isEmpty())
        text = (moment.inLastStep ? QString() : tr("In the end, it gives:\n")) +
               trace->examination().verdict.result;
    if (text.right(mostShown) != output_->toPlainText()) {
        output_->setPlainText(text.right(mostShown));
        output_->moveCursor(QTextCursor::End);
    }
}

} // namespace nq
