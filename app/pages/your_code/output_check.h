#pragma once

#include "app/pages/commands.h"
#include "app/pages/text_source.h"

#include <QLabel>

namespace nq {

class Button;

/// What a program printed: the text on the left, and the verdict with its boards on the right.
class OutputCheck : public QWidget {
    Q_OBJECT

public:
    explicit OutputCheck(Commands& commands);

    TextSource& source() const { return *source_; }
    const BackgroundReader& review() const { return reader_; }

signals:
    void watchRequested(const nq::Problem& problem);
    void boardChosen(const nq::Position& position);

private:
    void showVerdict();

    BackgroundReader reader_{BackgroundReader::Purpose::Answer};
    TextSource* source_;
    QLabel* summary_;
    QLabel* diagnosis_;
    Button* watchMistake_;
};

} // namespace nq
