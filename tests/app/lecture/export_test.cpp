// Writes each kind of file, reads it back, and compares what it shows with the steps.
#include "app/algorithms/algorithm.h"
#include "app/algorithms/code_options.h"
#include "app/algorithms/statement.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/lecture/export/export.h"
#include "app/lecture/export/pages.h"
#include "app/lecture/export/svg.h"
#include "app/lecture/saved_run.h"
#include "app/lecture/slide_painter.h"
#include "app/paint/theme.h"
#include "solver/names.h"
#include "tests/support/program.h"
#include "tests/support/reference.h"
#include "tests/support/suite.h"

#include <QByteArrayList>
#include <QDir>
#include <QImageReader>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>
#include <QRegularExpression>
#include <QRgb>
#include <QSet>
#include <QTemporaryDir>
#include <QUrl>
#include <QVariantList>
#include <QXmlStreamReader>
#include <Qt>

using namespace nq;
using namespace nq::test;

namespace {

/// Uses the page as a visitor would, and leaves in its place what was shown on the way.
const char* const visitorScript =
    "<script>"
    "const log = [];"
    "const note = () => log.push([part('title').textContent, part('text').textContent,"
    "  part('stage').textContent.includes('place(row'),"
    "  part('stage').querySelectorAll('svg').length, part('calls').children.length].join('|'));"
    "note();"
    "document.body.dispatchEvent(new KeyboardEvent('keydown', {key: 'PageDown', bubbles: true}));"
    "note();"
    "part('stage').dispatchEvent(new PointerEvent('pointerup'));"
    "part('back').click(); part('back').click(); note();"
    "part('play').click();"
    "setTimeout(() => { note(); document.body.textContent = 'LOG ' + log.join(';'); }, 5000);"
    "</script></body>";

/// Reads the queens off a picture of a board, by the colour at the middle of each square.
Queens queensIn(const QImage& image, int n) {
    const Theme& theme = Theme::light();
    QRect board;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x + 8 < image.width(); ++x) {
            const QRgb pixel = image.pixel(x, y);
            if ((pixel == theme.lightSquare.rgb() || pixel == theme.darkSquare.rgb()) &&
                image.pixel(x + 8, y) == pixel)
                board |= QRect(x, y, 9, 1);
        }
    }
    Queens queens(n);
    for (int row = 0; row < n; ++row) {
        for (int col = 0; col < n; ++col) {
            const QPointF at = board.topLeft() + QPointF(col + .5, row + .62) * board.width() / n;
            const QColor color = image.pixelColor(at.toPoint());
            if (color.value() < 60 || color.lightness() > 250)
                queens.put({row, col});
        }
    }
    return queens;
}

Queens queensOf(const QJsonObject& step) {
    const QVariantList cols = step["queens"].toVariant().toList();
    Queens queens(static_cast<int>(cols.size()));
    for (int row = 0; row < queens.size(); ++row)
        queens.put({row, cols[row].toInt()});
    return queens;
}

/// The text of an XML document, or nothing if it is not well formed.
std::optional<QString> textOfXml(const QByteArray& document) {
    QXmlStreamReader xml(document);
    QString text;
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::Characters)
            text += xml.text();
    }
    return xml.hasError() ? std::nullopt : std::optional(text);
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;

    QString written(const ExportRequest& request) {
        const QString path = folder_.filePath(QString("out.") + nameOf(request.type));
        return exportTo(path, request) ? path : QString();
    }

    QByteArrayList pdfPages(const ExportRequest& request) {
        QByteArrayList pages =
            runProgram("pdftotext", {"-raw", written(request), "-"}).output.split('\f');
        pages.removeLast();
        for (QByteArray& page : pages)
            page = page.simplified();
        return pages;
    }

private slots:
    void initTestCase() { QLocale::setDefault(QLocale::English); }

    void aPngShowsItsStep() {
        QVERIFY(queensIn(QImage(written({.problem = {.n = 8}})), 8) ==
                Queens::of({0, 4, 7, 5, 2, 6, 1, 3}));
        const QImage bare(written({.from = 8, .withSentence = false}));
        QCOMPARE(bare.width(), bare.height());
        QVERIFY(queensIn(bare, 4) == Queens::of({0, 2, none, none}));
    }

    void eachFrameOfAGifIsItsStep() {
        if (const QString why = whyUnavailable(FileType::Gif); !why.isEmpty())
            QSKIP(qPrintable(why));
        QImageReader gif(written({.type = FileType::Gif}));
        QCOMPARE(gif.imageCount(), 32);
        for (const QJsonObject& step : referenceSteps("trace-first-4.jsonl"))
            QVERIFY2(queensIn(gif.read(), 4) == queensOf(step),
                     qPrintable(QString::number(step["step"].toInt())));
    }

    void aPictureFollowsTheCoordinates() {
        const QImage image(
            written({.codeOptions = {.coordinates = {.columnsFirst = true}}, .from = 8}));
        QVERIFY(queensIn(image, 4) == Queens::of({0, none, 1, none}));
    }

    void anSvgIsVectorsAndText() {
        const QList<std::pair<ExportRequest, QByteArray>> cases{
            {{.type = FileType::Svg, .from = 3}, "The queen in row 0 attacks row 1, column 0."},
            {{.type = FileType::Svg,
              .subject = Subject::Tree,
              .problem = {.n = 8, .mode = Mode::All}},
             "row 7"},
            {{.type = FileType::Svg, .subject = Subject::Tree}, "row 3"},
            {{.type = FileType::Svg, .subject = Subject::Tree}, "leads to a solution"},
            {{.type = FileType::Svg,
              .subject = Subject::Tree,
              .problem = {.mistake = Mistake::NoDiag}},
             "leads to an accepted board"},
            {{.type = FileType::Svg, .subject = Subject::Tree}, "dead end"},
            {{.type = FileType::Svg,
              .subject = Subject::Tree,
              .problem = {.n = 8, .mode = Mode::All},
              .treeForm = TreeForm::Nodes},
             "more below"}};
        for (const auto& [request, text] : cases) {
            const QByteArray svg = readFile(written(request));
            QVERIFY(textOfXml(svg) && svg.contains(text) && !svg.contains("<image"));
            QVERIFY(svg.contains("<svg ") && svg.contains("xmlns=\"http://www.w3.org/2000/svg\""));
        }
    }

    void anyTitleMakesValidFiles() {
        QString title = "<a> &";
        for (char16_t control = 0; control < 32; ++control)
            title += QChar(control);
        title += QString::fromUtf16(u"\x7f\x9b\xfffe\xffff]]>\xd800 \U0001d444");
        const QString shown = "<a> & ]]>\ufffd \U0001d444";
        const std::vector<Slide> slides{{.place = Place{.panel = Panel::Code}, .title = title}};

        const QByteArray svg = readFile(written({.type = FileType::Svg, .slides = slides}));
        QVERIFY(textOfXml(svg).value_or("").contains("<a> & ]]>"));
        QVERIFY(svg.contains("monospace") && svg.contains("sans-serif"));

        const QString page = readFile(written({.type = FileType::Html, .slides = slides}));
        const QString json = page.section("id=\"lecture\"", 1).section(u'>', 1).section(u'<', 0, 0);
        const QJsonDocument lecture = QJsonDocument::fromJson(json.toUtf8());
        QCOMPARE(lecture["slides"][0]["title"].toString(), shown);
        const QJsonArray board = lecture["slides"][0]["frames"][0]["main"][0].toArray();
        QVERIFY(board.size() > 2);
        for (qsizetype i = 2; i < board.size(); ++i) {
            const QString shape = lecture["shapes"][board[i].toInt()].toString();
            QVERIFY2(textOfXml(shape.toUtf8()), qPrintable(shape));
        }

        NQ_NEEDS_TOOL("pdfinfo")
        const QString pdf = written({.type = FileType::Pdf, .slides = slides});
        const QString info = runProgram("pdfinfo", {pdf}).output.simplified();
        QVERIFY2(info.startsWith("Title: " + shown), qPrintable(info));
    }

    void aPdfIsNamedAfterItsFirstSlide() {
        NQ_NEEDS_TOOL("pdfinfo")
        const QString path =
            written({.type = FileType::Pdf,
                     .slides = {{Place{.problem = {.n = 5}, .step = 1}, 1, "Five (of them)"}}});
        const QByteArray info = runProgram("pdfinfo", {path}).output.simplified();
        QVERIFY2(info.startsWith("Title: Five (of them) "), info);
    }

    void aPdfHasASlideForEachStepOrSeveralToAPage() {
        NQ_NEEDS_TOOL("pdftotext")
        const QByteArrayList slides = pdfPages({.type = FileType::Pdf, .from = 9, .count = 3});
        QCOMPARE(slides.size(), 3);
        QVERIFY2(slides[1].contains("Dead end: remove the queen from row 1, column 2.") &&
                     slides[1].contains("step 10"),
                 slides[1]);
        const QByteArrayList handout = pdfPages({.type = FileType::Pdf, .perPage = 6});
        QCOMPARE(handout.size(), 6);
        QCOMPARE(handout.last().count("n = 4"), 2);
        QVERIFY2(handout[1].contains("Page 2 of 6"), handout[1]);
        const QByteArrayList marked =
            pdfPages({.type = FileType::Pdf,
                      .slides = {{Place{.problem = {.n = 5}, .step = 99}, 99, "<b>Five</b>"},
                                 {Place{.problem = {.n = 6}, .step = 2}, 2, "Six"}}});
        QCOMPARE(marked.size(), 2);
        QVERIFY2(marked[0].contains("<b>Five</b>") && marked[0].contains("Solved: 5 queens"),
                 marked[0]);
    }

    void treesAndChartsShowTheirColours() {
        const auto holds = [](const QImage& image, const QColor& color) {
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.width() * image.height(), color.rgb()) > 200;
        };
        const Theme& dark = Theme::dark();
        const auto treeAboveLegend = [](int n) {
            const QImage image =
                previewOf({.subject = Subject::Tree, .problem = {.n = n}, .dark = true});
            return image.copy(0, 0, image.width(), image.height() * 85 / 100);
        };
        QVERIFY(holds(treeAboveLegend(4), dark.good));
        QVERIFY(!holds(treeAboveLegend(3), dark.good));
        QVERIFY(holds(previewOf({.subject = Subject::Growth, .dark = true}),
                      dark.color(algorithmOf(Strategy::MinConflicts).tone)));
    }

    void aRefusedOrCancelledExportLeavesNoFile() {
        const QTemporaryDir empty;
        const QString path = empty.filePath("out.pdf");
        QVERIFY(failureOf([&] {
                    exportTo(path, {.type = FileType::Pdf, .problem = {.n = 30}});
                }).contains("at most 2,000 steps"));
        QVERIFY(failureOf([&] {
                    exportTo(path, {.type = FileType::Pdf, .from = 33});
                }).contains("past the end"));
        QVERIFY(failureOf([&] { exportTo(path, {.count = 2}); }).contains("shows one step"));
        std::stop_source cancel;
        const auto cancelHalfWay = [&](double done) {
            if (done > .5)
                cancel.request_stop();
        };
        QVERIFY(!exportTo(path, {.type = FileType::Pdf}, {cancel.get_token(), cancelHalfWay}));
        QVERIFY(QDir(empty.path()).isEmpty(QDir::Files | QDir::Hidden));
    }

    void aHandoutCanBeReadAndHasAKey() {
        NQ_NEEDS_TOOL("pdftotext")
        const QString words =
            runProgram("pdftotext", {"-bbox", written({.type = FileType::Pdf, .perPage = 12}), "-"})
                .output;
        int sentences = 0;
        for (const QRegularExpressionMatch& word :
             QRegularExpression(R"re(yMin="([\d.]+)".*yMax="([\d.]+)">(attacks|Same)<)re")
                 .globalMatch(words)) {
            QVERIFY(word.captured(2).toDouble() - word.captured(1).toDouble() >= 9);
            ++sentences;
        }
        QVERIFY(sentences > 20 && words.contains(">refused<"));
    }

    void aBareFigureHasAPageOfItsOwnSizeAndNoWords() {
        NQ_NEEDS_TOOL("pdftotext")
        const QByteArray page =
            runProgram("pdftotext",
                       {"-bbox", written({.type = FileType::Pdf, .from = 8, .bare = true}), "-"})
                .output;
        QVERIFY2(page.contains("width=\"450.000000\" height=\"450.000000\"") &&
                     !page.contains("queen"),
                 page);
    }

    void aGifShowsTheTreeGrowing() {
        if (const QString why = whyUnavailable(FileType::Gif); !why.isEmpty())
            QSKIP(qPrintable(why));
        QImageReader gif(written({.type = FileType::Gif, .subject = Subject::Tree}));
        QCOMPARE(gif.imageCount(), 32);
        std::vector<int> ink;
        for (QImage frame; gif.read(&frame);) {
            const QImage tree = frame.copy(800, 80, 460, 480).convertToFormat(QImage::Format_RGB32);
            const auto* pixels = reinterpret_cast<const QRgb*>(tree.constBits());
            ink.push_back(static_cast<int>(std::count_if(
                pixels, pixels + 460 * 480, [](QRgb pixel) { return qGray(pixel) < 230; })));
        }
        QVERIFY(ink[0] > 0 && ink[12] > ink[1] && ink[31] > ink[12]);
    }

    void aHandoutShowsAQuestionAndARaceOnce() {
        NQ_NEEDS_TOOL("pdftotext")
        const std::vector<Slide> slides{
            {.title = "Week 3", .text = "Why?", .answer = "So."},
            {.place = Place{.page = PageKind::Race,
                            .problem = {.n = 6},
                            .step = 0,
                            .racers = {Strategy::Backtracking, Strategy::ForwardChecking}},
             .last = 40,
             .title = "Who wins"}};
        const QString path =
            written({.type = FileType::Pdf, .slides = slides, .title = "notes", .perPage = 6});
        const QByteArray words = runProgram("pdftotext", {path, "-"}).output;
        QVERIFY2(words.count("Why?") == 1 && words.contains("So.") &&
                     words.count("Who wins") == 1 && words.contains("wins, with"),
                 words);
        QVERIFY(runProgram("pdfinfo", {path}).output.contains("Week 3"));
    }

    void aSlidesWordsAreNeverCut() {
        NQ_NEEDS_TOOL("pdftotext")
        for (const int lines : {10, 40, 300}) {
            QString question;
            for (int line = 1; line <= lines; ++line)
                question += QString("line%1.\n").arg(line);
            const Slide slide{.place = Place{.panel = Panel::Code},
                              .title = QString("title ").repeated(50) + "end",
                              .text = question + "        indented\n" + QString(300, u'w'),
                              .answer = "Because."};
            const SlideFrame frame = SlideFrame::allOf(slide, {}).back();
            const SlideLayout layout({1280, 720}, frame, Pages::font());
            QVERIFY(frame.text.contains("\n        indented") &&
                    layout.words.bottom() <= layout.main.top() && layout.main.height() > 100);
            for (const int perPage : {1, 6}) {
                const QByteArray words = pdfPages({.type = FileType::Pdf,
                                                   .slides = {slide},
                                                   .perPage = perPage,
                                                   .onePerSlide = true})
                                             .join();
                QVERIFY2(words.count("line") == lines && words.count("title") == 50 &&
                             words.count('w') >= 300 && words.contains("Because."),
                         words);
            }
        }
    }

    void aHandoutHasTheWholeSearchAndCanHaveOnePictureASlide() {
        NQ_NEEDS_TOOL("pdftotext")
        for (const Language language : valuesOf<Language>()) {
            const Slide slide{.place = Place{.step = 2,
                                             .codeOptions = {language},
                                             .panel = Panel::Code,
                                             .secondPanel = Panel::Tree},
                              .last = 5,
                              .title = "Choose"};
            const QByteArray words =
                pdfPages(
                    {.type = FileType::Pdf, .slides = {slide}, .perPage = 6, .onePerSlide = true})
                    .join();
            QVERIFY(words.count("Choose") == 1 && words.contains("step 5"));
            const Listing listing = listingOf({}, {language});
            const QString undo = listing.rows[listing.lineOf(Statement::RemoveRising) - 1].text;
            QVERIFY2(QString(words).remove(u' ').contains(QString(undo).remove(u' ')), words);
        }
    }

    void aQuestionHidesTheFaultOfItsRecording() {
        Slide slide = SavedRun::load(dataPath("saved_runs/version-3.nqueens")).slides.at(3);
        std::tie(slide.text, slide.answer) = std::pair("What is wrong?", "The undo.");
        const auto redPixels = [](const SlideFrame& frame) {
            QImage image(1280, 720, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintSlide(painter, image.size(), frame, Theme::light());
            const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
            return std::count(pixels, pixels + image.sizeInBytes() / 4, Theme::light().bad.rgb());
        };
        const std::vector<SlideFrame> frames = SlideFrame::allOf(slide, {});
        QVERIFY(frames.at(0).moment.sentence.text.isEmpty() && redPixels(frames.at(0)) == 0);
        QVERIFY(frames.at(1).moment.sentence.text.contains("still holds") &&
                redPixels(frames.at(1)) > 0);
    }

    void noTypeInAHandoutIsUnderEightPoints() {
        NQ_NEEDS_TOOL("pdftohtml")
        std::vector<Slide> slides =
            SavedRun::fromJson(Files::resource("lectures/example.nqueens").toUtf8()).slides;
        slides.push_back({.place = Place{.problem = {.n = 32, .strategy = Strategy::MinConflicts},
                                         .step = 3,
                                         .panel = Panel::Steps}});
        slides.push_back({.place = Place{.step = 32}, .text = "Why?", .answer = "So."});
        slides.push_back(
            {.place = Place{.step = 32, .panel = Panel::Notes, .secondPanel = Panel::Solutions}});
        slides.push_back({.place = Place{.page = PageKind::Race,
                                         .problem = {.n = 6},
                                         .step = 40,
                                         .racers = {allStrategies.begin(), allStrategies.end()}}});
        for (Slide& slide : slides)
            slide.last = slide.place ? slide.place->step : 1;
        const GrowthTable growth{
            {Strategy::Backtracking, 8, GrowthPoint::Basis::Exact, 2056, 2056}};
        for (const int perPage : {2, 6, 12}) {
            const QString path = written({.type = FileType::Pdf,
                                          .problem = {.mode = Mode::All},
                                          .slides = slides,
                                          .perPage = perPage,
                                          .growth = growth});
            // Enlarged threefold, since it rounds the sizes.
            const QString pages =
                runProgram("pdftohtml", {"-xml", "-stdout", "-i", "-zoom", "3", path}).output;
            QVERIFY(pages.contains("place") && pages.contains("Why?"));
            for (const QRegularExpressionMatch& font :
                 QRegularExpression(R"re(<fontspec id="(\d+)" size="(\d+)")re").globalMatch(pages))
                QVERIFY2(
                    font.captured(2).toInt() >= 3 * 8,
                    qPrintable(font.captured() +
                               pages.section("font=\"" + font.captured(1) + u'"', 1).left(60)));
        }
    }

    void aWebPagePlaysOfflineInABrowser() {
        const QByteArray hundredSteps =
            readFile(written({.type = FileType::Html, .problem = {.n = 8}, .count = 100}));
        QVERIFY(hundredSteps.size() < 2'000'000 && hundredSteps.contains("monospace") &&
                hundredSteps.contains("sans-serif"));
        QVERIFY(
            !QString(hundredSteps).contains(QRegularExpression(R"(\b(src|href)=|https?:|url\()")));

        NQ_NEEDS_TOOL("chromium")
        const QString path = written(
            {.type = FileType::Html,
             .slides = {
                 {.place = Place{.step = 2, .panel = Panel::Code},
                  .last = 4,
                  .title = "</script><b>$LECTURE"},
                 {.place = Place{.step = 32, .panel = Panel::Tree}, .last = 32, .title = "Tree"}}});
        Files::write(path, readFile(path).replace("</body>", visitorScript));
        const QString page =
            runProgram("chromium", {"--headless", "--no-sandbox", "--disable-gpu",
                                    "--disable-background-networking",
                                    "--user-data-dir=" + folder_.filePath("browser"),
                                    "--virtual-time-budget=10000", "--dump-dom",
                                    QUrl::fromLocalFile(path).toString()})
                .output;
        const QString first = "&lt;/script&gt;&lt;b&gt;$LECTURE|";
        const QString placed = first + "Place a queen on row 0, column 0.|true|2|1;";
        QCOMPARE(page.section("LOG ", 1).section(u'<', 0, 0).trimmed(),
                 placed + first + "The queen in row 0 attacks row 1, column 0.|true|2|2;" + placed +
                     "Tree|Solved: 4 queens, none attacking another.|false|2|5");
    }

    void aRecordingIsExportedWithoutBeingKept() {
        const Slide slide = SavedRun::load(dataPath("saved_runs/version-3.nqueens")).slides.at(3);
        const SlideFrame frame = SlideFrame::allOf(slide, {}).at(0);
        QVERIFY(frame.moment.step.number() > 1 && !frame.trace->listing.rows.empty());
        QVERIFY(!frame.trace->start()->next());
    }

    void anyTextOfAProgramMakesValidSvg() {
        const QByteArray svg = svgOf({99, 99}, [](QPainter& painter) {
            painter.drawText(0, 50, QString::fromUtf16(u"\x1b[31m<Q>\xffff"));
        });
        QVERIFY2(textOfXml(svg).value_or("").contains("[31m<Q>"), svg.constData());
    }
};

NQ_TEST(ExportTest)
#include "export_test.moc"
