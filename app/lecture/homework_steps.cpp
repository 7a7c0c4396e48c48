#include "app/lecture/homework_steps.h"

#include "app/base/failure.h"
#include "app/reader/tokens.h"

#include <QRegularExpression>

namespace nq {

namespace {

/// Its groups follow StepVerb.
const QRegularExpression& verbPattern() {
    static const QRegularExpression verbs(
        R"(\b(?:(place[sd]?|put)|(refuse[sd]?|reject(?:s|ed)?|attacks)|(remove[sd]?)|(solution|solved)|(done))(?![a-z]))",
        QRegularExpression::CaseInsensitiveOption);
    return verbs;
}

QList<int> stepNumbersIn(const QString& words) {
    static const QRegularExpression number(R"((?<!\d)-?\d+)");
    QList<int> numbers;
    for (const QRegularExpressionMatch& match : number.globalMatch(words))
        numbers << match.captured().left(9).toInt();
    return numbers;
}

/// By their labels, or else in the order in which the sheet names squares.
std::optional<Square> stepSquareIn(const QString& words, const Coordinates& coordinates) {
    constexpr auto anyCase = QRegularExpression::CaseInsensitiveOption;
    static const QRegularExpression rowLabel(R"(\br(?:ow)?[ :=]*(\d{1,9}))", anyCase);
    static const QRegularExpression columnLabel(R"(\bc(?:ol|olumn)?[ :=]*(\d{1,9}))", anyCase);
    const QRegularExpressionMatch row = rowLabel.match(words);
    const QRegularExpressionMatch column = columnLabel.match(words);
    const int first = coordinates.firstNumber;
    if (row.hasMatch() && column.hasMatch())
        return Square{row.captured(1).toInt() - first, column.captured(1).toInt() - first};
    const QList<int> numbers = stepNumbersIn(words);
    if (numbers.size() != 2 || row.hasMatch() || column.hasMatch())
        return std::nullopt;
    return coordinates.oriented(Square{numbers[0] - first, numbers[1] - first});
}

/// False if the sentence names a square and no verb, or a verb and no square: to pass over such a
/// step could make a wrong answer right.
bool addStepsIn(const QString& sentence, const Coordinates& coordinates,
                std::vector<WrittenStep>& steps) {
    QList<QRegularExpressionMatch> verbs;
    for (const QRegularExpressionMatch& verb : verbPattern().globalMatch(sentence))
        verbs << verb;
    // "row 1, column 0 is refused"
    const bool isSquareFirst =
        verbs.size() == 1 && stepNumbersIn(sentence.mid(verbs[0].capturedEnd())).isEmpty();
    for (qsizetype i = 0; i < verbs.size(); ++i) {
        WrittenStep step{.verb = static_cast<StepVerb>(verbs[i].lastCapturedIndex() - 1)};
        if (step.hasSquare()) {
            const qsizetype end =
                i + 1 < verbs.size() ? verbs[i + 1].capturedStart() : sentence.size();
            const std::optional<Square> square = stepSquareIn(
                sentence.first(end).mid(isSquareFirst ? 0 : verbs[i].capturedEnd()), coordinates);
            if (!square)
                return false;
            step.square = *square;
        }
        steps.push_back(step);
        // Its sentence goes on, with "the search found 1 solution".
        if (step.verb == StepVerb::Done)
            break;
    }
    return !verbs.isEmpty() || stepNumbersIn(sentence).size() < 2;
}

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

std::vector<WrittenStep> WrittenStep::allIn(const QString& text, const Coordinates& coordinates) {
    static const QRegularExpression lineEnd(R"(\R)");
    static const QRegularExpression sentenceEnd(R"(;|\.(?!\d))");
    std::vector<WrittenStep> steps;
    QString storage;
    for (int number = 1; const QString& line : text.split(lineEnd)) {
        for (const QString& sentence :
             reader::plainLine(line, storage).toString().split(sentenceEnd)) {
            if (!addStepsIn(sentence, coordinates, steps))
                throw Failure(
                    coordinates
                        .choose(tr("Line %1: “%2” is not a step. Write refuse, place or remove, "
                                   "and then the square’s {row and column|column and row}."))
                        .arg(QString::number(number), sentence.trimmed().left(60)));
        }
        ++number;
    }
    if (steps.empty())
        throw Failure(tr("The answer has no step. A step is refuse, place or remove with a square, "
                         "or solution, or done."));
    return steps;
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
