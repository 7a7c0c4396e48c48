#pragma once

#include "app/judge/judgement.h"
#include "app/recording/stream_reader.h"

namespace nq {

/// A run of a program's probed copy, which never contradicts the verdict on the program itself.
struct RecordedRun {
    using Arriving = std::function<void(const Recording&)>;

    /// `arriving` sees the recording as it grows. With `isEnough`, it goes past a million lines.
    static RecordedRun of(const Judgement& judgement, const SizeVerdict& verdict,
                          const std::stop_token& stop, const Arriving& arriving = {},
                          const StreamReader::IsEnough& isEnough = {});

    /// Empty if there is none.
    std::shared_ptr<const Recording> recording = std::make_shared<Recording>();
    /// The verdict that was asked about, or else the verdict on the run that was recorded.
    SizeVerdict verdict;
    /// Says why there is no recording, or that it shows another run; else empty.
    QString remark;
};

} // namespace nq
