#include "app/programs/search_function.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>
#include <set>

namespace nq {

namespace {

qsizetype indentOf(const QString& line) {
    static const QRegularExpression code(R"(\S)");
    return QString(line).replace(u'\t', "    ").indexOf(code);
}

/// For a run that never gets as far as recursing.
std::optional<SearchFunction> mentioningItself(const Recording& recording,
                                               const QStringList& code) {
    std::set<int> seen;
    for (const Recording::Frame& frame : recording.frames) {
        const int first = recording.events[frame.firstEvent].next;
        const QString& name = recording.names[frame.function];
        if (first == none || name.isEmpty() || !seen.insert(frame.function).second)
            continue;
        const QRegularExpression call("\\b" + QRegularExpression::escape(name) + "\\s*\\(");
        const int start = recording.events[first].line;
        for (int line = start; line <= code.size(); ++line) {
            if (const qsizetype indent = indentOf(code[line - 1]);
                indent >= 0 && indent < indentOf(code[start - 1]))
                break;
            if (code[line - 1].contains(call))
                return SearchFunction{frame.function, line};
        }
    }
    return std::nullopt;
}

std::optional<SearchFunction> recursingMost(const Recording& recording) {
    // By function and line.
    std::map<std::pair<int, int>, int> calls;
    std::map<int, int> outermost;
    for (int frame = 0; frame < std::ssize(recording.frames); ++frame) {
        const int function = recording.frames[frame].function;
        const int around = SearchFunction{function}.callAround(recording, frame);
        if (around == none || recording.names[function].isEmpty())
            continue;
        int inner = frame;
        while (recording.frames[inner].caller != around)
            inner = recording.frames[inner].caller;
        ++calls[{function, recording.events[recording.frames[inner].callingEvent].line}];
        outermost.try_emplace(function, around);
    }
    // Of two that recurse, the one inside the other is its helper.
    std::erase_if(calls, [&](const auto& entry) {
        return std::ranges::any_of(outermost, [&](const auto& other) {
            return other.first != entry.first.first &&
                   SearchFunction{other.first}.callAround(recording,
                                                          outermost[entry.first.first]) != none &&
                   outermost[entry.first.first] > other.second &&
                   SearchFunction{entry.first.first}.callAround(recording, other.second) == none;
        });
    });
    if (calls.empty())
        return std::nullopt;
    const auto [function, line] =
        std::ranges::max_element(calls, {}, [](const auto& entry) { return entry.second; })->first;
    return SearchFunction{function, line};
}

int loopAbove(int callLine, int firstLine, const QStringList& code) {
    static const QRegularExpression loop(R"(^\W*(for|while)\b)");
    qsizetype indent = indentOf(code[callLine - 1]) + 1;
    for (int line = callLine; line >= firstLine; --line) {
        const qsizetype here = indentOf(code[line - 1]);
        if (here < 0 || here >= indent || code[line - 1].trimmed() == "{")
            continue;
        if (code[line - 1].contains(loop))
            return line;
        indent = here;
    }
    return 0;
}

} // namespace

std::optional<SearchFunction> SearchFunction::find(const Recording& recording,
                                                   const QStringList& code) {
    std::optional<SearchFunction> found = recursingMost(recording);
    if (!found)
        found = mentioningItself(recording, code);
    if (found) {
        const auto first =
            std::ranges::find(recording.frames, found->function, &Recording::Frame::function);
        found->loopLine =
            loopAbove(found->callLine, recording.events[first->firstEvent].line, code);
        found->loopText = code.value(found->loopLine - 1);
        static const QRegularExpression pastHead(R"((\b(in|of)\b|[;:<]).*)");
        found->loopHead = QString(found->loopText).remove(pastHead);
        found->loopBody = code.mid(found->loopLine, found->callLine - found->loopLine).join(u' ');
        static const QRegularExpression write(R"(\[(\w+)\]\[(\w+)\]\s*=(?!=))");
        const QRegularExpressionMatch square = write.match(found->loopBody);
        found->loopsOverFirstIndex =
            square.hasMatch() && mentions(found->loopText, square.captured(1));
    }
    return found;
}

int SearchFunction::callAround(const Recording& recording, int frame) const {
    do {
        frame = recording.frames[frame].caller;
    } while (frame != none && recording.frames[frame].function != function);
    return frame;
}

bool mentions(const QString& line, const QString& name) {
    return line.contains(
        QRegularExpression("\\b" + QRegularExpression::escape(name.section(u'.', -1)) + "\\b"));
}

} // namespace nq
