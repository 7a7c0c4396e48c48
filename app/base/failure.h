#pragma once

#include <QString>

#include <exception>
#include <functional>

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

} // namespace nq
