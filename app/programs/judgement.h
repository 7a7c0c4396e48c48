#pragma once

#include "app/programs/workbench.h"
#include "solver/positions/answer_check.h"

#include <memory>

namespace nq {

/// How a program did for one n. It comes from its results alone.
struct SizeVerdict {
    /// Undecided: the result could not be read, or was not reached. That is never held against it.
    enum class State : std::uint8_t { Right, Wrong, Undecided };

    int n = 0;
    State state = State::Undecided;
    /// One sentence, which names n.
    QString text;
    /// Nothing unless the result could be read.
    std::optional<AnswerReport> report;
    /// What it raised or crashed with, or the limit that it passed.
    std::optional<Complaint> complaint;
    bool endless = false;
    /// What it returned or printed.
    QString result;
};

struct Judgement {
    Q_DECLARE_TR_FUNCTIONS(nq::Judgement)
public:
    static constexpr int largestTriedN = 8;

    /// Builds the program and runs it: for that n, for its own fixed n, or else for each from 1.
    /// Throws Failure if it cannot be tried.
    static Judgement of(const Source& source, std::optional<int> n, std::optional<Mode> mode,
                        const std::stop_token& stop);

    bool right() const {
        return std::ranges::count(verdicts, SizeVerdict::State::Wrong, &SizeVerdict::state) == 0;
    }
    /// False if nothing that it gave shows whether it is right.
    bool decided() const;
    /// The smallest wrong n, or else the right one that is best for watching.
    const SizeVerdict& toShow() const;

    std::shared_ptr<const Workbench> workbench;
    Mode mode = Mode::First;
    std::vector<SizeVerdict> verdicts;
};

} // namespace nq
