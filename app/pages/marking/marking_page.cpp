#include "app/pages/marking/marking_page.h"

#include "app/base/files.h"
#include "app/base/wording.h"
#include "app/confinement/system.h"
#include "app/lecture/feedback.h"
#include "app/pages/marking/mark_list.h"
#include "app/pages/marking/marking_dialog.h"
#include "app/pages/page.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/live_label.h"
#include "app/widgets/shape.h"

#include <QComboBox>
#include <QDir>
#include <QLineEdit>
#include <QProgressBar>
#include <QUrl>

namespace nq {

namespace {

QString stemOf(const QString& download) {
    return ZipFile::isNamedAsOne(download) ? download.chopped(4) : download;
}

} // namespace

MarkingPage::MarkingPage(WindowState& state, PageStack& pages) : Page(state, pages) {
    using enum Command;
    auto* list = new MarkList(marking_);
    setLayout(row({backdrop(
        column({buildBar(), buildTools(list), new Card(column({list}, {1, 4, 1, 4}))}))}));
    setFocusProxy(list);

    connect(list, &MarkList::rowChosen, this, &MarkingPage::openRow);
    connect(&opening_, &Channel::failed, this,
            [this](const QString& failure) { Dialogs::showError(window(), failure); });
    // A row that is still being unpacked must not open over another page, or for another class.
    connect(&commands, &CommandScope::activeChanged, &opening_, &Channel::cancel);
    connect(&marking_, &ClassMarking::started, &opening_, &Channel::cancel);
    commands.on(Stop, &marking_, &ClassMarking::stop);
    commands.on(FirstView, this, [this] { pages_.open(PageKind::Code); });
    commands.on(Save, this, &MarkingPage::save);
    commands.on(SaveAs, this, &MarkingPage::save);
    commands.setText(Save, tr("&Save the Results"));
    commands[MarkPrograms]->setVisible(Files::reachDisk);
    commands[ClassResults]->setVisible(Files::reachDisk);
    state.commands.on(ClassResults, this, [this] { pages_.open(PageKind::Marking); });
    state.commands.on(MarkPrograms, this, [this] { askWhatToMark({}); });
    connect(&marking_, &ClassMarking::started, this, &MarkingPage::offerResults);
    connect(&state, &WindowState::presentingChanged, this, &MarkingPage::offerResults);
    connect(&commands, &CommandScope::activeChanged, this, &MarkingPage::offerResults,
            Qt::QueuedConnection);
    offerResults();
}

/// An audience must not see students' names.
void MarkingPage::offerResults() {
    const QString whyNot = state_.isPresenting()     ? tr("Leave the presentation first.")
                           : marking_.rows().empty() ? tr("No class has been marked.")
                                                     : QString();
    state_.commands.setWhyNot(Command::ClassResults, whyNot);
    state_.commands.setWhyNot(Command::MarkPrograms, state_.isPresenting() ? whyNot : QString());
    layout()->itemAt(0)->widget()->setVisible(whyNot.isEmpty());
    if (!whyNot.isEmpty() && commands.isActive())
        pages_.open(PageKind::Code);
}

QWidget* MarkingPage::buildBar() {
    constexpr int notches = 1000;
    auto* progress = new QProgressBar;
    progress->setAccessibleName(tr("Programs marked"));
    progress->setRange(0, notches);
    progress->setTextVisible(false);
    progress->setFixedSize(120, 8);
    auto* stop = new Button(tr("Stop Marking"), [this] { marking_.stop(); });
    auto* close = new Button(
        tr("Close"), [this] { marking_.forget(); }, Button::Look::Quiet);
    close->setAccessibleName(tr("Close the class's results"));
    auto* banner =
        new Banner(tr("Class"), Tone::Active,
                   row({progress, stop,
                        new Button(
                            tr("Back to the program"), [this] { pages_.open(PageKind::Code); },
                            Button::Look::Quiet),
                        close}));
    connect(&marking_, &ClassMarking::changed, this, [=, this] {
        const Task& task = marking_.marker().task;
        banner->label().setText(marking_.summary() + u' ' +
                                (task == Task()         ? tr("Each program's aim is guessed.")
                                 : task.title.isEmpty() ? QString()
                                                        : tr("The task is “%1”.").arg(task.title)));
        progress->setValue(qRound(marking_.fractionDone() * notches));
        progress->setVisible(marking_.busy());
        stop->setVisible(marking_.busy());
    });
    return banner;
}

QLayout* MarkingPage::buildTools(MarkList* list) {
    auto* search = new QLineEdit;
    search->setAccessibleName(tr("Search the results"));
    search->setPlaceholderText(tr("Search names and results"));
    search->setClearButtonEnabled(true);
    connect(search, &QLineEdit::textChanged, list, &MarkList::setSearch);
    connect(&marking_, &ClassMarking::started, search, &QLineEdit::clear);
    auto* order = new QComboBox;
    order->setAccessibleName(tr("Order"));
    order->addItems({tr("By fault"), tr("By name"), tr("By tests passed")});
    connect(order, &QComboBox::currentIndexChanged, list,
            [list](int index) { list->setOrder(static_cast<MarkList::Order>(index)); });
    auto* comments = new QAction(tr("With comments"), this);
    comments->setCheckable(true);
    comments->setToolTip(
        tr("Keep the programs' comments on the slides. Names often stand in them."));
    QWidget* results = boxed(stackedIf(
        &Shape::isNarrow, row({new Button(tr("Save CSV…"), [this] { save(); }),
                               new Button(tr("Write feedback…"), [this] { writeFeedback(); }),
                               new Button(tr("Make slides of the faults"),
                                          [=, this] { makeSlides(comments->isChecked()); }),
                               new Button(comments, Button::Look::Switch)})));
    connect(&marking_, &ClassMarking::changed, results,
            [=, this] { results->setEnabled(!marking_.busy()); });
    return stackedIf(&Shape::isCompact, row({row({search, order}), results}));
}

bool MarkingPage::take(const QMimeData& offered) {
    QStringList paths;
    for (const QUrl& url : offered.urls()) {
        if (url.isLocalFile())
            paths << url.toLocalFile();
    }
    const bool isClass = Files::reachDisk && std::ranges::any_of(paths, [](const QString& path) {
                             return QFileInfo(path).isDir() || ZipFile::isNamedAsOne(path);
                         });
    if (isClass)
        askWhatToMark(paths);
    return isClass;
}

/// A submission is not kept after marking, so it is unpacked and run again.
void MarkingPage::openRow(const ClassRow& chosen) {
    const Mark mark = chosen.mark.value_or(Mark());
    const auto open = [=, this](const Source& source) {
        const bool isAsMarked = mark.fingerprint == Mark::fingerprintOf(source);
        const QString name = withVisibleControls(chosen.handIn.student);
        emit state_.submissionChosen(
            {source.project.isEmpty() ? name : name + u'/' + source.project.recorded, source,
             marking_.marker().task, isAsMarked ? mark.line : 0,
             isAsMarked && !marking_.marker().confined});
        if (mark.fingerprint && !isAsMarked)
            state_.tell(tr("This submission has changed since it was marked."));
    };
    opening_.restart([=](Job& job) { return chosen.handIn.load(mark.recorded, job.stop()); }, open);
}

void MarkingPage::askWhatToMark(const QStringList& dropped) {
    auto* dialog = new MarkingDialog(window(), dropped);
    connect(dialog, &MarkingDialog::chosen, this, &MarkingPage::mark);
    Dialogs::open(dialog, tr("Mark a class's programs"));
}

void MarkingPage::mark(const Download& download, const Task& task) {
    const QString danger = whyNoConfinement();
    const auto start = [=, this] {
        Dialogs::attempt(window(), [&] {
            marking_.start(download, {.task = task,
                                      .confined = danger.isEmpty(),
                                      .recordings = std::make_shared<ScratchFolder>()});
            pages_.open(PageKind::Marking);
        });
    };
    if (danger.isEmpty())
        return start();
    Dialogs::ask(window(), tr("Run without confinement?"),
                 tr("%1 So here each program in %2 can read, change and delete your files, and use "
                    "the network. Run them only if you have read them.")
                     .arg(danger, QFileInfo(download.path).fileName()),
                 {{tr("Cancel"), QMessageBox::RejectRole},
                  {tr("&Run Them"), QMessageBox::DestructiveRole, start}});
}

void MarkingPage::writeFeedback() {
    Dialogs::askForFolder(
        window(), tr("Choose where the folder of feedback goes"), [this](const QString& parent) {
            const QString usual = QDir(parent).filePath(
                tr("%1 feedback").arg(QFileInfo(stemOf(marking_.path())).fileName()));
            QString folder = usual;
            for (int number = 2; QFileInfo::exists(folder); ++number)
                folder = usual + u' ' + QString::number(number);
            // The marker holds the folder of the recordings.
            Dialogs::runWithProgress(
                window(), tr("Writing the feedback"),
                [folder, rows = marking_.rows(), marker = marking_.marker()](
                    const ProgressAndStop& progress) { Feedback::write(folder, rows, progress); },
                [=, this] {
                    state_.tell(tr("Wrote a folder for each student in %1.").arg(folder));
                });
        });
}

void MarkingPage::makeSlides(bool keepsComments) {
    const auto slides = std::make_shared<std::vector<Slide>>();
    Dialogs::runWithProgress(
        window(), tr("Making the slides"),
        [=, rows = marking_.rows(), marker = marking_.marker()](const ProgressAndStop& progress) {
            *slides = Feedback::slidesOf(rows, keepsComments, progress.stop);
        },
        [=, this] {
            for (const Slide& slide : *slides)
                state_.lecture.add(slide);
            state_.actions[Command::Lecture]->setChecked(true);
            state_.tell(tr("Slides added: %1. A fault gets one only if it has a recording that "
                           "does not name its student.")
                            .arg(slides->size()));
        });
}

void MarkingPage::save() {
    if (marking_.rows().empty())
        return;
    // Beside the class's folder, since inside it would be a submission the next time.

    Dialogs::saveFile(window(), tr("Save the results"), stemOf(marking_.path()) + ".csv",
                      {tr("CSV files"), "csv"}, marking_.csv());
}

} // namespace nq
