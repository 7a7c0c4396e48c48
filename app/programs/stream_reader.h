#pragma once

#include "app/programs/recording.h"

#include <QHash>
#include <QJsonArray>

namespace nq {

/// Builds a recording from a recorder's stream, which resources/recorders/README.md describes. The
/// program could have written anything there, so what makes no sense is passed over.
class StreamReader {
public:
    explicit StreamReader(int sourceLines) : sourceLines_(sourceLines) {}

    /// Any piece of the stream. False once the recording has reached a limit.
    bool add(const QByteArray& bytes);
    Recording& recording() { return recording_; }

private:
    void readEvent(const QJsonArray& event);
    void readCall(const QJsonArray& event, int caller);
    void readChanges(const QJsonArray& changes, Recording::Event& event);
    int nameIndex(const QString& name);
    int valueIndex(const QJsonValue& json);
    int stored(Value value);

    int sourceLines_;
    Recording recording_;
    QByteArray unfinished_;
    bool full_ = false;
    std::vector<Recording::Binding> inView_;
    QHash<QString, int> names_;
    QHash<QByteArray, int> values_;
    QHash<QByteArray, int> contents_;
};

} // namespace nq
