// Patterns of code that several parts of an outline look for.
#pragma once

#include "app/languages/language_table.h"
#include "app/languages/syntax/constructs.h"

#include <QHash>
#include <QSet>

namespace nq {

/// Whether a node's name is one of these, which have spaces between them.
bool isNamed(SyntaxNode node, QStringView names);
/// Whether any name in or below a node is one of these.
bool mentionsAny(SyntaxNode node, QStringView names);
/// The variable that a node adds to, as `found += 1` and `boards.append(b)` do; else null.
SyntaxNode accumulatorOf(SyntaxNode node);
bool isPrinting(SyntaxNode node);
/// For LanguageFacts::lastingNameOf, where variables are declared.
QString lastingDeclaredName(SyntaxNode node);
/// The names of variables, types and fields in or below a node.
QSet<QString> namesIn(SyntaxNode node);

} // namespace nq
