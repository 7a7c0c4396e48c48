#include "app/pages/watch/prediction_bar.h"

namespace nq {

PredictionBar::PredictionBar(Prediction& prediction, QHBoxLayout* buttons)
    : Banner(tr("Score"), Tone::Active, buttons), prediction_(prediction),
      skip_(new Button(tr("Skip"), [this] { prediction_.skip(); })),
      reader_(new Button(tr("Review the misses"), [this] { prediction_.reviewNextMiss(); })),
      again_(new Button(tr("New round"), [this] { prediction_.beginAnotherRound(); })) {
    constexpr int mostChoices = 3;
    for (int choice = 0; choice < mostChoices; ++choice)
        buttons->addWidget(choices_.emplace_back(new Button(
            {}, [this, choice] { prediction_.choose(choice); }, Button::Look::Primary)));
    for (Button* button : {skip_, reader_, again_})
        buttons->addWidget(button);
    // It keeps its height between questions, so that the board holds still.
    buttons->addStrut(skip_->sizeHint().height());
    connect(&prediction, &Prediction::changed, this, &PredictionBar::refresh);
    hide();
}

void PredictionBar::refresh() {
    const Question* question = prediction_.question();
    for (std::size_t i = 0; i < choices_.size(); ++i) {
        const bool offered = question != nullptr && i < question->choices.size();
        choices_[i]->defaultAction()->setText(offered ? question->choices[i].text : QString());
        choices_[i]->setVisible(offered);
    }
    skip_->setVisible(question != nullptr);
    reader_->defaultAction()->setText(prediction_.reviewing() ? tr("Next miss")
                                                              : tr("Review the misses"));
    reader_->setVisible(prediction_.canReview());
    again_->setVisible(prediction_.roundIsOver());
    label().setText(prediction_.progress());
    setVisible(prediction_.active());
}

} // namespace nq
