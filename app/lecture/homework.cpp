#include "app/lecture/homework.h"

#include "app/algorithms/computed_trace.h"
#include "app/base/background.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/export/pages.h"
#include "app/paint/board_painter.h"
#include "app/paint/board_symbols.h"
#include "app/paint/text.h"
#include "solver/completions/completions.h"
#include "solver/completions/puzzle_generator.h"
#include "solver/random.h"
#include "solver/threads.h"

#include <QBuffer>
#include <QFileInfo>
#include <QSet>

namespace nq {

namespace {

/// One page: a text, a board, and numbered lines, which on a question sheet are empty.
struct Sheet {
    QString text;
    BoardScene board;
    QStringList lines;
    /// Or one line that has no number.
    QString answerLine;
};

struct SheetAndKey {
    Sheet question, answer;
    HomeworkVariant asked;
};

SheetAndKey toComplete(const Position& puzzle, const Coordinates& coordinates,
                       const ProgressAndStop& progress) {
    const Completion completion = findCompletion(puzzle, {progress.stop, {}});
    if (completion.outcome != Completion::Outcome::Found && !progress.stop.stop_requested())
        throw Failure(tr("This puzzle cannot be completed, so it has no answer key."));
    const auto sceneOf = [&](const SquareSet& queens) {
        return BoardScene::ofPuzzle({puzzle.n, queens, puzzle.blocked}, puzzle.queens, coordinates);
    };
    QStringList list;
    for (const Square queen : coordinates.oriented(SquareSet(completion.queens)).squares())
        list << QString::number(coordinates.counted(queen.col));
    const TimeLimit limit(std::chrono::seconds(1), progress.stop);
    const auto [ways, isExact] = countCompletions(puzzle, limit.token());
    return {{tr("Place %n more queen(s), so that no two share a row, a column or a "
                "diagonal.",
                nullptr, puzzle.n - puzzle.queens.size()) +
                 u' ' + tr("The given queens stay where they are."),
             sceneOf(puzzle.queens),
             {},
             tr("Answer:")},
            {isExact && ways == 1 ? tr("This is the only completion.")
                                  : tr("This is one completion. There may be others."),
             sceneOf(SquareSet(completion.queens)),
             {},
             tr("Answer: %1").arg(list.join(u' '))},
            {puzzle}};
}

/// The placements early in the search after which enough steps follow, in an order of the seed's.
std::vector<Count> startsOf(const Trace& trace, const Homework& homework) {
    constexpr Count reach = 20'000;
    std::vector<Count> starts;
    const std::unique_ptr<Walker> walker = trace.start();
    while (walker->step().number() < reach && walker->next()) {
        if (walker->step().kind == Kind::Place && walker->step().depth < homework.n)
            starts.push_back(walker->step().number());
    }
    std::erase_if(starts,
                  [&](Count step) { return step + homework.steps > walker->step().number(); });
    Random random(homework.seed);
    for (int i = static_cast<int>(starts.size()) - 1; i > 0; --i)
        std::swap(starts[i], starts[random.below(i + 1)]);
    return starts;
}

SheetAndKey toContinue(const Trace& trace, Count start, int steps) {
    const std::unique_ptr<Walker> walker = trace.start();
    walker->walkTo(start, {});
    const Coordinates& coordinates = trace.coordinates;
    const auto sceneOf = [&] {
        return BoardScene{.n = trace.problem.n,
                          .queens = SquareSet(walker->step().node.queens),
                          .coordinates = coordinates};
    };
    SheetAndKey variant;
    variant.question = {
        coordinates
            .choose(tr("Backtracking fills one {row|column} after another, tries each from "
                       "{left to right|top to bottom}, and goes on after a solution. It has "
                       "just placed the queen on %1. Write its next %n step(s). A step refuses "
                       "a square, places a queen, removes one, or reports a solution.",
                       nullptr, steps))
            .arg(coordinates.name(walker->step().square)),
        sceneOf()};
    variant.asked.position = {trace.problem.n, coordinates.oriented(variant.question.board.queens)};
    QStringList typed;
    for (int step = 0; step < steps && walker->next(); ++step) {
        variant.asked.steps.push_back(WrittenStep::of(walker->step(), coordinates));
        // A step is not broken over two lines.
        typed << variant.asked.steps.back().text(coordinates).replace(u' ', QChar::Nbsp);
        variant.question.lines << QString();
        variant.answer.lines << trace.sentence(walker->step()).text;
    }
    variant.answer.text = tr("These are the steps, and the board after them.") + "\n\n" +
                          tr("Answer: %1").arg(typed.join("; "));
    variant.answer.board = sceneOf();
    return variant;
}

void paintSheet(QPainter& painter, const QString& heading, const Sheet& sheet, const Theme& theme) {
    QRectF rest = QRect({}, Pages::a4Size).adjusted(70, 60, -70, -60);
    painter.save();
    painter.setPen(theme.text);
    for (const auto& [text, font] :
         {std::pair(heading, bold(scaled(painter.font(), 1.4))), {sheet.text, painter.font()}}) {
        QRectF used;
        painter.setFont(font);
        painter.drawText(rest, Qt::TextWordWrap, text, &used);
        rest.setTop(used.bottom() + 14);
    }
    const double side = sheet.lines.isEmpty() ? 520 : 330;
    paintBoard(painter,
               BoardGeometry::fit({rest.topLeft(), QSizeF(rest.width(), side)}, sheet.board.n, 26,
                                  1, sheet.board.coordinates),
               sheet.board, theme);
    paintKey(painter, {rest.left(), rest.top() + side, rest.width(), 24}, keyOf(sheet.board, theme),
             theme, Qt::AlignHCenter);
    rest.setTop(rest.top() + side + 24);
    QRectF line(rest.topLeft(),
                QSizeF(rest.width(), std::min(38.0, rest.height() / static_cast<double>(
                                                                        sheet.lines.size() + 1))));
    QStringList lines;
    for (const QString& text : sheet.lines)
        lines << QStringLiteral("%1.  %2").arg(lines.size() + 1).arg(text);
    if (!sheet.answerLine.isEmpty()) {
        lines << sheet.answerLine;
        line.translate(0, line.height());
    }
    for (const QString& text : lines) {
        painter.setPen(theme.text);
        writeLine(painter, line, Qt::AlignLeft, text);
        painter.fillRect(QRectF(line.bottomLeft(), QSizeF(line.width(), 1)), theme.border);
        line.translate(0, line.height());
    }
    painter.restore();
}

void paintNameLine(QPainter& painter, const Theme& theme) {
    const QRectF line(Pages::a4Size.width() - 70 - 280, 60, 280, 26);
    painter.setPen(theme.muted);
    writeLine(painter, line, Qt::AlignLeft, tr("Name:"));
    painter.fillRect(QRectF(line.bottomLeft(), QSizeF(line.width(), 1)), theme.border);
}

/// Fewer than were asked for if so small a board has no more. No solution is the answer twice until
/// each has been the answer once.
std::vector<Position> differentPuzzles(const Homework& homework, const ProgressAndStop& progress) {
    // The next board has more solutions than a homework may have variants.
    constexpr int largestScarceN = 10;
    constexpr int mostRepeatsInARow = 200;
    std::vector<Queens> solutions;
    if (homework.n <= largestScarceN)
        ComputedTrace::of({.n = homework.n, .mode = Mode::All})
            ->forEachSolution(
                [&](const Queens& solution) {
                    solutions.push_back(solution);
                    return true;
                },
                progress.stop);
    std::uint64_t seed = std::uint64_t{homework.seed} << 32;
    std::vector<Position> puzzles;
    std::vector<Queens> answers;
    for (int repeats = 0; std::ssize(puzzles) < homework.variants && repeats < mostRepeatsInARow &&
                          progress.proceed(static_cast<double>(puzzles.size()) / homework.variants);
         ++seed) {
        if (answers.size() == solutions.size())
            answers.clear();
        const auto isUsed = [&](const Queens& each) {
            return std::ranges::count(answers, each) > 0;
        };
        Queens answer = findCompletion({homework.n}, {progress.stop, {}}, seed).queens;
        if (!solutions.empty() && isUsed(answer)) {
            std::vector<Queens> unused = solutions;
            std::erase_if(unused, isUsed);
            answer = unused[Random(seed).below(static_cast<int>(unused.size()))];
        }
        const std::optional<Position> puzzle =
            isUsed(answer) ? std::nullopt : puzzleOf(answer, seed, progress.stop);
        const bool isNew = puzzle && std::ranges::count(puzzles, *puzzle) == 0;
        repeats = isNew ? 0 : repeats + 1;
        if (isNew) {
            puzzles.push_back(*puzzle);
            answers.push_back(answer);
        }
    }
    return puzzles;
}

/// Searches from different boards can go on alike. Those come last.
std::vector<SheetAndKey> differentSearches(const Homework& homework, const std::stop_token& stop) {
    const SharedTrace trace = ComputedTrace::of({.n = homework.n, .mode = Mode::All},
                                                {.coordinates = homework.coordinates});
    std::vector<SheetAndKey> variants, repeated;
    QSet<QString> answers;
    for (const Count start : startsOf(*trace, homework)) {
        if (std::ssize(variants) == homework.variants || mustStop(stop))
            break;
        SheetAndKey variant = toContinue(*trace, start, homework.steps);
        const bool isRepeated = answers.contains(variant.answer.text);
        answers.insert(variant.answer.text);
        (isRepeated ? repeated : variants).push_back(std::move(variant));
    }
    repeated.resize(std::min(repeated.size(), homework.variants - variants.size()));
    std::ranges::move(repeated, std::back_inserter(variants));
    return variants;
}

std::vector<SheetAndKey> variantsOf(const Homework& homework, const ProgressAndStop& progress) {
    if (homework.puzzle)
        return {toComplete(*homework.puzzle, homework.coordinates, progress)};
    if (homework.n < smallestPuzzle)
        throw Failure(tr("Homework needs a board with n = %1 or more.").arg(smallestPuzzle));
    std::vector<SheetAndKey> variants;
    if (homework.exercise == Exercise::Continue) {
        variants = differentSearches(homework, progress.stop);
    } else {
        for (const Position& puzzle : differentPuzzles(homework, progress.part(0, .5)))
            variants.push_back(toComplete(puzzle, homework.coordinates, progress));
    }
    if (std::ssize(variants) < homework.variants && !progress.stop.stop_requested())
        throw Failure(tr("For n = %1, only %2 different variants were found. Ask for fewer, "
                         "or choose a larger board.")
                          .arg(homework.n)
                          .arg(variants.size()));
    return variants;
}

} // namespace

QString Homework::keyPathOf(const QString& sheetPath) {
    return sheetPath.chopped(QFileInfo(sheetPath).suffix().size() + 1) + "-key.pdf";
}

QStringList Homework::keysBeside(const QString& sheetPath) {
    QStringList names;
    QStringList keys{keyPathOf(sheetPath), HomeworkFile::pathOf(sheetPath)};
    if (sheetPath.endsWith(keyPathOf(".pdf"), Qt::CaseInsensitive))
        keys.prepend(sheetPath);
    for (const QString& key : keys) {
        if (QFileInfo::exists(key))
            names << QFileInfo(key).fileName();
    }
    return names;
}

bool Homework::write(const QString& sheetPath, const ProgressAndStop& progress) const {
    std::vector<SheetAndKey> all = variantsOf(*this, progress.part(0, .6));
    HomeworkFile file{puzzle ? Exercise::Complete : exercise, puzzle ? puzzle->n : n, coordinates};
    if (!puzzle)
        file.seed = seed;
    for (SheetAndKey& variant : all) {
        variant.question.text += "\n\n" + file.howToAnswer();
        file.variants.push_back(variant.asked);
    }
    std::array<QBuffer, 2> files;
    for (const bool isKey : {false, true}) {
        Pages pages{
            .theme = &Theme::light(), .size = Pages::a4Size, .count = static_cast<int>(all.size())};
        // With the seed, anyone can make the key.
        pages.footer = puzzle || !isKey ? QString() : tr("n = %1, seed %2").arg(n).arg(seed);
        pages.paintContents = [&](QPainter& painter, int page) {
            if (!isKey)
                paintNameLine(painter, Theme::light());
            paintSheet(
                painter,
                (isKey ? tr("Answer key, variant %1") : tr("N-Queens, variant %1")).arg(page + 1),
                isKey ? all[page].answer : all[page].question, Theme::light());
        };
        if (progress.stop.stop_requested() || !files[isKey].open(QIODevice::WriteOnly) ||
            !pages.writePdf(files[isKey], progress.part(isKey ? .8 : .6, isKey ? 1 : .8)))
            return false;
    }
    // None is put in place until all three are written, so that they belong together.
    return Files::write(sheetPath, [&](const Files::Append& append) {
        append(files[0].data());
        return Files::write(keyPathOf(sheetPath), [&](const Files::Append& appendToKey) {
            appendToKey(files[1].data());
            Files::write(HomeworkFile::pathOf(sheetPath), file.json());
            return true;
        });
    });
}

} // namespace nq
