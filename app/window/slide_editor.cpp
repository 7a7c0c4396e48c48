#include "app/window/slide_editor.h"

#include "app/algorithms/problem_wording.h"
#include "app/widgets/dialogs.h"
#include "app/window/slide_dialog.h"

namespace nq {

SlideEditor::SlideEditor(QWidget& window, Workspace& workspace, Commands& commands,
                         SlideNavigator& navigator)
    : window_(window), workspace_(workspace), lecture_(workspace.lecture), commands_(commands),
      navigator_(navigator) {
    using enum Command;
    commands.on(AddSlide, this, &SlideEditor::addSlide);
    commands.on(RenameSlide, this, &SlideEditor::editWords);
    commands.on(EndSlideHere, this, &SlideEditor::endSlideHere);
    commands.on(UpdateSlide, this, &SlideEditor::updateSlide);
    commands.on(BoardOnlySlide, this, [this](bool isAlone) {
        change([&](Slide& slide) {
            slide.panel =
                isAlone ? std::nullopt : std::optional(navigator_.pages().panels.choice().first);
            slide.secondPanel.reset();
            slide.showsCalls = !isAlone;
        });
    });
    commands.on(DuplicateSlide, this, [this] { lecture_.add(*lecture_.current()); });
    commands.on(RemoveSlide, &lecture_, &Lecture::remove);
    commands.on(SlideEarlier, this, [this] { lecture_.moveTo(lecture_.place() - 1); });
    commands.on(SlideLater, this, [this] { lecture_.moveTo(lecture_.place() + 1); });
    commands.on(UndoSlides, &lecture_, &Lecture::undo);
    commands.on(RedoSlides, &lecture_, &Lecture::redo);
    // A course has one way of naming squares. The code panel has already taken the new one up.
    for (const Command command : {CountFromOne, ColumnsFirst})
        commands.on(command, this,
                    [this] { lecture_.setCoordinates(workspace_.codeOptions().coordinates); });
    connect(&lecture_, &Lecture::changed, this, &SlideEditor::showAvailability);
    connect(&lecture_, &Lecture::placeChanged, this, &SlideEditor::showAvailability);
    showAvailability();
}

void SlideEditor::keepPuzzle() {
    const Slide shown = navigator_.onScreen();
    if (shown.kind == SlideKind::Puzzle &&
        !(navigator_.isOnSlide() && lecture_.current()->kind == shown.kind) &&
        shown.problem != Problem{.n = shown.problem.n} &&
        ProblemWording::whyInfeasible(shown.problem).isEmpty() &&
        std::ranges::none_of(lecture_.slides(), [&](const Slide& slide) {
            return slide.kind == shown.kind && slide.problem == shown.problem;
        }))
        lecture_.add(shown);
}

bool SlideEditor::canBeKept(const Slide& slide) {
    const QString why = slide.kind == SlideKind::Program && !slide.program
                            ? navigator_.pages().yourCode.judge().whyNotSaved()
                            : ProblemWording::whyInfeasible(slide.problem);
    if (!why.isEmpty())
        Dialogs::showError(&window_, (slide.kind == SlideKind::Program
                                          ? tr("This program cannot be a slide. %1")
                                          : tr("This board cannot be a slide. %1"))
                                         .arg(why));
    return why.isEmpty();
}

void SlideEditor::addSlide() {
    navigator_.player().pause();
    Slide slide = navigator_.onScreen();
    // A race that has not started is meant as a whole.
    if (slide.kind == SlideKind::Race && slide.first == 0)
        slide.last = navigator_.pages().race.race().lastTick();
    if (!canBeKept(slide))
        return;
    auto* dialog = new SlideDialog(&window_, slide, true);
    connect(dialog, &SlideDialog::written, this, [this](const Slide& written) {
        lecture_.add(written);
        commands_[Command::Lecture]->setChecked(true);
    });
    Dialogs::open(dialog, tr("New slide"));
}

void SlideEditor::editWords() {
    auto* dialog = new SlideDialog(&window_, *lecture_.current(), false);
    connect(dialog, &SlideDialog::written, this, [this](const Slide& written) {
        change([&](Slide& slide) {
            std::tie(slide.title, slide.text, slide.answer) =
                std::tie(written.title, written.text, written.answer);
        });
    });
    Dialogs::open(dialog, tr("The slide's words"));
}

void SlideEditor::updateSlide() {
    change([this](Slide& slide) {
        const Slide old = std::exchange(slide, navigator_.onScreen());
        std::tie(slide.title, slide.text, slide.answer) = std::tie(old.title, old.text, old.answer);
        // Within its range, only the view is new.
        if (slide.hasSubjectOf(old) && old.holds(slide.first))
            std::tie(slide.first, slide.last) = std::tie(old.first, old.last);
    });
}

void SlideEditor::change(const std::function<void(Slide&)>& edit) {
    if (lecture_.current() == nullptr)
        return;
    Slide slide = *lecture_.current();
    edit(slide);
    if (canBeKept(slide))
        lecture_.replace(slide);
}

void SlideEditor::endSlideHere() {
    const Slide shown = navigator_.onScreen();
    if (!shown.hasSubjectOf(*lecture_.current()) || shown.first < lecture_.current()->first)
        return workspace_.tell(
            tr("Go to the slide first, and then on to the step at which it is to end."));
    // A range ends on a step's event, and so must not take in one that is still to come.
    const bool isEarly = shown.kind == SlideKind::Run && !workspace_.player.moment().happened();
    change(
        [&](Slide& slide) { slide.last = std::max(slide.first, shown.first - (isEarly ? 1 : 0)); });
}

void SlideEditor::showAvailability() {
    using enum Command;
    const Slide* slide = lecture_.current();
    for (const Command command : {RenameSlide, UpdateSlide, EndSlideHere, DuplicateSlide,
                                  RemoveSlide, SlideEarlier, SlideLater})
        commands_.require(command, slide != nullptr, tr("Choose a slide first."));
    commands_.require(BoardOnlySlide, slide != nullptr && slide->kind == SlideKind::Run,
                      tr("Choose a slide of a run first."));
    commands_.require(UndoSlides, lecture_.canUndo(), tr("There is nothing to undo."));
    commands_.require(RedoSlides, lecture_.canRedo(), tr("There is nothing to redo."));
    commands_[BoardOnlySlide]->setChecked(slide != nullptr && !slide->panel && !slide->showsCalls);
}

} // namespace nq
