#include "app/base/numbers.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <QStringLiteral>
#include <QTranslator>

#include <cmath>

namespace nq {

namespace {

void setUpEnglish() {
    auto* plurals = new QTranslator(QCoreApplication::instance());
    if (!plurals->load(":/translations/nqueens_en.qm"))
        qFatal("The English plurals are not among the resources");
    QCoreApplication::installTranslator(plurals);
    // The C locale groups no digits, and eleven of them in a row are hard to read.
    if (QLocale().language() == QLocale::C)
        QLocale::setDefault(QLocale::English);
}
Q_COREAPP_STARTUP_FUNCTION(setUpEnglish)

QString twoFigures(double number) {
    const double rounded = number < 9.95 ? std::round(number * 10) / 10 : std::round(number);
    return QLocale().toString(rounded, 'f', rounded == std::floor(rounded) ? 0 : 1);
}

} // namespace

QString grouped(Count number) {
    return QLocale().toString(static_cast<qlonglong>(number));
}

std::optional<Count> wholeNumberIn(const QString& text) {
    static const QRegularExpression inThrees(R"((*UCP)^\d{1,3}([,_\s]\d{3})+$)");
    QString digits = text.trimmed();
    if (inThrees.match(digits).hasMatch())
        digits.removeIf([](QChar character) { return !character.isDigit(); });
    bool isNumber = false;
    const Count number = QLocale().toLongLong(digits, &isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

QString signedNumber(Count number) {
    return QString::number(number).replace(u'-', u'−');
}

QString superscript(int number) {
    QString text = QString::number(number);
    for (QChar& digit : text)
        digit = QStringView(u"⁰¹²³⁴⁵⁶⁷⁸⁹")[digit.digitValue()];
    return text;
}

QString roughly(double number) {
    if (number < 1000)
        return twoFigures(number);
    const double unit = std::pow(10, std::floor(std::log10(number)) - 1);
    number = std::round(number / unit) * unit;
    if (number < 1e6)
        return twoFigures(number);
    if (number < 1e9)
        return tr("%1 million").arg(twoFigures(number / 1e6));
    if (number < 1e12)
        return tr("%1 billion").arg(twoFigures(number / 1e9));
    if (number < 1e15)
        return tr("%1 trillion").arg(twoFigures(number / 1e12));
    // Rounding may have carried into another digit; the factor guards against a hair below it.
    const int exponent = static_cast<int>(std::log10(number * 1.001));
    return QStringLiteral("%1 × 10%2")
        .arg(twoFigures(number / std::pow(10, exponent)), superscript(exponent));
}

QString amount(double number) {
    return number < 1e15 ? grouped(std::llround(number)) : tr("about %1").arg(roughly(number));
}

QString roughDuration(double seconds) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    constexpr double year = 365.25 * day;
    const auto whole = [=](double unit) { return static_cast<int>(std::ceil(seconds / unit)); };
    if (seconds < 2 * minute)
        return tr("%n second(s)", nullptr, whole(1));
    if (seconds < 2 * hour)
        return tr("%n minute(s)", nullptr, whole(minute));
    if (seconds < 2 * day)
        return tr("%n hour(s)", nullptr, whole(hour));
    if (seconds < 2 * year)
        return tr("%n day(s)", nullptr, whole(day));
    return tr("%1 years").arg(roughly(seconds / year));
}

int pluralOf(Count number) {
    constexpr Count million = 1'000'000;
    return static_cast<int>(number < million ? number : million + number % million);
}

} // namespace nq
