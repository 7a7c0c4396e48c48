// What the five grammars have in common, under one name each.
#pragma once

#include "app/languages/syntax/syntax_tree.h"

namespace nq::syntax {

/// Whether it is a function, a method, a constructor or a lambda, and has a body.
bool isFunction(SyntaxNode node);
bool isClass(SyntaxNode node);
/// It holds a list of statements.
bool isBlock(SyntaxNode node);
bool isCall(SyntaxNode node);
bool isLoop(SyntaxNode node);
/// An `if` or an `elif`.
bool isBranch(SyntaxNode node);
/// Whether it has one operator between two operands.
bool isBinary(SyntaxNode node);
/// `and` or `or`, however it is spelled.
bool isLogical(SyntaxNode node);
bool isNegation(SyntaxNode node);
bool isComparison(SyntaxNode node);
/// `a.b` or `a->b`.
bool isMember(SyntaxNode node);
/// `=`, `+=` and the like, but no declaration.
bool isAssignment(SyntaxNode node);
bool isSubscript(SyntaxNode node);
bool isName(SyntaxNode node);
bool isInteger(SyntaxNode node);
bool isString(SyntaxNode node);
bool isComment(SyntaxNode node);

/// The last name in `a.b`, `a::b`, `*b` or `b[i]`; of a function, class or parameter, its own; of a
/// call, the callee's. A lambda has that of the variable that it is given to.
QString nameOf(SyntaxNode node);
/// Its parameters, without Python's `self` and C's `void`.
SyntaxNode::List parametersOf(SyntaxNode function);
SyntaxNode::List argumentsOf(SyntaxNode call);
/// The `a` of `a.b()`.
SyntaxNode receiverOf(SyntaxNode call);
/// The operator of a binary or unary expression, an update or an assignment.
SyntaxNode operatorOf(SyntaxNode node);
/// The `a` and the `i` of `a[i]`.
SyntaxNode containerOf(SyntaxNode subscript);
SyntaxNode indexOf(SyntaxNode subscript);
SyntaxNode withoutParentheses(SyntaxNode node);
/// What stands between a string's quotes, with \n and \t as those characters.
QString contentOf(SyntaxNode string);

} // namespace nq::syntax
