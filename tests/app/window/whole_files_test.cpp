// Every file that the program writes is whole, or the old one stands and the cause is named.
#include "app/base/board_writer.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/export/export.h"
#include "app/window/recovery.h"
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
        run.slides.push_back({Place{.problem = {.n = 9}, .step = step}, step, "A caption"});
    return run;
}

} // namespace

class WholeFilesTest : public QObject {
    Q_OBJECT

    void holdToAFullDisk(const QString& path, const std::function<void()>& write) {
        NQ_NEEDS_FULL_DISK()
        write();
        const qint64 size = QFileInfo(path).size();
        QVERIFY(size > 200);
        const QStringList neighbours = everythingIn(QFileInfo(path).path());
        for (const qint64 room : limitsBelow(size)) {
            Files::write(path, "old");
            const QString failure = (FullDisk(room), failureOf(write));
            QCOMPARE(failure, QString("Cannot write %1: %2.").arg(path, qt_error_string(EFBIG)));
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
        const Settings chosen{
            .places = {{PageKind::Watch,
                        {.problem = {.n = 11}, .panel = Panel::Notes, .secondPanel = Panel::Code}}},
            .geometry = QByteArray("\0\xff;\"\n", 5),
            .recentFiles = {"/a, b/♛.nqueens", "/b"}};
        holdToAFullDisk(Settings::path(), [&] { chosen.save(); });
        chosen.save();
        const Settings loaded = Settings::load();

        QCOMPARE(loaded.geometry, chosen.geometry);
        QVERIFY(loaded.places == chosen.places);
        QCOMPARE(loaded.recentFiles, chosen.recentFiles);
    }

    void theSettingsOfEarlierReleasesOpenWhole_data() {
        QTest::addColumn<QByteArray>("furtherKeys");
        QTest::addColumn<bool>("isLater");
        QTest::newRow("with one variant") << QByteArray() << false;
        QTest::newRow("with two")
            << QByteArray("variant=textbook\nstyle=scan\ncountFrom=1\ncolumnsFirst=true\n"
                          "panel=notes\nsecondPanel=code\nsplit=false\n")
            << true;
    }

    void theSettingsOfEarlierReleasesOpenWhole() {
        QFETCH(QByteArray, furtherKeys);
        QFETCH(bool, isLater);
        const QTemporaryDir home;
        QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, home.path());
        QVERIFY(QDir(home.path()).mkdir("nqueens"));
        Files::write(home.filePath("nqueens/nqueens.ini"),
                     "[General]\nn=9\nmode=first\nstrategy=min-conflicts\nseed=2147483647\n"
                     "speed=2.5\nlanguage=c\ntheme=dark\ntextPercent=120\nbyLine=true\n"
                     "reducedMotion=true\ngeometry=@ByteArray(\\x1\\xd9\\0)\n"
                     "recentFiles=/only.nqueens\n" +
                         furtherKeys);
        for (const bool savedAgain : {false, true}) {
            QCOMPARE(QFileInfo::exists(Settings::path()), savedAgain);
            const Settings loaded = Settings::load();
            const Place& place = loaded.places.at(PageKind::Watch);
            QVERIFY(place.problem ==
                    (Problem{.n = 9,
                             .strategy = Strategy::MinConflicts,
                             .seed = largestSeed,
                             .variant = isLater ? Variant::Textbook : Variant::Greedy}));
            QVERIFY(loaded.speed == 2.5 && place.byLine && loaded.appearance.reducedMotion);
            QCOMPARE(nameOf(loaded.appearance.themeChoice), "dark");
            QCOMPARE(loaded.appearance.textPercent, 120);
            QCOMPARE(loaded.geometry, QByteArray("\x1\xd9\0", 3));
            QCOMPARE(loaded.recentFiles, QStringList{"/only.nqueens"});
            QVERIFY(place.codeOptions == (isLater
                                              ? CodeOptions{Language::C, CodeStyle::Scan, {true, 1}}
                                              : CodeOptions{Language::C}));
            QVERIFY(place.panels() == std::vector{isLater ? Panel::Notes : Panel::Code} &&
                    place.splitsIfRoom == !isLater);
            loaded.save();
        }
    }

    void aRunTooLargeToOpenIsNotSaved() {
        const QString path = folder_.filePath("huge.nqueens");
        SavedRun().save(path);
        SavedRun huge;
        huge.slides = {{Place{.problem = {}, .step = 1}, 1, QString(SavedRun::largestFile, u'x')}};
        QVERIFY(failureOf([&] { huge.save(path); }).contains("could not be opened"));
        QVERIFY(SavedRun::load(path) == SavedRun());
    }
};

NQ_TEST(WholeFilesTest)
#include "whole_files_test.moc"
