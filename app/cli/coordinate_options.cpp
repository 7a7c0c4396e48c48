#include "app/cli/coordinate_options.h"

namespace nq::cli {

QStringList coordinateOptions() {
    return {"columns-first", "count-from="};
}

std::optional<Coordinates> coordinatesIn(const Arguments& arguments, Coordinates base) {
    if (!arguments.has("columns-first") && !arguments.has("count-from"))
        return std::nullopt;
    return Coordinates{
        base.columnsFirst || arguments.has("columns-first"),
        static_cast<int>(arguments.number("count-from", 0, 1).value_or(base.firstNumber))};
}

} // namespace nq::cli
