#pragma once

#include <QByteArray>

namespace nq {

/// A plain zlib stream. The level goes from 1, the quickest, to 9.
inline QByteArray deflated(const QByteArray& bytes, int level) {
    // Qt puts the length in front.
    return qCompress(bytes, level).sliced(4);
}

/// Empty if it is damaged. It may be 1,032 times as long, so limit what you give it.
inline QByteArray inflated(const QByteArray& stream) {
    return qUncompress(QByteArray(4, '\0') + stream);
}

} // namespace nq
