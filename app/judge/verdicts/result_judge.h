#pragma once

#include "app/judge/verdicts/result_reader.h"
#include "app/judge/verdicts/size_verdict.h"

#include <map>

namespace nq {

/// Judges any run of one launch by itself.
class ResultJudge {
public:
    explicit ResultJudge(ResultReader reader) : reader_(std::move(reader)) {}

    /// A copy that obeys another stop token.
    ResultJudge stoppedBy(std::stop_token stop) const;
    /// For the runs of a changed copy of the program.
    ResultJudge ofMutant(const std::map<int, ProgramRun>& runs) const;
    /// Takes the number at this place, among those printed after the boards, as their count.
    void takeForCount(qsizetype place) { placeOfCount_ = place; }

    const Launch& launch() const { return reader_.launch; }
    const ResultStyle& style() const { return reader_.style; }
    SizeVerdict verdictOn(ProgramRun run) const;
    /// Wrong, if it has numbers after its boards and one of them is known to be their count.
    SizeVerdict withCountChecked(SizeVerdict verdict) const;

private:
    const Task& task() const { return launch().task; }
    QString benefitOfDoubt(const CheckedAnswer& answer, const ProgramRun& run) const;
    QString whyNotItsForm(const CheckedAnswer& answer, const ProgramRun& run) const;
    SizeVerdict verdictOnResult(const ProgramRun& run) const;
    SizeVerdict verdictAsLeetCode(const ProgramRun& run) const;

    ResultReader reader_;
    std::optional<qsizetype> placeOfCount_;
};

} // namespace nq
