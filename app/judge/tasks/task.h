#pragma once

#include "app/base/coordinates.h"
#include "app/base/failure.h"
#include "app/judge/launch/outline.h"

#include <QJsonObject>

namespace nq {

enum class Wanted : std::uint8_t { One, All, Number };

template <>
struct Names<Wanted> {
    static constexpr std::array list{"one", "all", "number"};
};

struct SizeRange {
    int first = 0;
    int last = 0;
    bool operator==(const SizeRange&) const = default;
};

/// What a program is asked to do. Whatever it leaves open is guessed. docs/reference/tasks.md has
/// its file.
struct Task {
    static constexpr int mostSizes = 9;
    static constexpr int mostTests = 200;
    static constexpr qint64 largestFile = 1 << 20;

    enum class Order : std::uint8_t { Exact, Any, AnyWithin };
    enum class Result : std::uint8_t { Any, Returned, Printed, Argument };
    /// What the recording must show of the test of a square.
    enum class Audit : std::uint8_t { None, Constant, Bitmasks };

    struct Test {
        QJsonArray arguments;
        /// Undefined if no result is expected.
        QJsonValue expected = QJsonValue::Undefined;
        /// The call as a person wrote it, if one did.
        QString written;
        bool operator==(const Test&) const = default;
    };

    /// The challenges, and then the other problems.
    static const std::vector<Task>& builtIn();
    /// Null if there is none of that name.
    static const Task* named(const QString& name);

    // These throw Failure.
    static Task load(const QString& path);
    static Task fromFile(const QByteArray& utf8);
    /// From a draft, a saved run or a link.
    static Task fromStored(const QJsonObject& json);
    /// A call and its result as WrittenCall reads them. An empty result expects nothing.
    void addTest(const QString& call, const QString& expected = {});

    /// The failure for tests that call two different functions.
    static Failure twoFunctions(const QString& first, const QString& second);

    QByteArray toFile() const;
    QJsonObject toStored() const;

    bool hasTests() const { return !tests.isEmpty(); }
    /// The task has types, and so LeetCode's skeletons. Its answers are run as LeetCode runs them.
    bool hasLeetCodesForm() const { return !returns.isEmpty(); }
    bool expectsResults() const;
    /// Tests count from 1.
    QString callOf(int test, qsizetype mostShown = INT_MAX) const;

    bool operator==(const Task&) const = default;

    /// A function's name, perhaps after its class's; empty for the program itself.
    std::optional<QString> function;
    std::optional<QString> input;

    // For N-Queens.
    std::optional<SizeRange> sizes;
    std::optional<Wanted> wanted;
    std::optional<int> countFrom;
    bool columnsFirst = false;
    Audit audit = Audit::None;

    /// For any other problem, the smallest first.
    QList<Test> tests;
    Order order = Order::Exact;

    Result result = Result::Any;
    bool mustSearch = false;
    /// The arguments of each test are n, and the column of each row's given queen or -1.
    bool givesQueens = false;
    /// It was set as a whole, so a program that gives its result in another form is wrong.
    bool isSet = false;
    /// Only a built-in task has one, and loses it when it is changed.
    QString name;
    QString title;
    QStringList statement;
    /// For making skeletons. The types are those of skeletonTypes().
    std::vector<Parameter> parameters;
    QString returns;
};

template <>
struct Names<Task::Order> {
    static constexpr std::array list{"exact", "any", "any-within"};
};

template <>
struct Names<Task::Result> {
    static constexpr std::array list{"any", "returned", "printed", "argument"};
};

template <>
struct Names<Task::Audit> {
    static constexpr std::array list{"none", "constant", "bitmasks"};
};

/// The types that a task's parameters and its result may have, such as "int[][]".
const QStringList& skeletonTypes();
/// The task's statement, and its function with no body, in LeetCode's form. Empty if the task does
/// not give its types.
QString skeletonOf(const Task& task, Language language);

} // namespace nq
