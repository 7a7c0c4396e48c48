#include "app/pages/your_code/program_panel.h"

#include "app/base/numbers.h"
#include "app/confinement/system.h"
#include "app/judge/notebook.h"
#include "app/pages/text_source.h"
#include "app/pages/your_code/draft_button.h"
#include "app/pages/your_code/launch_bar.h"
#include "app/pages/your_code/program_file.h"
#include "app/pages/your_code/run_drawer.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/find_bar.h"
#include "app/widgets/live_label.h"
#include "app/widgets/shape.h"
#include "app/widgets/while_shown.h"

#include <QFileInfo>
#include <QMimeData>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QStackedWidget>
#include <QTextCursor>
#include <Qt>

namespace nq {

ProgramPanel::ProgramPanel(Workspace& workspace, BackgroundJudge& judge, DraftManager& drafts,
                           CommandScope& commands, WindowState& state, QAction* showsProblem)
    : Card(column({}, {1, 1, 1, 4}, 0)), workspace_(workspace), judge_(judge), drafts_(drafts),
      commands_(commands), state_(state), file_(new ProgramFile(drafts, *this)),
      launch_(new LaunchBar(drafts, judge, state)), editor_(new CodeEditor),
      drawer_(new RunDrawer(workspace, judge)) {
    editor_->setAccessibleName(tr("Your program"));
    editor_->setPlaceholderText(tr("Paste your solution, or what it printed. To write a new one, "
                                   "open Problem and press Start."));
    editor_->setPasteFilter([this](const QMimeData& pasted, bool replacesAll) {
        // A whole answer takes the place of a skeleton, wherever the cursor is.
        const Challenge* challenge = drafts_.challenge();
        const Language language = drafts_.current().language;
        const bool replacesSkeleton = challenge != nullptr &&
                                      drafts_.current().text == challenge->starterIn(language) &&
                                      challenge->hasSignatureIn(pasted.text(), language);
        if (!replacesAll && !replacesSkeleton && fileIn(pasted).isEmpty() &&
            pasted.text().size() < Source::largestFile)
            return false;
        if (!receive(pasted))
            emit state_.offered(pasted);
        return true;
    });
    static_cast<QBoxLayout*>(layout())->addLayout(
        column({buildTools(showsProblem), launch_, hairline(), buildWarning(),
                split(Qt::Vertical, {{editor_, 68}, {drawer_, 32}})},
               {}, 0));
    setFocusProxy(editor_);
    connectEditing();

    const auto toggleBreakpoint = [this](int line) {
        workspace_.toggleBreakpoint(statementOfLine(line));
    };
    connect(editor_, &CodeEditor::lineNumberClicked, this, toggleBreakpoint);
    commands.on(Command::BreakOnLine, this,
                [=, this] { toggleBreakpoint(editor_->textCursor().blockNumber() + 1); });
    commands.on(Command::RunProgram, this, &ProgramPanel::run);
    commands.on(Command::NewDraft, this, [this] { drafts_.addEmpty(); });
    commands.on(Command::Save, file_, &ProgramFile::save);
    commands.on(Command::SaveAs, file_, &ProgramFile::saveAs);
    commands.setText(Command::Save, tr("&Save the Program"));
    commands.on(Command::CopyCode, this, [this] {
        Dialogs::copy(this, drafts_.current().text,
                      [=, this] { workspace_.tell(tr("Your program is on the clipboard.")); });
    });
    connect(editor_, &QPlainTextEdit::textChanged, this, [this] {
        // Qt says this of new colours too, and a text that is shown cut short is not the draft's.
        if (filling_ || editor_->isReadOnly())
            return;
        drafts_.edit(editor_->text());
        noteProgram();
    });
    connect(&drafts, &DraftManager::switched, this, [this] {
        workspace_.player.setBreakpoints({});
        judge_.forget();
        showDraft(true);
        editor_->setFocus();
    });
    connect(launch_, &LaunchBar::chosen, this, &ProgramPanel::runWith);
    connect(&drafts, &DraftManager::changed, this, [this] { showDraft(false); });
    connect(&drafts, &DraftManager::noticed, &workspace, &Workspace::tell);
    (new WhileShown(this, &ProgramPanel::showMoment))
        ->follow(workspace, &Workspace::shownChanged)
        ->follow(workspace.player, &Player::stateChanged)
        ->follow(judge, &BackgroundJudge::changed)
        ->follow(*drawer_, &RunDrawer::tabChanged);
    showDraft(true);
}

void ProgramPanel::resizeEvent(QResizeEvent*) {
    drawer_->setVisible(!shape().isPhone || height() >= em(this, 22));
}

void ProgramPanel::connectEditing() {
    using enum Command;
    commands_.on(Undo, editor_, &CodeEditor::undo);
    commands_.on(Redo, editor_, &CodeEditor::redo);
    commands_.on(ToggleComment, editor_, &CodeEditor::toggleComment);
    commands_.on(Find, &editor_->findBar(), &FindBar::open);
    commands_.on(FindNext, &editor_->findBar(), &FindBar::findNext);
    commands_.on(FindPrevious, &editor_->findBar(), &FindBar::findPrevious);
    const auto showAvailability = [this] {
        commands_.require(Undo, editor_->document()->isUndoAvailable(),
                          tr("There is nothing to undo."));
        commands_.require(Redo, editor_->document()->isRedoAvailable(),
                          tr("There is nothing to redo."));
    };
    connect(editor_, &CodeEditor::undoAvailable, this, showAvailability);
    connect(editor_, &CodeEditor::redoAvailable, this, showAvailability);
    connect(editor_, &CodeEditor::textChanged, this, showAvailability);
    showAvailability();
}

void ProgramPanel::runWith(const Task& task) {
    drafts_.setLaunch(task.toStored());
    noteProgram();
    commands_.run(Command::RunProgram);
}

QLayout* ProgramPanel::buildTools(QAction* showsProblem) {
    auto* languages = new QMenu;
    for (const Language language : Source::languages) {
        languages->addAction(CodeOptions::name(language), this,
                             [this, language] { drafts_.setLanguage(language); });
    }
    languages->addSeparator();
    languages->addAction(tr("Check Only a Program's Output"), commands_[Command::SecondView],
                         &QAction::trigger);
    language_ = new Button(CodeOptions::name(drafts_.current().language), languages);
    auto* stop = new Button(commands_[Command::Stop], Button::Look::Quiet);
    stop->hide();
    connect(&judge_, &BackgroundJudge::changed, stop,
            [=, this] { stop->setVisible(judge_.busy()); });
    return row(
        {new Button(commands_[Command::RunProgram], Button::Look::Primary),
         new DraftButton(drafts_, state_), language_, Stretch(), stop,
         shownIf(std::not_fn(&Shape::isPhone), new Button(showsProblem, Button::Look::Switch))},
        {10, 6, 8, 6});
}

QWidget* ProgramPanel::buildWarning() {
    auto* open = new Button(
        tr("Open that version"), [this] { file_->open(QString(drafts_.current().file.path)); },
        Button::Look::Quiet);
    auto* banner = new Banner(tr("Draft warning"), Tone::Active, row({open}));
    const auto refresh = [=, this] {
        const int longLine = TextField::firstLongLine(drafts_.current().text);
        const QString warning =
            !drafts_.whyNotKept().isEmpty()
                ? tr("Your program will not survive a restart. %1").arg(drafts_.whyNotKept())
            : drafts_.fileDiverged() ? tr("This program's file has changed on disk.")
            : longLine > 0
                ? tr("Line %1 has over %2 characters, so it is shown cut short. You can run and "
                     "save this program, but not edit it here.")
                      .arg(grouped(longLine), grouped(TextField::longestLine))
                : QString();
        banner->label().setText(warning);
        open->setVisible(drafts_.whyNotKept().isEmpty() && drafts_.fileDiverged());
        banner->setVisible(!warning.isEmpty());
    };
    banner->hide();
    connect(&drafts_, &DraftManager::switched, banner, refresh);
    connect(&drafts_, &DraftManager::changed, banner, refresh);
    return banner;
}

void ProgramPanel::run() {
    const QString danger = whyNoConfinement();
    if (danger.isEmpty() || mayRunUnconfined_)
        return judge_.run(drafts_.current().source(), drafts_.current().task(), drafts_.challenge(),
                          danger.isEmpty());
    const auto consent = [this, asked = drafts_.current().text] {
        mayRunUnconfined_ = drafts_.current().text == asked;
        run();
    };
    Dialogs::ask(window(), tr("Run without confinement?"),
                 tr("%1 So here the program can read, change and delete your files, and use the "
                    "network. Run it only if you wrote it, or have read it.")
                     .arg(danger),
                 {{tr("Cancel"), QMessageBox::RejectRole},
                  {tr("&Run It"), QMessageBox::DestructiveRole, consent}});
}

void ProgramPanel::repair(const QString& mended) {
    drafts_.edit(mended);
    showDraft(false);
    commands_.run(Command::RunProgram);
}

void ProgramPanel::runMarked(int line, bool mayRunUnconfined) {
    mayRunUnconfined_ = mayRunUnconfined;
    commands_.run(Command::RunProgram);
    markedLine_ = line;
    showMoment();
}

bool ProgramPanel::receive(const QMimeData& offered) {
    if (const QString file = fileIn(offered); !file.isEmpty()) {
        const bool isProgram = (Source::languageOfFile(file) || Notebook::isNamedAsOne(file)) &&
                               std::ranges::none_of(offered.urls(), [](const QUrl& url) {
                                   return QFileInfo(url.toLocalFile()).isDir();
                               });
        if (isProgram)
            file_->open(file);
        return isProgram;
    }
    const std::optional<Language> language = offered.text().size() < Source::largestFile
                                                 ? Source::languageOfText(offered.text())
                                                 : std::nullopt;
    if (language)
        drafts_.paste(offered.text(), *language);
    return language.has_value();
}

void ProgramPanel::showDraft(bool isAnother) {
    const Draft& draft = drafts_.current();
    const QScopedValueRollback filling(filling_, true);
    // Typing can make a line a little too long, and must not lock the editor.
    const bool differs = editor_->text() != draft.text;
    if (isAnother ||
        (differs && (editor_->isReadOnly() || TextField::firstLongLine(draft.text) > 0)))
        editor_->load(draft.text);
    else if (differs)
        editor_->replaceText(draft.text);
    language_->defaultAction()->setText(CodeOptions::name(draft.language));
    editor_->setLanguage(draft.language);
    // The person has vouched only for what they ran, and for their own typing.
    mayRunUnconfined_ = false;
    noteProgram();
}

void ProgramPanel::noteProgram() {
    const Draft& draft = drafts_.current();
    judge_.setProgram(draft.text, draft.language, draft.task());
    markedLine_ = 0;
    launch_->guessAgain();
    showMoment();
}

void ProgramPanel::showMoment() {
    const Moment& moment = workspace_.moment();
    const ProgramTrace* trace = judge_.shown();
    CodeEditor::Highlights highlights;
    for (const Statement statement : workspace_.player.allBreakpoints().lines)
        highlights.breakpoints.insert(qToUnderlying(statement));
    if (trace != nullptr && !judge_.isStale()) {
        highlights.running = moment.lit.empty() ? 0 : qToUnderlying(moment.lit.front());
        highlights.values = moment.lineValues;
        if (drawer_->showsCost())
            highlights.counts = trace->lineCounts();
        highlights.faulty = trace->analysis().fault.value_or(Fault()).line;
        static const QRegularExpression lineNumber(R"([Ll]ine (\d+))");
        highlights.named = lineNumber.match(moment.sentence.text + u' ' + moment.sentence.reason)
                               .captured(1)
                               .toInt();
        if (moment.step.number() == trace->faultStep && highlights.faulty > 0)
            highlights.named = highlights.faulty;
        if (const std::optional<int> chosen = workspace_.chosenCall())
            highlights.named = moment.calls[*chosen].line;
        for (int depth = 0; depth < std::ssize(moment.calls); ++depth) {
            if (workspace_.chosenCall() ? workspace_.chosenCall() == depth
                                        : moment.calls[depth].state == Call::State::Waiting)
                highlights.waiting = moment.calls[depth].line;
        }
    }
    if (!judge_.busy())
        markedLine_ = 0;
    if (markedLine_ > 0)
        highlights.faulty = markedLine_;
    editor_->setHighlights(highlights);
}

} // namespace nq
