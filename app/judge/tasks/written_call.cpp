#include "app/judge/tasks/written_call.h"

#include "app/base/failure.h"
#include "app/base/json.h"
#include "app/base/numbers.h"
#include "app/languages/language_table.h"
#include "app/languages/syntax/constructs.h"

#include <QJsonDocument>
#include <QRegularExpression>

namespace nq {

namespace {

/// The one expression that a text is; null if it is anything else.
SyntaxNode onlyExpression(const SyntaxTree& tree) {
    const SyntaxNode::List statements = tree.root().children();
    const bool isDamaged = std::ranges::any_of(tree.root().all(), [](SyntaxNode node) {
        // What the parser has made up, such as a closing bracket, has no length.
        return node.is("ERROR") || node.start() == node.end();
    });
    if (isDamaged || statements.size() != 1)
        return {};
    return statements[0].is("expression_statement") && statements[0].children().size() == 1
               ? statements[0].child(0)
               : SyntaxNode();
}

QByteArray boundedText(const QString& text) {
    if (text.size() > WrittenCall::longest)
        throw Failure(tr("A call or a result may have at most %1 characters.")
                          .arg(grouped(WrittenCall::longest)));
    return QString(text).replace(u'\n', u' ').trimmed().toUtf8();
}

QJsonValue textIn(SyntaxNode string) {
    QString quoted = string.text();
    if (quoted.startsWith(u'\''))
        quoted =
            u'"' + quoted.sliced(1).chopped(1).replace("\\'", "'").replace("\"", "\\\"") + u'"';
    return QJsonDocument::fromJson('[' + quoted.toUtf8() + ']')[0];
}

QJsonValue literalIn(SyntaxNode node, int nesting = 0) {
    constexpr int deepest = 8;
    node = syntax::withoutParentheses(node);
    const QString text = node.text();
    if ((node.is({"list", "tuple", "set"}) || text == "{}") && nesting < deepest) {
        QJsonArray items;
        for (const SyntaxNode item : node.children())
            items.append(literalIn(item, nesting + 1));
        return items;
    }
    static const QHash<QString, QJsonValue> words{{"True", true},         {"true", true},
                                                  {"False", false},       {"false", false},
                                                  {"None", QJsonValue()}, {"null", QJsonValue()}};
    static const QRegularExpression infinity(R"((math\.inf|float\(.inf.\))$)");
    const QJsonValue value =
        words.contains(text) ? words[text]
        : node.is("string")  ? textIn(node)
        : node.is({"integer", "float", "unary_operator", "identifier", "attribute", "call"})
            ? jsonValue(QString(text).replace(infinity, "inf").toUtf8())
            : QJsonValue::Undefined;
    if (value.isUndefined())
        throw Failure(tr("“%1” is not a value that can be given. Write a number, a text "
                         "in quotes, true, false, or a list such as [1, 2, 3].")
                          .arg(text.left(40)));
    return value;
}

bool fitsType(const QJsonValue& value, const DeclaredType& type, int depth) {
    using enum DeclaredType::Item;
    if (depth > 0)
        return value.isArray() ? std::ranges::all_of(value.toArray(),
                                                     [&](const QJsonValue& item) {
                                                         return fitsType(item, type, depth - 1);
                                                     })
                               : value.isString() && depth == 1 && type.item == Character;
    switch (type.item) {
    case Whole: return value.isBool() || (value.isDouble() && value == value.toInteger());
    case Fraction: return value.isDouble();
    case Character: return value.isDouble() || value.toString().size() == 1;
    case Text: return value.isString();
    default: return false;
    }
}

/// What LeetCode passes to a C function besides the problem's own values.
QJsonValue impliedValue(const Parameter& parameter, const QJsonArray& earlier, bool impliesSizes) {
    if (parameter.name == "returnSize")
        return QJsonArray{0};
    if (parameter.isForSizesOfRows())
        return QJsonArray{QJsonValue()};
    const bool isOfRows = parameter.name.endsWith("ColSize");
    const qsizetype place = earlier.size() - (isOfRows ? 2 : 1);
    if (!impliesSizes || !parameter.name.endsWith("Size") || place < 0 || !earlier[place].isArray())
        return QJsonValue::Undefined;
    QJsonArray lengths;
    for (const QJsonValue row : earlier[place].toArray())
        lengths.append(row.isString() ? row.toString().size() : row.toArray().size());
    return isOfRows ? QJsonValue(lengths) : QJsonValue(lengths.size());
}

/// Nothing if the number of arguments is not that of the parameters.
std::optional<QJsonArray> boundTo(const Entry& function, const WrittenCall& call, Language language,
                                  bool impliesSizes) {
    QJsonArray values;
    std::vector<const Parameter*> given;
    for (const Parameter& parameter : function.parameters) {
        const QJsonValue implied = factsOf(language).passesLengths
                                       ? impliedValue(parameter, values, impliesSizes)
                                       : QJsonValue::Undefined;
        if (!implied.isUndefined()) {
            values.append(implied);
        } else if (std::ssize(given) < call.arguments.size()) {
            values.append(call.arguments[std::ssize(given)]);
            given.push_back(&parameter);
        } else if (!parameter.isOptional) {
            return std::nullopt;
        }
    }
    if (std::ssize(given) < call.arguments.size())
        return std::nullopt;
    const bool hasTypes = factsOf(language).isCompiled;
    for (qsizetype place = 0; const Parameter* parameter : given) {
        if (const QString keyword = call.keywords.value(place);
            !keyword.isEmpty() && keyword != parameter->name)
            throw Failure(tr("Give the arguments in the order of %1.").arg(function.signature()));
        if (parameter->type.contains("TreeNode") || parameter->type.contains("ListNode"))
            throw Failure(tr("“%1” is a tree or a linked list, which a call cannot "
                             "give. Build it in a function of your own, and call that.")
                              .arg(parameter->name));
        const DeclaredType type = DeclaredType::of(parameter->type);
        // It may be another name for a list, which the compiler knows.
        const bool isLeftToCompiler = factsOf(language).hasListAliases &&
                                      !parameter->type.contains(u'*') &&
                                      type.item == DeclaredType::Item::Other;
        if (hasTypes && !isLeftToCompiler && !fitsType(call.arguments[place], type, type.depth))
            throw Failure(tr("Argument %1 does not fit “%2”, whose type is %3.")
                              .arg(QString::number(place + 1), parameter->name, parameter->type));
        ++place;
    }
    return values;
}

} // namespace

WrittenCall WrittenCall::parse(const QString& text) {
    const SyntaxTree tree(boundedText(text), languageOfCalls);
    const SyntaxNode call = onlyExpression(tree);
    static const QRegularExpression ofCallee(R"(\A(?:(\w+)(?:\(\))?\.)?(\w+)\z)",
                                             QRegularExpression::UseUnicodePropertiesOption);
    const QRegularExpressionMatch callee = ofCallee.match(call.field("function").text());
    if (!call.is("call") || !callee.hasMatch())
        throw Failure(
            tr("“%1” is not a call. Write a function's name and its arguments, with every "
               "bracket and quote closed, as in permute([1, 2, 3]).")
                .arg(text.simplified().left(60)));
    WrittenCall written{callee.captured().remove("()")};
    for (const SyntaxNode argument : syntax::argumentsOf(call)) {
        const bool isNamed = argument.is("keyword_argument");
        written.arguments.append(literalIn(isNamed ? argument.field("value") : argument));
        written.keywords << (isNamed ? argument.field("name").text() : QString());
    }
    return written;
}

QJsonValue WrittenCall::literal(const QString& text) {
    const SyntaxTree tree(boundedText(text), languageOfCalls);
    const SyntaxNode value = onlyExpression(tree);
    if (!value)
        throw Failure(tr("The expected result “%1” is not one value, with every bracket and quote "
                         "closed, such as [[1, 2], [2, 1]].")
                          .arg(text.simplified().left(60)));
    return literalIn(value);
}

std::optional<Entry> WrittenCall::entryIn(const ProgramOutline& outline, Language language) const {
    if (callee.isEmpty() || (callee == "main" && arguments.isEmpty() && outline.runsItself))
        return std::nullopt;
    QStringList named;
    QStringList all;
    for (Entry function : outline.functions) {
        all << function.signature();
        if (!function.isCalled(callee))
            continue;
        named << function.signature();
        for (const bool impliesSizes : {false, true}) {
            if (const std::optional<QJsonArray> values =
                    boundTo(function, *this, language, impliesSizes)) {
                function.arguments << *values;
                return function;
            }
        }
    }
    if (!named.isEmpty())
        throw Failure(nq::tr("The call has %n argument(s), which does not fit %1.", nullptr,
                             static_cast<int>(arguments.size()))
                          .arg(named.join(", ")));
    if (outline.firstSyntaxError > 0)
        throw Failure(tr("No function “%1” was found, perhaps because line %2 cannot be read.")
                          .arg(callee, QString::number(outline.firstSyntaxError)));
    throw Failure(all.isEmpty() ? tr("The program has no function that can be called.")
                                : tr("“%1” is not a function that can be called. You can call: %2.")
                                      .arg(callee, all.mid(0, 8).join(", ")));
}

} // namespace nq
