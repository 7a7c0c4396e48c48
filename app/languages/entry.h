#pragma once

#include <QJsonArray>
#include <QStringList>

#include <cstdint>
#include <vector>

namespace nq {

struct Parameter {
    /// Where a function of C leaves the lengths of its result's rows, by LeetCode's name of today
    /// or by its older one.
    bool isForSizesOfRows() const { return name == "returnColumnSizes" || name == "columnSizes"; }

    QString name;
    /// Its declaration without its name, as in "int [9][9]"; empty where there are no types.
    QString type;
    bool isOptional = false;
    bool operator==(const Parameter&) const = default;
};

/// What a type of Java, C or C++ holds.
struct DeclaredType {
    enum class Item : std::uint8_t { Whole, Fraction, Character, Text, Other };

    static DeclaredType of(const QString& type);

    Item item = Item::Other;
    /// The lists, arrays and pointers around the item.
    int depth = 0;
};

/// A function or a method at which a run can start.
struct Entry {
    /// As in "Solution.solveNQueens".
    QString id() const { return (owners + QStringList{name}).join(u'.'); }
    /// By its name, perhaps after that of its class.
    bool isCalled(const QString& callee) const { return (u'.' + id()).endsWith(u'.' + callee); }
    /// As in "permute(nums)".
    QString signature() const;

    /// Its class, after those around that.
    QStringList owners;
    QString name;
    /// n goes to the constructor, to the function, or to both.
    bool ownerTakesN = false;
    bool takesN = true;
    bool isStatic = false;
    bool isVoid = false;
    /// In C, with `returnSize` and `returnColumnSizes`.
    bool returnsSizes = false;
    bool isLeetCodes = false;
    /// It looks like the start of a search, and not like a part of one.
    bool isLikely = false;
    /// It is written for a site that supplies the imports.
    bool getsImports = false;
    std::vector<Parameter> parameters;
    /// Written as a parameter's type is.
    QString resultType;
    /// What it is called with in each test. Without any, it gets n.
    QList<QJsonArray> arguments;

    bool operator==(const Entry&) const = default;
};

/// What a toolchain must know of the file that starts a program.
struct StartFile {
    /// Of a language that keeps its functions in classes.
    QString package, publicClass, mainClass;
    /// The byte at which imports may be added.
    int placeOfImports = 0;
    /// It imports or exports, and so is no plain script.
    bool isModule = false;
};

} // namespace nq
