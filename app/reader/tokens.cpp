#include "app/reader/tokens.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>

namespace nq::reader {

namespace {

using Type = Token::Kind;

bool isDigit(QChar character) {
    return character >= u'0' && character <= u'9';
}

bool isQuote(QChar character) {
    return isOneOf(u"\"'`“”‘’„«»", character);
}

std::optional<Type> punctuation(QChar character) {
    switch (character.unicode()) {
    case u'(':
    case u'[':
    case u'{': return Type::Open;
    case u')':
    case u']':
    case u'}': return Type::Close;
    case u',': return Type::Comma;
    case u';': return Type::Semicolon;
    case u':':
    case u'=':
    case u'→': return Type::Colon;
    default: return std::nullopt;
    }
}

/// It only parts its neighbours.
bool isGap(QChar character) {
    const char16_t code = character.unicode();
    const bool drawsBox = code >= 0x2500 && code <= 0x257F;
    return code <= u' ' || code == u'|' || code == u'<' || code == u'>' || code == u'!' ||
           drawsBox || (!character.isLetterOrNumber() && isQuote(character));
}

qsizetype digitsAt(QStringView text, qsizetype from) {
    return std::find_if_not(text.begin() + from, text.end(), isDigit) - text.begin() - from;
}

/// "3", "-1", "3.0", "3.000e+00", "14,200", or a fraction.
std::optional<Token> numberIn(QStringView chunk) {
    const qsizetype sign = chunk.startsWith(u'-') ? 1 : 0;
    const qsizetype digits = digitsAt(chunk, sign);
    if (digits == 0)
        return std::nullopt;
    constexpr Count largest = Count{1} << 58;
    if (std::all_of(chunk.begin() + sign, chunk.end(),
                    [](QChar c) { return isDigit(c) || c == u','; })) {
        Count number = 0;
        for (const QChar digit : chunk.sliced(sign))
            number =
                digit == u',' ? number : std::min(largest, number * 10 + digit.unicode() - '0');
        return Token{.kind = Type::Number, .number = sign != 0 ? -number : number, .text = chunk};
    }
    bool isNumber = false;
    const double value = chunk.toDouble(&isNumber);
    if (!isNumber)
        return std::nullopt;
    const bool isWhole = value == std::floor(value) && std::abs(value) < double{largest};
    return Token{.kind = isWhole ? Type::Number : Type::Fraction,
                 .number = isWhole ? static_cast<Count>(value) : 0,
                 .text = chunk};
}

/// One stray letter among several marks is a misprint, and does not make a word of them.
bool areMarks(QStringView chunk) {
    const auto isOdd = [](QChar character) {
        return character.isLetterOrNumber() && !isOneOf(u"QqXxOo01", character);
    };
    const auto odd = std::ranges::count_if(chunk, isOdd);
    const auto symbols =
        std::ranges::count_if(chunk, [](QChar c) { return !c.isLetterOrNumber(); });
    return odd == 0 || (odd == 1 && std::ranges::none_of(chunk, isDigit) &&
                        (chunk.size() == 1 || (symbols >= 2 && 2 * symbols >= chunk.size())));
}

bool isFen(QStringView chunk) {
    static const QRegularExpression ranks(R"(^[\w.♛♕]++(/[\w.♛♕]++)+$)");
    static const QRegularExpression ofQueens(R"(^[\d./]*+[Qq♛♕][Qq♛♕\d./]*+$|^\D*+\d([^/]*+/){3})");
    return isOneOf(chunk, u'/') && chunk.toString().contains(ranks) &&
           chunk.toString().contains(ofQueens);
}

/// A pair such as "0-1", or a list such as "2-4-1-3". Three numbers are more often a date.
bool isDashed(QStringView chunk) {
    static const QRegularExpression dashed(R"(^[0-9]{1,2}(-[0-9]++|(-[0-9]{1,2}){3,}+)$)");
    return isOneOf(chunk, u'-') && chunk.toString().contains(dashed);
}

class Tokenizer {
public:
    Tokenizer(QStringView line, std::vector<Token>& tokens) : line_(line), tokens_(tokens) {}

    void run() {
        // One box is a list of one square, but several side by side are a row.
        const bool hasBoxes = boxesIn(line_) > 1;
        for (qsizetype at = 0; at < line_.size() && !startsComment(at);) {
            const QChar character = line_[at];
            if (const qsizetype length = hasBoxes ? boxAt(line_, at) : 0; length > 0) {
                addEnclosed(line_.sliced(at + 1, length - 2));
                at += length;
            } else if (isArrow(at)) {
                add(Type::Colon, line_.sliced(std::exchange(at, at + 2), 2));
            } else if (const std::optional<Type> kind = punctuation(character)) {
                add(*kind, line_.sliced(at++, 1));
            } else if (isQuotedBlank(at)) {
                addEnclosed({});
                at += 3;
            } else if (isGap(character)) {
                ++at;
            } else {
                at = readChunk(at);
            }
        }
    }

private:
    /// The length of a "[Q]" or a "[ ]", or 0.
    static qsizetype boxAt(QStringView line, qsizetype at) {
        if (line[at] != u'[' || (at > 0 && line[at - 1].isLetter()))
            return 0;
        const qsizetype end = line.mid(at, 5).indexOf(u']');
        const QStringView inner = line.mid(at + 1, std::max<qsizetype>(end - 1, 0)).trimmed();
        return end > 1 && inner.size() <= 1 && !inner.startsWith(u'[') ? end + 1 : 0;
    }

    static int boxesIn(QStringView line) {
        int boxes = 0;
        for (qsizetype at = line.indexOf(u'['); at >= 0 && boxes < 2;
             at = line.indexOf(u'[', at + 1))
            boxes += boxAt(line, at) > 0 ? 1 : 0;
        return boxes;
    }

    bool isArrow(qsizetype at) const { return line_[at] == u'-' && line_.mid(at, 2) == u"->"; }

    bool isQuotedBlank(qsizetype at) const {
        const bool opens =
            tokens_.empty() || tokens_.back().is(Type::Open) || tokens_.back().is(Type::Comma);
        return opens && at + 2 < line_.size() && line_[at + 1] == u' ' && isQuote(line_[at]) &&
               isQuote(line_[at + 2]);
    }

    bool startsComment(qsizetype at) const {
        const QStringView rest = line_.sliced(at);
        if (!isOneOf(u"/#", rest[0]))
            return false;
        return rest.startsWith(u"// ") || (rest.startsWith(u"# ") && rest.size() > 3 &&
                                           rest[2].isLetter() && rest[3].isLetter());
    }

    void add(Type kind, QStringView text) { tokens_.push_back({.kind = kind, .text = text}); }

    void addEnclosed(QStringView inner) {
        inner.trimmed().isEmpty() ? add(Type::Marks, u" ") : addChunk(inner.trimmed());
    }

    qsizetype readChunk(qsizetype from) {
        qsizetype to = from;
        while (to < line_.size() && !isGap(line_[to]) && !punctuation(line_[to]) && !isArrow(to))
            ++to;
        // No column has three digits, so these commas only group a number's digits.
        const bool mayBeGrouped =
            to - from <= 3 && digitsAt(line_, from) == to - from && line_[from] != u'0';
        while (mayBeGrouped && line_.sliced(to).startsWith(u',') && digitsAt(line_, to + 1) == 3)
            to += 4;
        const QStringView chunk = line_.sliced(from, to - from);
        // As in "np.int64(3)".
        if (const qsizetype digits =
                line_.sliced(to).startsWith(u'(') ? digitsAt(line_, to + 1) : 0;
            digits > 0 && chunk.contains(u'.') && chunk[0].isLetter() &&
            line_.sliced(to + 1 + digits).startsWith(u')')) {
            addChunk(line_.sliced(to + 1, digits));
            return to + digits + 2;
        }
        addChunk(chunk);
        return to;
    }

    void addChunk(QStringView chunk) {
        const qsizetype digits = digitsAt(chunk, 0);
        const Meaning meaning = chunk[0].isLetter() ? meaningOf(chunk) : Meaning::Unknown;
        if (const std::optional<Token> number = numberIn(chunk)) {
            tokens_.push_back(*number);
        } else if (meaning != Meaning::Unknown) {
            tokens_.push_back({meaning >= Meaning::True ? Type::Number : Type::Word, meaning, 0,
                               meaning == Meaning::Null   ? none
                               : meaning == Meaning::True ? 1
                                                          : 0,
                               chunk});
        } else if (digits > 0 && isDashed(chunk)) {
            const QList<QStringView> numbers = chunk.split(u'-');
            addChunk(numbers[0]);
            for (const QStringView later : numbers.sliced(1)) {
                add(numbers.size() == 2 ? Type::Colon : Type::Comma, u"-");
                addChunk(later);
            }
        } else if (chunk[0] == u'#' && chunk.size() > 1 && digitsAt(chunk, 1) == chunk.size() - 1) {
            add(Type::Word, chunk);
        } else if (isFen(chunk)) {
            add(Type::Fen, chunk);
        } else if (addSquares(chunk)) {
            return;
        } else if (areMarks(chunk)) {
            add(Type::Marks, chunk);
        } else {
            addWord(chunk);
        }
    }

    /// "b4", "Qb4" or "b4d3".
    bool addSquares(QStringView chunk) {
        const std::size_t before = tokens_.size();
        while (!chunk.isEmpty()) {
            const auto letterAt = [&](qsizetype at) {
                const int letter = at < chunk.size() ? chunk[at].toLower().unicode() - 'a' : none;
                return letter >= 0 && letter < 26 ? letter : none;
            };
            const bool namesQueen =
                (letterAt(0) == 'q' - 'a' || chunk[0] == u'♛') && letterAt(1) != none;
            const qsizetype first = namesQueen ? 1 : 0;
            const qsizetype letters = letterAt(first) == 0 && letterAt(first + 1) != none ? 2 : 1;
            const int file = letterAt(first + letters - 1) + (letters == 2 ? 26 : 0);
            const qsizetype digits = letterAt(first) == none ? 0 : digitsAt(chunk, first + letters);
            const int rank = digits == 0 ? 0 : chunk.sliced(first + letters, digits).toInt();
            if (rank < 1 || digits > 2 || file >= maxN) {
                tokens_.resize(before);
                return false;
            }
            tokens_.push_back(
                {Type::Square, {}, file, rank, chunk.first(first + letters + digits)});
            chunk = chunk.sliced(first + letters + digits);
        }
        return true;
    }

    /// A full stop or a number may cling to its end.
    void addWord(QStringView chunk) {
        const qsizetype stem =
            chunk.rend() - std::find_if_not(chunk.rbegin(), chunk.rend(), isDigit);
        if (chunk.size() > 1 && chunk.endsWith(u'.') &&
            chunk[chunk.size() - 2].isLetterOrNumber()) {
            addChunk(chunk.chopped(1));
        } else if (stem >= 3 && stem < chunk.size() && chunk[stem - 1].isLetter()) {
            addChunk(chunk.first(stem));
            addChunk(chunk.sliced(stem));
        } else {
            add(Type::Word, chunk);
        }
    }

    QStringView line_;
    std::vector<Token>& tokens_;
};

} // namespace

QStringView plainLine(QStringView line, QString& storage) {
    static const QRegularExpression invisible(
        R"(\e(\[[0-?]*[ -/]*[@-~]|[()]\w)|[\x0e\x0f\p{Cf}\x{FE0F}])");
    if (std::ranges::all_of(line, [](QChar c) { return (c >= u' ' && c <= u'~') || c == u'\t'; }))
        return line;
    storage = line.toString().remove(invisible).normalized(QString::NormalizationForm_KC);
    return storage.replace(u'−', u'-').replace(u'–', u'-');
}

void tokenize(QStringView line, std::vector<Token>& tokens) {
    tokens.clear();
    Tokenizer(line, tokens).run();
}

} // namespace nq::reader
