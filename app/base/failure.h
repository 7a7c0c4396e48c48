#pragma once

#include "app/base/tr.h"

#include <exception>
#include <functional>
#include <stop_token>

namespace nq {

/// Bad input or a failed write, in one line that names the cause. Whoever started the work catches
/// it and shows it; it never crosses the event loop.
class Failure : public std::exception {
public:
    explicit Failure(QString message) : message_(std::move(message)) {}

    const QString& message() const { return message_; }

private:
    QString message_;
};

/// Runs `work`, and returns its failure's message; empty if it had none. A lack of memory or of
/// threads is a failure too.
QString failureOf(const std::function<void()>& work);

/// For long work that has no result to give when it is stopped. Call it as often as `mustStop`.
void throwIfStopped(const std::stop_token& stop);

} // namespace nq
