#include "app/base/failure.h"
#include "app/languages/javascript/javascript.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QUrl>

namespace nq {

namespace {

std::optional<Installation> inquireNode(const QString& path) {
    const QStringList answer =
        Installation::ask(
            path, {"-p", R"(["nqueens", process.versions.node, process.execPath].join("\n"))"})
            .value_or(QString())
            .section("nqueens\n", 1)
            .split(u'\n');
    if (answer.size() < 2)
        return std::nullopt;
    Installation node{"Node", QVersionNumber::fromString(answer[0]), {}, answer[1]};
    node.addProgram(node.runner);
    // Node does not start if it may not read its OpenSSL configuration, which may be anywhere.
    node.variables["OPENSSL_CONF"] = Installation::nullDevice();
    return node;
}

Recipe nodeRecipe(const Installation& node, const BuildRequest& request) {
    if (request.start.isModule && !node.runsModules)
        throw Failure(
            tr("A program with import or export needs the desktop app. Here, use require."));
    Recipe recipe{request.sourceName, request.bytes, request.neighbours};
    // Older versions of Node do not tell a module by its text.
    recipe.filesAbove["package.json"] = request.start.isModule ? R"({"type": "module"})" : "{}";
    recipe.command << node.runner;
    if (request.buildKind == BuildKind::Probes)
        recipe.command << "--require" << request.folder + "/probes.js";
    if (request.entry) {
        recipe.command << "--require" << recipe.addResource(request, "callers/caller.js");
        recipe.source +=
            "\n;_nqCall(n => " + callIn(*request.entry, "new ", "...").toUtf8() + ");\n";
        recipe.passArguments(request, *request.entry);
    }
    if (request.entry && request.entry->getsImports)
        recipe.environment.insert(
            {{"NQ_IMPORTS", "1"},
             {"NODE_PATH", QFileInfo(node.runner).path() + "/../lib/node_modules"}});
    if (request.hasMutants())
        recipe.command << request.folder + "/mutants.js";
    recipe.command << "./" + recipe.sourceName;
    return recipe;
}

std::optional<Diagnostic> nodeDiagnostic(const QString& errors, const QString& sourceName) {
    // What is thrown and not caught comes below a quotation with a caret.
    static const QRegularExpression thrown(R"(^\s*\^+\n+(\S.*)|^(\w*Error\b.*)\n +at )",
                                           QRegularExpression::MultilineOption);
    const QRegularExpressionMatch match = thrown.match(errors);
    if (!match.hasMatch())
        return errors.contains("heap out of memory")
                   ? std::optional(Diagnostic{"JavaScript heap out of memory"})
                   : std::nullopt;
    const QString name = QRegularExpression::escape(sourceName) + u'|' +
                         QRegularExpression::escape(QUrl::toPercentEncoding(sourceName, "()+,&'"));
    const QRegularExpression place(R"([/\\](?:)" + name + R"():(\d+)(:\d+)?)");
    Diagnostic diagnostic{match.captured(1) + match.captured(2)};
    diagnostic.isCompileError = diagnostic.text.startsWith("SyntaxError");
    for (const QRegularExpressionMatch& mention : place.globalMatch(errors)) {
        diagnostic.line = diagnostic.line > 0 ? diagnostic.line : mention.captured(1).toInt();
        diagnostic.isCompileError = diagnostic.isCompileError && mention.capturedLength(2) == 0;
    }
    return diagnostic;
}

} // namespace

Toolchain javaScriptToolchain() {
    return {[] {
                return Installation::find({"node", "nodejs"}, "nodejs", inquireNode);
            },
            nodeRecipe, nodeDiagnostic};
}

} // namespace nq
