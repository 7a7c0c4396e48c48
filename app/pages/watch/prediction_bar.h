#pragma once

#include "app/pages/watch/prediction.h"
#include "app/widgets/banner.h"
#include "app/widgets/button.h"

namespace nq {

/// Predict's progress, with the choices of its question or the review of its round.
class PredictionBar : public Banner {
    Q_OBJECT

public:
    explicit PredictionBar(Prediction& prediction, QHBoxLayout* buttons = row({}, {}, 4));

private:
    void refresh();

    Prediction& prediction_;
    std::vector<Button*> choices_;
    Button* skip_;
    Button* reader_;
    Button* again_;
};

} // namespace nq
