#include "app/lecture/homework.h"

#include "app/base/failure.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"

#include <Qt>

namespace nq::cli {

int homework(const QStringList& words, Output&) {
    const Arguments arguments(
        words, Arguments::coordinateOptions() +
                   QStringList{"exercise=", "variants=", "seed=", "steps=", "output=", "replace"});
    Homework wanted{.exercise = arguments.choice<Exercise>("exercise").value_or(Exercise::Complete),
                    .n = arguments.n(),
                    .coordinates = arguments.coordinates().value_or(Coordinates())};
    wanted.variants = static_cast<int>(
        arguments.number("variants", 1, Homework::mostVariants).value_or(wanted.variants));
    wanted.seed =
        static_cast<std::uint32_t>(arguments.number("seed", 0, largestSeed).value_or(wanted.seed));
    wanted.steps =
        static_cast<int>(arguments.number("steps", 1, Homework::mostSteps).value_or(wanted.steps));
    const QString path = arguments.text("output");
    if (!path.endsWith(".pdf", Qt::CaseInsensitive))
        throw Failure(tr("-o must name a file that ends in .pdf."));
    if (const QStringList keys = Homework::keysBeside(path);
        !keys.isEmpty() && !arguments.has("replace"))
        throw Failure(tr("%1 is there already, and sheets that were handed out cannot be "
                         "marked without it. Choose another name, or add --replace.")
                          .arg(keys.last()));
    wanted.write(path, ProgressLine(tr("Writing")).progress());
    return 0;
}

} // namespace nq::cli
