#include "app/playback/wording.h"

#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

#include <cmath>

namespace nq {
namespace {

/// Picks the English plural form from the source text, so that English needs no catalogue.
class EnglishPlurals : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char*, const char* source, const char*, int n) const override {
        if (n < 0)
            return {};
        static const QRegularExpression forms(R"(\((?:([\w ]*)\|([\w ]*)|(e?s))\))");
        return QString::fromUtf8(source).replace(forms, n == 1 ? "\\1" : "\\2\\3");
    }
};

void setUpEnglish() {
    QCoreApplication::installTranslator(new EnglishPlurals(QCoreApplication::instance()));
    // The C locale groups no digits, and eleven of them in a row are hard to read.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale::English);
}
Q_COREAPP_STARTUP_FUNCTION(setUpEnglish)

QString twoFigures(double number) {
    const double rounded = number < 9.95 ? std::round(number * 10) / 10 : std::round(number);
    return QLocale().toString(rounded, 'f', rounded == std::floor(rounded) ? 0 : 1);
}

} // namespace

QString grouped(Count number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

QString signedNumber(int number) {
    return QString::number(number).replace(u'-', u'−');
}

QString superscript(int number) {
    QString text = QString::number(number);
    for (QChar& digit : text)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString roughly(double number) {
    if (number < 1000)
        return twoFigures(number);
    const int exponent = static_cast<int>(std::log10(number));
    const double unit = std::pow(10, exponent - 1);
    number = std::round(number / unit) * unit;
    if (number < 1e6)
        return twoFigures(number);
    if (number < 1e9)
        return Wording::tr("%1 million").arg(twoFigures(number / 1e6));
    if (number < 1e12)
        return Wording::tr("%1 billion").arg(twoFigures(number / 1e9));
    if (number < 1e15)
        return Wording::tr("%1 trillion").arg(twoFigures(number / 1e12));
    return QStringLiteral("%1 × 10%2").arg(twoFigures(number / unit / 10), superscript(exponent));
}

QString roughDuration(double seconds) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    constexpr double year = 365.25 * day;
    const auto whole = [=](double unit) { return static_cast<int>(std::ceil(seconds / unit)); };
    if (seconds < 2 * minute)
        return Wording::tr("%n second(s)", nullptr, whole(1));
    if (seconds < 2 * hour)
        return Wording::tr("%n minute(s)", nullptr, whole(minute));
    if (seconds < 2 * day)
        return Wording::tr("%n hour(s)", nullptr, whole(hour));
    if (seconds < 2 * year)
        return Wording::tr("%n day(s)", nullptr, whole(day));
    return Wording::tr("%1 years").arg(roughly(seconds / year));
}

int pluralOf(Count number) {
    constexpr Count million = 1'000'000;
    return static_cast<int>(number < million ? number : million + number % million);
}

QString Wording::name(Mode mode) {
    return mode == Mode::First ? tr("First solution") : tr("All solutions");
}

QString Wording::name(Strategy strategy) {
    switch (strategy) {
    case Strategy::Backtracking: return tr("Backtracking");
    case Strategy::ForwardChecking: return tr("Forward checking");
    case Strategy::FewestOptions: return tr("Fewest options");
    case Strategy::MinConflicts: return tr("Min-conflicts");
    }
    return {};
}

QString Wording::name(Mistake mistake) {
    switch (mistake) {
    case Mistake::None: return tr("No mistake");
    case Mistake::NoDiag: return tr("Forget the ↘ test");
    case Mistake::NoAnti: return tr("Forget the ↙ test");
    case Mistake::NoUndo: return tr("Forget to undo");
    }
    return {};
}

QString Wording::name(Line line) {
    switch (line) {
    case Line::Column: return tr("column");
    case Line::Falling: return tr("↘ diagonal");
    case Line::Rising: return tr("↙ diagonal");
    }
    return {};
}

QString Wording::name(Square square) {
    return tr("row %1, column %2").arg(square.row).arg(square.col);
}

QString Wording::why(Obstacle obstacle, Feature feature) {
    switch (obstacle) {
    case Obstacle::LocalSearch:
        if (feature == Feature::AllSolutions)
            return tr("Min-conflicts keeps no record of where it has been, so it cannot list all "
                      "solutions.");
        if (feature == Feature::StartingPosition)
            return tr("Min-conflicts moves any queen anywhere, so it takes no starting position.");
        return tr("Min-conflicts repairs one board, and has no search tree.");
    case Obstacle::NotLocalSearch: return tr("Only min-conflicts makes random choices.");
    case Obstacle::NotPlainBacktracking: return tr("This needs plain backtracking.");
    case Obstacle::StartingPosition: return tr("A starting position breaks the board's symmetry.");
    case Obstacle::Mistake: return tr("A mistake breaks the search's symmetry.");
    }
    return {};
}

QString Wording::whyNot(const Problem& problem, Feature feature) {
    const std::optional<Obstacle> found = obstacle(problem, feature);
    return found ? why(*found, feature) : QString();
}

QString Wording::summary(const Problem& problem) {
    QStringList parts{tr("n = %1").arg(problem.n), name(problem.mode).toLower()};
    if (problem.strategy != Strategy::Backtracking)
        parts << name(problem.strategy).toLower();
    if (applies(problem, Feature::Seed))
        parts << tr("seed %1").arg(problem.seed);
    if (problem.mistake != Mistake::None)
        parts << name(problem.mistake).toLower();
    if (!problem.startsEmpty())
        parts << tr("from a position");
    return parts.join(tr(", "));
}

QString Wording::clash(const Clash& clash) {
    QString shared = tr("row");
    for (const Line line : allLines) {
        if (shareLine(line, clash.first, clash.second))
            shared = name(line);
    }
    return tr("The queens on %1 and on %2 share a %3.")
        .arg(name(clash.first), name(clash.second), shared);
}

QString Wording::whyUnusable(const Position& position) {
    if (const std::vector<Clash> pairs = clashes(position.queens); !pairs.empty())
        return clash(pairs.front());
    for (const Square queen : position.queens.squares()) {
        if (position.blocked.contains(queen))
            return tr("The queen on %1 stands on a blocked square.").arg(name(queen));
    }
    return {};
}

QString Wording::steps(Count count) {
    return tr("%1 step(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::tries(Count count) {
    return tr("%1 tr(y|ies)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::placements(Count count) {
    return tr("%1 placement(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

QString Wording::solutions(Count count) {
    return tr("%1 solution(s)", nullptr, pluralOf(count)).arg(grouped(count));
}

} // namespace nq
