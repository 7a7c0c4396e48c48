#pragma once

#include "app/base/json.h"
#include "app/review/playback/program_trace.h"

namespace nq {

/// A person's program with its recording and what was found in it, as a file holds them. Playing
/// it needs no toolchain, and runs nothing. It has no name, since that is often a student's, and a
/// lecture goes to the whole class. docs/reference/file-formats.md has its keys. Copies are cheap.
class SavedProgram {
public:
    /// Why a run cannot be saved; empty if it can.
    static QString whyNot(const RunAnalysis& analysis);
    /// `summary` is the verdict on the whole program.
    SavedProgram(const RunAnalysis& analysis, const Task& task, const QString& summary);
    /// Throws Failure if it is damaged.
    explicit SavedProgram(const JsonField& field);

    const QJsonObject& json() const { return json_; }
    QString summary() const { return json_["summary"].toString(); }
    Source source() const;
    Task task() const { return Task::fromStored(json_["launch"].toObject()); }
    /// With spaces in the place of its comments and docstrings, where names often stand. Throws
    /// Failure.
    SavedProgram withoutComments() const;
    /// Takes a second for a million lines. Throws Failure.
    std::shared_ptr<const ProgramTrace> replay(const std::stop_token& stop) const;

    bool operator==(const SavedProgram&) const = default;

private:
    /// All but the recording.
    static RunAnalysis findingsIn(const JsonField& field);

    QJsonObject json_;
};

} // namespace nq
