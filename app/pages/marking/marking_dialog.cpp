#include "app/pages/marking/marking_dialog.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/confinement/system.h"
#include "app/course/marking/marker.h"
#include "app/pages/your_code/task_dialog.h"
#include "app/widgets/appearance.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/shape.h"

#include <QFileInfo>
#include <QMenu>

namespace nq {

MarkingDialog::MarkingDialog(QWidget* parent, const QStringList& paths)
    : QDialog(parent),
      found_(paragraph(tr(
          "Choose the zip or the folder that Canvas, Blackboard, Moodle or Gradescope gave you."))),
      asked_(paragraph()) {
    auto* zip = new Button(tr("Choose a zip…"), [this] {
        Dialogs::askForFileToOpen(this, tr("Choose a class's zip"), {{tr("Zip archives"), "zip"}},
                                  [this](const QString& path, int) { read({path}); });
    });
    auto* folder = new Button(tr("Choose a folder…"), [this] {
        Dialogs::askForFolder(this, tr("Choose the folder of a class's programs"),
                              [this](const QString& path) { read({path}); });
    });
    QDialogButtonBox* buttons = Dialogs::buttons(this, tr("Mark"), [this] {
        accept();
        emit chosen(*download_, task_);
    });
    mark_ = buttons->button(QDialogButtonBox::Ok);
    for (QLabel* label : {found_, asked_}) {
        label->setMinimumHeight(em(this, 3.2));
        label->setAlignment(Qt::AlignTop);
    }
    setLayout(column({heading(tr("What was handed in")), row({zip, folder, Stretch()}), found_,
                      heading(tr("The task that you set")), buildTaskChoice(), asked_, buttons},
                     {16, 16, 16, 16}));
    connect(&reading_, &Channel::failed, found_, &QLabel::setText);
    connect(&modelling_, &Channel::failed, this, [this](const QString& failure) {
        setTask({}, {});
        Dialogs::showError(this, failure);
    });
    setTask({}, {});
    if (!paths.isEmpty())
        read(paths);
}

QLayout* MarkingDialog::buildTaskChoice() {
    QMenu* tasks =
        TaskDialog::menuOfTasks(this, [this](const Task& task) { setTask(task, task.title); });
    tasks->addAction(tr("No Task"), this, [this] { setTask({}, {}); });
    auto* file = new Button(tr("A task's file…"), [this] {
        Dialogs::askForFileToOpen(
            this, tr("Open a task"), {{tr("Tasks"), "json"}}, [this](const QString& path, int) {
                Dialogs::attempt(this,
                                 [&] { setTask(Task::load(path), QFileInfo(path).fileName()); });
            });
    });
    auto* model = new Button(tr("A model answer…"), [this] {
        Dialogs::askForFileToOpen(this, tr("Open a model answer"), {},
                                  [this](const QString& path, int) { useModel(path); });
    });
    return stackedIf(&Shape::isNarrow,
                     row({new Button(tr("A built-in task"), tasks), file, model, Stretch()}));
}

void MarkingDialog::read(const QStringList& paths) {
    download_.reset();
    found_->setText(tr("Reading it…"));
    reading_.restart(
        [paths](Job&) { return Download::of(paths); },
        [this](const Download& download) {
            download_ = download;
            const QString name = withVisibleControls(QFileInfo(download.path).fileName());
            const QString count = grouped(std::ssize(download.handIns));
            found_->setText(
                download.platform.isEmpty()
                    ? tr("Each file or folder in %1 is taken as one student's. Students: %2.")
                          .arg(name, count)
                    : tr("%1 looks like a download of %2. Students: %3.")
                          .arg(name, download.platform, count));
            refresh();
            mark_->setFocus();
        });
    refresh();
}

/// The form shows what is read from the model, and takes the calls of a problem that is not built
/// in.
void MarkingDialog::useModel(const QString& path) {
    const auto run = [=, this](const Source& model, const Task& asked) {
        asked_->setText(tr("Running the model answer…"));
        // It is the lecturer's own program.
        modelling_.restart(
            [=](Job& job) {
                return taskOfModel(model, asked, whyNoConfinement().isEmpty(), job.stop());
            },
            [=, this](const Task& task) {
                setTask(task, tr("what %1 does").arg(QFileInfo(path).fileName()));
            });
        refresh();
    };
    modelling_.restart(
        [path](Job& job) {
            Files::refuseStream(path);
            const Source model = Source::load(path);
            ProgramOutline outline = Submission::of(model, true, job.stop())->outline;
            // For another problem nothing can be guessed, and the form then offers a call of its
            // function.
            Launch launch;
            failureOf([&] { launch = Launch::guesses(outline, model.language, {}).front(); });
            outline.runsItself = outline.runsItself && outline.isAboutQueens;
            return std::tuple(model, outline, launch);
        },
        [=, this](const std::tuple<Source, ProgramOutline, Launch>& read) {
            auto* form = new TaskDialog(this, std::get<ProgramOutline>(read),
                                        std::get<Launch>(read), {}, {});
            connect(form, &TaskDialog::chosen, this, std::bind_front(run, std::get<Source>(read)));
            Dialogs::open(form, tr("The task of the model answer"));
        });
}

void MarkingDialog::setTask(const Task& task, const QString& name) {
    modelling_.cancel();
    task_ = task;
    asked_->setText(task == Task() ? tr("There is no task, so the aim of each program is guessed. "
                                        "Two students may then be judged by different standards.")
                                   : tr("Every program is judged by the same task: %1.").arg(name));
    refresh();
}

void MarkingDialog::refresh() {
    mark_->setEnabled(download_.has_value() && !modelling_.busy());
}

} // namespace nq
