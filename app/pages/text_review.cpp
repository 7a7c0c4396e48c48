#include "app/pages/text_review.h"

#include "app/base/files.h"
#include "app/base/read_errors.h"
#include "solver/positions/parsing/telling.h"

namespace nq {

TextReview::TextReview(Purpose purpose) : purpose_(purpose) {
    connect(&channel_, &Channel::failed, this, [this](const QString& message) {
        outcome_.error = message;
        emit changed();
    });
}

void TextReview::setText(const QString& text) {
    text_ = text;
    file_.clear();
    review();
}

void TextReview::setFile(const QString& path) {
    text_.clear();
    file_ = path;
    review();
}

void TextReview::setOptions(const ReadOptions& options) {
    options_ = options;
    review();
}

void TextReview::setMode(Mode mode) {
    mode_ = mode;
    review();
}

QString TextReview::howRead() const {
    if (const CheckedAnswer* checked = answer())
        return Reader::howRead(checked->reading);
    return position() ? Reader::howRead(*position()) : QString();
}

void TextReview::stop() {
    if (!busy())
        return;
    channel_.cancel();
    outcome_.error = ReadErrors::explain(ReadError{.cause = ReadError::Cause::Stopped});
    emit changed();
}

void TextReview::review() {
    channel_.cancel();
    outcome_ = {};
    fractionDone_ = 0;
    const auto showProgress = [this](double done) {
        fractionDone_ = done;
        emit changed();
    };
    const auto read = [purpose = purpose_, text = text_, file = file_, options = options_,
                       mode = mode_, showProgress](Task& task) {
        const Supervision supervision = task.supervision(showProgress);
        Outcome outcome;
        Files::refuseStream(file);
        const QByteArray utf8 = file.isEmpty() ? text.toUtf8() : Reader::load(file);
        if (purpose == Purpose::Position)
            outcome.position = Reader::start(utf8, options, supervision);
        else
            outcome.answer =
                std::make_shared<CheckedAnswer>(Reader::check(utf8, options, mode, supervision));
        return outcome;
    };
    if (!text_.isEmpty() || !file_.isEmpty()) {
        channel_.post(read, [this](Outcome outcome) {
            outcome_ = std::move(outcome);
            emit changed();
        });
    }
    emit changed();
}

} // namespace nq
