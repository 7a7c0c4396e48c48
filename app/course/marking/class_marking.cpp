#include "app/course/marking/class_marking.h"

#include "app/base/csv.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/course/marking/mark.h"

#include <QFileInfo>

namespace nq {

ClassMarking::ClassMarking() {
    connect(&channel_, &Channel::failed, this, [this](const QString& failure) {
        failure_ = failure;
        emit changed();
    });
}

void ClassMarking::start(const Download& download, const Marker& marker) {
    channel_.cancel();
    path_ = download.path;
    marker_ = marker;
    failure_.clear();
    rows_.clear();
    for (const HandIn& handIn : download.handIns)
        rows_.push_back({handIn});
    const auto keep = [this](qsizetype place, const Mark& mark) {
        rows_[place].mark = mark;
        emit changed();
    };
    if (!rows_.empty())
        channel_.post(
            [=](Job& job) {
                marker.markAll(download.handIns, job.stop(),
                               [&](qsizetype place, const Mark& mark, const Review*) {
                                   job.send(std::bind_front(keep, place, mark));
                               });
                return std::monostate();
            },
            [this](std::monostate) { emit changed(); });
    emit started();
    emit changed();
}

void ClassMarking::stop() {
    channel_.cancel();
    emit changed();
}

qsizetype ClassMarking::countOf(std::optional<Mark::State> state) const {
    return std::ranges::count_if(rows_, [=](const ClassRow& each) {
        return each.mark ? each.mark->state == state : !state;
    });
}

double ClassMarking::fractionDone() const {
    return rows_.empty()
               ? 0
               : 1 - static_cast<double>(countOf(std::nullopt)) / static_cast<double>(rows_.size());
}

QString ClassMarking::summary() const {
    const qsizetype left = countOf(std::nullopt);
    const QString progress = busy()      ? tr("Marking %1: %2 of %3 done.")
                             : left == 0 ? tr("Marked %1: %2 of %3.")
                                         : tr("Stopped marking %1 after %2 of %3.");
    return QStringList{progress.arg(withVisibleControls(QFileInfo(path_).fileName()),
                                    grouped(std::ssize(rows_) - left), grouped(std::ssize(rows_))),
                       failure_,
                       tr("%1 right, %2 wrong, %3 with no verdict.")
                           .arg(grouped(countOf(Mark::State::Right)),
                                grouped(countOf(Mark::State::Wrong)),
                                grouped(countOf(Mark::State::Undecided)))}
        .join(u' ')
        .simplified();
}

QByteArray ClassMarking::csv() const {
    QStringList lines{csvHeader(true)};
    for (const ClassRow& each : rows_)
        lines << csvRow(each);
    return csvFile(lines);
}

} // namespace nq
