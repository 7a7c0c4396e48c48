#include "app/programs/source.h"

#include "app/base/files.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace nq {

namespace {

QRegularExpression lineWise(const QString& pattern) {
    return QRegularExpression(pattern, QRegularExpression::MultilineOption);
}

/// Captures the name of a function with one parameter, or with those that LeetCode has in C.
QString functionOfN(Language language) {
    switch (language) {
    case Language::Python:
        return R"(\bdef\s+(\w+)\s*\(\s*(?:self\s*,\s*)?(?!self\b)\w+[^,()]*(?:\)|,[^,()]*=))";
    case Language::JavaScript:
        return R"((?|\bfunction\s+(\w+)\s*\(\s*\w+[^,()]*\)|\b(\w+)\s*=\s*(?:function\s*\w*\s*\(\s*\w+[^,()]*\)|\(?\s*\w+\s*\)?\s*=>)|^\s+(?!if|for|while)(\w+)\s*\(\s*\w+\s*\)\s*\{))";
    default:
        return R"(\b(\w+)\s*\(\s*(?:const\s+|final\s+)?int\s+\w+\s*(?:,\s*int\s*\*\s*\w+\s*,\s*int\s*\*\*\s*\w+\s*)?\)\s*\{)";
    }
}

} // namespace

QString Source::load(const QString& path) {
    return QString::fromUtf8(Files::readText(path, largestFile).utf8).replace("\r\n", "\n");
}

QString Source::suffixOf(Language language) {
    return std::array{"py", "java", "cpp", "c", "js", "txt"}[qToUnderlying(language)];
}

std::optional<Language> Source::languageOfFile(const QString& path) {
    const QString suffix = QFileInfo(path).suffix().toLower();
    for (const Language language : languages) {
        if (suffix == suffixOf(language))
            return language;
    }
    return suffix == "cc" || suffix == "cxx" ? std::optional(Language::Cpp) : std::nullopt;
}

std::optional<Language> Source::languageOfText(const QString& text) {
    static const std::array<std::pair<Language, QRegularExpression>, 5> signs{
        {{Language::Python,
          lineWise(
              R"(^\s*(def \w+\s*\(|(from \w+ )?import [\w, *]+$|print\(.*\)$|(for \w+ in|while) .*:$))")},
         {Language::Cpp,
          lineWise(R"(\bstd::|using namespace|\bvector\s*<|\bpublic\s*:|<iostream>)")},
         {Language::Java,
          lineWise(R"(\bimport java|\bSystem\.out\b|\bpublic (static|class|int|List)\b)")},
         {Language::JavaScript,
          lineWise(R"(\bfunction\s*\w*\s*\(|\bconsole\.log\b|\b(let|const|var) \w+ =)")},
         {Language::C, lineWise(R"(^\s*#\s*include|^(int|void|bool|char)\b[ *]+\w+\s*\()")}}};
    for (const auto& [language, sign] : signs) {
        if (text.contains(sign))
            return language;
    }
    return std::nullopt;
}

QString Source::code() const {
    static const QString strings = R"(("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'))";
    static const QRegularExpression python(R"("""[\s\S]*?"""|'''[\s\S]*?'''|#.*|)" + strings);
    static const QRegularExpression others(R"(/\*[\s\S]*?\*/|//.*|)" + strings);
    QString result = text;
    for (const QRegularExpressionMatch& match :
         (language == Language::Python ? python : others).globalMatch(text)) {
        if (match.capturedLength(1) == 0)
            std::replace_if(
                result.begin() + match.capturedStart(), result.begin() + match.capturedEnd(),
                [](QChar character) { return character != u'\n'; }, u' ');
    }
    return result;
}

bool Source::asksForN() const {
    static const QRegularExpression asking(
        R"(\.argv\b|\bargv\s*\[\s*1|\bargs?\s*\[\s*0|\bargparse\b|\binput\s*\(|\bstdin\b|\bSystem\.in\b|\bscanf|\bcin\s*>>|\bprompt\s*\(|readFileSync)");
    return code().contains(asking);
}

QString Source::leetCodeEntry() const {
    static const QRegularExpression solution(R"(\b(class|struct)\s+Solution\b)");
    const QString all = code();
    const qsizetype start = all.indexOf(solution);
    if (start < 0)
        return {};
    for (const QRegularExpressionMatch& match :
         lineWise(functionOfN(language)).globalMatch(all, start)) {
        if (match.captured(1) == "solveNQueens" || match.captured(1) == "totalNQueens")
            return "Solution." + match.captured(1);
    }
    return {};
}

QString Source::bareEntry() const {
    static const QRegularExpression classStart(R"(\bclass\s+(\w+))");
    const QString all = code();
    QString entry;
    for (const QRegularExpressionMatch& match : lineWise(functionOfN(language)).globalMatch(all)) {
        const QString name = match.captured(1);
        const bool isCalled =
            all.count(QRegularExpression("(?<!def |function )\\b" + name + "\\s*\\(")) >
            (match.captured().endsWith(u'{') ? 1 : 0);
        if (isCalled || entry.endsWith("NQueens"))
            continue;
        // An indented function belongs to the class above it.
        const bool isMethod = all.at(all.lastIndexOf(u'\n', match.capturedStart(1)) + 1).isSpace();
        QRegularExpressionMatch owner;
        const bool hasOwner = (isMethod || language == Language::Java) &&
                              all.lastIndexOf(classStart, match.capturedStart(), &owner) >= 0;
        entry = hasOwner ? owner.captured(1) + u'.' + name : name;
    }
    return entry;
}

std::vector<int> Source::sizesMentioned() const {
    static const QRegularExpression named(
        R"((?i)(?:\b(?:n|\w*size|\w*queens?)\s*=|#define\s+(?:n|\w*size))\s*(\d\d?)\b)");
    static const QRegularExpression any(R"(\b([4-9]|[12]\d)\b)");
    const QString all = code();
    std::vector<int> sizes;
    for (const QRegularExpression& pattern : {named, any}) {
        for (const QRegularExpressionMatch& match : pattern.globalMatch(all)) {
            if (const int n = match.captured(1).toInt();
                n >= 1 && n <= maxN && std::ranges::count(sizes, n) == 0)
                sizes.push_back(n);
        }
    }
    return sizes;
}

} // namespace nq
