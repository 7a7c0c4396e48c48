#pragma once

#include "app/base/files.h"

namespace nq {

/// A file's bytes, the text that an editor shows for them, and the way back from an edited text.
class OriginalText {
public:
    explicit OriginalText(const QByteArray& bytes);

    /// With "\n" for everything at which Qt's editors begin a new line.
    static QString withPlainLineEnds(QString text);

    const QString& text() const { return text_; }
    /// An unchanged text keeps its bytes. A changed one gets the file's encoding and its first line
    /// ending.
    QByteArray bytesOf(const QString& edited) const;

private:
    QByteArray bytes_;
    Files::Decoded decoded_;
    QString text_;
};

} // namespace nq
