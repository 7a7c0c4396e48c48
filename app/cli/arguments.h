#pragma once

#include "app/lecture/saved_run.h"
#include "solver/names.h"

#include <QCommandLineParser>

namespace nq {

/// One command's arguments. Whatever is wrong with them is thrown as a Failure.
class Arguments {
public:
    enum class Operands : std::uint8_t { One, Many };

    /// `options` are the names that the command takes, with "=" after those that need a value.
    Arguments(const QStringList& words, const QStringList& options,
              Operands allowed = Operands::One);

    /// The options that choose a run.
    static QStringList runOptions();
    static QStringList coordinateOptions() { return {"columns-first", "count-from="}; }

    bool has(const QString& option) const { return parser_.isSet(option); }
    QString text(const QString& option) const { return parser_.value(option); }
    /// Each value of an option that may be repeated.
    QStringList texts(const QString& option) const { return parser_.values(option); }
    std::optional<Count> number(const QString& option, Count least, Count most) const;
    template <class Enum>
    std::optional<Enum> choice(const QString& option) const;

    /// The one argument that is no option; empty if there is none.
    QString operand() const { return parser_.positionalArguments().value(0); }
    QStringList operands() const { return parser_.positionalArguments(); }
    /// The operand, as a board size.
    int n(int largest = maxN) const;
    /// What --start names.
    Position startingPosition(std::optional<int> n,
                              std::optional<Coordinates> coordinates = {}) const;
    /// `base`, with whatever --columns-first and --count-from change; nothing if neither is given.
    std::optional<Coordinates> coordinates(Coordinates base = {}) const;
    bool choosesRun() const;

    /// The problem that N and the run options describe.
    Problem problem() const;
    /// `base`, with whatever N and the run options change.
    Problem problemFrom(Problem base) const;
    /// If the operand is not a number, the saved run that it names.
    std::optional<SavedRun> savedRun() const;
    bool namesFile() const;

private:
    [[noreturn]] void refuseChoice(const QString& option, const QStringList& choices) const;
    Problem withRunOptions(Problem problem, std::optional<int> n) const;

    QCommandLineParser parser_;
};

template <class Enum>
std::optional<Enum> Arguments::choice(const QString& option) const {
    if (!has(option))
        return std::nullopt;
    const std::optional<Enum> value = named<Enum>(text(option).toStdString());
    if (!value)
        refuseChoice(option, {Names<Enum>::list.begin(), Names<Enum>::list.end()});
    return value;
}

} // namespace nq
