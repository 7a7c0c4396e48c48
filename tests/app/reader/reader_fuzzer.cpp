// A libFuzzer harness. The first byte chooses the options, and the rest is the text.
#include "app/answers/answer_check.h"

#include <cstdlib>

namespace {

using namespace nq;

void require(bool holds) {
    if (!holds)
        std::abort();
}

ReadOptions optionsFrom(std::uint8_t byte) {
    constexpr std::array sizes{1, 2, 4, 8, maxN, maxN + 1};
    const std::size_t notation = byte % 16;
    const std::size_t size = byte / 16;
    ReadOptions options;
    if (notation < allNotations.size())
        options.notation = allNotations[notation];
    if (size < sizes.size())
        options.n = sizes[size];
    return options;
}

void requireOnBoard(const SquareSet& squares, int n) {
    require(n >= 1 && n <= maxN);
    for (const Square square : squares.squares())
        require(square.row < n && square.col < n);
}

void checkReading(const ParsedText& reading) {
    // On larger boards the search for missing solutions would take all the fuzzer's time.
    const Mode mode = reading.n <= 6 ? Mode::All : Mode::First;
    const AnswerReport report = checkAnswer(reading, mode).value();
    for (int index = 0; index < reading.boards.size(); ++index) {
        const SquareSet queens = reading.boards[index];
        const BoardVerdict verdict = report.verdicts[index];
        requireOnBoard(queens, reading.n);
        require((verdict.kind == BoardVerdict::Kind::Valid) ==
                (queens.size() == reading.n && clashes(queens).empty()));
        require(verdict.duplicateOf == none || reading.boards[verdict.duplicateOf] == queens);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size == 0)
        return 0;
    const ReadOptions options = optionsFrom(data[0]);
    const QString text = QString::fromUtf8(reinterpret_cast<const char*>(data) + 1,
                                           static_cast<qsizetype>(size) - 1);
    failureOf([&] {
        for (const ParsedText& reading : Reader::answer(text, options)) {
            require(reading.n == options.n.value_or(reading.n));
            require(reading.notation == options.notation.value_or(reading.notation));
            if (!reading.count)
                checkReading(reading);
        }
    });
    failureOf([&] {
        const Position start = Reader::positionOf(Reader::start(text, options));
        requireOnBoard(start.queens, start.n);
        requireOnBoard(start.blocked, start.n);
    });
    return 0;
}
