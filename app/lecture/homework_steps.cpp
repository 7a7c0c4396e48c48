#include "app/lecture/homework_steps.h"

#include "app/base/failure.h"
#include "app/reader/tokens.h"

#include <QRegularExpression>

namespace nq {

namespace {

/// In the pattern, NOT stands for a word such as "can't", with or without its apostrophe.
QRegularExpression inAnyCase(QString pattern) {
    pattern.replace("NOT",
                    R"(\w+n['’`]t|(?:ca|wo|do|does|did|is|was|are|could|would|should|must)nt)");
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

/// The first group is a denial, and the others follow StepVerb.
const QRegularExpression& verbPattern() {
    static const QRegularExpression verbs = inAnyCase(
        R"((\b(?:cannot|can ?no?t|not|no|never|NOT|(?:unable|impossible|fail\w*) to) +(?:be +|a +)?)?)"
        R"(\b(?:(place[sd]?|put)|(refuse[sd]?|reject(?:s|ed)?|attack(?:s|ed))|(remove[sd]?)|(solution|solved)|(done))(?![a-z]))");
    return verbs;
}

QList<int> stepNumbersIn(const QString& words) {
    static const QRegularExpression number(R"((?<!\d)-?\d+)");
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(words))
        numbers << match.captured().left(9).toInt();
    return numbers;
}

class StepReader {
public:
    StepReader(int n, const Coordinates& coordinates) : n_(n), coordinates_(coordinates) {}

    /// False if the sentence may be a step, and cannot be read as one: to pass over it could make a
    /// wrong answer right, or a right one wrong.
    bool read(QString sentence) {
        // These are no steps: a remark in brackets, that nothing attacks a square, what the search
        // is after, the end of a row, and the sheet's own words for where the search stands.
        static const QRegularExpression remark = inAnyCase(
            R"((?<=[\d)]) *\([^()]*\b(?:attack|conflict|clash|same|by|because|diag)[^()]*(?:\([^()]*\)[^()]*)*\))"
            R"(|\b(?:no|not|none|without|NOT) (?:\w+ )?(?:attack|conflict|clash|threat)\w*)"
            R"(|\b(?:for|another|next|other|more|further) (?:an? |the )?solution)"
            R"(|\b(?:row|column|col) \d+ (?:is )?done|\bhas just placed\b.*)");
        static const QRegularExpression reason = inAnyCase(
            R"((?<=[\d)])[^\d(]*?\K\b(?:by|because|since|as|due|same|conflict\w*|clash\w*)\b)"
            R"(.*?(?=\b(?<!queen |was )(?:place|put|refuse|reject|remove|solution|solved|done)|$))");
        static const QRegularExpression premise =
            inAnyCase(R"(\b(?:start\w*|given|initial\w*)\b.*\b(?:placed|put)\b)");
        if (sentence.remove(remark).remove(reason).contains(premise))
            return false;
        QList<QRegularExpressionMatch> verbs;
        for (const QRegularExpressionMatch& verb : verbPattern().globalMatch(sentence))
            verbs << verb;
        // "row 1, column 0 is refused"
        const bool isSquareFirst =
            verbs.size() == 1 && stepNumbersIn(sentence.mid(verbs[0].capturedEnd())).isEmpty();
        for (qsizetype i = 0; i < verbs.size(); ++i) {
            const qsizetype end =
                i + 1 < verbs.size() ? verbs[i + 1].capturedStart() : sentence.size();
            const QString after = sentence.first(end).mid(verbs[i].capturedEnd());
            // "refuse 3 1, attacked"
            if (i > 0 && !steps.empty() && steps.back().verb == StepVerb::Refuse &&
                verbs[i].capturedView().startsWith(u"attack") && stepNumbersIn(after).isEmpty())
                continue;
            if (!add(verbs[i], isSquareFirst
                                   ? sentence.first(verbs[i].capturedStart()) + u' ' + after
                                   : after))
                return false;
            // Its sentence goes on, with "the search found 1 solution".
            if (!steps.empty() && steps.back().verb == StepVerb::Done)
                break;
        }
        return !verbs.isEmpty() || !mayNameSquare(sentence);
    }

    std::vector<WrittenStep> steps;

private:
    bool add(const QRegularExpressionMatch& verb, const QString& words) {
        static const QRegularExpression doubt = inAnyCase(
            R"(\b(?:no|not|cannot|NOT|fail\w*|invalid|illegal|unsafe|impossible)\b|[✗✘❌])");
        WrittenStep step{.verb = static_cast<StepVerb>(verb.lastCapturedIndex() - 2)};
        const bool isDenied = verb.capturedLength(1) > 0;
        if (!step.hasSquare()) {
            // No sheet's board is full, so before the first square such a word is a heading.
            if (!isDenied && !steps.empty())
                steps.push_back(step);
            return true;
        }
        const std::optional<Square> square = squareIn(words);
        // "cannot place 3 1" is a refusal. Any other denial leaves open what was done.
        if (!square ||
            (step.verb == StepVerb::Place ? !isDenied && words.contains(doubt) : isDenied))
            return false;
        steps.push_back({isDenied ? StepVerb::Refuse : step.verb, *square});
        return true;
    }

    /// By their labels, or else in the order in which the sheet names squares.
    std::optional<Square> squareIn(const QString& words) const {
        static const QRegularExpression rowLabel = inAnyCase(R"(\br(?:ow)?[ :=]*(\d{1,9}))");
        static const QRegularExpression columnLabel =
            inAnyCase(R"(\bc(?:ol|olumn)?[ :=]*(\d{1,9}))");
        const QRegularExpressionMatch row = rowLabel.match(words);
        const QRegularExpressionMatch column = columnLabel.match(words);
        const int first = coordinates_.firstNumber;
        if (row.hasMatch() && column.hasMatch())
            return Square{row.captured(1).toInt() - first, column.captured(1).toInt() - first};
        const QList<int> numbers = stepNumbersIn(words);
        if (numbers.size() != 2 || row.hasMatch() || column.hasMatch())
            return std::nullopt;
        return coordinates_.oriented(Square{numbers[0] - first, numbers[1] - first});
    }

    /// Small numbers side by side, unlike those of "Student 204811, variant 3" or of a date.
    bool mayNameSquare(QString sentence) const {
        static const QRegularExpression label = inAnyCase(R"(\b(?:r|row|c|col|column)(?![a-z]))");
        static const QRegularExpression word(R"(\pL+)");
        return std::ranges::any_of(sentence.remove(label).split(word), [this](const QString& part) {
            const QList<int> numbers = stepNumbersIn(part);
            return numbers.size() > 1 && std::ranges::max(numbers) <= n_;
        });
    }

    int n_;
    Coordinates coordinates_;
};

} // namespace

WrittenStep WrittenStep::of(const Step& step, const Coordinates& coordinates) {
    const Square square = coordinates.oriented(step.square);
    switch (step.kind) {
    case Kind::Place: return {StepVerb::Place, square};
    case Kind::Reject: return {StepVerb::Refuse, square};
    case Kind::Remove: return {StepVerb::Remove, square};
    case Kind::Solution: return {StepVerb::Solution};
    default: return {StepVerb::Done};
    }
}

std::vector<WrittenStep> WrittenStep::allIn(const QString& text, int n,
                                            const Coordinates& coordinates) {
    constexpr qsizetype longestSentence = 2000;
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression sentenceEnd(R"(;|\.(?!\d))");
    StepReader found(n, coordinates);
    QString storage;
    for (int number = 1; const QString& line : text.split(lineEnd)) {
        for (const QString& sentence :
             reader::plainLine(line, storage).toString().split(sentenceEnd)) {
            if (sentence.size() > longestSentence || !found.read(sentence))
                throw Failure(
                    coordinates
                        .choose(tr("Line %1: “%2” is not a step. Write refuse, place or remove, "
                                   "and then the square’s {row and column|column and row}."))
                        .arg(QString::number(number), sentence.trimmed().left(60)));
        }
        ++number;
    }
    if (found.steps.empty())
        throw Failure(tr("The answer has no step with a square. Write refuse, place or remove, and "
                         "then the square."));
    return found.steps;
}

QString WrittenStep::text(const Coordinates& coordinates) const {
    const QString word = nameOf(verb);
    const auto [first, second] = coordinates.counted(coordinates.oriented(square));
    return hasSquare() ? QStringLiteral("%1 %2 %3").arg(word).arg(first).arg(second) : word;
}

QString WrittenStep::meaning(const Coordinates& coordinates) const {
    const QString name = coordinates.name(coordinates.oriented(square));
    switch (verb) {
    case StepVerb::Place: return tr("to place a queen on %1").arg(name);
    case StepVerb::Refuse: return tr("to refuse %1").arg(name);
    case StepVerb::Remove: return tr("to remove the queen from %1").arg(name);
    case StepVerb::Solution: return tr("to report a solution");
    case StepVerb::Done: return tr("to end the search");
    }
    return {};
}

} // namespace nq
