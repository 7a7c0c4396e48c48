#pragma once

#include "app/base/channel.h"
#include "app/course/marking/hand_in.h"
#include "app/course/marking/mark.h"
#include "app/course/marking/marker.h"

namespace nq {

/// Marks a class in the background, and keeps its rows. The page of its results owns it.
class ClassMarking : public QObject {
    Q_OBJECT
public:
    ClassMarking();

    /// Starts on that class, and drops any earlier one.
    void start(const Download& download, const Marker& marker);
    /// Keeps the rows so far.
    void stop();
    void forget() { start({}, {}); }

    bool busy() const { return channel_.busy(); }
    /// The path of the download.
    const QString& path() const { return path_; }
    const Marker& marker() const { return marker_; }
    const std::vector<ClassRow>& rows() const { return rows_; }
    double fractionDone() const;
    /// How far it has come, and the verdicts so far.
    QString summary() const;
    /// A row for each submission, judged or not.
    QByteArray csv() const;

signals:
    void started();
    void changed();

private:
    qsizetype countOf(std::optional<Mark::State> state) const;

    QString path_;
    Marker marker_;
    std::vector<ClassRow> rows_;
    QString failure_;
    Channel channel_;
};

} // namespace nq
