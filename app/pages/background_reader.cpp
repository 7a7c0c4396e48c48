#include "app/pages/background_reader.h"

#include "app/base/files.h"
#include "app/base/read_errors.h"
#include "solver/positions/parsing/telling.h"

namespace nq {

BackgroundReader::BackgroundReader(Purpose purpose) : purpose_(purpose) {
    connect(&channel_, &Channel::failed, this, [this](const QString& message) {
        outcome_.error = message;
        emit changed();
    });
}

void BackgroundReader::setText(const QString& text) {
    text_ = text;
    file_.clear();
    review();
}

void BackgroundReader::setFile(const QString& path) {
    text_.clear();
    file_ = path;
    review();
}

void BackgroundReader::setOptions(const ReadOptions& options) {
    options_ = options;
    review();
}

void BackgroundReader::setMode(Mode mode) {
    mode_ = mode;
    review();
}

QString BackgroundReader::howRead() const {
    if (const CheckedAnswer* checked = answer())
        return Reader::howRead(checked->reading);
    return position() ? Reader::howRead(*position()) : QString();
}

void BackgroundReader::stop() {
    if (!busy())
        return;
    channel_.cancel();
    outcome_.error = ReadErrors::explain(ReadError{.cause = ReadError::Cause::Stopped});
    emit changed();
}

void BackgroundReader::review() {
    channel_.cancel();
    outcome_ = {};
    fractionDone_ = 0;
    const auto showProgress = [this](double done) {
        fractionDone_ = done;
        emit changed();
    };
    const auto read = [purpose = purpose_, text = text_, file = file_, options = options_,
                       mode = mode_, showProgress](Task& task) {
        const ProgressAndStop progress = task.progress(showProgress);
        Outcome outcome;
        Files::refuseStream(file);
        const QByteArray utf8 = file.isEmpty() ? text.toUtf8() : Reader::load(file);
        if (purpose == Purpose::Position)
            outcome.position = Reader::start(utf8, options, progress);
        else
            outcome.answer =
                std::make_shared<CheckedAnswer>(Reader::check(utf8, options, mode, progress));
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
