#include "app/programs/toolchain.h"

#include "app/base/failure.h"
#include "app/base/files.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace nq {

namespace {

#ifdef Q_OS_WIN
constexpr const char* python = "python";
#else
constexpr const char* python = "python3";
#endif

void addRecorder(Toolchain& tools, const QString& name) {
    tools.files[name] = Files::resource("recorders/" + name);
}

Toolchain interpreted(const Source& source, const QString& entry, const QStringList& interpreter,
                      const QString& recorder) {
    Toolchain tools{.sourceName = "program." + Source::suffixOf(source.language)};
    tools.files[tools.sourceName] = source.text;
    addRecorder(tools, recorder);
    const QStringList start =
        interpreter + QStringList{"../" + recorder, "../" + tools.sourceName, "%n", entry};
    tools.run = start + QStringList{"run"};
    tools.record = start + QStringList{"record"};
    tools.limitsAddressSpace = source.language == Language::Python;
    return tools;
}

/// A main() that calls the entry, and reports what it returns.
QString driverOf(const Source& source, QString entry) {
    const QString main =
        "\n#undef main\n#line 1 \"driver\"\nsigned main(signed argc, char** argv) { %1 }\n";
    if (source.language == Language::Cpp)
        return main.arg("nq_report([=] { return " + entry.replace(".", "().") +
                        "(atoi(argv[1])); });");
    const QString code = source.code();
    const QString call = code.contains(QRegularExpression(entry + R"(\s*\([^)]*,)"))
                             ? "int count = 0, *sizes; char*** boards = %1(n, &count, &sizes); "
                               "nq_report_boards(boards, count, n);"
                         : code.contains(QRegularExpression(R"(\bvoid\s+)" + entry))
                             ? "%1(n);"
                             : "nq_report_number(%1(n));";
    return main.arg("int n = atoi(argv[1]); " + call.arg(entry));
}

Toolchain native(const Source& source, const QString& entry) {
    Toolchain tools{.sourceName = "program." + Source::suffixOf(source.language)};
    tools.files[tools.sourceName] =
        source.text + (entry.isEmpty() ? "\n" : driverOf(source, entry));
    addRecorder(tools, "prelude.txt");
    addRecorder(tools, "gdb_recorder.py");
    tools.compile = source.language == Language::C ? QStringList{"gcc", "-std=gnu17"}
                                                   : QStringList{"g++", "-std=gnu++20"};
    if (!entry.isEmpty())
        tools.compile << "-DNQ_ENTRY"
                      << "-Dmain=their_main";
    tools.compile << "-g"
                  << "-O0"
                  << "-w"
                  << "-include"
                  << "../prelude.txt"
                  << "../" + tools.sourceName << "-o"
                  << "../program"
                  << "-lm";
    tools.run = QStringList{"../program", "%n"};
    tools.record = QStringList{"gdb", "-batch", "-nx"};
    // What gdb says must not mix with the program's output.
    for (const char* setting :
         {"logging file gdb.log", "logging redirect on", "logging enabled on",
          "debuginfod enabled off", "startup-with-shell off", "breakpoint always-inserted on"})
        tools.record << "-iex" << QString("set ") + setting;
    tools.record << "-x"
                 << "../gdb_recorder.py"
                 << "--args" << tools.run;
    return tools;
}

/// The class at the top level that holds the given place in the code.
QString classAround(const QString& code, qsizetype place) {
    static const QRegularExpression marks(
        R"("(?:\\.|[^"\\\n])*+"|'(?:\\.|[^'\\\n])*+'|[{}]|\bclass\s+(\w+))");
    QString name;
    int depth = 0;
    for (const QRegularExpressionMatch& mark : marks.globalMatch(code.left(place))) {
        depth += mark.captured() == "{" ? 1 : mark.captured() == "}" ? -1 : 0;
        if (depth == 0 && mark.capturedLength(1) > 0)
            name = mark.captured(1);
    }
    return name;
}

Toolchain java(const Source& source, const QString& entry) {
    static const QRegularExpression packageLine(R"(\bpackage\s+([\w.]+)\s*;)");
    static const QRegularExpression publicClass(
        R"(\bpublic\s+(?:final\s+|abstract\s+)?class\s+\w+)");
    static const QRegularExpression mainMethod(R"(\bvoid\s+main\s*\()");
    const QString code = source.code();
    const QRegularExpressionMatch package = packageLine.match(code);
    const QString name = classAround(code, publicClass.match(code).capturedEnd());
    Toolchain tools{.sourceName = (name.isEmpty() ? "Program" : name) + ".java",
                    .limitsAddressSpace = false};
    // LeetCode's imports go on a line that is there already, so that no number changes.
    tools.files["theirs/" + tools.sourceName] =
        QString(source.text)
            .insert(std::max<qsizetype>(0, package.capturedEnd()),
                    "import java.util.*; import java.util.stream.*; ");
    addRecorder(tools, "Launcher.java");
    addRecorder(tools, "Recorder.java");
    tools.compile = QStringList{"javac",
                                "-J-XX:TieredStopAtLevel=1",
                                "-g",
                                "-nowarn",
                                "-encoding",
                                "UTF-8",
                                "-d",
                                "../classes",
                                "../theirs/" + tools.sourceName,
                                "../Launcher.java",
                                "../Recorder.java"};
    const QString owner =
        entry.isEmpty() ? classAround(code, code.indexOf(mainMethod)) : entry.section(u'.', 0, 0);
    const QStringList target{package.hasMatch() ? package.captured(1) + u'.' + owner : owner,
                             entry.isEmpty() ? "main" : entry.section(u'.', 1), "%n"};
    const QStringList machine{
        "java", "-Xmx1g",    "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8",
        "-cp",  "../classes"};
    tools.run = machine + QStringList{"nqueens.Launcher"} + target;
    tools.record = machine + QStringList{"nqueens.Recorder"} + target;
    return tools;
}

} // namespace

Toolchain Toolchain::of(const Source& source, const QString& entry) {
    switch (source.language) {
    case Language::Java: return java(source, entry);
    case Language::Cpp:
    case Language::C: return native(source, entry);
    case Language::JavaScript:
        return interpreted(source, entry, {"node", "--max-old-space-size=1024"},
                           "node_recorder.js");
    default: return interpreted(source, entry, {python, "-X", "utf8", "-B"}, "python_recorder.py");
    }
}

void Toolchain::require(const QStringList& command) {
    static const QMap<QString, QString> packages{
        {"node", "nodejs"}, {"java", "default-jdk"}, {"javac", "default-jdk"}};
    const QString tool = command.value(0);
    if (!tool.isEmpty() && !tool.contains(u'/') && QStandardPaths::findExecutable(tool).isEmpty())
        throw Failure(tr("This needs “%1”, which is not on the PATH. On Debian or Ubuntu, get it "
                         "with: sudo apt install %2")
                          .arg(tool, packages.value(tool, tool)));
}

} // namespace nq
