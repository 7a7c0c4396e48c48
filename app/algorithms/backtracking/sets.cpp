// Plain backtracking with three sets.
#include "app/algorithms/backtracking/recursion.h"
#include "app/base/numbers.h"

namespace nq {
namespace {

class SetsNarrator : public RecursionNarrator {
public:
    explicit SetsNarrator(const Trace& trace) : RecursionNarrator(trace, "place") {}

private:
    void writeTry(Script& script, const Step& step) const override {
        const int row = step.square.row;
        if (!writeLoop(script, step))
            return;
        addEvent(script, Statement::Test, row);
        if (step.kind == Kind::Reject)
            return addLine(script, Statement::Refuse, row);
        addEvent(script, Statement::Put, row);
        for (const Line set : allLines) {
            if (rules_.tests(set))
                addLine(script, adding(set), row);
        }
        addLine(script, Statement::Call, row);
    }

    void writeUndo(Script& script, int row) const override {
        addEvent(script, Statement::Lift, row);
        for (const Line set : allLines) {
            if (rules_.tests(set) && problem_.mistake != Mistake::NoUndo)
                addLine(script, removing(set), row);
        }
    }

    QString equation(Line line, Square square) const {
        return Wording::equation(line, square, coordinates_);
    }

    QString whySafe(const Step& step) const override {
        QStringList values;
        for (const Line line : allLines) {
            if (rules_.tests(line))
                values << equation(line, step.square);
        }
        return tr("Safe: no other queen has %1 or %2")
            .arg(values.first(values.size() - 1).join(tr(", ")), values.last());
    }

    QString whyRefused(const Step& step, const RefusalReason& reason) const override {
        if (reason.queen)
            return whyAttacked(step.square, *reason.queen);
        return tr("The set %1 still holds %2, left by a queen that is gone")
            .arg(setName(reason.line), equation(reason.line, step.square));
    }

    std::optional<Sentence> ownLineSentence(const Moment& moment) const override {
        const Statement statement = moment.instruction().statement;
        const Square square = moment.step.square;
        if (statement == Statement::Test && !moment.isEvent())
            return Sentence{tr("Is %1 attacked?").arg(name(square)),
                            tr("No: none of its values is in a set"), Tone::Active};
        for (const Line line : allLines) {
            if (statement == adding(line))
                return Sentence{tr("Add %1 to %2.").arg(equation(line, square), setName(line)),
                                tr("No other queen may take this %1").arg(name(line)),
                                toneOf(line)};
            if (statement == removing(line))
                return Sentence{
                    tr("Undo: remove %1 from %2.").arg(equation(line, square), setName(line)),
                    choose(tr("The %1 of the queen lifted from {row|column} %2 is free again"))
                        .arg(name(line))
                        .arg(counted(square.row)),
                    toneOf(line)};
        }
        return std::nullopt;
    }

    static Sets setsAt(const Moment& moment) {
        Sets sets = moment.byLine() ? moment.step.setsBefore : moment.step.node.sets;
        for (int line = 0; line <= moment.line.value_or(-1); ++line) {
            for (const Line set : allLines) {
                if (moment.script.lines[line].statement == adding(set))
                    sets.add(set, moment.step.square);
                else if (moment.script.lines[line].statement == removing(set))
                    sets.remove(set, moment.step.square);
            }
        }
        return sets;
    }

    std::vector<int> valuesIn(const Sets& sets, Line set) const {
        const int n = problem_.n;
        const int least = set == Line::Falling ? 1 - n : 0;
        std::vector<int> values;
        for (int value = least; value < least + (set == Line::Column ? n : 2 * n - 1); ++value) {
            // Any one square of the line will do for asking.
            const int row = set == Line::Column ? 0 : std::clamp(value, 0, n - 1);
            const Square square{row, set == Line::Falling ? row - value : value - row};
            if (sets.contains(set, square))
                values.push_back(lineValue(set, counted(square)));
        }
        return values;
    }

    void describeData(Moment& moment) const override {
        const Sets sets = setsAt(moment);
        for (const Line set : allLines) {
            Variable& variable = moment.variables.emplace_back(
                Variable{setTitle(set), toneOf(set), valuesIn(sets, set)});
            if (!moment.tested || !rules_.tests(set) || moment.trueClause)
                continue;
            variable.lookedUp = lineValue(set, counted(*moment.tested));
            if (moment.shows(Kind::Reject) && sets.contains(set, *moment.tested))
                moment.trueClause = {
                    set, tr("%1 in %2").arg(signedNumber(*variable.lookedUp), setName(set))};
        }
        QStringList queens;
        for (int row = 0; row < problem_.n; ++row) {
            const Mask queen = moment.board.queens.row(row);
            queens << signedNumber(queen == 0 ? -1 : counted(lowest(queen)));
        }
        moment.variables.push_back(Variable::written("queens", u'[' + queens.join(", ") + u']'));
        moment.variables.push_back(boardsFound(moment));
    }

    std::vector<Question> codeQuestionsAfter(const Step& step) const override {
        if (step.kind == Kind::Remove && step.depth > 0 && step.depth < 5)
            return {whatIsInTheSet(step)};
        return RecursionNarrator::codeQuestionsAfter(step);
    }

    Question whatIsInTheSet(const Step& step) const {
        const auto written = [this](Mask members) {
            QStringList values;
            for (const int member : membersOf(members))
                values << QString::number(member);
            return u'{' + values.join(", ") + u'}';
        };
        const Mask actual = step.node.sets.takenBy(Line::Column, 0);
        const bool undone = !has(actual, step.square.col);
        Question question{.type = Question::Type::Contents,
                          .answerStep = step.number(),
                          .moment = moment(step, {}),
                          .answer = written(actual)};
        question.choices = {{question.answer},
                            {written(actual ^ bit(step.square.col)),
                             undone ? tr("No: the lifted queen's value has been removed")
                                    : tr("No: the line that would remove it is missing")},
                            {written(0), tr("No: the queens that still stand keep their values")}};
        std::swap(question.choices[0], question.choices[step.number() % 3]);
        // `queens` lists the same numbers, and the other sets show whether the undoing happened.
        for (Variable& variable : question.moment.variables)
            variable.revealsAnswer = variable.name != boardsFound(question.moment).name;
        question.moment.sentence = {
            choose(tr("The queen has left {row|column} %1. What is in %2 now?"))
                .arg(counted(step.square.row))
                .arg(setName(Line::Column)),
            tr("Choose the set"), Tone::Active};
        return question;
    }
};

} // namespace

Style setsStyle() {
    return {"sets", makeNarrator<SetsNarrator>};
}

} // namespace nq
