#include "app/playback/moment.h"

#include "solver/search.h"

namespace nq {

Moment::Moment(const Rules& rules, const Step& step, std::optional<int> line)
    : rules_(rules), step_(step), script_(scriptOf(step, rules)), line_(line) {}

bool Moment::isLast() const {
    return endsRun(step_, problem().mode) && (!line_ || *line_ == script_.size() - 1);
}

Node Moment::node() const {
    Node node = step_.node;
    const bool placing = step_.kind == Kind::Place;
    if (!line_ || (!placing && step_.kind != Kind::Remove))
        return node;

    const Square square = step_.square;
    if (!happened()) {
        node.queens.put({square.row, placing ? none : square.col});
        node.emptyRows ^= bit(square.row);
    }
    node.sets = step_.setsBefore;
    for (int line = 0; line <= *line_; ++line) {
        for (const Line set : allLines) {
            const Statement statement = script_.lines[line].statement;
            if (statement == adding(set))
                node.sets.add(set, square);
            else if (statement == removing(set) && problem().mistake != Mistake::NoUndo)
                node.sets.remove(set, square);
        }
    }
    return node;
}

Tally Moment::tally() const {
    if (happened())
        return step_.tally;
    return step_.tally - Tally{.tries = step_.isTry() ? 1 : 0,
                               .placements = step_.kind == Kind::Place ? 1 : 0,
                               .solutions = step_.kind == Kind::Solution ? 1 : 0};
}

Count Moment::backtracks() const {
    const Count removals = step_.tally.placements - step_.depth;
    return step_.kind == Kind::Remove && !happened() ? removals - 1 : removals;
}

std::optional<Square> Moment::lookup() const {
    const bool testing = instruction().statement >= Statement::Test;
    if (!step_.isTry() || step_.refusal == Refusal::Blocked || !testing)
        return std::nullopt;
    return step_.square;
}

std::vector<Call> Moment::calls() const {
    std::vector<Call> calls;
    const auto [statement, depth] = instruction();
    if (!applies(problem(), Feature::Debugger)) {
        for (int level = 0; level < step_.depth; ++level)
            calls.push_back(step_.queenAt(level));
        if (step_.kind == Kind::Remove)
            calls.push_back(step_.square);
        return calls;
    }
    for (int row = 0; row <= depth; ++row) {
        const bool inLoop = row < depth || statement >= Statement::Loop;
        const int col = row == step_.square.row ? step_.square.col
                        : row < problem().n     ? step_.node.queens[row]
                                                : none;
        calls.push_back({row, inLoop ? col : none});
    }
    return calls;
}

std::vector<Statement> Moment::statements() const {
    std::vector<Statement> statements{instruction().statement};
    const bool changesSets = step_.kind == Kind::Place || step_.kind == Kind::Remove;
    for (int line = script_.event + 1; !line_ && changesSets && line < script_.size(); ++line) {
        if (script_.lines[line].statement != Statement::Call)
            statements.push_back(script_.lines[line].statement);
    }
    return statements;
}

} // namespace nq
