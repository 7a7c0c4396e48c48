#pragma once

#include "app/drafts/draft_manager.h"
#include "app/pages/window_state.h"
#include "app/pages/your_code/background_judge.h"

#include <QLabel>

namespace nq {

/// Says in one line what Run will do with the current draft, or has done, and lets that be changed.
class LaunchBar : public QWidget {
    Q_OBJECT
public:
    LaunchBar(DraftManager& drafts, const BackgroundJudge& judge, const WindowState& state);

    /// After any change to the draft.
    void guessAgain();

signals:
    void chosen(const nq::Task& task);

private:
    struct Guess {
        ProgramOutline outline;
        Launch launch;
        /// Why there is no launch.
        QString obstacle;
    };

    static Guess guess(const Source& source, const Task& task, const std::stop_token& stop);
    /// The launch of the run on show, which a trial has settled, or else the guessed one.
    const Launch& launch() const;
    void refresh();

    DraftManager& drafts_;
    const BackgroundJudge& judge_;
    const WindowState& state_;
    QLabel* sentence_;
    QWidget* change_ = nullptr;
    Guess guess_;
    Channel channel_{Channel::Priority::Low};
};

} // namespace nq
