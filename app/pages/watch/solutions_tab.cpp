#include "app/pages/watch/solutions_tab.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"

#include <QClipboard>
#include <QFrame>
#include <QGuiApplication>
#include <QLocale>
#include <QMenu>
#include <QStringLiteral>

namespace nq {
namespace {

/// In the order of Format.
QList<FileKind> formatKinds() {
    return {{SolutionsTab::tr("Grid"), "txt"},
            {SolutionsTab::tr("LeetCode"), "json"},
            {SolutionsTab::tr("Columns"), "txt"},
            {SolutionsTab::tr("FEN"), "fen"}};
}

constexpr qint64 bytesWorthAQuestion = 1'000'000'000;

} // namespace

SolutionsTab::SolutionsTab(Workspace& workspace, Commands& commands)
    : workspace_(workspace), commands_(commands), gallery_(new GalleryView(workspace)) {
    auto* family = new FamilyView(workspace);
    auto* divider = new QFrame;
    divider->setFixedWidth(8);
    divider->setBackgroundRole(QPalette::AlternateBase);
    divider->setAutoFillBackground(true);
    QHBoxLayout* halves = row({gallery_, divider, family}, {6, 0, 0, 0}, 2);
    halves->setStretchFactor(gallery_, 1);
    halves->setStretchFactor(family, 1);
    setLayout(halves);

    auto* formats = new QMenu(this);
    for (int i = 0; const FileKind& kind : formatKinds())
        formats->addAction(kind.name, this,
                           [this, format = static_cast<Format>(i++)] { copy(format); });
    commands[Command::CopySolution]->setMenu(formats);
    commands.on(Command::GoToSolution, this, &SolutionsTab::askForSolution);
    commands.on(Command::SaveSolutions, this, &SolutionsTab::saveAll);
    connect(commands[Command::UniqueOnly], &QAction::toggled, &workspace.gallery,
            &Gallery::setUniqueOnly);

    connect(&workspace.player, &Player::moved, this, &SolutionsTab::followPlayhead);
    connect(&workspace.player, &Player::stateChanged, this, &SolutionsTab::followPlayhead);
    connect(&workspace.gallery, &Gallery::changed, this, &SolutionsTab::showAvailability);
    connect(&workspace.gallery, &Gallery::familyChanged, this, &SolutionsTab::revealChosen);
    connect(commands[Command::Solutions], &QAction::toggled, this, &SolutionsTab::revealChosen,
            Qt::QueuedConnection);
    showAvailability();
}

/// The solution on the board is the chosen one.
void SolutionsTab::followPlayhead() {
    const Player& player = workspace_.player;
    const Step& step = player.moment().step;
    const auto& family = workspace_.gallery.family();
    const bool rushing = player.playing() && player.speed() > SpeedScale::watchable;
    if (step.kind == Kind::Solution && !rushing &&
        (family.empty() || family.front().entry.step != step.number()))
        workspace_.gallery.choose({step.node.queens, step.tally.solutions, step.number()});
}

void SolutionsTab::revealChosen() {
    if (const Gallery::Entry* listed = workspace_.gallery.listedChoice();
        listed != nullptr && listed->number > 0)
        gallery_->reveal(workspace_.gallery.positionOf(listed->number));
    showAvailability();
}

void SolutionsTab::showAvailability() {
    const Timeline& timeline = workspace_.timeline;
    const QString noSolution =
        timeline.totalSolutions() == 0 ? tr("This run finds no solution.") : QString();
    commands_.setWhyNot(Command::UniqueOnly, workspace_.gallery.whyNotUnique());
    commands_.setWhyNot(Command::GoToSolution, noSolution);
    commands_.require(Command::CopySolution, !workspace_.gallery.family().empty(),
                      tr("Choose a solution first."));
    commands_.setWhyNot(
        Command::SaveSolutions,
        timeline.totalSolutions() ? noSolution : tr("This run has not been measured to its end."));
}

void SolutionsTab::askForSolution() {
    const std::optional<Count> total = workspace_.timeline.totalSolutions();
    const QString label =
        total ? tr("Solution, from 1 to %1:").arg(grouped(*total)) : tr("Solution:");
    Dialogs::askForCount(window(), tr("Go to solution"), label, total.value_or(noLimit),
                         [this](Count number) {
                             commands_[Command::Solutions]->setChecked(true);
                             workspace_.player.goTo(Goal::solution(number));
                         });
}

void SolutionsTab::copy(Format format) {
    const auto& family = workspace_.gallery.family();
    if (family.empty())
        return;
    BoardWriter writer(format);
    std::string text;
    writer.add(family.front().entry.queens, text);
    writer.finish(text);
    QGuiApplication::clipboard()->setText(QString::fromStdString(text));
    workspace_.tell(
        tr("%1 is on the clipboard.")
            .arg(Wording::whichFind(workspace_.problem(), family.front().entry.number)));
}

void SolutionsTab::saveAll() {
    // The run is taken now: another may be on show by the time that the dialogs are answered.
    const SharedTrace trace = workspace_.timeline.trace();
    const bool uniqueOnly = workspace_.gallery.uniqueOnly();
    const Count total = workspace_.timeline.totalSolutions().value();
    const Count written = uniqueOnly ? workspace_.gallery.size() : total;

    const auto save = [=, this](const QString& path, Format format) {
        Dialogs::runWithProgress(
            window(), tr("Saving the solutions"),
            [=](const Supervision& supervision) {
                saveSolutions(path, *trace, format, uniqueOnly, total, supervision);
            },
            [=, this] { workspace_.tell(tr("Saved %1.").arg(path)); });
    };
    const auto confirmSize = [=, this](const QString& path, int kind) {
        const auto format = static_cast<Format>(kind);
        const qint64 bytes = sizeOfSolutions(trace->problem.n, format, written);
        if (bytes < bytesWorthAQuestion)
            return save(path, format);
        const QString size = QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
        Dialogs::confirm(window(), tr("Save all solutions"),
                         tr("The file will take about %1. Save it?").arg(size),
                         [=] { save(path, format); });
    };
    Dialogs::askForFileToSave(window(), tr("Save all solutions"),
                              QStringLiteral("solutions-%1").arg(trace->problem.n), formatKinds(),
                              confirmSize);
}

} // namespace nq
