// What was written against the released command line keeps working, after the upgrade steps of
// CHANGELOG.md. tests/released/record made the answers with the released program.
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

using namespace nq::test;

class ReleasedTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

private slots:
    void initTestCase() {
        QFileInfoList inputs = QDir(dataPath("app/reader/data")).entryInfoList(QDir::Files);
        inputs.append(QFileInfo(dataPath("saved_runs/version-1.nqueens")));
        for (const QFileInfo& input : inputs)
            QVERIFY(QFile::copy(input.filePath(), folder_.filePath(input.fileName())));
    }

    void answersAsTheReleaseDid_data() {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QByteArray>("output");
        QTest::addColumn<int>("exitCode");
        QByteArray command;
        QByteArray output;
        for (const QByteArray& line : readFile(dataPath("released/command-line.txt")).split('\n')) {
            if (line.startsWith("$ "))
                command = line.mid(2);
            else if (line.startsWith("exit "))
                QTest::newRow(command)
                    << QString(command) << std::exchange(output, {}) << line.mid(5).toInt();
            else
                output += line + '\n';
        }
    }

    void answersAsTheReleaseDid() {
        QFETCH(QString, command);
        QFETCH(QByteArray, output);
        QFETCH(int, exitCode);
        const Outcome now = runInShell(NQ_PROGRAM, command, folder_.path());
        QCOMPARE(now.exitCode, exitCode);
        if (exitCode == 2)
            QCOMPARE(now.errors.count('\n'), 1);

        if (command.endsWith("# words")) {
            QVERIFY(!now.output.isEmpty());
        } else if (output.startsWith('{')) {
            // Objects may gain keys.
            const QList<QJsonObject> released = jsonLines(output);
            const QList<QJsonObject> objects = jsonLines(now.output);
            QCOMPARE(objects.size(), released.size());
            for (qsizetype i = 0; i < released.size(); ++i) {
                for (const QString& key : released[i].keys())
                    QCOMPARE(objects[i][key], released[i][key]);
            }
        } else {
            QCOMPARE(now.output, output);
        }
    }
};

NQ_TEST(ReleasedTest)
#include "released_test.moc"
