#pragma once

#include "app/programs/source.h"

#include <QMap>

namespace nq {

/// How one language's programs are built and started. Commands run one folder below the files.
struct Toolchain {
    Q_DECLARE_TR_FUNCTIONS(nq::Toolchain)
public:
    /// `entry` is the function to call with n, as "name" or "Class.name"; empty runs the program.
    static Toolchain of(const Source& source, const QString& entry);
    /// Throws a Failure that says how to get the command's tool, if that is missing.
    static void require(const QStringList& command);

    /// By their names.
    QMap<QString, QString> files;
    QString sourceName;
    /// Empty for an interpreter. In the other two, "%n" stands for n.
    QStringList compile, run, record;
    bool limitsAddressSpace = true;
};

} // namespace nq
