// Where a program can be started: its main, and its functions.
#include "app/judge/launch/call_graph.h"
#include "app/judge/launch/outline.h"
#include "app/languages/language_table.h"
#include "app/languages/syntax/idioms.h"

#include <QRegularExpression>

#include <algorithm>

namespace nq {

using namespace syntax;

namespace {

QStringList ownersOf(SyntaxNode function) {
    QStringList owners;
    for (SyntaxNode owner = function.enclosing(isClass); owner; owner = owner.enclosing(isClass))
        owners.prepend(syntax::nameOf(owner));
    // C++ may define a method outside its class.
    const SyntaxNode name = function.field("declarator").field("declarator");
    return name.is("qualified_identifier") ? QStringList{name.field("scope").text()} : owners;
}

bool hasDefault(SyntaxNode parameter) {
    return parameter.is({"default_parameter", "typed_default_parameter", "assignment_pattern",
                         "optional_parameter_declaration"});
}

SyntaxNode::List requiredParameters(SyntaxNode function) {
    SyntaxNode::List parameters = parametersOf(function);
    std::erase_if(parameters, hasDefault);
    return parameters;
}

Parameter parameterOf(SyntaxNode node) {
    const QString name = syntax::nameOf(node);
    QString type = node.field("type") ? node.text().section(u'=', 0, 0) : QString();
    // Its name is the last word of that spelling.
    static const QRegularExpression word(R"(\w+)");
    qsizetype place = none;
    for (const QRegularExpressionMatch& match : word.globalMatch(type))
        place = match.capturedView() == name ? match.capturedStart() : place;
    if (place != none)
        type.remove(place, name.size());
    return {name, type.simplified(), hasDefault(node)};
}

/// Whether a parameter could be n. Its type tells, or without one, what is done with it.
bool couldBeN(SyntaxNode parameter, SyntaxNode function) {
    if (const SyntaxNode type = parameter.field("type")) {
        const QString declared = parameter.text();
        return !declared.contains(u'*') && !declared.contains(u'[') && !declared.contains(u'<') &&
               std::ranges::any_of(QStringList{"int", "long", "short", "size_t", "unsigned", "ll"},
                                   [&](const QString& word) {
                                       return type.text().contains(word, Qt::CaseInsensitive);
                                   });
    }
    const QString name = syntax::nameOf(parameter);
    return std::ranges::none_of(function.all(), [&](SyntaxNode node) {
        const SyntaxNode whole = isSubscript(node) ? containerOf(node)
                                 : isCall(node) && isNamed(node, u"len")
                                     ? node.field("arguments").child(0)
                                     : node.field("object");
        return whole.text() == name;
    });
}

bool takesJustN(SyntaxNode function) {
    const SyntaxNode::List all = parametersOf(function);
    return !all.empty() && requiredParameters(function).size() <= 1 && couldBeN(all[0], function);
}

bool isConstructor(SyntaxNode function) {
    return isNamed(function, u"__init__ constructor") ||
           ownersOf(function).endsWith(syntax::nameOf(function));
}

bool isStaticMethod(SyntaxNode function) {
    return std::ranges::any_of(function.parts(), [=](SyntaxNode part) {
        return part != function.field("body") && !part.all({"static"}).empty();
    });
}

class EntryFinder {
public:
    EntryFinder(const SyntaxTree& tree, ProgramOutline& outline)
        : language_(tree.language()), root_(tree.root()), functions_(root_.all(isFunction)),
          graph_(root_), outline_(outline) {
        for (const SyntaxNode function : functions_) {
            if (isConstructor(function))
                constructors_[ownersOf(function)].push_back(function);
        }
    }

    void findMain() {
        for (const SyntaxNode function : functions_) {
            if (isCompiled() && isNamed(function, u"main") &&
                !std::exchange(outline_.runsItself, true))
                outline_.start.mainClass = ownersOf(function).join(u'$');
        }
        if (!isCompiled())
            outline_.runsItself = std::ranges::any_of(root_.all(), startsSomething);
        const auto isMain = [](SyntaxNode function) { return isNamed(function, u"main"); };
        if (const auto main = std::ranges::find_if(functions_, isMain);
            main != functions_.end() && !outline_.runsItself)
            outline_.uncalledMain = main->line();
    }

    void findFunctions() {
        std::vector<Entry>& entries = outline_.entries;
        std::vector<Entry>& callable = outline_.functions;
        for (const SyntaxNode function : functions_) {
            const std::optional<Entry> entry = functionOf(function);
            if (entry && isMadeOfNothing(*entry))
                callable.push_back(*entry);
            if (const std::optional<Entry> ofN =
                    entry ? asEntryOfN(*entry, function) : std::nullopt)
                entries.push_back(*ofN);
        }
        QStringList names;
        for (const Entry& entry : callable)
            names << entry.name;
        const QSet<QString> called = graph_.reachedFrom(names);
        std::stable_partition(callable.begin(), callable.end(),
                              [&](const Entry& entry) { return !called.contains(entry.name); });
        QStringList likely;
        for (const Entry& entry : entries) {
            if (entry.isLikely)
                likely << entry.name;
        }
        const QSet<QString> partsOfOthers = graph_.reachedFrom(likely);
        std::ranges::stable_sort(entries, {}, [&](const Entry& entry) {
            return std::tuple(!entry.isLeetCodes,
                              entry.isLeetCodes && entry.owners.value(0) != "Solution",
                              !entry.isLikely, partsOfOthers.contains(entry.name));
        });
    }

private:
    bool isCompiled() const { return factsOf(language_).isCompiled; }

    /// Whether the node is at the top level, and does more than set a variable up.
    static bool startsSomething(SyntaxNode node) {
        return (isLoop(node) || node.is({"print_statement", "new_expression"}) || isCall(node)) &&
               !node.enclosing(isFunction) && !node.enclosing(isClass) &&
               !isNamed(node, u"require set list dict range Set Array Map setrecursionlimit") &&
               !isNamed(node.field("constructor"), u"Set Array Map") &&
               !node.parent().is("decorator");
    }

    std::optional<Entry> functionOf(SyntaxNode function) const {
        Entry entry{ownersOf(function), syntax::nameOf(function)};
        if (isAssignment(function.parent()))
            entry.name = function.parent().field("left").text();
        if (entry.name.isEmpty() || function.enclosing(isFunction) || isConstructor(function) ||
            function.parent().is({"pair", "object"}) || (isCompiled() && entry.name == "main"))
            return std::nullopt;
        entry.isStatic = isStaticMethod(function);
        entry.isVoid = function.field("type").text() == "void";
        entry.resultType =
            function.field("type").text() +
            QString(function.field("declarator").text().section(u'(', 0, 0).count(u'*'), u'*');
        for (const SyntaxNode parameter : parametersOf(function))
            entry.parameters.push_back(parameterOf(parameter));
        entry.getsImports = !outline_.runsItself || entry.owners.endsWith("Solution");
        return entry;
    }

    bool hasConstructor(const Entry& entry, bool (*test)(SyntaxNode)) const {
        return !entry.isStatic && std::ranges::any_of(constructors_.value(entry.owners), test);
    }

    /// It needs no object, or one that takes no arguments.
    bool isMadeOfNothing(const Entry& entry) const {
        return !hasConstructor(entry, isConstructor) || hasConstructor(entry, [](SyntaxNode each) {
            return requiredParameters(each).empty();
        });
    }

    std::optional<Entry> asEntryOfN(Entry entry, SyntaxNode function) const {
        entry.returnsSizes = factsOf(language_).passesLengths && entry.parameters.size() == 3 &&
                             entry.resultType.count(u'*') == 3;
        entry.takesN = entry.returnsSizes || takesJustN(function);
        const bool needsNoArguments = isMadeOfNothing(entry);
        entry.ownerTakesN =
            !(entry.takesN && needsNoArguments) && hasConstructor(entry, takesJustN);
        if (entry.ownerTakesN ? !entry.takesN && !requiredParameters(function).empty()
                              : !entry.takesN || !needsNoArguments)
            return std::nullopt;
        entry.isLeetCodes = !entry.ownerTakesN && isLeetCodes(entry, function);
        entry.isLikely = entry.isLeetCodes || (outline_.isAboutQueens && startsSearch(function));
        entry.getsImports = entry.getsImports || entry.isLeetCodes;
        return entry;
    }

    bool isLeetCodes(const Entry& entry, SyntaxNode function) const {
        return (entry.name == "totalNQueens" || entry.name == "solveNQueens") &&
               factsOf(language_).isLeetCodesQueens(
                   {entry, function, root_, outline_.runsItself,
                    outline_.inputValues > 0 || outline_.readsArguments});
    }

    bool startsSearch(SyntaxNode function) const {
        const SyntaxNode::List parameters = parametersOf(function);
        // One that calls itself with all that it takes is given a row, and not n.
        if (!graph_.recursiveCalls(function).empty())
            return parameters.size() > requiredParameters(function).size();
        const QString name = syntax::nameOf(function);
        const bool leadsToRecursion =
            graph_.leadsToRecursion(name) ||
            std::ranges::any_of(function.all(isFunction), [this](SyntaxNode inner) {
                return !graph_.recursiveCalls(inner).empty();
            });
        return leadsToRecursion || name.contains("solve", Qt::CaseInsensitive) ||
               name.endsWith("queens", Qt::CaseInsensitive) ||
               name.endsWith("queen", Qt::CaseInsensitive);
    }

    Language language_;
    SyntaxNode root_;
    SyntaxNode::List functions_;
    /// By their owners.
    QHash<QStringList, SyntaxNode::List> constructors_;
    CallGraph graph_;
    ProgramOutline& outline_;
};

} // namespace

void findEntries(const SyntaxTree& tree, ProgramOutline& outline) {
    EntryFinder finder(tree, outline);
    finder.findMain();
    finder.findFunctions();
}

} // namespace nq
