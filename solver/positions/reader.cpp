// A text becomes a sheet of rows, the rows are sorted into forms, each form tells its boards, and
// those tellings become one reading. docs/positions.md lists the rules.
#include "solver/positions/reader.h"

#include "solver/positions/parsing/forms.h"
#include "solver/positions/parsing/genre.h"
#include "solver/positions/parsing/results.h"
#include "solver/positions/parsing/transcriber.h"

#include <algorithm>

namespace nq::parsing {
namespace {

/// Beside boards of size n, lists of other lengths are statistics, unless they are boards
/// themselves.
bool areStatistics(const Sheet& sheet, Rows lists, int n) {
    return std::ranges::none_of(lists, [&](const Row& list) {
        return list.size == n || (list.size > 3 && isPermutation(sheet.cellsOf(list)));
    });
}

/// A sentence or two may name a square for any reason.
bool areAsides(Rows pairs, const Request& request) {
    return pairs.size() < 3 && pairs[0].doubtful && request.purpose == Purpose::Answer;
}

/// Beside the boards of `first`, squares that have a line each are a log of the search, unless they
/// make whole boards.
std::optional<Telling> readPairsBeside(const Telling& first, const Sheet& sheet, Rows pairs,
                                       const Request& request) {
    if (pairs.size() > 3 && std::ranges::adjacent_find(pairs, {}, &Row::line) != pairs.end())
        return readPairs(sheet, pairs, request);
    try {
        Telling telling = readPairs(sheet, pairs, {{.n = first.n}, request.purpose, request.stop});
        if (std::ssize(pairs) == Count{first.n} * telling.boards.size())
            return telling;
    } catch (const ReadError&) {
        request.proceed();
    }
    // Among lists, two bare numbers are a list that was cut short.
    const auto bare = std::ranges::find_if(
        pairs, [](const Row& row) { return !row.doubtful && row.form == Notation::Pairs; });
    if (bare != pairs.end() && areAlike(first.notation, Notation::Columns))
        refuse(Cause::ListLength, bare->line, {}, first.n, bare->size);
    return std::nullopt;
}

std::vector<Telling> tellingsOf(Sheet& sheet, const Request& request) {
    std::vector<Telling> tellings;
    for (const Rows rows : sortIntoForms(sheet, request)) {
        if (isDrawing(rows[0].form)) {
            if (const Row* sample = sampleOfDrawing(rows))
                tellings.push_back(readDrawings(sheet, rows, *sample, request));
            if (!tellings.empty() &&
                tellings.back().boards.empty()) // its rows were all something else
                tellings.pop_back();
        } else if (rows[0].form == Notation::Columns) {
            if (tellings.empty() || !areStatistics(sheet, rows, tellings[0].n))
                tellings.push_back(readLists(sheet, rows, request));
        } else if (tellings.empty()) {
            if (!areAsides(rows, request))
                tellings.push_back(readPairs(sheet, rows, request));
        } else if (auto telling = readPairsBeside(tellings[0], sheet, rows, request)) {
            tellings.push_back(std::move(*telling));
        }
    }
    return tellings;
}

Telling readPlain(std::string_view text, const Request& request, const ProgressAndStop& progress) {
    refuseCodeAndCrashes(text);
    if (request.options.notation ? request.chose(Notation::Param) : looksLikeParam(text))
        return readParam(text, request.options.n, progress);

    Sheet sheet = transcribe(text, progress);
    if (request.chose(Notation::Total)) {
        sheet.rows.clear();
        return readSparse(sheet, request);
    }
    std::vector<Telling> tellings = tellingsOf(sheet, request);
    sheet.refuseUnread(tellings.empty() ? std::nullopt : std::optional(tellings[0].n));
    if (tellings.empty())
        tellings.push_back(readSparse(sheet, request));
    Telling telling = reconcile(std::move(tellings), request);
    if (request.purpose == Purpose::Answer)
        leaveOutPreliminaries(telling, sheet);
    if (!telling.boards.empty() && sheet.prose.claim != telling.boards.size())
        telling.otherCount = sheet.prose.claim;
    return telling;
}

Telling read(std::string_view utf8, const Request& request, const ProgressAndStop& progress) {
    if (utf8.size() > maxInputBytes)
        refuse(Cause::InputTooLarge, 0);
    if (request.options.n)
        requireSize(*request.options.n, 0);
    std::string storage;
    const std::string_view text = plainText(utf8, storage, progress.stop);
    try {
        return readPlain(text, request, progress);
    } catch (ReadError& error) {
        // Unknown characters are squares where the rows add up that way, and else quotes or spaces.
        if (std::ranges::count(storage, unknownCharacter) == 0)
            throw;
        std::ranges::replace(storage, unknownCharacter, ' ');
        try {
            return readPlain(storage, request, progress);
        } catch (const ReadError&) {
            error.hasUnknownCharacters = true;
            throw ReadError(error);
        }
    }
}

} // namespace
} // namespace nq::parsing

namespace nq {

Reading parseAnswer(std::string_view utf8, const ReadOptions& options,
                    const ProgressAndStop& progress) {
    return parsing::read(utf8, {options, parsing::Purpose::Answer, progress.stop}, progress);
}

StartReading parseStart(std::string_view utf8, const ReadOptions& options,
                        const ProgressAndStop& progress) {
    const parsing::Telling telling =
        parsing::read(utf8, {options, parsing::Purpose::Start, progress.stop}, progress);
    if (telling.boards.empty())
        parsing::refuse(ReadError::Cause::NoBoards, 0);
    if (telling.boards.size() > 1)
        parsing::refuse(ReadError::Cause::SeveralBoards, telling.boards.line(1));
    return {telling.notation, {telling.n, telling.boards[0], telling.blocked}};
}

std::variant<Reading, ReadError> readAnswer(std::string_view utf8, const ReadOptions& options,
                                            const ProgressAndStop& progress) {
    try {
        return parseAnswer(utf8, options, progress);
    } catch (const ReadError& error) {
        return error;
    }
}

std::variant<StartReading, ReadError> readStart(std::string_view utf8, const ReadOptions& options,
                                                const ProgressAndStop& progress) {
    try {
        return parseStart(utf8, options, progress);
    } catch (const ReadError& error) {
        return error;
    }
}

} // namespace nq
