#include "app/widgets/sentence_view.h"

#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <utility>

namespace nq {

SentenceView::SentenceView(const QString& name, Qt::Alignment alignment)
    : Canvas(QAccessible::StaticText, name), alignment_(alignment) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void SentenceView::setSentence(const Sentence& sentence, bool isAnnounced, const QString& aside) {
    const bool isSameAside = std::exchange(aside_, aside) == aside;
    if (std::exchange(sentence_, sentence) == sentence && isSameAside)
        return;
    update();
    if (isAnnounced)
        announceIfShown();
}

void SentenceView::announceIfShown() {
    if (isVisible())
        announce(aside_);
}

void SentenceView::setLeastHeight(int pixels) {
    if (std::exchange(leastHeight_, pixels) != pixels)
        updateGeometry();
}

QString SentenceView::spokenValue() const {
    return sentence_.text + u' ' + sentence_.reason;
}

QSize SentenceView::sizeHint() const {
    return {0, std::max(leastHeight_, em(this, 3.2))};
}

void SentenceView::paint(QPainter& painter) {
    paintSentence(painter, rect(), sentence_, theme(), alignment_);
}

} // namespace nq
