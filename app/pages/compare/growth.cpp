#include "app/pages/compare/growth.h"

namespace nq {

void Growth::show(Mode mode) {
    if (mode == mode_ && busy())
        return;
    channel_.cancel();
    mode_ = mode;
    const int which = static_cast<int>(mode);
    if (!done()) {
        const int firstN = table().empty() ? 1 : table().back().n;
        std::erase_if(tables_[which], [=](const GrowthPoint& point) { return point.n == firstN; });
        const auto add = [this, which](const GrowthPoint& point) {
            tables_[which].push_back(point);
            emit changed();
        };
        channel_.post(
            [mode, add, firstN](Job& job) {
                computeGrowth(
                    mode, timePerPoint, job.stop(),
                    [&](const GrowthPoint& point) { job.send([=] { add(point); }); }, firstN);
                return true;
            },
            [this, which](bool done) {
                done_[which] = done;
                emit changed();
            });
    }
    emit changed();
}

void Growth::stop() {
    channel_.cancel();
    emit changed();
}

} // namespace nq
