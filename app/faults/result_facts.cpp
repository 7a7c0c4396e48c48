// Where a wrong result was made.
#include "app/base/json.h"
#include "app/faults/fault.h"
#include "app/languages/syntax/constructs.h"

#include <QJsonArray>

namespace nq {
namespace {

class ResultAudit {
public:
    explicit ResultAudit(const Evidence& evidence)
        : evidence_(evidence), recording_(evidence.recording), verdict_(evidence.verdict),
          given_(verdict_.given.toArray()) {}

    std::optional<Fault> find() const {
        if (const int storing = storingOf(verdict_.wrongItem); storing != none)
            return wrongItem(storing);
        return verdict_.isNQueensResult ? lostSolutions() : missingItem();
    }

private:
    static QString shown(const QJsonValue& item) { return spacedText(item, 40); }

    /// Of the items of a list, or the letters of a text, how many the value begins with; `none` if
    /// it has any other.
    int prefixOf(const QJsonValue& whole, const Value& value) const {
        if (value.kind == Value::Kind::Text)
            return whole.toString().startsWith(value.text) && whole.isString()
                       ? static_cast<int>(value.text.size())
                       : none;
        QJsonArray items = whole.toArray();
        for (const QChar letter : whole.toString())
            items << QString(letter);
        const bool fits = value.kind == Value::Kind::List &&
                          std::ssize(value.items) <= items.size() &&
                          std::equal(value.items.begin(), value.items.end(), items.begin(),
                                     [this](int item, const QJsonValue& json) {
                                         return isSame(recording_.values[item], json);
                                     });
        return fits ? static_cast<int>(value.items.size()) : none;
    }

    bool isSame(const Value& value, const QJsonValue& json) const {
        return json.isArray() ? value.kind == Value::Kind::List &&
                                    prefixOf(json, value) == json.toArray().size()
               : json.isString() ? value.text == json.toString()
                                 : value.kind == Value::Kind::Number && json == value.number;
    }

    /// Gives each value once, at the first event where a variable has it.
    void eachValue(const std::function<void(int event, Recording::Binding)>& visit) const {
        std::vector<bool> isSeen(recording_.values.size());
        for (int event = 0; event <= evidence_.lastEvent(); ++event) {
            for (const Recording::Binding binding : recording_.scopeAt(event)) {
                if (!isSeen[binding.value])
                    visit(event, binding);
                isSeen[binding.value] = true;
            }
        }
    }

    /// The line that made a list into the result up to this item; `none` if none did.
    int storingOf(qsizetype item) const {
        int found = none;
        if (item != none)
            eachValue([&](int event, Recording::Binding binding) {
                const Value& list = recording_.values[binding.value];
                if (found == none && std::ssize(list.items) == item + 1 &&
                    prefixOf(given_, list) == item + 1)
                    found = evidence_.causeOf(event);
            });
        return found;
    }

    /// The lines that led to an event, from the outermost call in.
    std::vector<int> wayTo(int event) const {
        std::vector<int> way;
        for (; event != none; event = recording_.frames[evidence_.at(event).frame].callingEvent)
            way.insert(way.begin(), event);
        return way;
    }

    Fault wrongItem(int storing) const {
        const QJsonValue item = given_[verdict_.wrongItem];
        const SyntaxNode statement = evidence_.nodeAt(storing);
        Fault fault{Fault::Kind::Result,
                    storing,
                    {tr("It stores %1, which does not belong in the result.").arg(shown(item)),
                     tr("Line %1 stores it.").arg(evidence_.lineAt(storing))}};
        if (const int earlier = storingOf(verdict_.repeatedItem); earlier != none) {
            const QJsonValue twin = given_[verdict_.repeatedItem];
            fault.sentence.text =
                twin == item ? tr("It stores %1 a second time.").arg(shown(item))
                             : tr("It stores %1, which is %2 again.").arg(shown(item), shown(twin));
            const std::vector<int> first = wayTo(earlier);
            const std::vector<int> second = wayTo(storing);
            if (const auto [one, other] = std::ranges::mismatch(first, second);
                one != first.end() && other != second.end()) {
                const SyntaxNode loop = evidence_.at(*one).site == evidence_.at(*other).site
                                            ? loopAround(evidence_.nodeAt(*one))
                                            : SyntaxNode();
                fault.sentence.reason =
                    loop ? tr("Two turns of the loop on line %1 lead to it.").arg(loop.line())
                         : tr("The call on line %1 found it first, and now the call on line %2 "
                              "finds it.")
                               .arg(evidence_.lineAt(*one))
                               .arg(evidence_.lineAt(*other));
                fault.suspects = {loop.line(), evidence_.lineAt(*other)};
            }
        }
        // Its letters may come from a table.
        for (const SyntaxNode string :
             item.isString() ? evidence_.nodes.root().all(syntax::isString) : SyntaxNode::List()) {
            const QString letters = syntax::contentOf(string);
            if (!item.toString().isEmpty() && item.toString()[0].isLetter() && letters.size() < 8 &&
                letters.contains(item.toString()[0]) && !loopAround(string))
                fault.suspects.push_back(string.line());
        }
        // The whole item may come from a helper.
        for (int event = evidence_.at(storing).next - 1;
             event > storing && fault.suspects.size() < 3; --event) {
            if (evidence_.nodeAt(event).is("expression_statement"))
                fault.suspects.push_back(evidence_.lineAt(event));
        }
        // An item of the right shape has come by a wrong way, and any other has been made wrongly.
        const bool isMisshapen =
            verdict_.isNQueensResult || (item[0].isArray() && !verdict_.missingItem[0].isArray());
        fault.suspects.insert(
            fault.suspects.end(),
            {isMisshapen ? statement.line() : 0, statement.enclosing(syntax::isBranch).line(),
             evidence_.search ? evidence_.search->call.line() : 0, statement.line()});
        return fault;
    }

    std::optional<Fault> missingItem() const {
        if (verdict_.missingItem.isUndefined())
            return std::nullopt;
        Fault fault{Fault::Kind::Skipped,
                    evidence_.lastEvent(),
                    {tr("%1 is missing from the result.").arg(shown(verdict_.missingItem)),
                     tr("The run ends without it.")}};
        int longest = 0;
        eachValue([&](int event, Recording::Binding binding) {
            const Value& value = recording_.values[binding.value];
            // A value that the search was given does not count as one that it has built.
            if (const int length = prefixOf(verdict_.missingItem, value);
                length > longest && recording_.frames[evidence_.at(event).frame].firstEvent > 2) {
                longest = length;
                fault.event = event;
                fault.variable = binding.name;
                fault.sentence.reason =
                    tr("The search comes nearest to it here, where “%1” holds %2.")
                        .arg(recording_.names[binding.name], recording_.written(value, 40));
            }
        });
        if (evidence_.search)
            fault.suspects = {evidence_.search->loop.line(), evidence_.search->call.line()};
        return fault;
    }

    /// The search for queens has done its part.
    std::optional<Fault> lostSolutions() const {
        const std::vector<RecordedSearch::Move>& moves = evidence_.recordedSearch.moves;
        const auto first = std::ranges::find(moves, Kind::Solution, &RecordedSearch::Move::kind);
        if (first == moves.end() || recording_.partial)
            return std::nullopt;
        const auto reached = static_cast<int>(
            std::ranges::count(moves, Kind::Solution, &RecordedSearch::Move::kind));
        Fault fault{Fault::Kind::Result,
                    first->event,
                    {nq::tr("The search reaches %n solution(s), but its result is wrong.", nullptr,
                            reached),
                     tr("This is the first. Step on, and see what becomes of it.")}};
        for (int event = first->event; event <= evidence_.lastEvent() && fault.suspects.size() < 2;
             ++event) {
            if (evidence_.nodeAt(event).is({"expression_statement", "return_statement"}) &&
                !evidence_.search.value_or(SearchFunction()).loop.contains(evidence_.nodeAt(event)))
                fault.suspects.push_back(evidence_.lineAt(event));
        }
        if (!recording_.prints.empty())
            fault.suspects.push_back(
                evidence_.lineAt(recording_.standingAt(recording_.prints.back().first)));
        return fault;
    }

    const Evidence& evidence_;
    const Recording& recording_;
    const SizeVerdict& verdict_;
    QJsonArray given_;
};

} // namespace

std::optional<Fault> findWrongResult(const Evidence& evidence) {
    return ResultAudit(evidence).find();
}

} // namespace nq
