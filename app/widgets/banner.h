#pragma once

#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

namespace nq {

/// A tinted strip that says what is special about a run, with the way back from it.
class Banner : public Card {
    Q_OBJECT

public:
    /// The buttons go beside the text, or below it.
    Banner(const QString& name, Tone tone, QLayout* buttons,
           Qt::Orientation orientation = Qt::Horizontal);

    LiveLabel& label() const { return *label_; }

private:
    LiveLabel* label_;
};

} // namespace nq
