#include "app/pages/your_code/launch_bar.h"

#include "app/base/failure.h"
#include "app/pages/your_code/task_dialog.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"

#include <QTextDocument>

namespace nq {

namespace {

/// Its task's title, or else the function that it starts with.
QString nameOfProgram(const Launch& launch, const ProgramOutline& outline) {
    if (!launch.task.title.isEmpty())
        return launch.task.title;
    if (launch.entry)
        return launch.entry->name;
    const auto first = std::ranges::find_if(
        outline.functions, [](const Entry& function) { return function.name != u"main"; });
    return first != outline.functions.end() ? first->name : QString();
}

} // namespace

LaunchBar::LaunchBar(DraftManager& drafts, const BackgroundJudge& judge, const WindowState& state)
    : drafts_(drafts), judge_(judge), state_(state), sentence_(paragraph()) {
    sentence_->setAccessibleName(tr("Launch"));
    // Room for two lines, so that the editor does not move as the words change.
    sentence_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    sentence_->setAlignment(Qt::AlignVCenter);
    change_ = new Button(tr("Change"), [this] {
        auto* dialog = new TaskDialog(window(), guess_.outline, launch(), drafts_.current().task(),
                                      judge_.isStale() ? Judgement() : judge_.judgement());
        connect(dialog, &TaskDialog::chosen, this, &LaunchBar::chosen);
        Dialogs::open(dialog, tr("The task"));
    });
    change_->setAccessibleName(tr("Change the task"));
    setLayout(row({sentence_, change_}, {12, 0, 8, 6}));
    static_cast<QBoxLayout*>(layout())->setStretchFactor(sentence_, 1);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(&judge, &BackgroundJudge::changed, this, &LaunchBar::refresh);
    // A learning platform puts students' names into those of their files.
    connect(&state, &WindowState::presentingChanged, this, &LaunchBar::refresh);
}

LaunchBar::Guess LaunchBar::guess(const Source& source, const Task& task,
                                  const std::stop_token& stop) {
    Guess found;
    if (source.text.trimmed().isEmpty())
        return {.obstacle = tr("This line will say what is asked of your program.")};
    found.obstacle = failureOf([&] {
        found.outline = Submission::of(source, true, stop)->outline;
        found.launch = Launch::guesses(found.outline, source.language, task).front();
    });
    return found;
}

void LaunchBar::guessAgain() {
    channel_.restart(
        [source = Source{.text = drafts_.current().text,
                         .language = drafts_.current().language,
                         .project = drafts_.current().project},
         task = drafts_.current().task()](Job& job) { return guess(source, task, job.stop()); },
        [this](Guess found) {
            guess_ = std::move(found);
            drafts_.suggestName(nameOfProgram(guess_.launch, guess_.outline));
            refresh();
        });
}

const Launch& LaunchBar::launch() const {
    return judge_.judgement().program && !judge_.isStale() ? judge_.judgement().launch
                                                           : guess_.launch;
}

void LaunchBar::refresh() {
    // A challenge sets the launch, but must not trap a program of another kind.
    change_->setVisible(drafts_.challenge() == nullptr ||
                        drafts_.challenge()->task.hasLeetCodesForm() ||
                        ((!guess_.obstacle.isEmpty() || guess_.launch.lacksFunction) &&
                         !guess_.outline.functions.empty()));
    const bool isGuess = &launch() == &guess_.launch;
    QString text = launch().sentence();
    if (const Project& project = drafts_.current().project;
        project.sources.size() > 1 && !state_.isPresenting()) {
        QStringList others = project.sources;
        others.removeAll(project.recorded);
        text = tr("It also uses %1. %2")
                   .arg(others.mid(0, 2).join(", ") + (others.size() > 2 ? " …" : ""), text);
    }
    // If it needs two lines, the second begins with what is wanted.
    std::replace(text.begin() + text.lastIndexOf(". ") + 2, text.end(), QChar(u' '),
                 QChar(QChar::Nbsp));
    sentence_->setText(isGuess && !guess_.obstacle.isEmpty() ? guess_.obstacle : text);
    sentence_->setToolTip(Qt::convertFromPlainText(sentence_->text()));
    sentence_->setMinimumHeight(2 * sentence_->fontMetrics().lineSpacing());
}

} // namespace nq
