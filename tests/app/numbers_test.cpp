#include "app/playback/numbers.h"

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
};

QTEST_GUILESS_MAIN(NumbersTest)
#include "numbers_test.moc"
