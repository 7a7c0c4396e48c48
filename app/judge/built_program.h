#pragma once

#include "app/confinement/child.h"
#include "app/judge/launch/launch.h"
#include "app/judge/launch/paste_repair.h"
#include "app/languages/probes/probed_program.h"
#include "app/languages/toolchains/toolchain.h"

#include <QJsonValue>
#include <QSet>

#include <atomic>
#include <map>
#include <mutex>
#include <stop_token>

namespace nq {

/// What a person's program may use, besides what any Child may.
struct Limits {
    /// Past this n a right program may simply be slow.
    static constexpr int largestQuickN = 6;
    /// A call has no n, and its arrays are recorded as if it had this one.
    static constexpr int sizeOfCall = 14;

    static constexpr std::chrono::seconds toCall{10};
    static constexpr std::chrono::seconds toRun(int n) {
        return std::chrono::seconds(n <= largestQuickN ? 3 : 5);
    }
    /// A mutant's limit on steps ends it long before this.
    static constexpr std::chrono::seconds toRunMutants{10};
    static constexpr std::chrono::seconds toRecord{20};
    /// For a run that is known not to end.
    static constexpr std::chrono::seconds toRecordItsStart{3};
    static constexpr std::chrono::seconds toCompile{60};
};

/// A person's program, read and ready to be built.
struct Submission {
    /// When a class is marked, each submission gets one core, so that its runs do not slow the
    /// others.
    enum class Cores : std::uint8_t { All, One };

    /// Throws Failure.
    static std::shared_ptr<const Submission> of(const Source& source, bool confined,
                                                const std::stop_token& stop = {},
                                                Cores cores = Cores::All);

    /// How many of its runs may go on at once.
    int threads() const;

    Source source;
    ProgramOutline outline;
    std::optional<PasteRepair> repair;
    bool confined = true;
    Cores cores = Cores::All;
};

/// What a program did for one n, or in one test.
struct ProgramRun {
    /// For one of a launch's numbers, before anything has run.
    static ProgramRun blank(const Launch& launch, int number) {
        return launch.hasTests() ? ProgramRun{.test = number} : ProgramRun{.n = number};
    }

    int number() const { return test > 0 ? test : n; }
    bool endedWell() const { return outcome.end == Child::End::Exited && !error; }
    std::chrono::seconds timeLimit() const { return test > 0 ? Limits::toCall : Limits::toRun(n); }

    int n = 0;
    /// For an entry, the output is that of this call alone.
    Child::Outcome outcome;
    /// Undefined unless an entry was called, and returned.
    QJsonValue returned = QJsonValue::Undefined;
    std::optional<Diagnostic> error;
    /// How much the process had printed before this run began.
    qsizetype outputStart = 0;
    /// The first argument of a call, once that has returned.
    QJsonValue argument;
    /// From 1; 0 if it was given an n.
    int test = 0;
};

/// A program, built in a scratch folder that lasts as long as this does. Any thread may run it.
/// All of it throws Failure.
class BuiltProgram {
public:
    using Arriving = std::function<void(const ProgramRun&)>;
    /// Gets each piece of the probes' stream, and may end the run by returning false.
    using StreamSink = std::function<bool(const QByteArray&)>;

    BuiltProgram(std::shared_ptr<const Submission> submission, Launch launch,
                 const std::stop_token& stop);
    /// Builds a copy as the original was built.
    BuiltProgram(const BuiltProgram& original, BuildKind buildKind, ProbedProgram copy,
                 const std::stop_token& stop);

    /// Built when it is first asked for.
    const BuiltProgram& probedCopy(const std::stop_token& stop) const;

    const ProbedProgram& copy() const { return copy_; }

    /// The launch as it was guessed, before any trial.
    const Launch& launch() const { return launch_; }
    const Submission& submission() const { return *submission_; }
    const Installation& tools() const { return tools_; }
    const QString& caveat() const { return recipe_.caveat; }
    const std::optional<Diagnostic>& compileError() const { return compileError_; }
    /// The lines on which the compiler reported an error.
    const QSet<int>& refusedLines() const { return refusedLines_; }

    /// Sets the order of a set's items in all later runs.
    void setHashSeed(int seed) { hashSeed_ = seed; }

    /// Runs these sizes or tests in one process. Only an entry can take several, and those after a
    /// failure are not run.
    void run(const std::vector<int>& numbers, const std::stop_token& stop,
             const Arriving& arriving) const;
    /// Like run(), for a probed copy. It records the last of the numbers.
    ProgramRun record(const std::vector<int>& numbers, int mostLines, std::chrono::seconds time,
                      const std::stop_token& stop, const StreamSink& sink) const;
    /// For a copy with mutants: a list of jobs and its output, as resources/mutants/README.md has
    /// them.
    Child::Outcome runMutants(const QByteArray& jobs, qint64 steps,
                              const std::stop_token& stop) const;
    /// The runs of one such job that came to their end, by their numbers.
    std::map<int, ProgramRun> runsIn(const QByteArray& printed, const std::vector<int>& numbers,
                                     bool endedWell) const;

private:
    void prepare(BuildKind buildKind, const QByteArray& bytes);
    void compile(const std::stop_token& stop);
    /// A process that will run in that new folder, with a copy of the source.
    Child childFor(const QString& folder, const QStringList& command) const;
    /// The process that runs the program. A `word` takes the place of each number among its
    /// arguments.
    Child runnerFor(const std::vector<int>& numbers, const QString& word = {}) const;
    void follow(const Child& child, const std::vector<int>& numbers,
                const std::function<Child::Reply(const ProgramRun& coming, bool isNew)>& watch,
                const Arriving& arriving) const;
    /// The path of the source in the folder of a run.
    QString recordedName() const;
    std::optional<Diagnostic> diagnosticIn(const QByteArray& errors) const;

    std::shared_ptr<const Submission> submission_;
    Launch launch_;
    ProbedProgram copy_;
    Installation tools_;
    ScratchFolder scratch_;
    QString buildFolder_;
    Recipe recipe_;
    std::optional<Diagnostic> compileError_;
    QSet<int> refusedLines_;
    /// Which of the recipe's compilations worked.
    qsizetype compilation_ = 0;
    std::atomic<int> hashSeed_ = 1;
    mutable std::mutex copying_;
    mutable std::unique_ptr<BuiltProgram> probedCopy_;
};

} // namespace nq
