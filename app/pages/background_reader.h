#pragma once

#include "app/answers/checked_answer.h"
#include "app/base/channel.h"

#include <memory>

namespace nq {

/// Reads a pasted text or a file in the background, again whenever a choice changes: as an answer
/// to check, or as one position.
class BackgroundReader : public QObject {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Answer, Position };

    explicit BackgroundReader(Purpose purpose);

    void setText(const QString& text);
    void setFile(const QString& path);
    void setOptions(const ReadOptions& options);
    void setMode(Mode mode);
    Mode mode() const { return mode_; }

    /// At most one of these three holds something.
    const CheckedAnswer* answer() const { return outcome_.answer.get(); }
    const std::optional<ParsedText>& position() const { return outcome_.position; }
    const QString& error() const { return outcome_.error; }
    /// The ways in which the text reads, if they differ in their results.
    const QStringList& readings() const { return readings_; }
    /// From 1. It holds until the text or an option changes.
    void chooseReading(int reading);
    /// The reading taken, in words; empty if there is none.
    QString howRead() const;

    bool busy() const { return channel_.busy(); }
    double fractionDone() const { return fractionDone_; }
    void stop();

signals:
    void changed();

private:
    struct Outcome {
        std::shared_ptr<const CheckedAnswer> answer;
        std::optional<ParsedText> position;
        QString error;
        QStringList readings;
    };

    void readAfresh();
    void read();

    Purpose purpose_;
    QString text_;
    QString file_;
    ReadOptions options_;
    Mode mode_ = Mode::All;
    Outcome outcome_;
    QStringList readings_;
    double fractionDone_ = 0;
    Channel channel_;
};

} // namespace nq
