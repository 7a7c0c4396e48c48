#include "app/programs/verdicts/call_verdict.h"

#include "app/base/failure.h"
#include "app/programs/launch/written_call.h"
#include "app/programs/verdicts/result_text.h"

namespace nq {

namespace {

struct CallText {
    Q_DECLARE_TR_FUNCTIONS(nq::CallText)
};

/// One thing that a call gave, and a sentence about it with %1 for that.
struct Given {
    QJsonValue value;
    QString sentence;
};

QString briefly(const QJsonValue& value) {
    constexpr qsizetype mostShown = 70;
    const QString text = QString::fromUtf8(jsonText(value)).replace(",", ", ");
    return text.size() > mostShown ? text.left(mostShown) + u'…' : text;
}

/// What it returned, what it made of its first argument, and what it printed. Never empty.
std::vector<Given> givenBy(const ProgramRun& run, const Launch& launch) {
    std::vector<Given> all;
    if (!run.returned.isNull() && !run.returned.isUndefined())
        all.push_back({run.returned, CallText::tr("it returns %1")});
    if (launch.entry && run.argument.isArray() && run.argument != launch.entry->arguments->at(0))
        all.push_back({run.argument, CallText::tr("it leaves its first argument as %1")});
    if (const QString printed = QString::fromUtf8(run.outcome.output).trimmed();
        !printed.isEmpty()) {
        Given given{printed, CallText::tr("it prints %1")};
        if (!launch.expected.isUndefined() && !launch.expected.isString())
            failureOf([&] { given.value = WrittenCall::literal(printed); });
        all.push_back(given);
    }
    if (all.empty())
        all.push_back({QJsonValue(), CallText::tr("it returns %1")});
    return all;
}

QByteArrayList sortedItems(const QJsonValue& list, bool sortsEach) {
    QByteArrayList items;
    for (const QJsonValue item : list.toArray())
        items << (sortsEach && item.isArray() ? sortedItems(item, false).join(',')
                                              : jsonText(item));
    std::ranges::sort(items);
    return items;
}

/// An item that one of two lists has more often than the other.
QString differenceOf(const QJsonValue& given, const QJsonValue& expected) {
    for (const auto& [more, fewer, sentence] :
         {std::tuple(expected, given, CallText::tr("%1 is missing.")),
          {given, expected, CallText::tr("%1 is one too many.")}}) {
        QByteArrayList extra;
        std::ranges::set_difference(sortedItems(more, false), sortedItems(fewer, false),
                                    std::back_inserter(extra));
        if (!extra.isEmpty())
            return sentence.arg(QString::fromUtf8(extra.first()).replace(",", ", ").left(60));
    }
    return {};
}

/// C has 1 for true, and a fraction may be rounded in its last digits.
bool isAsExpected(const QJsonValue& given, const QJsonValue& expected) {
    if (given.isArray() && expected.isArray())
        return std::ranges::equal(given.toArray(), expected.toArray(), isAsExpected);
    const bool areWhole = given == given.toInteger() && expected == expected.toInteger();
    return given == expected || (expected.isBool() && given == int{expected.toBool()}) ||
           (given.isDouble() && expected.isDouble() && !areWhole &&
            qFuzzyCompare(given.toDouble(), expected.toDouble()));
}

SizeVerdict comparedWith(const QJsonValue& expected, const Given& given, bool isReturned) {
    using enum SizeVerdict::State;
    const QString fact = given.sentence.arg(briefly(given.value));
    if (isAsExpected(given.value, expected))
        return {0, Right, CallText::tr("%1, as expected.").arg(fact)};
    const QJsonValue first = expected.toArray().at(0);
    // Lists or texts in a returned list are a search's finds, which may come in any order.
    if (!isReturned || !given.value.isArray() || !(first.isArray() || first.isString()))
        return {0, Wrong, CallText::tr("%1, and not %2.").arg(fact, briefly(expected))};
    if (sortedItems(given.value, false) == sortedItems(expected, false))
        return {0, Right, CallText::tr("%1: the expected items, in another order.").arg(fact)};
    if (const QByteArrayList asSets = sortedItems(expected, true);
        std::ranges::adjacent_find(asSets) == asSets.end() &&
        sortedItems(given.value, true) == asSets)
        return {0, Undecided,
                CallText::tr(
                    "No verdict: %1, which is right unless the order within each item matters.")
                    .arg(fact)};
    return {0, Wrong, CallText::tr("%1. %2").arg(fact, differenceOf(given.value, expected))};
}

SizeVerdict verdictOnFailure(SizeVerdict failed, const Launch& launch) {
    const Diagnostic& diagnostic = *failed.diagnostic;
    const bool isOfCall = diagnostic.isOfText && diagnostic.line == 0;
    if (failed.state != SizeVerdict::State::Wrong || (!launch.expected.isUndefined() && !isOfCall))
        return failed;
    failed.state = SizeVerdict::State::Undecided;
    failed.why = isOfCall ? CallText::tr("The call does not compile: %1").arg(diagnostic.text)
                 : diagnostic.line > 0
                     ? CallText::tr("It fails on line %1: %2")
                           .arg(QString::number(diagnostic.line), diagnostic.text)
                     : CallText::tr("It does not reach its end: %1").arg(diagnostic.text);
    return failed;
}

} // namespace

SizeVerdict verdictOnCall(const ProgramRun& run, const Launch& launch,
                          const FailureClassifier& failures) {
    const std::vector<Given> all = givenBy(run, launch);
    const auto alike = std::ranges::find(all, launch.expected.type(),
                                         [](const Given& each) { return each.value.type(); });
    const Given& given = alike == all.end() ? all.front() : *alike;
    SizeVerdict verdict;
    if (const std::optional<SizeVerdict> failed = failures.verdictOn(run))
        verdict = verdictOnFailure(*failed, launch);
    else if (launch.expected.isUndefined())
        verdict.why = given.value.isNull() ? CallText::tr("It ran to its end, and gave nothing.")
                                           : CallText::tr("It ran to its end, and %1.")
                                                 .arg(given.sentence.arg(briefly(given.value)));
    else
        verdict = comparedWith(launch.expected, given, given.value == run.returned);
    const bool showsValue = !verdict.diagnostic &&
                            (run.returned == given.value || run.argument == given.value) &&
                            !given.value.isNull();
    verdict.result =
        QString::fromUtf8(run.outcome.output + (showsValue ? jsonText(given.value) : QByteArray()));
    verdict.isOfQueens = false;
    return verdict;
}

} // namespace nq
