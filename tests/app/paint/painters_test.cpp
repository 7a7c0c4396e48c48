// Geometry, scenes and colours: all that can be checked of a picture without a widget.
#include "app/algorithms/computed_trace.h"
#include "app/paint/bars.h"
#include "app/paint/board_painter.h"
#include "app/paint/nodes_layout.h"
#include "app/paint/tree_labels.h"
#include "app/run/labelled_tree.h"
#include "solver/parallel_indexer.h"
#include "tests/support/suite.h"

#include <QTest>

using namespace nq;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& a, const QColor& b) {
    const auto luminance = [](const QColor& color) {
        const auto linear = [](double c) {
            return c <= .04045 ? c / 12.92 : std::pow((c + .055) / 1.055, 2.4);
        };
        return .2126 * linear(color.redF()) + .7152 * linear(color.greenF()) +
               .0722 * linear(color.blueF()) + .05;
    };
    return std::max(luminance(a), luminance(b)) / std::min(luminance(a), luminance(b));
}

TreeOutline wholeTree(const Problem& problem) {
    Index index(problem);
    return outline(index, ParallelIndexer(index).run(1).tally.steps,
                   [](const Branch&) { return true; });
}

} // namespace

class PaintersTest : public QObject {
    Q_OBJECT

private slots:
    void textIsReadableInBothThemes() {
        for (const Theme& t : {Theme::light(), Theme::dark()}) {
            const std::array tones{t.accent, t.column, t.falling, t.rising,
                                   t.good,   t.bad,    t.marked};
            std::vector<QColor> inks{t.text, t.muted, t.keyword, t.literal};
            inks.insert(inks.end(), tones.begin(), tones.end());
            for (const QColor& ink : inks) {
                for (const QColor& paper : {t.card, t.window, t.well, t.highlight, t.waiting,
                                            t.tint(Tone::Bad), t.tint(Tone::Active)})
                    QVERIFY2(contrast(ink, paper) >= 4.5,
                             qPrintable(ink.name() + " on " + paper.name()));
            }
            QVERIFY(contrast(t.faint, t.card) >= 3);
            for (const QColor& tone : tones)
                QVERIFY2(contrast(t.onTone, tone) >= 4.5, qPrintable(tone.name()));
            QVERIFY(contrast(t.queen, t.lightSquare) >= 4.5 &&
                    contrast(t.queen, t.darkSquare) >= 4.5);
        }
    }

    void squaresFallOnPixelsAndAreHit() {
        for (const double ratio : {1.0, 1.5, 2.0}) {
            for (const int n : {1, 4, 7, 32}) {
                const QRectF area(0, 0, 611, 457);
                const BoardGeometry geometry = BoardGeometry::fit(area, n, 20, ratio);
                QVERIFY(area.contains(geometry.board().adjusted(-19, -19, 19, 0)));
                const QRectF last = geometry.rectOf({n - 1, n - 1});
                QVERIFY(std::abs(last.left() * ratio - std::round(last.left() * ratio)) < 1e-6);
                QVERIFY(geometry.squareAt(last.center()) == (Square{n - 1, n - 1}));
                QVERIFY(!geometry.squareAt(last.bottomRight() + QPointF(1, -1)));
                QVERIFY(!geometry.squareAt(geometry.origin - QPointF(1, -1)));
            }
        }
    }

    void nodesFoldUntilTheyFitAndNeverOverlap() {
        for (const int n : {4, 6, 8}) {
            const TreeOutline whole = wholeTree({.n = n, .mode = Mode::All});
            for (const double width : {300, 550, 1200}) {
                const Count step = whole[whole.size() / 2].firstStep;
                const QRectF area(40, 20, width, 400);
                const TreeFocus focus{step, whole[0].lastStep()};
                const NodesLayout layout(
                    ComputedTrace::of({.n = n, .mode = Mode::All})->labelledTree(focus, {}), {area},
                    focus);
                const TreeOutline& tree = layout.tree().branches;
                QVERIFY(layout.labelSize() >= smallestDigits);
                QCOMPARE(tree[branchAtStep(tree, step).value()].firstStep, step);
                QCOMPARE(tree.size() < whole.size(), std::ranges::any_of(tree, &Branch::folded));
                QVERIFY(n > 4 || tree.size() == whole.size());
                for (int i = 1; i < std::ssize(tree); ++i) {
                    QVERIFY(area.contains(layout.rectOf(i)));
                    for (int other = 1; other < i; ++other)
                        QVERIFY(!layout.rectOf(i).intersects(layout.rectOf(other)));
                    QVERIFY(layout.nodeAt(layout.pointOf(i)) == (NodeHit{i, false}));
                }
            }
        }
    }

    void barsAreAsWideAsTheirStepsAndAreHit() {
        const TreeOutline tree = wholeTree({.n = 6, .mode = Mode::All});
        const BarsLayout layout({0, 0, 1052, 60}, StepSpan::whole(1052), tree, 6, 14);
        for (int i = 1; i < std::ssize(tree); ++i) {
            const QRectF bar = layout.rectOf(tree[i]);
            QCOMPARE(qRound(bar.width()), tree[i].below.steps + 2);
            QCOMPARE(layout.branchAt(tree, bar.center()), std::optional(i));
        }
        QCOMPARE(layout.band(5).bottom(), 60.0);
    }

    void aSpanZoomsOnItsAnchorAndStaysInTheRun() {
        QVERIFY((StepSpan{1, 101}.zoomed(2, 21)) == (StepSpan{11, 61}));
        QCOMPARE((StepSpan{1, 101}.zoomed(1000, 21).length()), 12.0);
        QVERIFY((StepSpan{90, 120}.within(100)) == (StepSpan{71, 101}));
        QVERIFY((StepSpan{-50, 500}.within(100)) == StepSpan::whole(100));
    }
};

NQ_TEST(PaintersTest)
#include "painters_test.moc"
