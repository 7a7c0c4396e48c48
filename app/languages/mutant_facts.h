#pragma once

#include <QRegularExpression>
#include <QStringList>

#include <vector>

namespace nq {

/// A way of writing one thing for another. Its pattern must match a node's whole text.
struct Idiom {
    enum class Use : std::uint8_t {
        /// The statement that takes a statement back.
        Undo,
        /// A copy of a list.
        Copy,
        /// The statement that sorts a list.
        Sort,
        /// The statement that returns at once for an empty text.
        Guard,
        /// The statement that is often meant where this call is written.
        Call,
        /// The expression of the same type that is often meant where this one is written.
        Value
    };

    Idiom(Use purpose, const QString& from, QString to, const QString& ofType = {})
        : use(purpose), pattern(QRegularExpression::anchoredPattern(from)),
          replacement(std::move(to)), type(ofType) {}

    Use use;
    QRegularExpression pattern;
    /// With \1 for the first capture.
    QString replacement;
    /// What the type of the first capture must contain.
    QRegularExpression type;
};

/// How a language's programs are changed and run, as resources/mutants/README.md describes.
struct MutantFacts {
    /// The file of its runtime, in that folder.
    const char* runtime = "mutants.h";
    /// The statement that counts a step on line %1.
    const char* step = "nq_step(%1);";
    /// The number of the mutant that is being run, in a compiled copy.
    const char* chosen = "nq_mutant";
    /// Roughly, for setting limits in steps.
    qint64 stepsPerSecond = 0;
    const char* negation = "!";
    /// A call that would end all the mutants to come, and what is written for it.
    std::pair<QString, QByteArray> exit;
    /// What ends a function that has a result, where the compiler wants every path to.
    const char* deadEnd = nullptr;
    /// A parameter may be the caller's own variable.
    bool hasReferences = false;
    std::vector<Idiom> idioms;
};

} // namespace nq
