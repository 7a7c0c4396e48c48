#include "app/programs/workbench.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/programs/stream_reader.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace nq {

Workbench::Workbench(const Source& source, const QString& entry, const std::stop_token& stop)
    : source_(source), entry_(entry), tools_(Toolchain::of(source, entry)) {
    Toolchain::require(tools_.compile);
    Toolchain::require(tools_.run);
    if (!folder_.isValid())
        throw Failure(tr("Cannot make a scratch folder: %1.").arg(folder_.errorString()));
    for (const auto& [name, text] : tools_.files.asKeyValueRange()) {
        QDir(folder_.path()).mkpath(QFileInfo(name).path());
        Files::write(folder_.filePath(name), text.toUtf8());
    }
    if (tools_.compile.isEmpty())
        return;
    Child compiler = childFor(tools_.compile, 0, Limits::toCompile);
    // Its messages are read below.
    compiler.environment["LC_ALL"] = "C";
    const Child::Outcome outcome = compiler.run([&] { return !stop.stop_requested(); });
    if (outcome.end != Child::End::Exited)
        throw Failure(tr("The compiler did not finish."));
    if (outcome.exitCode == 0)
        return;
    static const QRegularExpression unplaced("(?:error: |(?=undefined reference))(.*)");
    const QString errors = QString::fromUtf8(outcome.errors);
    const QRegularExpressionMatch placed =
        QRegularExpression(
            QRegularExpression::escape(tools_.sourceName) +
            R"(:(\d+):(?:\d+:)? (?:fatal )?(?:error: |(?=undefined reference))(.*)(?:\n.*\n.*\n *(symbol:.*))?)")
            .match(errors);
    compileError_ = placed.hasMatch()
                        ? Complaint{(placed.captured(2) + u' ' + placed.captured(3)).simplified(),
                                    placed.captured(1).toInt()}
                        : Complaint{unplaced.match(errors).captured(1)};
}

Child Workbench::childFor(QStringList command, int n, std::chrono::seconds time) const {
    const QString size = QString::number(n);
    command.replaceInStrings("%n", size);
    const QString folder = folder_.filePath(QStringLiteral("run-%1").arg(++runs_));
    if (command.first().contains(u'/'))
        command.first() = QDir::cleanPath(folder + u'/' + command.first());
    return {command,
            folder,
            time,
            size.toUtf8() + '\n',
            tools_.limitsAddressSpace,
            {{"NQ_SOURCE", tools_.sourceName}, {"NQ_SIZE", size}}};
}

ProgramRun Workbench::run(int n, const std::stop_token& stop) const {
    const Child child = childFor(tools_.run, n, Limits::toRun);
    ProgramRun run{child.run([&] { return !stop.stop_requested(); })};
    if (QFile file(child.folder + "/result.json"); file.open(QIODevice::ReadOnly)) {
        const QJsonObject result =
            QJsonDocument::fromJson(file.read(std::min(file.size(), 8 * Limits::output))).object();
        run.returned = result["returned"];
        if (result.contains("error"))
            run.error = {result["error"].toString().simplified().left(300), result["line"].toInt()};
    }
    QDir(child.folder).removeRecursively();
    return run;
}

Recording Workbench::record(int n, const std::stop_token& stop,
                            const std::function<bool(const Recording&)>& arriving) const {
    Toolchain::require(tools_.record);
    const Child child = childFor(tools_.record, n, Limits::toRecord);
    StreamReader reader(static_cast<int>(source_.text.count(u'\n')) + 1);
    QFile stream(child.folder + "/recording");
    const auto readOn = [&] {
        if (!stream.isOpen() && !stream.open(QIODevice::ReadOnly | QIODevice::Unbuffered))
            return !stop.stop_requested();
        for (QByteArray piece;
             !stop.stop_requested() && !(piece = stream.read(1 << 20)).isEmpty();) {
            if (!reader.add(piece) || !arriving(reader.recording()))
                return false;
        }
        return !stop.stop_requested();
    };
    const Child::Outcome outcome = child.run(readOn);
    reader.recording().partial = !readOn() || outcome.end != Child::End::Exited;
    QDir(child.folder).removeRecursively();
    return std::move(reader.recording());
}

} // namespace nq
