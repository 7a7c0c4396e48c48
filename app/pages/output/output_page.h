#pragma once

#include "app/base/sentence.h"
#include "app/pages/background_reader.h"
#include "app/pages/page.h"
#include "app/pages/text_source.h"
#include "app/widgets/long_list.h"

#include <QLabel>

namespace nq {

class Button;

/// The boards of a checked answer, each with its attacking pairs: first the faulty ones, then the
/// missing ones, then the right ones.
class AnswerList : public LongList {
    Q_OBJECT

public:
    explicit AnswerList(const BackgroundReader& reader);

    Count itemCount() const override;
    QString itemText(Count item) const override;

signals:
    void boardChosen(const nq::Position& position);

protected:
    QSize itemSize() const override;
    void paintItem(QPainter& painter, const QRect& rect, Count item) override;
    void activate(Count item) override { emit boardChosen(rowAt(item).position); }

private:
    struct Row {
        Position position;
        Sentence words;
    };

    Row rowAt(Count item) const;

    const BackgroundReader& reader_;
};

/// What a program printed: the text on the left, and the verdict with its boards on the right.
class OutputPage : public Page {
    Q_OBJECT

public:
    OutputPage(WindowState& state, PageStack& pages);

    const BackgroundReader& review() const { return reader_; }

    Place place() const override;
    void goTo(const Place& place) override;
    /// Takes whatever no other page has taken.
    bool take(const QMimeData& offered) override;
    QString whyNoSlide() const override { return tr("A program's output cannot be a slide."); }
    bool needsTyping() const override { return true; }

private:
    void showVerdict();

    BackgroundReader reader_{BackgroundReader::Purpose::Answer};
    TextSource* source_;
    QLabel* summary_;
    QLabel* diagnosis_;
    QList<QAction*> modes_;
    Button* watchMistake_;
};

} // namespace nq
