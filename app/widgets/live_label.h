#pragma once

#include "app/base/sentence.h"
#include "app/widgets/canvas.h"
#include "app/widgets/layout.h"

namespace nq {

/// One line of plain text that may change every frame without moving its neighbours. What does not
/// fit is elided, and shown whole in a tooltip.
class LiveLabel : public Canvas {
    Q_OBJECT

public:
    explicit LiveLabel(const QString& name, Qt::Alignment alignment = Qt::AlignLeft);

    /// Without a tone, in the colour of ordinary text.
    void setText(const QString& text, std::optional<Tone> tone = {});
    const QString& text() const { return text_; }
    /// Keeps the room that this text needs, and no more.
    void reserve(const QString& widest);
    /// In a compact window, it takes more lines rather than elide its text.
    void setWraps();
    /// For a label on a banner of this tone.
    void setTinted(Tone tone) { tint_ = tone; }

    QString spokenValue() const override { return text_; }
    QSize sizeHint() const override;
    bool hasHeightForWidth() const override;
    int heightForWidth(int width) const override;

protected:
    void paint(QPainter& painter) override;
    bool event(QEvent* event) override;

private:
    Qt::Alignment alignment_;
    QString text_;
    QString widest_;
    std::optional<Tone> tone_, tint_;
    bool wraps_ = false;
};

/// A tinted strip that says what is special about a run, with the way back from it.
class Banner : public Card {
    Q_OBJECT

public:
    Banner(const QString& name, Tone tone, QLayout* buttons);

    LiveLabel& label() const { return *label_; }

private:
    LiveLabel* label_;
};

} // namespace nq
