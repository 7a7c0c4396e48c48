// The commands that the manual shows do what it says, and its links lead somewhere.
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>

using namespace nq::test;

namespace {

QStringList pagesOfManual() {
    QStringList pages{dataPath("../README.md"), dataPath("../CHANGELOG.md")};
    for (QDirIterator page(dataPath("../docs"), {"*.md"}, QDir::Files,
                           QDirIterator::Subdirectories);
         page.hasNext();)
        pages << page.next();
    return pages;
}

QStringList anchorsOf(const QString& page) {
    static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
    static const QRegularExpression punctuation("[^\\w -]");
    QStringList anchors;
    for (const QRegularExpressionMatch& match : heading.globalMatch(QString(readFile(page))))
        anchors << match.captured(1).toLower().remove(punctuation).replace(u' ', u'-');
    return anchors;
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void everyLinkLeadsSomewhere() {
        static const QRegularExpression link("(?:\\]\\(|src=\")([^)#\"]*)#?([^)\"]*)");
        int links = 0;
        for (const QString& page : pagesOfManual()) {
            for (const QRegularExpressionMatch& match : link.globalMatch(
                     QString(readFile(page)).remove(QRegularExpression("(?s)```.*?```")))) {
                const QString target = match.captured(1).isEmpty()
                                           ? page
                                           : QFileInfo(page).dir().filePath(match.captured(1));
                QVERIFY2(QFileInfo::exists(target) &&
                             (match.captured(2).isEmpty() ||
                              anchorsOf(target).contains(match.captured(2))),
                         qPrintable(page + ": " + match.captured()));
                ++links;
            }
        }
        QVERIFY(links > 50);
    }

    /// A comment that says "wrong" promises the exit code of a wrong answer.
    void everyCommandRuns() {
        NQ_NEEDS_TOOL("python3")
#ifndef Q_OS_LINUX
        QSKIP("These programs are run confined.");
#endif
        static const QRegularExpression block("(?s)```sh\n(.*?)```");
        int commands = 0;
        for (const QString& page : pagesOfManual()) {
            const QTemporaryDir folder;
            QCOMPARE(
                runProgram("cp", {"-r", dataPath("../docs/examples/."), folder.path()}).exitCode,
                0);
            for (const QRegularExpressionMatch& match :
                 block.globalMatch(QString(readFile(page)))) {
                for (const QString& command : match.captured(1).split(u'\n').filter("nqueens ")) {
                    const Outcome outcome = runInShell(NQ_PROGRAM, command, folder.path());
                    QVERIFY2(outcome.exitCode ==
                                 (command.section(" # ", 1).contains("wrong") ? 1 : 0),
                             qPrintable(command + u'\n' + outcome.errors));
                    ++commands;
                }
            }
        }
        QVERIFY(commands > 10);
    }
};

NQ_TEST(ManualTest)
#include "manual_test.moc"
