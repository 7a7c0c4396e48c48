#include "app/base/files.h"
#include "app/lecture/homework.h"
#include "app/pages/window_state.h"
#include "app/teaching/teaching_dialogs.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"
#include "solver/completions/puzzle_generator.h"

#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>

namespace nq {
namespace {

class HomeworkDialog : public QDialog {
public:
    HomeworkDialog(QWidget* parent, WindowState& state, const Place& onScreen)
        : QDialog(parent), state_(state) {
        const std::optional<Position> puzzle =
            onScreen.page == PageKind::Puzzles ? std::optional(onScreen.position()) : std::nullopt;
        const Homework usual;
        auto* exercise = new QComboBox;
        auto* size = new NumberBox(tr("The number of queens"), smallestPuzzle, maxN);
        auto* variants = new NumberBox(tr("The number of variants"), 1, Homework::mostVariants);
        auto* seed = new NumberBox(tr("Seed"), 0, largestSeed);
        auto* steps = new NumberBox(tr("The number of steps"), 1, Homework::mostSteps);
        exercise->addItems({tr("Complete a board"), tr("Continue a search")});
        if (puzzle)
            exercise->addItem(tr("Complete the puzzle on screen"));
        size->setValue(puzzle ? puzzle->n : std::max(6, onScreen.problem.n));
        seed->setValue(static_cast<int>(usual.seed));
        steps->setValue(usual.steps);

        auto* form = new QFormLayout;
        form->addRow(tr("&Exercise"), exercise);
        form->addRow(tr("&Queens"), size);
        form->addRow(tr("&Variants"), variants);
        form->addRow(tr("&Seed"), seed);
        form->addRow(tr("S&teps"), steps);
        form->addRow(tr("Coordinates"), plainLabel(state.coordinates().description()));
        constexpr int ownPuzzle = 2;
        QDialogButtonBox* buttons = Dialogs::buttons(this, tr("Write…"), [=, this] {
            for (NumberBox* box : {size, variants, seed, steps})
                box->interpretText();
            askForFile({steps->isEnabled() ? Exercise::Continue : Exercise::Complete, size->value(),
                        variants->value(), static_cast<std::uint32_t>(seed->value()),
                        steps->value(),
                        exercise->currentIndex() == ownPuzzle ? puzzle : std::nullopt,
                        state_.coordinates()});
        });
        setLayout(
            column({form,
                    paragraph(tr("View › Coordinates changes them. The answer key and the file "
                                 "for marking go beside the sheet, with “-key” in their names.")),
                    buttons},
                   {16, 16, 16, 16}));

        const auto offerRows = [=] {
            for (NumberBox* box : {size, variants, seed})
                box->setEnabled(exercise->currentIndex() != ownPuzzle);
            steps->setEnabled(exercise->currentIndex() == qToUnderlying(Exercise::Continue));
        };
        offerRows();
        connect(exercise, &QComboBox::currentIndexChanged, this, offerRows);
    }

private:
    void askForFile(const Homework& homework) {
        const auto write = [=, this](const QString& path) {
            Dialogs::runWithProgress(
                this, tr("Writing the homework"),
                [=](const ProgressAndStop& progress) { homework.write(path, progress); },
                [=, this] {
                    state_.tell(tr("Wrote %1, %2 and %3.")
                                    .arg(Files::shown(path),
                                         QFileInfo(Homework::keyPathOf(path)).fileName(),
                                         QFileInfo(HomeworkFile::pathOf(path)).fileName()));
                    accept();
                });
        };
        // The file dialog asks only about the sheet.
        const auto askAboutKeys = [=, this](const QString& path, int) {
            const QStringList taken = Homework::keysBeside(path);
            if (taken.isEmpty())
                return write(path);
            Dialogs::confirm(
                this, tr("Homework"),
                taken.size() == 1
                    ? tr("%1 already exists. Replace it?").arg(taken[0])
                    : tr("%1 and %2 already exist. Replace them?").arg(taken[0], taken[1]),
                [=] { write(path); });
        };
        Dialogs::askForFileToSave(this, tr("Homework"), "homework.pdf", {{tr("PDF files"), "pdf"}},
                                  askAboutKeys);
    }

    WindowState& state_;
};

} // namespace

void openHomeworkDialog(QWidget* window, WindowState& state, const Place& onScreen) {
    Dialogs::open(new HomeworkDialog(window, state, onScreen), tr("Homework"));
}

} // namespace nq
