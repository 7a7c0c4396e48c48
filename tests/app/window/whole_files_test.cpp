// Every file that the program writes is whole, or the old one stands and the cause is named.
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/export/export.h"
#include "app/lecture/recovery_copy.h"
#include "app/window/settings.h"
#include "solver/names.h"
#include "tests/support/full_disk.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QFileInfo>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <set>

using namespace nq;
using namespace nq::test;

namespace {

QStringList everythingIn(const QString& folder) {
    return QDir(folder).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
}

/// Evenly spread, and dense around the end of the file and of Qt's buffer.
std::set<qint64> limitsBelow(qint64 size) {
    std::set<qint64> limits{1, 16'383, 16'384, 16'385};
    for (int part = 0; part < 8; ++part)
        limits.insert({size * part / 8, size - (1 << part), size - 3});
    std::erase_if(limits, [size](qint64 limit) { return limit < 0 || limit >= size; });
    return limits;
}

SavedRun longLecture() {
    SavedRun run;
    for (int step = 1; step <= 300; ++step)
        run.slides.push_back({{.n = 9}, step, step, "A caption"});
    return run;
}

} // namespace

class WholeFilesTest : public QObject {
    Q_OBJECT

    void holdToAFullDisk(const QString& path, const std::function<void()>& write,
                         const QString& cause = qt_error_string(EFBIG)) {
        NQ_NEEDS_FULL_DISK()
        write();
        const qint64 size = QFileInfo(path).size();
        QVERIFY(size > 200);
        const QStringList neighbours = everythingIn(QFileInfo(path).path());
        for (const qint64 room : limitsBelow(size)) {
            Files::write(path, "old");
            const QString failure = (FullDisk(room), failureOf(write));
            QCOMPARE(failure, QString("Cannot write %1: %2.").arg(path, cause));
            QCOMPARE(readFile(path), "old");
            QCOMPARE(everythingIn(QFileInfo(path).path()), neighbours);
        }
        QCOMPARE((FullDisk(size + 32), failureOf(write)), "");
        QCOMPARE(QFileInfo(path).size(), size);
    }

    QTemporaryDir folder_;

private slots:
    void savedRuns() {
        const QString path = folder_.filePath("lecture.nqueens");
        holdToAFullDisk(path, [&] { SavedRun().save(path); });
        holdToAFullDisk(path, [&] { longLecture().save(path); });
    }

    void recoveryCopies() {
        const QString folder = folder_.filePath("recovery");
        RecoveryCopy copy(folder);
        const auto keep = [&] { copy.keep({longLecture(), {}}); };
        keep();
        holdToAFullDisk(QDir(folder).entryInfoList({"*.nqueens"}).at(0).filePath(), keep);
    }

    void solutions() {
        const QString path = folder_.filePath("solutions.txt");
        const SharedTrace trace = ComputedTrace::of({.n = 11, .mode = Mode::All});
        for (const Format format : {Format::Grid, Format::LeetCode, Format::Columns, Format::Fen})
            holdToAFullDisk(path, [&] { saveSolutions(path, *trace, format, false, 2680, {}); });
    }

    void exports_data() {
        QTest::addColumn<FileType>("type");
        for (const FileType type :
             {FileType::Png, FileType::Svg, FileType::Pdf, FileType::Gif, FileType::Html})
            QTest::newRow(nameOf(type)) << type;
    }

    void exports() {
        QFETCH(FileType, type);
        if (const QString why = whyUnavailable(type); !why.isEmpty())
            QSKIP(qPrintable(why));
        const QString path = folder_.filePath(QString("figure.") + nameOf(type));
        holdToAFullDisk(path, [&] { exportTo(path, {.type = type, .from = 9, .count = 1}); });
    }

    void settings() {
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder_.path());
        const Settings chosen{.problem = {.n = 11},
                              .geometry = QByteArray("\0\xff;\"\n", 5),
                              .panels = {Panel::Notes, Panel::Code, true},
                              .recentFiles = {"/a, b/♛.nqueens", "/[zEnd]"}};
        holdToAFullDisk(
            Settings::path(), [&] { chosen.save(); }, "there is no room for it");
        chosen.save();
        const Settings loaded = Settings::load();
        QCOMPARE(loaded.problem.n, 11);
        QCOMPARE(loaded.geometry, chosen.geometry);
        QVERIFY(loaded.panels == chosen.panels);
        QCOMPARE(loaded.recentFiles, chosen.recentFiles);
    }

    void aRunTooLargeToOpenIsNotSaved() {
        const QString path = folder_.filePath("huge.nqueens");
        SavedRun().save(path);
        SavedRun huge;
        huge.slides = {{{}, 1, 1, QString(SavedRun::largestFile, u'x')}};
        QVERIFY(failureOf([&] { huge.save(path); }).contains("could not be opened"));
        QVERIFY(SavedRun::load(path) == SavedRun());
    }
};

NQ_TEST(WholeFilesTest)
#include "whole_files_test.moc"
