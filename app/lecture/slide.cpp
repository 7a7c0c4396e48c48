#include "app/lecture/slide.h"

#include "app/algorithms/problem_wording.h"

#include <cmath>

namespace nq {

namespace {

QString drawable(const QString& text, qsizetype longest) {
    const QList<uint> characters = text.left(2 * longest + 1).toUcs4();
    QString shown;
    // No font draws these, and XML forbids most of them.
    for (const char32_t character : characters.mid(0, longest)) {
        const bool blank =
            QChar::category(character) == QChar::Other_Control || QChar::isNonCharacter(character);
        shown += QChar::fromUcs4(blank ? U' ' : character);
    }
    return characters.size() > longest ? shown.simplified() + u'…' : shown.simplified();
}

} // namespace

QString Slide::shownTitle() const {
    return drawable(title, 400);
}

QString Slide::shownWords(const QString& words) {
    constexpr qsizetype longest = 1200;
    QStringList lines = words.trimmed().left(longest).split(u'\n');
    for (QString& line : lines)
        line = drawable(line, longest);
    return lines.join(u'\n') + (words.trimmed().size() > longest ? "…" : "");
}

std::vector<Panel> Slide::panels() const {
    std::vector<Panel> all;
    for (const std::optional<Panel> each : {panel, panel ? secondPanel : std::nullopt}) {
        if (each)
            all.push_back(*each);
    }
    return all;
}

QString Slide::name() const {
    if (QString shown = shownTitle(); !shown.isEmpty())
        return shown;
    switch (kind) {
    case SlideKind::Run: return ProblemWording::whichStep(problem, first);
    case SlideKind::Race: return ProblemWording::tr("A race for n = %1").arg(problem.n);
    case SlideKind::Growth: return ProblemWording::tr("How the work grows");
    case SlideKind::Puzzle: return ProblemWording::tr("A puzzle with n = %1").arg(problem.n);
    case SlideKind::Program: return ProblemWording::tr("A recorded program");
    case SlideKind::Text: return drawable(text, 60);
    }
    return {};
}

std::vector<Count> Slide::ticks() const {
    constexpr int presses = 10;
    // Even steps through a long race would pass all but the slowest racer at the first press.
    const bool multiplies = last - first > 1000;
    std::vector<Count> all{first};
    for (int press = 1; press <= presses; ++press) {
        const double share = static_cast<double>(press) / presses;
        const auto length = static_cast<double>(last - first);
        const Count tick =
            press == presses
                ? last
                : first + std::llround(multiplies ? std::pow(length, share) : length * share);
        if (tick > all.back())
            all.push_back(tick);
    }
    return all;
}

} // namespace nq
