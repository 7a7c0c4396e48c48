#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "tests/support/suite.h"

#include <QLocale>
#include <QTest>

using namespace nq;

class NumbersTest : public QObject {
    Q_OBJECT

private slots:
    void aStepNumberIsReadAsItIsShownOrTyped() {
        constexpr Count step = 19'178'647'472;
        for (const char* name : {"en_US", "de_DE", "fr_FR", "de_CH", "en_IN", "ar_EG"}) {
            QLocale::setDefault(QLocale(QString(name)));
            for (const QString& text : QStringList{grouped(step), "19178647472", " 19,178,647,472 ",
                                                   "19_178_647_472", "19 178 647 472"})
                QVERIFY2(wholeNumberIn(text) == step, qPrintable(name + (": " + text)));
            for (const char* text : {"", "1 2", "4.5", "4,5", "1e3", "12x", "9223372036854775808"})
                QVERIFY2(!wholeNumberIn(text), qPrintable(QString("%1: %2").arg(name, text)));
        }
    }

    void numbersReadWell() {
        QLocale::setDefault(QLocale::English);
        QCOMPARE(roughly(19'178'647'472), "19 billion");
        QCOMPARE(roughly(999'999), "1 million");
        QCOMPARE(roughly(3.14e17), "3.1 × 10¹⁷");
        QCOMPARE(roughly(9.96e17), "1 × 10¹⁸");
        QCOMPARE(roughly(9.96e14), "1 × 10¹⁵");
        QCOMPARE(roughDuration(0.2), "1 second");
        QCOMPARE(Wording::tries(4'000'000'001), "4,000,000,001 tries");
        QLocale::setDefault(QLocale::German);
        QCOMPARE(grouped(1'234'567), "1.234.567");
        QLocale::setDefault(QLocale::English);
    }
};

NQ_TEST(NumbersTest)
#include "numbers_test.moc"
