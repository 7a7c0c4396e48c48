// C and C++, with GCC or Clang.
#include "app/base/tr.h"
#include "app/languages/c/c.h"

#include <QDir>
#include <QRegularExpression>

namespace nq {
namespace {

std::optional<Installation> inquireCompiler(const QString& path) {
    static const QRegularExpression identity(R"((gcc|clang) version (\d[\d.]*))");
    const QString answer = Installation::ask(path, {"-v"}).value_or(QString());
    const QRegularExpressionMatch match = identity.match(answer);
    if (!match.hasMatch())
        return std::nullopt;
    Installation tools{match.captured(1) == "gcc" ? "GCC" : "Clang",
                       QVersionNumber::fromString(match.captured(2)), path};
    tools.addProgram(path);
    // The command may be only a wrapper around the compiler that answers.
    static const QRegularExpression home(
        R"(COLLECT_LTO_WRAPPER=(.*)/lib(?:exec|64)?/gcc/|InstalledDir: (.*)/bin)");
    if (const QRegularExpressionMatch place = home.match(answer); place.hasMatch())
        tools.addPrefix(place.captured(1) + place.captured(2));
    tools.variables["CCACHE_DISABLE"] = "1";
    return tools;
}

class NativeRecipe {
public:
    NativeRecipe(const Installation& tools, const BuildRequest& request, bool isCpp)
        : tools_(tools), request_(request),
          isCpp_(isCpp), recipe_{request.sourceName, request.bytes, request.neighbours} {
        recipe_.executable = request.folder + "/program.exe";
        recipe_.command << recipe_.executable;
        flags_ << firstAccepted({"-ftrivial-auto-var-init=pattern"});
        if (request.hasMutants())
            include(request.folder + "/mutants.h", request.recorded);
        if (request.buildKind == BuildKind::Probes)
            include(request.folder + (isCpp ? "/probes.hpp" : "/probes.h"), request.recorded);
        if (request.entry)
            addCaller(*request.entry);
        addNeighbours();
        const QStringList newest =
            firstAccepted(isCpp ? QStringList{"-std=gnu++2b", "-std=gnu++2a", "-std=gnu++17"}
                                : QStringList{"-std=gnu2x"});
        const QStringList older = isCpp
                                      ? QStringList{"-std=gnu++11"}
                                      : QStringList{"-std=gnu11"} + firstAccepted({"-fpermissive"});
        // A program is not at fault if it is valid in some version of its language. Reading all of
        // the library's headers takes seconds, so the usual ones are tried first.
        if (request.entry && request.entry->getsImports && isCpp)
            addCompilations({{}, newest + QStringList{"-DNQ_ALL_HEADERS"}});
        else
            addCompilations({{}, newest, older});
    }

    const Recipe& recipe() const { return recipe_; }

private:
    /// Our headers define things, so of several files only one may have each.
    void include(const QString& header, const QString& file) {
        if (request_.neighbours.isEmpty())
            flags_ << "-include" << header;
        else
            preludes_[file] += "#include \"" + header.toUtf8() + "\"\n";
    }

    void addNeighbours() {
        for (const auto& [file, prelude] : preludes_.asKeyValueRange()) {
            // The file may be a header, which is read more than once.
            const QByteArray guard = file == recipe_.sourceName ? "NQ_IN_START" : "NQ_IN_RECORDED";
            (file == recipe_.sourceName ? recipe_.source : recipe_.neighbours[file])
                .prepend("#ifndef " + guard + "\n#define " + guard + '\n' + prelude +
                         "#endif\n#line 1\n");
        }
        for (const QString& path : request_.sources) {
            const QString folder = "./" + QFileInfo(path).path();
            if (!request_.neighbours.isEmpty() && !flags_.contains(folder))
                flags_ << "-idirafter" << folder;
        }
    }

    bool accepts(const QStringList& flags) const {
        return Installation::ask(tools_.compiler,
                                 QStringList{"-Werror", "-x", isCpp_ ? "c++" : "c", "-"} + flags,
                                 "int main(void) { return 0; }\n")
            .has_value();
    }

    QStringList firstAccepted(const QStringList& flags) const {
        for (const QString& flag : flags) {
            if (accepts({flag, "-fsyntax-only"}))
                return {flag};
        }
        return {};
    }

    QString callOf(const Entry& entry) const {
        if (!entry.arguments.isEmpty())
            return nativeCallWithArguments(entry);
        const QString call = entry.name + (entry.takesN ? "(nq_n)" : "()");
        const QString owner = entry.owners.join("::");
        if (isCpp_)
            return "nq_caller::report([=] { return " +
                   (owner.isEmpty()  ? call
                    : entry.isStatic ? owner + "::" + call
                                     : owner + (entry.ownerTakesN ? "(nq_n)." : "().") + call) +
                   "; }, 0);";
        return entry.returnsSizes ? "nq_report_boards(" + entry.name + ", nq_n);"
               : entry.isVoid     ? call + "; nq_report_nothing();"
                                  : "nq_report_number(" + call + ");";
    }

    void addCaller(const Entry& entry) {
        flags_ << "-Dmain=their_main";
        include(recipe_.addResource(request_, "callers/caller.h"), recipe_.sourceName);
        if (entry.getsImports)
            flags_ << "-DNQ_IMPORTS";
        recipe_.source +=
            "\n#undef main\n#line 1 \"caller\"\nNQ_MAIN(" + callOf(entry).toUtf8() + ")\n";
        if (!entry.isLeetCodes || request_.buildKind == BuildKind::QuickMutants)
            return;
        const QStringList sanitizers{"-fsanitize=address,bounds,shift-exponent",
                                     "-fno-sanitize-recover=all"};
        if (accepts(sanitizers + QStringList{"-o", Installation::nullDevice()}))
            flags_ << sanitizers << "-g1";
        else
            recipe_.caveat =
                tr("%1 has no AddressSanitizer here, so LeetCode may find an index out of "
                   "bounds that this run did not.")
                    .arg(tools_.title());
        // A mutant that fails is told by its signal, and nobody reads its report.
        const QString ofMutants = request_.buildKind == BuildKind::Mutants
                                      ? "symbolize=0:abort_on_error=1:quarantine_size_mb=1:"
                                      : "";
        recipe_.environment = {{"ASAN_OPTIONS", ofMutants + "detect_leaks=0"},
                               {"UBSAN_OPTIONS", ofMutants}};
    }

    void addCompilations(const QList<QStringList>& allCodeOptions) {
        for (const QStringList& codeOptions : allCodeOptions) {
            QStringList command{tools_.compiler, "-O0", "-w"};
            command << codeOptions << flags_ << "-x" << (isCpp_ ? "c++" : "c")
                    << "./" + recipe_.sourceName;
            for (const QString& unit : request_.units)
                command << "./" + unit;
            command << "-o" << recipe_.executable << "-lm"
                    << "-pthread";
            recipe_.compilations << command;
        }
    }

    const Installation& tools_;
    const BuildRequest& request_;
    bool isCpp_;
    Recipe recipe_;
    QStringList flags_;
    QMap<QString, QByteArray> preludes_;
};

std::optional<Diagnostic> nativeDiagnostic(const QString& errors, const QString& sourceName) {
    static const QRegularExpression ofRun(
        R"(runtime error: (.*)|(AddressSanitizer: [\w-]+)|(terminat\w+ (?:called after|with|due to) .*(?:\n *what\(\).*)?)|(Assertion .* failed))");
    static const QRegularExpression ofText(R"((?:error: |(?=undefined reference))(.*))");
    const QRegularExpressionMatch run = ofRun.match(errors);
    const QRegularExpressionMatch match = run.hasMatch() ? run : ofText.match(errors);
    if (!match.hasMatch())
        return std::nullopt;
    // An error within a library's template is placed by the lines before it.
    const QRegularExpression place(QRegularExpression::escape(sourceName) + R"(:(\d+))");
    const QString ownLine = errors.left(match.capturedStart()).section(u'\n', -1);
    const bool isOfOwnLine = ownLine.contains(place) || ownLine.startsWith("caller:");
    return Diagnostic{match.capturedTexts().mid(1).join(QString()),
                      place.match(isOfOwnLine ? ownLine : errors).captured(1).toInt(),
                      !run.hasMatch()};
}

} // namespace

Toolchain cppToolchain() {
    return {[] {
                return Installation::find({"g++", "c++", "clang++"}, "g++", inquireCompiler);
            },
            [](const Installation& tools, const BuildRequest& request) {
                return NativeRecipe(tools, request, true).recipe();
            },
            nativeDiagnostic};
}

Toolchain cToolchain() {
    return {[] {
                return Installation::find({"gcc", "cc", "clang"}, "gcc", inquireCompiler);
            },
            [](const Installation& tools, const BuildRequest& request) {
                return NativeRecipe(tools, request, false).recipe();
            },
            nativeDiagnostic};
}

} // namespace nq
