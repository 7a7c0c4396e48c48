#include "app/widgets/text_field.h"

#include "app/base/numbers.h"
#include "app/widgets/dialogs.h"

#include <QMimeData>

namespace nq {

int TextField::firstLongLine(const QString& text) {
    int number = 1;
    qsizetype length = 0;
    for (const QChar character : text) {
        number += character == u'\n' ? 1 : 0;
        length = character == u'\n' || character == u'\r' ? 0 : length + 1;
        if (length > longestLine)
            return number;
    }
    return 0;
}

void TextField::insertFromMimeData(const QMimeData* pasted) {
    const int line = firstLongLine(pasted->text());
    if (line == 0)
        return QPlainTextEdit::insertFromMimeData(pasted);
    Dialogs::showError(window(),
                       tr("Line %1 of that text has over %2 characters, which is too long "
                          "to edit. Nothing was pasted.")
                           .arg(grouped(line), grouped(longestLine)));
}

} // namespace nq
