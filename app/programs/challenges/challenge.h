#pragma once

#include "app/programs/judgement.h"

namespace nq {

/// One exercise on the way from an empty editor to a fast solution. resources/challenges/ has them.
struct Challenge {
    Q_DECLARE_TR_FUNCTIONS(nq::Challenge)

public:
    /// What the recording must show of the test of a square.
    enum class Test : std::uint8_t { Any, Constant, Bitmasks };

    struct Hint {
        QString text;
        /// The end of a link to a step of Watch.
        QString link;
    };

    /// A program's verdicts under a challenge.
    struct Attempt {
        bool isAccepted() const {
            return judgement.state() == SizeVerdict::State::Right && objection.isEmpty();
        }

        Judgement judgement;
        /// Why right results are not enough; empty if they are, or are not right.
        QString objection;
    };

    /// In the order of the path.
    static const std::vector<Challenge>& all();
    /// Null if there is none of that id.
    static const Challenge* withId(const QString& id);

    /// From 1.
    int number() const { return static_cast<int>(this - all().data()) + 1; }
    /// Null after the last.
    const Challenge* next() const { return this == &all().back() ? nullptr : this + 1; }
    QString starterIn(Language language) const;
    /// Whether a program declares the skeleton's function just as that does.
    bool hasSignatureIn(const QString& text, Language language) const;
    /// How its programs are launched.
    LaunchChoices choices() const;
    /// Throws Failure, as Judgement::of() does.
    Attempt judge(const std::shared_ptr<const Submission>& submission, const std::stop_token& stop,
                  const Judgement::Arriving& arriving = {}) const;

    QString id, title, problem, example;
    std::vector<Hint> hints;
    /// The name of its starters' files. Without one, it starts from our listing with this mistake.
    QString skeleton;
    Mistake mistake{};
    CodeStyle style = CodeStyle::Sets;
    /// It is solved by changing the answer to the challenge before it.
    bool continues = false;
    Wanted wanted = Wanted::All;
    Test test = Test::Any;
    /// The skeleton's.
    QString function;
    /// If there are any, the function is called for each, and is to count its completions.
    std::vector<Position> positions;
};

template <>
struct Names<Challenge::Test> {
    static constexpr std::array list{"any", "constant", "bitmasks"};
};

} // namespace nq
