// Each takes the words after its name, returns an exit code, and throws Failure.
#pragma once

#include "app/cli/arguments.h"
#include "app/cli/terminal.h"

namespace nq::cli {

int trace(const QStringList& words, Output& out);
int stats(const QStringList& words, Output& out);
int solve(const QStringList& words, Output& out);
int count(const QStringList& words, Output& out);
int code(const QStringList& words, Output& out);
int check(const QStringList& words, Output& out);
int debug(const QStringList& words, Output& out);
int showTask(const QStringList& words, Output& out);
int homework(const QStringList& words, Output& out);
int exportRun(const QStringList& words, Output& out);

} // namespace nq::cli
