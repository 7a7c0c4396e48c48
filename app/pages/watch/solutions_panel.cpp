#include "app/pages/watch/solutions_panel.h"

#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/widgets/button.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"
#include "app/widgets/while_shown.h"

#include <QFrame>
#include <QLocale>
#include <QMenu>
#include <QStringLiteral>

namespace nq {
namespace {

/// In the order of Format.
QList<FileKind> formatKinds() {
    return {
        {tr("Grid"), "txt"}, {tr("LeetCode"), "json"}, {tr("Columns"), "txt"}, {tr("FEN"), "fen"}};
}

constexpr qint64 bytesWorthAQuestion = 1'000'000'000;

} // namespace

SolutionsPanel::SolutionsPanel(Workspace& workspace, CommandScope& commands)
    : workspace_(workspace), commands_(commands), gallery_(new GalleryView(workspace)),
      count_(new LiveLabel(tr("Count"))) {
    auto* family = new FamilyView(workspace);
    const auto isTall = [](const Shape& now) { return now.isUpright || !now.isPhone; };
    QBoxLayout* parts =
        stackedIf(isTall, row({gallery_, shownIf(isTall, hairline()), family}, {}, 4));
    parts->setStretchFactor(gallery_, 3);
    parts->setStretchFactor(family, 2);
    setLayout(column({row({count_}, {8, 0, 0, 0}), parts}, {6, 6, 0, 0}, 4));
    auto* options = new QMenu;
    options->addActions(commands[{Command::UniqueOnly, Command::GoToSolution, Command::CopySolution,
                                  Command::SaveSolutions}]);
    tools_ = new Button(tr("More"), options);

    auto* formats = new QMenu(this);
    for (int i = 0; const FileKind& kind : formatKinds())
        formats->addAction(kind.name, this,
                           [this, format = static_cast<Format>(i++)] { copy(format); });
    commands[Command::CopySolution]->setMenu(formats);
    commands.on(Command::GoToSolution, this, &SolutionsPanel::askForSolution);
    commands.on(Command::SaveSolutions, this, &SolutionsPanel::saveAll);
    connect(commands[Command::UniqueOnly], &QAction::toggled, &workspace.gallery,
            &Gallery::setUniqueOnly);

    connect(&workspace.player, &Player::moved, this, &SolutionsPanel::followPlayhead);
    connect(&workspace.player, &Player::stateChanged, this, &SolutionsPanel::followPlayhead);
    connect(&workspace.gallery, &Gallery::changed, this, &SolutionsPanel::showAvailability);
    connect(&workspace.prediction, &Prediction::changed, this, &SolutionsPanel::showAvailability);
    connect(&workspace.gallery, &Gallery::familyChanged, this, &SolutionsPanel::revealChosen);
    connect(&workspace.timeline, &Timeline::runReplaced, this, &SolutionsPanel::nameFinds);
    new WhileShown(this, &SolutionsPanel::revealChosen);
    nameFinds();
    showAvailability();
}

void SolutionsPanel::nameFinds() {
    gallery_->setAccessibleName(Wording::finds(workspace_.problem()));
    // Under a mistake they are no solutions.
    using enum Command;
    for (const auto& [command, text] :
         {std::pair<CommandId, QString>(PreviousSolution, tr("Pre&vious Accepted Board")),
          {NextSolution, tr("&Next Accepted Board")},
          {GoToSolution, tr("Go &to Accepted Board…")},
          {CopySolution, tr("Copy This Accepted &Board")},
          {SaveSolutions, tr("Export A&ll Accepted Boards…")},
          {Panel::Solutions, tr("Accepted b&oards")}})
        commands_.setText(command, workspace_.problem().makesMistake() ? text : QString());
}

/// The solution on the board is the chosen one.
void SolutionsPanel::followPlayhead() {
    const Player& player = workspace_.player;
    const Step& step = player.moment().step;
    const auto& family = workspace_.gallery.family();
    const bool rushing = player.playing() && player.speed() > SpeedScale::watchable;
    if (step.kind == Kind::Solution && !rushing &&
        (family.empty() || family.front().entry.step != step.number()))
        workspace_.gallery.choose({step.node.queens, step.tally.solutions, step.number()});
}

void SolutionsPanel::revealChosen() {
    if (const Gallery::Entry* listed = workspace_.gallery.listedChoice();
        listed != nullptr && listed->number > 0)
        gallery_->reveal(workspace_.gallery.positionOf(listed->number));
    showAvailability();
}

void SolutionsPanel::showAvailability() {
    const Timeline& timeline = workspace_.timeline;
    const Problem& problem = workspace_.problem();
    const std::optional<Count> total =
        workspace_.prediction.active() ? std::nullopt : timeline.totalSolutions();
    QString count = total ? Wording::found(problem, *total) : QString();
    if (total && workspace_.gallery.uniqueOnly())
        count = tr("%1 unique, of %2").arg(grouped(workspace_.gallery.size()), count);
    count_->setText(count, Tone::Plain);

    const QString noSolution = timeline.totalSolutions() == 0
                                   ? tr("This run has no %1.").arg(Wording::find(problem))
                                   : QString();
    commands_.setWhyNot(Command::UniqueOnly, workspace_.gallery.whyNotUnique());
    commands_.setWhyNot(Command::GoToSolution, noSolution);
    commands_.require(Command::CopySolution, !workspace_.gallery.family().empty(),
                      tr("Choose one in the list first."));
    commands_.setWhyNot(Command::SaveSolutions,
                        timeline.totalSolutions()
                            ? noSolution
                            : tr("The steps of this run have not all been counted yet."));
}

void SolutionsPanel::askForSolution() {
    const std::optional<Count> total = workspace_.timeline.totalSolutions();
    const QString label = total ? tr("Which %1, from 1 to %2?")
                                      .arg(Wording::find(workspace_.problem()), grouped(*total))
                                : tr("Which %1?").arg(Wording::find(workspace_.problem()));
    const QString title = tr("Go to %1").arg(Wording::find(workspace_.problem()));
    Dialogs::askForCount(window(), title, label, total.value_or(noLimit),
                         [this](Count number) { workspace_.player.goTo(Goal::solution(number)); });
}

void SolutionsPanel::copy(Format format) {
    const auto& family = workspace_.gallery.family();
    if (family.empty())
        return;
    BoardWriter writer(format);
    std::string text;
    writer.add(workspace_.trace().coordinates.oriented(family.front().entry.queens), text);
    writer.finish(text);
    Dialogs::copy(this, QString::fromStdString(text), [=, this] {
        workspace_.tell(
            tr("%1 is on the clipboard.")
                .arg(Wording::whichFind(workspace_.problem(), family.front().entry.number)));
    });
}

void SolutionsPanel::saveAll() {
    // The run is taken now: another may be on show by the time that the dialogs are answered.
    const SharedTrace trace = workspace_.timeline.trace();
    const bool uniqueOnly = workspace_.gallery.uniqueOnly();
    const Count total = workspace_.timeline.totalSolutions().value();
    const Count written = uniqueOnly ? workspace_.gallery.size() : total;
    const QString title = tr("Save %1").arg(Wording::found(trace->problem, written));

    const auto save = [=, this](const QString& path, Format format) {
        Dialogs::runWithProgress(
            window(), title,
            [=](const ProgressAndStop& progress) {
                saveSolutions(path, *trace, format, uniqueOnly, total, progress);
            },
            [=, this] { workspace_.tell(tr("Saved %1.").arg(Files::shown(path))); });
    };
    const auto confirmSize = [=, this](const QString& path, int kind) {
        const auto format = static_cast<Format>(kind);
        const qint64 bytes = sizeOfSolutions(trace->problem.n, format, written);
        if (bytes < bytesWorthAQuestion)
            return save(path, format);
        const QString size = QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
        Dialogs::confirm(window(), title, tr("The file will take about %1. Save it?").arg(size),
                         [=] { save(path, format); });
    };
    Dialogs::askForFileToSave(window(), title, QStringLiteral("solutions-%1").arg(trace->problem.n),
                              formatKinds(), confirmSize);
}

} // namespace nq
