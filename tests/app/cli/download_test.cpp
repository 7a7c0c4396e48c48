// `nqueens debug --class`: the platforms' layouts, archives, notebooks and feedback.
#include "app/base/csv.h"
#include "app/base/failure.h"
#include "app/course/marking/hand_in.h"
#include "app/judge/notebook.h"
#include "tests/support/class_folder.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

using namespace nq;
using namespace nq::test;

namespace {

using NamedFiles = QMap<QString, QByteArray>;

QByteArray notebookOf(const QList<QByteArray>& codeCells) {
    QJsonArray cells{QJsonObject{{"cell_type", "markdown"}, {"source", "# My notes"}}};
    for (const QByteArray& code : codeCells)
        cells << QJsonObject{{"cell_type", "code"}, {"source", QJsonArray{QString(code)}}};
    return QJsonDocument(QJsonObject{{"cells", cells}}).toJson();
}

} // namespace

class DownloadTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return folder_->filePath(name); }

    Outcome debug(const QString& words) const {
        return runInShell(NQ_PROGRAM, "nqueens debug " + words, folder_->path());
    }

    /// Those columns of each row, by their numbers.
    static QStringList columnsOf(const Outcome& outcome, const QList<int>& columns) {
        QStringList rows;
        for (const QStringList& cells : csvRows(QString(outcome.output).trimmed(), u',').mid(1)) {
            QStringList wanted;
            for (const int column : columns)
                wanted << cells.value(column);
            rows << wanted.join(u'|');
        }
        return rows;
    }

    std::optional<QTemporaryDir> folder_;

private slots:
    void initTestCase() {
        NQ_NEEDS_TOOL("python3")
#if !defined(Q_OS_LINUX) || !NQ_HAS_ZIP
        QSKIP("These programs are run confined, and need libzip.");
#endif
    }

    void init() {
        folder_.emplace();
    }

    void eachStudentHasOneRow_data() {
        QTest::addColumn<NamedFiles>("files");
        QTest::addColumn<QStringList>("rows");
        const QByteArray right = countingProgram(true);
        const QByteArray wrong = countingProgram(false);
        const QByteArray search = countingSearch(true);
        const QByteArray main =
            "from search import count\nprint(count(int(input())), 'solutions')\n";
        QTest::newRow("Canvas") << NamedFiles{{"ann_1001_5001_queens.py", wrong},
                                              {"de_la_bob_LATE_1002_5002_main-1.py", main},
                                              {"de_la_bob_LATE_1002_5003_search-12.py", search},
                                              {"cy_1003_text.html", "<p>"},
                                              {"ann_1004_5004_q.ipynb", notebookOf({right})}}
                                << QStringList{"ann (1001)|wrong|0", "ann (1004)|right|1", "cy||",
                                               "de_la_bob|right|1"};
        QTest::newRow("Canvas, anonymous")
            << NamedFiles{{"anon_a1B2c_5001_q.py", right}, {"LATE_anon_x9Y8z_5002_q.py", wrong}}
            << QStringList{"anon_a1B2c|right|1", "LATE_anon_x9Y8z|wrong|0"};
        QTest::newRow("Blackboard")
            << NamedFiles{{"Lab_3_a_n_attempt_2026-10-01-12-00-00.txt", "Name"},
                          {"Lab_3_a_n_attempt_2026-10-01-12-00-00_old.py", wrong},
                          {"Lab_3_a_n_attempt_2026-10-02-09-00-00_new_q.py", right},
                          {"Lab_3_bob_attempt_2026-10-01-12-00-01_main.py", main},
                          {"Lab_3_bob_attempt_2026-10-01-12-00-01_search.py", search}}
            << QStringList{"a_n|right|1", "bob|right|1"};
        QTest::newRow("Moodle")
            << NamedFiles{{"Zoë Å_101_assignsubmission_file/q.py", wrong},
                          {"Zoë Å_101_assignsubmission_onlinetext/onlinetext.html", "<p>"},
                          {"Bob B_102_assignsubmission_file_/src/main.py", main},
                          {"Bob B_102_assignsubmission_file_/src/search.py", search},
                          {"Cy_103_assignsubmission_file_main.py", main},
                          {"Cy_103_assignsubmission_file_search.py", search}}
            << QStringList{"Bob B|right|1", "Cy|right|1", "Zoë Å|wrong|0"};
        QTest::newRow("Gradescope")
            << NamedFiles{{"assignment_7_export/submission_11/q.py", right},
                          {"assignment_7_export/submission_12/q.py", wrong},
                          {"assignment_7_export/submission_metadata.yml",
                           "---\nsubmission_11:\n  :submitters:\n  - :name: Ann A\n    :sid: '1'\n "
                           " - :sid: '2'\n    :name: 'Bob O''B'\n  :history:\n  - :submitters:\n   "
                           " - :name: Ann A\nsubmission_12:\n  :submitters:\n  - :name: Cy\n"}}
            << QStringList{"Ann A, Bob O'B|right|1", "Cy|wrong|0"};
        QTest::newRow("no platform")
            << NamedFiles{{"lab_3_1_ann.py", right},
                          {"lab_3_2_bob.py", wrong},
                          {"cy/main.py", main},
                          {"cy/search.py", search},
                          {"__MACOSX/._cy", ""}}
            << QStringList{"cy|right|1", "lab_3_1_ann.py|right|1", "lab_3_2_bob.py|wrong|0"};
    }

    void eachStudentHasOneRow() {
        QFETCH(NamedFiles, files);
        QFETCH(QStringList, rows);
        putFiles(path("week"), files);
        zipFolder(path("week"));
        const Outcome ofFolder = debug("--class week --csv --n 5");
        QVERIFY(ofFolder.output.startsWith("file,verdict,n,kind,line,text,student,passed,tests\n"));
        QCOMPARE(columnsOf(ofFolder, {6, 1, 7}), rows);
        QCOMPARE(debug("--class week.zip --csv --n 5").output, ofFolder.output);
    }

    void aBadArchiveCostsOnlyItsOwnRow() {
        putFiles(path("week"), {{"broken.zip", "PK\3\4 and no more"}});
        putFiles(path(""), {{"right.py", countingProgram(true)}});
        const QString add =
            QStringLiteral("zip.write(os.path.dirname(sys.argv[1]) + '/../right.py', %1)\n");
        makeZip(path("week/above.zip"), "zip.writestr('a/../../escaped.py', 'x')");
        makeZip(path("week/absolute.zip"),
                "zip.writestr(zipfile.ZipInfo(os.path.dirname(sys.argv[1]) + '/escaped.py'), 'x')");
        makeZip(path("week/bomb.zip"), "zip.writestr('q.py', bytes(70 << 20))");
        makeZip(path("week/crowd.zip"), "for i in range(2001): zip.writestr(f'{i}.txt', '')");
        makeZip(path("week/deep.zip"),
                "data = b''\nfor _ in range(4):\n    out = io.BytesIO()\n"
                "    with zipfile.ZipFile(out, 'w') as inner: inner.writestr('in.zip', data)\n"
                "    data = out.getvalue()\nzip.writestr('in.zip', data)");
        makeZip(path("week/good.zip"), add.arg("'work\\\\q.py'") +
                                           "for i in range(2001): zip.writestr(f'env/lib/{i}.py', "
                                           "'')\nzip.writestr('env/pyvenv.cfg', '')");
        makeZip(path("week/link.zip"),
                "link = zipfile.ZipInfo('q.py')\nlink.create_system = 3\nlink.external_attr = "
                "0o120777 << 16\nzip.writestr(link, '../../right.py')");
        zipFolder(path("week"));
        const QStringList causes{"leads out of its folder", "leads out of its folder",
                                 "limit of 64 MB",          "Cannot open broken.zip",
                                 "limit of 2,000 files",    "limit of 3 archives",
                                 "Right for n = 4",         "links are not followed"};
        for (const QString download : {"week", "week.zip"}) {
            const QStringList texts = columnsOf(debug("--n 4 --csv --class " + download), {5});
            QCOMPARE(texts.size(), causes.size());
            for (qsizetype place = 0; place < texts.size(); ++place)
                QVERIFY2(texts[place].contains(causes[place]) && !texts[place].contains("nqueens-"),
                         qPrintable(texts[place]));
        }
        QVERIFY(!QFileInfo::exists(path("week/escaped.py")));
        QVERIFY(debug("--class week/broken.zip").errors.contains("Cannot open broken.zip"));
    }

    void aNotebooksFaultIsNamedByItsCell() {
        putFiles(path(""),
                 {{"q.ipynb", notebookOf({"%matplotlib inline\n!pip list", "%%bash\nls -l",
                                          "%%time\n" + countingProgram(false)})},
                  {"cut.ipynb", "{\"cells"}});
        const QString report = debug("q.ipynb").output;
        QVERIFY2(report.contains("In the notebook, line 14 is line 5 of cell 4."),
                 qPrintable(report));
        QVERIFY(failureOf([&] {
                    Notebook::programIn(path("cut.ipynb"));
                }).contains("is damaged, or is not a notebook"));
    }

    void aModelAnswerSetsTheTaskOfEveryRow() {
        const QByteArray model =
            "def pairs(n):\n    return [[a, b] for a in range(n) for b in range(a)]\n";
        putFiles(path(""),
                 {{"model.py", model},
                  {"wrong.py", countingProgram(false)},
                  {"week/ann.py", model},
                  {"week/bob.py", QByteArray(model).replace("range(a)", "range(a % 2)")}});
        const Outcome marked =
            debug("--class week --csv --model model.py --call 'pairs(2)' --call 'pairs(3)'");
        QCOMPARE(columnsOf(marked, {6, 1, 7, 8}),
                 (QStringList{"ann.py|right|2|2", "bob.py|wrong|1|2"}));
        QCOMPARE(marked.errors, "");
        QVERIFY(debug("--class week --model model.py").errors.contains("or with --call"));
        QVERIFY(debug("--class week --model wrong.py")
                    .errors.contains("The model answer does not pass its own task"));
        QVERIFY(debug("--class week").errors.contains("the aim of each program is guessed"));
    }

    void feedbackKeepsNamesAsTextAndStudentsApart() {
        putFiles(path("week"), {{"=<b>Ann_1_assignsubmission_file/q.py",
                                 countingProgram(false) + "# secret of the first\n"},
                                {"CON_2_assignsubmission_file/q.py",
                                 countingProgram(true) + "# secret of the second\n"},
                                {"a:b_3_assignsubmission_file/q.txt", ""},
                                {"A?B_4_assignsubmission_file/q.txt", ""}});
        const Outcome marked = debug("--class week --csv --feedback back");
        QCOMPARE(columnsOf(marked, {6}).first(), "'=<b>Ann");
        QCOMPARE(QDir(path("back")).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name),
                 (QStringList{"=_b_Ann", "A_B (2)", "CON_", "a_b"}));
        const QString page = Files::read(path("back/=_b_Ann/feedback.html"), 1 << 20);
        for (const char* part : {"=&lt;b&gt;Ann", "Wants the number of solutions",
                                 "The test that fails", "attacks it", "4 | if all("})
            QVERIFY2(page.contains(part), qPrintable(page));
        const QByteArray recording = Files::read(path("back/=_b_Ann/recording.nqueens"), 1 << 24);
        QVERIFY(recording.contains("of the first") && !recording.contains("of the second") &&
                !page.contains("CON"));
        QCOMPARE(QDir(path("back/CON_")).entryList(QDir::Files), QStringList{"feedback.html"});
        QVERIFY(debug("--class week --feedback back").errors.contains("is not empty"));
    }
};

NQ_TEST(DownloadTest)
#include "download_test.moc"
