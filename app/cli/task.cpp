#include "app/judge/tasks/task.h"

#include "app/base/failure.h"
#include "app/base/wording.h"
#include "app/cli/debug.h"
#include "app/cli/subcommands.h"
#include "app/course/challenge.h"

#include <QFileInfo>

namespace nq::cli {

Task taskCalled(const QString& name) {
    if (const Task* builtIn = Task::named(name))
        return *builtIn;
    if (!QFileInfo::exists(name))
        throw Failure(tr("“%1” is not a file or a built-in task. To list the built-in tasks, run "
                         "nqueens task.")
                          .arg(name));
    return Task::load(name);
}

int showTask(const QStringList& words, Output& out) {
    const Arguments arguments(words, {"language="});
    const std::optional<Language> language = arguments.choice<Language>("language");
    if (arguments.operand().isEmpty()) {
        if (language)
            throw Failure(tr("NAME is missing: name the task whose skeleton you want."));
        for (const Task& task : Task::builtIn())
            out.line(task.name + u'\t' + task.title);
        return 0;
    }
    const Task task = taskCalled(arguments.operand());
    const Challenge* challenge = Challenge::withId(task.name);
    if (language == Language::Pseudocode)
        throw Failure(tr("Pseudocode does not run, so it has no skeleton."));
    const QString text = !language              ? QString::fromUtf8(task.toFile())
                         : challenge != nullptr ? challenge->starterIn(*language)
                                                : skeletonOf(task, *language);
    if (text.isEmpty())
        throw Failure(tr("A skeleton needs the task's “function” and its “returns”."));
    for (const QString& line : text.trimmed().split(u'\n'))
        out.line(withoutControls(line));
    return 0;
}

} // namespace nq::cli
