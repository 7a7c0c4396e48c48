#include "app/algorithms/notes.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/computed_trace.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"

#include <QUrlQuery>

#include <cmath>

namespace nq {
namespace {

/// Every square of a small board with its value, and one diagonal picked out.
BoardScene diagonalValues(Line line) {
    constexpr Square queen{1, 2};
    BoardScene scene{.n = 4};
    for (int row = 0; row < scene.n; ++row) {
        for (int col = 0; col < scene.n; ++col) {
            const bool picked = shareLine(line, queen, {row, col});
            scene.labels.push_back(
                {{row, col}, lineValue(line, {row, col}), picked ? toneOf(line) : Tone::Plain});
            if (!picked)
                scene.dimmed.add({row, col});
        }
    }
    return scene;
}

} // namespace

NoteLink::NoteLink(const QUrl& url) {
    const QUrlQuery query(url);
    const auto read = [&]<class Enum>(const char* key, Enum& value) {
        value = named<Enum>(query.queryItemValue(key).toStdString()).value_or(value);
    };
    problem.n = query.queryItemValue("n").toInt();
    read("mode", problem.mode);
    read("strategy", problem.strategy);
    read("mistake", problem.mistake);
    read("variant", problem.variant);
    if (query.hasQueryItem("seed"))
        problem.seed = query.queryItemValue("seed").toUInt();
    step = std::max(1, query.queryItemValue("step").toInt());
    style = named<CodeStyle>(query.queryItemValue("style").toStdString());
}

QString Notes::on(const Problem& problem, const Extent& extent) {
    QString html;
    for (const QString& name : algorithmOf(problem.strategy).notes)
        html += Files::resource("notes/" + name + ".html");

    // The ways to fill the first k rows with no column used twice, and their sum over all k.
    double ways = 1;
    double partialBoards = 0;
    for (int row = 0; row < problem.n; ++row)
        partialBoards += ways *= problem.n - row;
    const QString work =
        extent.complete ? tr("takes <b>%1 and %2</b>") : tr("takes at least <b>%1 and %2</b>");
    return html
        .replace("$WORK", work.arg(Wording::placements(extent.tally.placements),
                                   Wording::tries(extent.tally.tries)))
        .replace("$BOARDS", amount(std::pow(problem.n, problem.n)))
        .replace("$FACTORIAL", amount(ways))
        .replace("$PARTIAL", amount(partialBoards));
}

BoardScene Notes::picture(const QUrl& source) {
    if (source.scheme() == "values")
        return diagonalValues(source.path() == "falling" ? Line::Falling : Line::Rising);
    if (source.scheme() == "run") {
        const NoteLink link(source);
        const SharedTrace trace = ComputedTrace::of(link.problem);
        return trace->moment(trace->seek(Goal::step(link.step)).value(), {}).board;
    }
    BoardScene scene;
    for (const QString& col : source.path().split(u',')) {
        if (col.toInt() != none)
            scene.queens.add({scene.n, col.toInt()});
        ++scene.n;
    }
    scene.markSafeSquares();
    return scene;
}

} // namespace nq
