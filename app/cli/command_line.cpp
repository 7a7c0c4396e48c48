#include "app/cli/command_line.h"

#include "app/algorithms/algorithm.h"
#include "app/algorithms/computed_trace.h"
#include "app/base/background.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/cli/arguments.h"
#include "app/cli/subcommands.h"
#include "app/cli/terminal.h"
#include "app/course/marking/zip_file.h"
#include "app/judge/notebook.h"
#include "app/lecture/link.h"
#include "app/run/blocking_seek.h"

#include <QFileInfo>
#include <QGuiApplication>
#include <QHash>
#include <QLocale>
#include <QMessageLogContext>
#include <QRegularExpression>

#include <cstdlib>

namespace nq {
namespace {

QString help() {
    QStringList strategies;
    for (const Algorithm& algorithm : algorithms())
        strategies << nameOf(algorithm.strategy);
    const QStringList mistakes(Names<Mistake>::list.begin() + 1, Names<Mistake>::list.end());
    return Files::resource("help/usage.txt")
        .trimmed()
        .arg(strategies.first(3).join(", ") + u',', strategies.sliced(3).join(", "),
             mistakes.join(", "));
}

/// QApplication reads these for itself, later.
QStringList withoutQtOptions(const QStringList& words) {
    static const QStringList withValue{"-display",       "-geometry",     "-icon",
                                       "-name",          "-platform",     "-platformpluginpath",
                                       "-platformtheme", "-plugin",       "-qwindowgeometry",
                                       "-qwindowicon",   "-qwindowtitle", "-session",
                                       "-style",         "-stylesheet",   "-title"};
    static const QRegularExpression whole("^-(reverse$|widgetcount$|style=|stylesheet=)");
    QStringList ours;
    for (qsizetype i = 0; i < words.size(); ++i) {
        if (withValue.contains(words[i]) && i + 1 < words.size())
            ++i;
        else if (!words[i].contains(whole))
            ours << words[i];
    }
    return ours;
}

WindowRequest requestOf(const QStringList& words) {
    static const QRegularExpression link("^(https?://[^#]*)?#");
    if (words.size() == 1 && words[0].contains(link) && !QFileInfo::exists(words[0])) {
        if (const QString failure = failureOf([&] { Link::parse(words[0]); }); !failure.isEmpty())
            throw Failure(tr("That link cannot be opened. %1").arg(failure));
        return {.link = words[0]};
    }
    if (const QString path = words.value(0);
        words.size() == 1 && QFileInfo::exists(path) &&
        (Source::languageOfFile(path) || Notebook::isNamedAsOne(path) ||
         ZipFile::isNamedAsOne(path)))
        return {.work = QFileInfo(path).absoluteFilePath()};
    const Arguments arguments(words, Arguments::runOptions() << "step="
                                                             << "play");
    const FileVersion file =
        arguments.namesFile() ? FileVersion::of(arguments.operand()) : FileVersion();
    WindowRequest request{.run = arguments.savedRun(), .file = file, .play = arguments.has("play")};
    const Place saved = request.run.value_or(SavedRun()).place;
    const Problem problem = arguments.problemFrom(saved.problem);
    if (!arguments.has("step") &&
        (request.run ? problem == saved.problem : !arguments.choosesRun()))
        return request;
    request.problem = problem;
    const std::optional<Count> step = arguments.number("step", 1, largestStep);
    request.step = step.value_or(1);
    if (step) {
        // A moment is enough to refuse a step that a small run lacks.
        const TimeLimit limit(std::chrono::milliseconds(250));
        reachStep(*ComputedTrace::of(*request.problem, saved.codeOptions), step,
                  {limit.token(), {}});
    }
    return request;
}

std::variant<int, WindowRequest> dispatch(const QStringList& words) {
    static const QHash<QString, int (*)(const QStringList&, Output&)> subcommands{
        {"trace", cli::trace},     {"stats", cli::stats},       {"solve", cli::solve},
        {"count", cli::count},     {"code", cli::code},         {"debug", cli::debug},
        {"task", cli::showTask},   {"homework", cli::homework}, {"check", cli::check},
        {"export", cli::exportRun}};
    const QString name = words.value(0);
    const bool wantsHelp = words.contains("--help") || words.contains("-h") || name == "help";
    if (!wantsHelp && !words.contains("--version") && !subcommands.contains(name))
        return requestOf(withoutQtOptions(words));

    // Programs read this output, so it is the same in every locale.
    QLocale::setDefault(QLocale::English);
    Output out;
    int code = 0;
    if (wantsHelp)
        out.line(help());
    else if (words.contains("--version"))
        out.line("nqueens " NQ_VERSION);
    else
        code = subcommands[name](words.mid(1), out);
    out.flush();
    return code;
}

std::unique_ptr<QCoreApplication> applicationFor(int& argc, char** argv) {
    const StartupGuard guard;
    const QLatin1String name(argc > 1 ? argv[1] : "");
    if (name != "export" && name != "homework")
        return std::make_unique<QCoreApplication>(argc, argv);
        // Fonts need a GUI application. On Windows and macOS only the native platform has them all.
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    return std::make_unique<QGuiApplication>(argc, argv);
}

QString explained(const QString& cause) {
    if (cause.contains("connect to display") || cause.contains("wl_display"))
        return tr("There is no display to open the window on. The subcommands need "
                  "none; see nqueens --help.");
    if (cause.contains("find the Qt platform plugin \"wayland"))
        return tr("Qt's Wayland plugin is missing. Install the package qt6-wayland "
                  "(on Fedora, qt6-qtwayland).");
    return tr("Qt cannot start: %1").arg(cause);
}

void explainFatalError(QtMsgType type, const QMessageLogContext& context, const QString& message) {
    // The platform's first complaint names the cause; the fatal one only says that Qt gives up.
    static QString cause;
    const bool ofThePlatform =
        QByteArrayView(context.category).startsWith("qt.qpa") || message.contains("wl_display");
    if (cause.isEmpty() && type != QtDebugMsg && (ofThePlatform || type == QtFatalMsg))
        cause = message.section(u'\n', 0, 0).trimmed();
    if (type != QtFatalMsg)
        return;
    tellUser(explained(cause));
    std::_Exit(badUsage);
}

} // namespace

std::variant<int, WindowRequest> runCommandLine(int argc, char** argv) {
    neverDieUnexplained();
    const std::unique_ptr<QCoreApplication> application = applicationFor(argc, argv);
    std::variant<int, WindowRequest> outcome = 0;
    const QString failure = failureOf([&] {
        try {
            outcome = dispatch(QCoreApplication::arguments().mid(1));
        } catch (const PipeClosed&) {
            // Whoever reads the output has all that they want.
        }
    });
    if (failure.isEmpty())
        return outcome;
    tellUser(failure);
    return badUsage;
}

StartupGuard::StartupGuard() : previous_(qInstallMessageHandler(explainFatalError)) {}

StartupGuard::~StartupGuard() {
    qInstallMessageHandler(previous_);
}

} // namespace nq
