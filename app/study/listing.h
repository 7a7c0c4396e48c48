#pragma once

#include "app/playback/script.h"

#include <QString>

namespace nq {

enum class Language : std::uint8_t { Python, Java, Cpp, C, JavaScript };

template <>
struct Names<Language> {
    static constexpr std::array list{"python", "java", "cpp", "c", "javascript"};
};

QString displayName(Language language);

/// The source of a problem's search in one language, read from a resource that carries its own
/// marks (see resources/listings).
class Listing {
public:
    /// Characters of a line.
    struct Range {
        int from = 0;
        int length = 0;
    };

    struct Clause {
        Line set;
        Range range;
    };

    struct Row {
        QString text;
        std::optional<Statement> statement;
        std::vector<Clause> clauses;
        /// The code that the run's mistake leaves out.
        std::optional<Range> struck;
        /// It spells out the starting position, and may be of any length.
        bool isData = false;
    };

    /// Strategies other than plain backtracking come in Python, whatever is asked for.
    Listing(const Problem& problem, Language language);

    Language language() const { return language_; }
    /// What a reader sees: the program without its boilerplate.
    const std::vector<Row>& rows() const { return rows_; }
    /// The whole program, less what is struck out.
    const QString& program() const { return program_; }

private:
    Language language_;
    std::vector<Row> rows_;
    QString program_;
};

} // namespace nq
