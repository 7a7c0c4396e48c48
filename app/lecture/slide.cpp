#include "app/lecture/slide.h"

#include "app/algorithms/problem_wording.h"

namespace nq {

QString Slide::shownTitle() const {
    constexpr qsizetype longest = 400;
    if (title.size() <= longest)
        return title.simplified();
    return title.left(title[longest].isLowSurrogate() ? longest - 1 : longest).simplified() + u'…';
}

QString Slide::name() const {
    if (!title.trimmed().isEmpty())
        return shownTitle();
    switch (kind) {
    case SlideKind::Run: return ProblemWording::whichStep(problem, first);
    case SlideKind::Race: return ProblemWording::tr("A race for n = %1").arg(problem.n);
    case SlideKind::Growth: return ProblemWording::tr("How the work grows");
    case SlideKind::Puzzle: return ProblemWording::tr("A puzzle with n = %1").arg(problem.n);
    }
    return {};
}

std::vector<Count> Slide::ticks() const {
    std::vector<Count> all;
    for (Count tick = first; tick < last; tick += (last - first + 9) / 10)
        all.push_back(tick);
    all.push_back(last);
    return all;
}

} // namespace nq
