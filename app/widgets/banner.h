#pragma once

#include "app/widgets/layout.h"
#include "app/widgets/live_label.h"

namespace nq {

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
