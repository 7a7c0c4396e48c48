// text → lines → shapes → the boards of each notation → the readings of the whole.
#include "app/reader/reader.h"

#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/reader/boards.h"
#include "solver/symmetry.h"

#include <QRegularExpression>

#include <unordered_set>
#include <utility>

namespace nq::reader {

namespace {

using Readings = std::vector<ParsedText>;

/// The drawings, the lists and the pairs, as far as the text has them, or only those chosen.
std::vector<Boards> boardsIn(Shapes& shapes, const Request& request) {
    using enum Notation;
    std::vector<Boards> all;
    const auto add = [&](std::initializer_list<Notation> family, const auto& read) {
        if (request.options.notation && !request.chose(family))
            return;
        if (std::optional<Boards> boards =
                read(all.empty() ? std::nullopt : std::optional(all[0].n))) {
            boards->notation = request.options.notation.value_or(boards->notation);
            all.push_back(std::move(*boards));
        }
    };
    add({LeetCode, Grid, Matrix, Fen}, [&](auto) { return takeDrawings(shapes, request); });
    if (all.empty() && shapes.rows.empty() && shapes.pairs.empty())
        joinColumns(shapes, request);
    add({Columns, ColumnsFrom1}, [&](auto beside) { return readLists(shapes, request, beside); });
    const bool hasLists =
        !all.empty() && (all[0].notation == Columns || all[0].notation == ColumnsFrom1);
    add({Pairs, PairsFrom1, Squares},
        [&](auto beside) { return readPairs(shapes, request, beside); });
    const auto bare = std::ranges::find_if(shapes.pairs, [](const Pair& pair) {
        return pair.form == Pair::Form::Numbers && !pair.isAmongWords && !pair.hasOwnBracket;
    });
    if (hasLists && all.size() == 1 && all[0].n > 2 && bare != shapes.pairs.end())
        refuse(bare->line, nq::tr("A list has %1 number(s), and others have %2.", nullptr, 2)
                               .arg(2)
                               .arg(all[0].n));
    return all;
}

template <class Test>
BoardList only(const BoardList& boards, Test test) {
    BoardList kept;
    for (int board = 0; board < boards.size(); ++board) {
        if (test(board))
            kept.add(boards[board], boards.line(board));
    }
    return kept;
}

/// Whether each of `others` is among `boards`, perhaps turned or reflected.
bool areAmong(const BoardList& others, const BoardList& boards, int n) {
    std::unordered_set<std::string_view> keys;
    for (int board = 0; board < boards.size(); ++board)
        keys.insert(boards.key(board));
    const auto isKnown = [&](int other) {
        return std::ranges::any_of(allSymmetries, [&](Symmetry symmetry) {
            SquareSet image;
            for (const Square queen : others[other].squares())
                image.add(transformed(queen, n, symmetry));
            return keys.contains(BoardList::keyOf(image));
        });
    };
    return only(others, isKnown).size() == others.size();
}

/// A second reading, where the boards that are no solutions look like steps on the way to one.
std::optional<ParsedText> withoutSteps(const Boards& all) {
    const BoardList& boards = all.boards;
    bool hasUnfinished = false;
    int lastOther = none;
    int lastSolution = none;
    const BoardList solutions = only(boards, [&](int board) {
        const SquareSet queens = boards[board];
        if (queens.size() != all.n || !clashes(queens).empty()) {
            hasUnfinished = hasUnfinished || queens.size() < all.n;
            lastOther = board;
            return false;
        }
        // The last step may be shown again, as the result.
        const int before = std::exchange(lastSolution, board);
        return before == none || boards.key(before) != boards.key(board);
    });
    const bool endsInOne = solutions.size() == 1 && lastOther < lastSolution;
    if (solutions.empty() || lastOther == none || !(hasUnfinished || endsInOne))
        return std::nullopt;
    ParsedText parsed = all;
    parsed.boards = solutions;
    parsed.distinction = tr("the boards that are no solutions are only steps");
    return parsed;
}

/// A second reading, where the first list is 0 1 2 3, as is the header of a table from pandas.
std::optional<ParsedText> withoutHeader(const Boards& all) {
    const auto isCounted = [](Square queen) { return queen.row == queen.col; };
    if ((all.notation != Notation::Columns && all.notation != Notation::ColumnsFrom1) ||
        all.boards.size() < 2 || all.n < 4 ||
        std::ranges::count_if(all.boards[0].squares(), isCounted) < all.n)
        return std::nullopt;
    ParsedText parsed = all;
    parsed.boards = only(all.boards, [](int board) { return board > 0; });
    parsed.distinction = tr("line %1 is the header of a table").arg(all.boards.line(0));
    return parsed;
}

/// Outside a list, an empty one may be no result.
bool areLooseDrawings(const Boards& all) {
    return all.notation <= Notation::Matrix && !all.isOneList;
}

int emptyAmong(const BoardList& boards) {
    int empty = 0;
    for (int board = 0; board < boards.size(); ++board)
        empty += boards.key(board).empty() ? 1 : 0;
    return empty;
}

Readings readingsOf(std::vector<Boards> all, const Shapes& shapes) {
    std::ranges::stable_sort(all, std::greater(),
                             [](const Boards& each) { return each.boards.size(); });
    Boards& most = all[0];
    const int lastLine = std::ranges::max_element(all, {}, &Boards::lastLine)->lastLine;
    for (const LoneNumber& number : shapes.numbers) {
        if (number.line > lastLine)
            most.laterNumbers << number.value;
    }
    for (const int line : shapes.emptyBoards)
        most.boards.add({}, line);
    if (const int empty = emptyAmong(most.boards); empty > 0 && empty < most.boards.size() &&
                                                   areLooseDrawings(most) &&
                                                   shapes.emptyBoards.empty()) {
        most.emptyDrawings = empty;
        most.boards = only(most.boards, [&](int board) { return !most.boards.key(board).empty(); });
    }
    Readings others;
    for (Boards& other : std::span(all).subspan(1)) {
        other.distinction =
            tr("only the %1 are its answer").arg(Reader::name(other.notation, other.isByColumn));
        if (areAmong(other.boards, most.boards, most.n))
            most.retold += other.boards.size();
        else
            others.push_back(std::move(other));
    }
    most.distinction =
        others.empty()
            ? tr("every board is a result")
            : tr("only the %1 are its answer").arg(Reader::name(most.notation, most.isByColumn));
    for (const auto without : {withoutSteps, withoutHeader}) {
        if (std::optional<ParsedText> results = most.isOneList ? std::nullopt : without(most))
            others.push_back(std::move(*results));
    }
    others.insert(others.begin(), std::move(most));
    return others;
}

/// A program that counts may also draw its board, which is empty again after the search.
void addCounts(Readings& readings, const Shapes& shapes, const QString& text) {
    if (isTableOfNumbers(shapes))
        refuse(
            0,
            tr("The text has only empty boards, and too many numbers to tell which is a count."));
    std::ranges::move(readCounts(shapes, text, {{.n = readings[0].n}}),
                      std::back_inserter(readings));
}

/// A text with no boards in it: a lone 0 or 1, an empty answer, or a count.
Readings readBoardless(const Shapes& shapes, const QString& text, const Request& request) {
    const ReadOptions& options = request.options;
    const std::optional<int> n = options.n ? options.n : shapes.statedN;
    const QStringView trimmed = QStringView(text).trimmed();
    if ((trimmed == u"0" || trimmed == u"1") && n.value_or(1) == 1 &&
        !request.chose({Notation::Total})) {
        const int digit = trimmed.toInt();
        ParsedText parsed{.notation = options.notation.value_or(digit == 0 ? Notation::Columns
                                                                           : Notation::Matrix),
                          .n = 1,
                          .mayBeCount = !n};
        parsed.boards.add(SquareSet(Queens::of({0})), 1);
        return {parsed};
    }
    Readings counts = request.isStart ? Readings() : readCounts(shapes, text, request);
    if (options.notation && !request.chose({Notation::Total}))
        std::erase_if(counts, [](const ParsedText& reading) { return reading.count.has_value(); });
    const bool isEmpty =
        shapes.hasEmptyAnswer || !shapes.emptyBoards.empty() || (trimmed.isEmpty() && n);
    if (!isEmpty || request.isStart)
        return counts;
    if (!n)
        refuseForWantOfSize();
    requireSize(*n, 0);
    ParsedText parsed{
        options.notation.value_or(text.contains(u'[') ? Notation::LeetCode : Notation::Grid), *n};
    for (const int line : shapes.emptyBoards)
        parsed.boards.add({}, line);
    parsed.distinction = tr("its list is the answer");
    counts.insert(counts.begin(), std::move(parsed));
    return counts;
}

[[noreturn]] void refuseShapeless(const Shapes& shapes, const Request& request) {
    if (request.options.notation)
        refuse(0, tr("The text was to be read as %1, but it has none.")
                      .arg(Reader::name(*request.options.notation)));
    if (!shapes.nearLists.empty() && shapes.nearLists[0].size > 3)
        refuseText(shapes.nearLists[0].line, shapes.nearLists[0].stray);
    refuse(0, tr("Nothing in the text is a board or a count of solutions."));
}

Readings readAll(const QString& text, const Request& request, const ProgressAndStop& progress) {
    if (text.size() > Reader::mostBytes)
        refuse(0, tr("The text is over the limit of %1 MB.").arg(Reader::mostBytes >> 20));
    if (request.options.n)
        requireSize(*request.options.n, 0);
    if (std::optional<ParsedText> param = readParam(text, request))
        return {std::move(*param)};
    Shapes shapes =
        Shapes::in(text, request.options.n, request.chose({Notation::Total}), progress.part(0, .8));
    std::vector<Boards> all = boardsIn(shapes, request);
    proceed(progress, .9);
    if (all.empty()) {
        Readings readings = readBoardless(shapes, text, request);
        if (readings.empty())
            refuseShapeless(shapes, request);
        return readings;
    }
    if (!request.isStart) {
        const bool mayBeAside = all.size() == 1 && areLooseDrawings(all[0]) &&
                                emptyAmong(all[0].boards) == all[0].boards.size() &&
                                !shapes.numbers.empty() && !request.options.notation;
        Readings readings = readingsOf(std::move(all), shapes);
        if (mayBeAside)
            addCounts(readings, shapes, text);
        return readings;
    }
    Readings readings{all[0]};
    if (all[0].mayCountFromOne && !all[0].boards[0].empty()) {
        const Notation fromOne =
            all[0].notation == Notation::Columns ? Notation::ColumnsFrom1 : Notation::PairsFrom1;
        readings.push_back(readAll(text, {{fromOne, all[0].n}, true}, progress)[0]);
        readings[0].distinction = tr("it counts from 0");
        readings[1].distinction = tr("it counts from 1");
    }
    return readings;
}

/// So that a report names squares as the course does, where the text has no names of its own.
void adoptNames(ParsedText& parsed, const ReadOptions& options) {
    using enum Notation;
    const Numbering course = options.coordinates.value_or(Coordinates()).numbering();
    Numbering& own = parsed.numbering;
    const bool isNumbered = parsed.notation == Columns || parsed.notation == ColumnsFrom1 ||
                            parsed.notation == Pairs || parsed.notation == PairsFrom1;
    if (!isNumbered && own == Numbering())
        own = course;
    if (!own.lettered)
        own.columnsFirst = course.columnsFirst;
    parsed.countsOtherwise =
        isNumbered && options.coordinates && !options.notation && own.firstRow != course.firstRow;
}

Readings readChosen(const QString& text, const Request& request, const ProgressAndStop& progress) {
    Readings readings;
    try {
        readings = readAll(text, request, progress);
    } catch (const Failure& failure) {
        if (text.left(1000).contains(QRegularExpression(R"(\[\w[\w.;]*@[\da-f]{4})")))
            refuse(0, tr("This is the address of a Java array. Print its contents, as with "
                         "Arrays.deepToString()."));
        if (!text.contains(QChar::ReplacementCharacter))
            throw;
        throw Failure(tr("%1 Some characters of the text are not UTF-8. Save the file as UTF-8.")
                          .arg(failure.message()));
    }
    for (ParsedText& reading : readings)
        adoptNames(reading, request.options);
    const int chosen = request.options.reading;
    if (chosen > std::ssize(readings))
        refuse(0, tr("There is no reading %1: the text has %2.").arg(chosen).arg(readings.size()));
    return chosen == 0 ? std::move(readings) : Readings{std::move(readings[chosen - 1])};
}

QString messageOf(const Readings& readings) {
    QStringList ways;
    for (const ParsedText& reading : readings)
        ways << QStringLiteral("(%1) %2").arg(QString::number(ways.size() + 1),
                                              reading.distinction);
    return tr("The text reads in more than one way, with different results: %1.")
        .arg(ways.join("; "));
}

} // namespace
} // namespace nq::reader

namespace nq {

Ambiguity::Ambiguity(const std::vector<ParsedText>& all) : Failure(reader::messageOf(all)) {
    for (const ParsedText& reading : all)
        readings << reading.distinction;
}

QString Reader::load(const QString& path) {
    return Files::decode(Files::read(path, mostBytes)).text;
}

std::vector<ParsedText> Reader::answer(const QString& text, const ReadOptions& options,
                                       const ProgressAndStop& progress) {

    return reader::readChosen(text, {options, false, progress.stop}, progress);
}

ParsedText Reader::start(const QString& text, const ReadOptions& options,
                         const ProgressAndStop& progress) {

    const std::vector<ParsedText> readings =
        reader::readChosen(text, {options, true, progress.stop}, progress);
    if (readings[0].boards.size() > 1)
        reader::refuse(readings[0].boards.line(1),
                       tr("A second board begins here, and a position is one board."));
    if (readings.size() > 1)
        throw Ambiguity(readings);
    return readings[0];
}

} // namespace nq
