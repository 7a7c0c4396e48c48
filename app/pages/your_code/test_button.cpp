#include "app/pages/your_code/test_button.h"

#include "app/widgets/shape.h"

namespace nq {

namespace {

QString signOf(const SizeVerdict& verdict) {
    return std::array{"✓", "✗", "?"}[qToUnderlying(verdict.state)];
}

} // namespace

TestButton::TestButton(BackgroundJudge& judge) : Button({}, new QMenu), judge_(judge) {
    connect(menu(), &QMenu::aboutToShow, this, &TestButton::fillMenu);
    connect(&judge, &BackgroundJudge::changed, this, &TestButton::refresh);
    followShape(this, [this] { refresh(); });
}

void TestButton::refresh() {
    const std::vector<SizeVerdict>& verdicts = judge_.verdicts();
    const bool hasTests = !verdicts.empty() && verdicts.front().test > 0;
    setVisible(verdicts.size() > 1 && (hasTests || shape().isCompact));
    const QString passed = tr("%1 of %2 tests pass")
                               .arg(judge_.judgement().passed())
                               .arg(judge_.judgement().launch.task.tests.size());
    const SizeVerdict* shown =
        judge_.shown() != nullptr ? &judge_.shown()->analysis().verdict : nullptr;
    defaultAction()->setText(
        shown == nullptr ? (hasTests ? passed : tr("Sizes"))
        : !hasTests
            ? tr("n = %1 %2").arg(QString::number(shown->n), signOf(*shown))
            : tr("Test %1 %2 · %3").arg(QString::number(shown->test), signOf(*shown), passed));
    defaultAction()->setEnabled(!judge_.isStale() && !judge_.isJudging());
}

void TestButton::fillMenu() {
    menu()->clear();
    for (const SizeVerdict& verdict : judge_.verdicts()) {
        const QString call = verdict.call.simplified().replace("&", "&&");
        menu()
            ->addAction(
                verdict.test > 0
                    ? QStringLiteral("%1  %2.  %3")
                          .arg(signOf(verdict), QString::number(verdict.test), call)
                    : tr("%1  n = %2").arg(signOf(verdict), QString::number(verdict.n)),
                this,
                [this, run = verdict.test > 0 ? verdict.test : verdict.n] { judge_.record(run); })
            ->setEnabled(verdict.wasTried);
    }
}

} // namespace nq
