#pragma once

class QAccessibleInterface;
class QObject;
class QString;

namespace nq {

/// Shows a screen reader a LongList as a list of the items that are in view. Null for other
/// objects.
QAccessibleInterface* createAccessibleList(const QString& className, QObject* object);

} // namespace nq
