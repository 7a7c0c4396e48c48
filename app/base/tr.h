#pragma once

#include <QCoreApplication>

namespace nq {

/// QObject::tr(), for all that is not a QObject. Inside a class, write a plural as nq::tr(), or
/// lupdate files it under the name of the class, where this function does not find it.
inline QString tr(const char* text, const char* disambiguation = nullptr, int n = -1) {
    return QCoreApplication::translate("nq", text, disambiguation, n);
}

} // namespace nq
