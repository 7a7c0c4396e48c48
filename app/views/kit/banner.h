#pragma once

#include "app/views/kit/commands.h"
#include "app/views/kit/layout.h"
#include "app/views/kit/live_label.h"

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

/// Shows only while the run does not start from the empty board.
class StartBanner : public Banner {
    Q_OBJECT

public:
    explicit StartBanner(const Commands& commands);

    void display(const Problem& problem);
};

} // namespace nq
