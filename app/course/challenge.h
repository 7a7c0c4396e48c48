#pragma once

#include "app/algorithms/code_options.h"
#include "app/judge/tasks/task.h"

namespace nq {

/// One problem of the path from a first N-Queens to sudoku. It is a built-in task with hints.
struct Challenge {
    struct Hint {
        QString text;
        /// The end of a link to a step of Watch, or empty.
        QString link;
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

    Task task;
    QString id, title, problem, example;
    std::vector<Hint> hints;
    /// The name of its starters' files. Without one, it starts from its task's skeleton, or else
    /// from our listing with this mistake.
    QString skeleton;
    Mistake mistake{};
    CodeStyle style = CodeStyle::Sets;
    /// It is solved by changing the answer to the challenge before it.
    bool continues = false;
};

/// How far a person has come. Each fact is a small file that is only ever added, so windows
/// that share the folder cannot undo each other's.
class Progress {
public:
    explicit Progress(const QString& settingsFolder);

    bool isAccepted(const Challenge& challenge) const {
        return facts_.contains(challenge.id + ".accepted");
    }
    int hintsOpen(const Challenge& challenge) const;
    /// The first that is not accepted, or else the last.
    const Challenge& next() const;

    // These throw Failure if the fact cannot be kept. It holds for this window all the same.
    void accept(const Challenge& challenge) { add(challenge.id + ".accepted"); }
    void openHint(const Challenge& challenge);

private:
    void add(const QString& fact);

    QString folder_;
    QStringList facts_;
};

} // namespace nq
