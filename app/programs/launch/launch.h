#pragma once

#include "app/programs/launch/outline.h"

#include <QJsonObject>

namespace nq {

enum class Wanted : std::uint8_t { One, All, Number };

template <>
struct Names<Wanted> {
    static constexpr std::array list{"one", "all", "number"};
};

struct SizeRange {
    int first = 0;
    int last = 0;
    bool operator==(const SizeRange&) const = default;
};

/// What the person has said of a launch. The rest is guessed.
struct LaunchChoices {
    /// Whatever makes no sense is left to be guessed.
    static LaunchChoices fromJson(const QJsonObject& json);
    QJsonObject toJson() const;

    /// An entry's id or name; empty for the program itself.
    std::optional<QString> entry;
    std::optional<QString> input;
    std::optional<SizeRange> sizes;
    std::optional<Wanted> wanted;
    /// As WrittenCall reads them. A call takes the place of the entry, the sizes and what is
    /// wanted.
    std::optional<QString> call, expected;
    /// The entry, if the program has one of that name. It is not kept with a draft.
    QString preferredEntry;

    bool operator==(const LaunchChoices&) const = default;
};

/// How a program is run, and what is wanted of it.
struct Launch {
    Q_DECLARE_TR_FUNCTIONS(nq::Launch)
public:
    static constexpr const char* usualInput = "{n}\n";
    static constexpr int mostSizes = 9;

    /// The likeliest first. The others are tried if that shows nothing. Throws Failure if there is
    /// nothing to run.
    static std::vector<Launch> guesses(const ProgramOutline& outline, Language language,
                                       const LaunchChoices& choices);
    /// As in "Solution.solveNQueens(n)" and "Queens(n).solve()".
    static QString callOf(const Entry& entry);

    bool isLeetCodes() const { return entry && entry->isLeetCodes; }
    bool isCall() const { return !call.isEmpty(); }
    Mode mode() const { return wanted == Wanted::One ? Mode::First : Mode::All; }
    QByteArray inputFor(int n) const;
    /// All of it, in one line.
    QString sentence() const;

    /// Nothing for the program itself.
    std::optional<Entry> entry;
    /// With "{n}" for the size.
    QString input = usualInput;
    SizeRange sizes;
    /// The program takes no n. `sizes` holds its own, or 0 where that is not known.
    bool hasOwnSize = false;
    Wanted wanted = Wanted::One;
    /// As it was written. With one, there is a single run, whose size is 0.
    QString call;
    /// Of the call; undefined if nothing is.
    QJsonValue expected = QJsonValue::Undefined;

    bool operator==(const Launch&) const = default;
};

} // namespace nq
