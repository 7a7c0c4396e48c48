#pragma once

#include "app/lecture/slide_frame.h"
#include "app/paint/key.h"
#include "app/paint/theme.h"

#include <QPainter>

namespace nq {

/// Where the parts of a slide lie. It is laid out small and then enlarged, so that on a projector
/// of 1024 × 768 its least type has 18 pixels, and no line is a hairline.
struct SlideLayout {
    static constexpr QSizeF least{682, 512};
    /// For a phone.
    static constexpr QSizeF leastUpright{370, 560};
    static constexpr int textSize = 12;

    SlideLayout(const QSizeF& size, const SlideFrame& frame, const QFont& font);

    /// The square at a point of the enlarged picture.
    std::optional<Square> squareAt(const QPointF& point, const SlideFrame& frame) const;

    double scale = 1;
    /// Before enlarging.
    QRectF title, place, words, main, panel, key, sentence;
    /// The largest in which the text and the answer fit.
    QFont wordsFont;
    QFont titleFont;

private:
    /// Lays out all but the panels on a page of that size. Returns how many times their room the
    /// words take.
    double placeWords(const QSizeF& size, const SlideFrame& frame, const QFont& font);
};

/// From (0, 0) to `size`.
void paintSlide(QPainter& painter, const QSizeF& size, const SlideFrame& frame, const Theme& theme);

// The parts, in the painter's font, for pages that lay them out themselves.
/// The board with its calls if there is room, the lanes of a race, or the chart.
void paintSlideMain(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                    const Theme& theme);
/// Returns the key to what it has drawn.
Key paintSlideTree(QPainter& painter, const QRectF& whole, const SlideFrame& frame,
                   const Theme& theme);
void paintSlidePanel(QPainter& painter, const QRectF& area, const SlideFrame& frame, Panel panel,
                     const Theme& theme);
/// The lecturer's text, and under it the answer once that is revealed.
void paintSlideWords(QPainter& painter, const QRectF& area, const SlideFrame& frame,
                     const Theme& theme);
double heightOfWords(const SlideFrame& frame, const QFont& font, double width);
/// The marks of its boards and of its tree.
Key keyOf(const SlideFrame& frame, const Theme& theme);

/// As many whole paragraphs of the notes as fit, from that one on, in the painter's font.
void paintNotes(QPainter& painter, const QRectF& area, const QString& html, int first,
                const Theme& theme);

} // namespace nq
