#include "app/judge/verdicts/call_verdict.h"

#include "app/base/failure.h"
#include "app/judge/tasks/written_call.h"
#include "app/judge/verdicts/result_text.h"

namespace nq {

namespace {

/// One thing that a call gave, and a sentence about it with %1 for that.
struct Given {
    QJsonValue value;
    QString sentence;
};

QString briefly(const QJsonValue& value) {
    constexpr qsizetype mostShown = 70;
    return spacedText(value, mostShown);
}

/// Where the task says its result is. If it does not say, that is the first of these which is of
/// the expected kind: what it returned, what it made of its first argument, and what it printed.
Given givenBy(const ProgramRun& run, const Launch& launch, const QJsonValue& expected) {
    const Given returned{run.returned.isUndefined() ? QJsonValue() : run.returned,
                         tr("it returns %1")};
    const Given left{run.argument, tr("it leaves its first argument as %1")};
    const QString output = QString::fromUtf8(run.outcome.output).trimmed();
    Given printed{output, tr("it prints %1")};
    if (!output.isEmpty() && !expected.isUndefined() && !expected.isString())
        failureOf([&] { printed.value = WrittenCall::literal(output); });
    if (launch.task.result != Task::Result::Any)
        return std::array{returned, printed, left}.at(qToUnderlying(launch.task.result) - 1);
    std::vector<Given> all;
    if (!returned.value.isNull())
        all.push_back(returned);
    if (launch.entry && run.argument.isArray() &&
        run.argument != launch.entry->arguments[run.test - 1].at(0))
        all.push_back(left);
    if (!output.isEmpty())
        all.push_back(printed);
    const auto alike = std::ranges::find(all, expected.type(),
                                         [](const Given& each) { return each.value.type(); });
    return alike != all.end() ? *alike : all.empty() ? returned : all.front();
}

/// Notes an item that one of two lists has more often than the other, and says so.
QString findDifference(const QJsonValue& given, const QJsonValue& expected, bool sortsEach,
                       SizeVerdict& verdict) {
    const QByteArrayList have = comparableItems(given, sortsEach);
    const QByteArrayList wanted = comparableItems(expected, sortsEach);
    QHash<QByteArray, int> owed;
    for (const QByteArray& item : wanted)
        ++owed[item];
    for (qsizetype place = 0; place < have.size(); ++place) {
        if (--owed[have[place]] < 0 && verdict.wrongItem == none) {
            verdict.wrongItem = place;
            verdict.repeatedItem = have.first(place).indexOf(have[place]);
        }
    }
    if (const auto lacked =
            std::ranges::find_if(wanted, [&](const QByteArray& item) { return owed[item] > 0; });
        lacked != wanted.end()) {
        verdict.missingItem = expected[lacked - wanted.begin()];
        return tr("The item %1 is missing.").arg(briefly(verdict.missingItem));
    }
    return verdict.wrongItem == none
               ? QString()
               : tr("The item %1 is one too many.").arg(briefly(given[verdict.wrongItem]));
}

/// C has 1 for true, and a fraction may be rounded in its last digits.
bool isAsExpected(const QJsonValue& given, const QJsonValue& expected) {
    if (given.isArray() && expected.isArray())
        return std::ranges::equal(given.toArray(), expected.toArray(), isAsExpected);
    // A whole number that is too large for Qt, against a fraction that may be exactly that.
    if (given.isDouble() && expected.isObject())
        return QByteArray::number(given.toDouble(), 'f', 0) == jsonText(expected);
    const bool areWhole = given == given.toInteger() && expected == expected.toInteger();
    return given == expected || (expected.isBool() && given == int{expected.toBool()}) ||
           (given.isDouble() && expected.isDouble() && !areWhole &&
            qFuzzyCompare(given.toDouble(), expected.toDouble()));
}

SizeVerdict comparedWith(const QJsonValue& expected, const Given& given, Task::Order order) {
    using enum SizeVerdict::State;
    const QString fact = given.sentence.arg(briefly(given.value));
    const bool isOfFinds = order != Task::Order::Exact && expected.isArray();
    // LeetCode takes these for a list with nothing in it.
    const bool findsNothing =
        isOfFinds && expected.toArray().isEmpty() && (given.value.isNull() || given.value == "");
    if (isAsExpected(given.value, expected) || findsNothing)
        return {0, Right, tr("%1, as expected.").arg(fact)};
    const bool areLists = given.value.isArray() && expected.isArray();
    SizeVerdict wrong{0, Wrong};
    const QString difference =
        areLists ? findDifference(given.value, expected, order == Task::Order::AnyWithin, wrong)
                 : QString();
    if (areLists && difference.isEmpty())
        return isOfFinds ? SizeVerdict{0, Right,
                                       tr("%1: the expected items, in another order.").arg(fact)}
                         : SizeVerdict{0, Wrong,
                                       tr("%1, and not %2. The task does not say that any "
                                          "order will do.")
                                           .arg(fact, briefly(expected))};
    wrong.why = tr("%1. %2").arg(fact, difference);
    return areLists && isOfFinds
               ? wrong
               : SizeVerdict{0, Wrong, tr("%1, and not %2.").arg(fact, briefly(expected))};
}

SizeVerdict verdictOnFailure(SizeVerdict failed, const QJsonValue& expected) {
    const Diagnostic& diagnostic = *failed.diagnostic;
    const bool isOfCall = diagnostic.isCompileError && diagnostic.line == 0;
    if (failed.state != SizeVerdict::State::Wrong || (!expected.isUndefined() && !isOfCall))
        return failed;
    failed.state = SizeVerdict::State::Undecided;
    failed.why =
        isOfCall ? tr("The call does not compile: %1").arg(diagnostic.text)
        : diagnostic.line > 0
            ? tr("It fails on line %1: %2").arg(QString::number(diagnostic.line), diagnostic.text)
            : tr("It does not reach its end: %1").arg(diagnostic.text);
    return failed;
}

} // namespace

QByteArrayList comparableItems(const QJsonValue& list, bool sortsEach) {
    QByteArrayList items;
    for (const QJsonValue item : list.toArray()) {
        QByteArrayList inner = sortsEach ? comparableItems(item, false) : QByteArrayList();
        std::ranges::sort(inner);
        items << (inner.isEmpty() ? jsonText(item) : '[' + inner.join(',') + ']');
    }
    return items;
}

SizeVerdict asVerdictOnTest(SizeVerdict verdict, int test, const Launch& launch) {
    constexpr qsizetype mostShown = 60;
    verdict.isNQueensResult = false;
    verdict.test = test;
    verdict.call = launch.task.tests.size() > 1 ? launch.task.callOf(test, mostShown) : QString();
    return verdict;
}

SizeVerdict verdictOnCall(const ProgramRun& run, const Launch& launch,
                          const FailureClassifier& failures) {
    const QJsonValue& expected = launch.task.tests[run.test - 1].expected;
    const Given given = givenBy(run, launch, expected);
    SizeVerdict verdict;
    if (const std::optional<SizeVerdict> failed = failures.verdictOn(run))
        verdict = verdictOnFailure(*failed, expected);
    else if (expected.isUndefined())
        verdict.why =
            given.value.isNull()
                ? tr("It ran to its end, and gave nothing.")
                : tr("It ran to its end, and %1.").arg(given.sentence.arg(briefly(given.value)));
    else
        verdict = comparedWith(expected, given, launch.task.order);
    const bool showsValue = !verdict.diagnostic &&
                            (run.returned == given.value || run.argument == given.value) &&
                            !given.value.isNull();
    verdict.result =
        QString::fromUtf8(run.outcome.output + (showsValue ? jsonText(given.value) : QByteArray()));
    verdict.given = verdict.diagnostic ? QJsonValue::Undefined : given.value;
    return asVerdictOnTest(verdict, run.test, launch);
}

} // namespace nq
