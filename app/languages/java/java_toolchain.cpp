#include "app/base/json.h"
#include "app/languages/java/java.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QStandardPaths>

namespace nq {

namespace {

std::optional<Installation> inquireJava(const QString& path) {
    const QString answer =
        Installation::ask(path, {"-J-XshowSettings:properties", "-J-version"}).value_or(QString());
    const auto property = [&](const QString& name) {
        return answer.section(name + " = ", 1).section(u'\n', 0, 0);
    };
    // Up to Java 8, which is 1.8, that is a folder in the JDK.
    const QString home = property("java.home").remove(QRegularExpression(R"([/\\]jre$)"));
    Installation java{
        "JDK",
        QVersionNumber::fromString(
            property("java.specification.version").remove(QRegularExpression(R"(^1\.)"))),
        QStandardPaths::findExecutable("javac", {home + "/bin"}),
        QStandardPaths::findExecutable("java", {home + "/bin"})};
    if (java.version.isNull() || java.compiler.isEmpty() || java.runner.isEmpty())
        return std::nullopt;
    java.addPrefix(home);
    // A JDK from conda takes libraries from the environment around it.
    java.addProgram(path);
    return java;
}

QByteArray javaLiteral(const QJsonValue& value) {
    if (!value.isArray())
        return jsonText(value) + (value.isDouble() && value == value.toInteger() ? "L" : "");
    QByteArrayList items;
    for (const QJsonValue item : value.toArray())
        items << javaLiteral(item);
    return "new Object[] {" + items.join(", ") + '}';
}

Recipe javaRecipe(const Installation& java, const BuildRequest& request) {
    const StartFile& start = request.start;
    const bool isIdentifier = QFileInfo(request.sourceName)
                                  .completeBaseName()
                                  .contains(QRegularExpression(R"(^[A-Za-z_]\w*$)"));
    // As with `java File.java`, the file need not be named after its public class.
    const QString stem = !start.publicClass.isEmpty() ? start.publicClass
                         : isIdentifier ? QFileInfo(request.sourceName).completeBaseName()
                                        : "Main";
    const QString folder = request.sourceName.left(request.sourceName.lastIndexOf(u'/') + 1);
    Recipe recipe{folder + stem + ".java", request.bytes, request.neighbours};
    // A folder's name must not be taken for an option.
    QStringList sources{(folder.isEmpty() ? "" : "./") + recipe.sourceName};
    QByteArray allText = recipe.source;
    for (const QString& unit : request.units) {
        sources << "./" + unit;
        allText += recipe.neighbours[unit];
    }
    if (request.buildKind != BuildKind::Plain)
        sources << request.folder +
                       (request.buildKind == BuildKind::Probes ? "/Probes.java" : "/Mutants.java");
    if (request.entry)
        sources << recipe.addResource(request, "callers/Caller.java");
    if (request.entry && !request.entry->arguments.isEmpty()) {
        // One method for each test, since the size of a method is limited.
        QByteArray methods;
        for (int test = 1; const QJsonArray& arguments : request.entry->arguments)
            methods += "static Object[] test" + QByteArray::number(test++) + "() { return " +
                       javaLiteral(arguments) + "; }\n";
        recipe.files["callers/Given.java"] =
            "package nqueens; final class Given {" + methods + "}\n";
        sources << request.folder + "/callers/Given.java";
    }
    if (request.entry && request.entry->getsImports) {
        sources << recipe.addResource(request, "callers/Pair.java");
        // On a line that is there already, so that no number changes.
        recipe.source.insert(start.placeOfImports,
                             "import java.util.*; import java.util.function.*; import "
                             "java.util.stream.*; import java.util.concurrent.atomic.*; import "
                             "java.io.*; import java.math.*; import javafx.util.*; ");
    }
    const QStringList machine{"-Xmx1g", "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
                              "-XX:-UsePerfData", "-Duser.language=en"};
    const QString classes = request.folder + "/classes";
    recipe.files["classes/.keep"] = {};
    // Most Windows editors used to save in ISO-8859-1, and javac there reads it by default.
    for (const char* encoding : {"UTF-8", "ISO-8859-1"}) {
        QStringList command{java.compiler};
        for (const QString& option : machine)
            command << "-J" + option;
        command << "-nowarn"
                << "-proc:none"
                << "-Xmaxerrs"
                << "1000"
                << "-encoding" << encoding << "-d" << classes;
        recipe.compilations << command + sources;
        if (QString::fromUtf8(allText).toUtf8() == allText)
            break;
    }
    const auto qualified = [&](const QString& name) {
        return (start.package.isEmpty() ? QString() : start.package + u'.') +
               (name.isEmpty() ? stem : name);
    };
    recipe.command << java.runner << machine << "-Dfile.encoding=UTF-8"
                   << "-cp" << classes;
    if (request.hasMutants())
        // A mutant may fill any heap, and any stack.
        recipe.command << "-Xmx128m"
                       << "-Xss256k"
                       << "nqueens_mutants.Mutants";
    if (const std::optional<Entry>& entry = request.entry)
        recipe.command << "nqueens.Caller" << qualified(entry->owners.join(u'$'))
                       << QString::number(entry->ownerTakesN) << entry->name
                       << (entry->arguments.isEmpty() ? QString::number(entry->takesN) : "given");
    else
        recipe.command << qualified(start.mainClass);
    return recipe;
}

std::optional<Diagnostic> javaDiagnostic(const QString& errors, const QString& sourceName) {
    const QString name = QRegularExpression::escape(sourceName);
    const QRegularExpressionMatch refusal =
        QRegularExpression(name + R"(:(\d+): error: (.*)(?:\n.*\n.*\n *(symbol:.*))?)")
            .match(errors);
    if (refusal.hasMatch())
        return Diagnostic{refusal.captured(2) + u' ' + refusal.captured(3),
                          refusal.captured(1).toInt(), true};
    static const QRegularExpression thrown(
        R"((?:Exception in thread ".*?"|Caused by:) (?:java[.a-z]*\.)?(.*))");
    std::optional<Diagnostic> diagnostic;
    for (const QRegularExpressionMatch& match : thrown.globalMatch(errors))
        diagnostic = {match.captured(1), QRegularExpression("\\(" + name + R"(:(\d+)\))")
                                             .match(errors, match.capturedEnd())
                                             .captured(1)
                                             .toInt()};
    return diagnostic;
}

} // namespace

Toolchain javaToolchain() {
    return {[] { return Installation::find({"javac"}, "default-jdk", inquireJava); }, javaRecipe,
            javaDiagnostic};
}

} // namespace nq
