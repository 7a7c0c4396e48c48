#pragma once

#include "app/languages/entry.h"
#include "app/languages/toolchains/installation.h"

namespace nq {

/// What a compiler or a run complained of.
struct Diagnostic {
    QString text;
    int line = 0;
    /// The program was refused before it ran, so no other n would fare better.
    bool isCompileError = false;
    /// If it arose in another file of the project than the recorded one. The line is then 0.
    QString otherFile;
};

/// What a build is made of: the program, or a copy with probes or with mutants in it. Quick
/// mutants go without the checks of memory that LeetCode has.
enum class BuildKind : std::uint8_t { Plain, Probes, Mutants, QuickMutants };

/// What is to be built.
struct BuildRequest {
    bool hasMutants() const { return buildKind >= BuildKind::Mutants; }

    const StartFile& start;
    /// The function to call; nothing if the program is run as it is.
    const std::optional<Entry>& entry;
    /// The name of the file that starts the program.
    QString sourceName;
    QByteArray bytes;
    BuildKind buildKind = BuildKind::Plain;
    /// Where the recipe's files will be, and a copy's runtime.
    QString folder;
    /// In a program of several files, the one that is recorded.
    QString recorded;
    QStringList sources, units;
    /// The project's other files, by their paths. The recorded one may be among them.
    QMap<QString, QByteArray> neighbours;
};

/// How to build a program and start it. Commands run in a folder that holds the source.
struct Recipe {
    /// Puts a file of resources/ into the build's folder, and returns its path there.
    QString addResource(const BuildRequest& request, const QString& name);
    /// For the callers that read JSON.
    void passArguments(const BuildRequest& request, const Entry& entry);

    QString sourceName;
    QByteArray source;
    /// Put beside the source.
    QMap<QString, QByteArray> neighbours;
    /// By their paths in the build's folder.
    QMap<QString, QByteArray> files;
    /// Put above the folder in which the program runs.
    QMap<QString, QByteArray> filesAbove;
    /// Tried in turn until one works; none for an interpreter.
    QList<QStringList> compilations;
    /// What a compiler makes of it, if that is to be started directly.
    QString executable;
    /// The sizes follow as arguments.
    QStringList command;
    QMap<QString, QString> environment;
    /// Says what these tools cannot check; empty if there is nothing.
    QString caveat;
};

/// All that differs between languages in running a program. resources/callers/README.md says how
/// an entry is called.
struct Toolchain {
    /// Of those paths, the one at which an error arose; empty if it names none.
    QString fileBlamedIn(const QString& errors, const QStringList& paths) const;

    /// Throws a Failure that says what is missing, and how to get it.
    Installation (*find)();
    Recipe (*recipe)(const Installation& tools, const BuildRequest& request);
    /// From what the compiler, or a run that failed, wrote as errors.
    std::optional<Diagnostic> (*diagnostic)(const QString& errors, const QString& sourceName);
    /// Its reports list the calls from the outermost in.
    bool namesCauseLast = false;
};

/// As Python and JavaScript write it, given how they make an object and spread a list.
QString callIn(const Entry& entry, const QString& makeObject, const QString& spread);

} // namespace nq
