#pragma once

#include "app/base/tr.h"

#include <QMap>
#include <QVersionNumber>

#include <functional>
#include <optional>

namespace nq {

/// A compiler or an interpreter on this machine, as it describes itself.
struct Installation {
    /// Nothing if the tool at that path does not answer as the real one would.
    using Inquiry = std::function<std::optional<Installation>(const QString& path)>;

    /// The first of the commands on the PATH that answers. Throws a Failure that names the package.
    static Installation find(const QStringList& commands, const QString& package,
                             const Inquiry& inquire);
    /// What a tool prints on both its streams; nothing if it fails. It is asked once, and is not
    /// confined, so no word of a person's program may be among the arguments.
    static std::optional<QString> ask(const QString& tool, const QStringList& arguments,
                                      const QByteArray& input = {});
    static QString nullDevice();

    /// Lets a run read a toolchain that was installed with this prefix, but nothing else there.
    void addPrefix(const QString& prefix);
    /// Calls addPrefix() for the folder above a program's `bin`.
    void addProgram(const QString& path);
    /// As in "GCC 12.2.0".
    QString title() const { return name + u' ' + version.toString(); }
    /// All that a run gets of the person's environment is how to find these tools.
    QMap<QString, QString> environment() const;

    QString name;
    QVersionNumber version;
    QString compiler, runner;
    QStringList readable;
    QMap<QString, QString> variables;
    /// Whether it runs JavaScript's ES modules.
    bool runsModules = true;
};

} // namespace nq
