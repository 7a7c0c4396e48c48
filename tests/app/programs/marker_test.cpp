// The whole judge on several threads at once. It is small, since the sanitizers run it too.
#include "app/course/marking/marker.h"
#include "tests/support/class_folder.h"
#include "tests/support/program.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QRegularExpression>
#include <QTemporaryDir>

using namespace nq;
using namespace nq::test;

class MarkerTest : public QObject {
    Q_OBJECT

    QStringList pathsOf(const QStringList& names) const {
        return QStringList(names).replaceInStrings(QRegularExpression("^"), folder_.path() + u'/');
    }

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        NQ_NEEDS_TOOL("python3")
        NQ_NEEDS_TOOL("node")
#ifndef Q_OS_LINUX
        QSKIP("These programs are run confined.");
#endif
        putFiles(folder_.path(),
                 {{"right.py", countingProgram(true)},
                  {"wrong.py", countingProgram(false)},
                  {"crash.js", "function totalNQueens(n) {\n  return queens[n];\n}\n"},
                  {"sleeps.py", "import time\ntime.sleep(99)\n"}});
    }

    void aClassIsMarkedSideBySide() {
        QStringList marks(4);
        Marker().markAll(HandIn::ofPaths(pathsOf({"wrong.py", "right.py", "crash.js", "wrong.py"})),
                         {}, [&](qsizetype place, const Mark& mark, const Review*) {
                             marks[place] = mark.state == Mark::State::Right
                                                ? "right"
                                                : QString::number(mark.line);
                         });
        QCOMPARE(marks.join(u' '), "4 right 2 4");
    }

    void oneProgramHasAllThreads() {
        const RunAnalysis found =
            review(Submission::of(Source::load(folder_.filePath("wrong.py")), true), {}, {})
                .analysis;
        QCOMPARE(found.fault.value().line, 4);
    }

    void stoppingEndsEveryRun() {
        std::stop_source stop;
        int arrived = 0;
        Marker().markAll(
            HandIn::ofPaths(pathsOf({"right.py", "sleeps.py", "sleeps.py", "sleeps.py"})),
            stop.get_token(), [&](auto&&...) {
                ++arrived;
                stop.request_stop();
            });
        QCOMPARE(arrived, 1);
    }
};

NQ_TEST(MarkerTest)
#include "marker_test.moc"
