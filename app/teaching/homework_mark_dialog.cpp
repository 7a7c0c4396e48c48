#include "app/base/channel.h"
#include "app/base/csv.h"
#include "app/base/files.h"
#include "app/base/wording.h"
#include "app/lecture/homework_mark.h"
#include "app/lecture/homework_table.h"
#include "app/teaching/teaching_dialogs.h"
#include "app/widgets/appearance.h"
#include "app/widgets/board_view.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"

#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>

namespace nq {
namespace {

class HomeworkMarkDialog : public QDialog {
public:
    explicit HomeworkMarkDialog(QWidget* parent)
        : QDialog(parent), fileName_(paragraph(tr("Its name ends in “-key.json”."))),
          variant_(new NumberBox(tr("The variant’s number"), 1, 1)), howToAnswer_(paragraph()),
          answer_(new TextField), verdict_(heading()), remarks_(paragraph()),
          board_(new BoardView(tr("The answer’s board"))) {
        auto* choose = new Button(tr("Open…"), [this] {
            Dialogs::askForFileToOpen(this, tr("Open a homework"),
                                      {{tr("Homework files"), "json"}, {tr("Sheets"), "pdf"}},
                                      [this](const QString& path, int) { load(path); });
        });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        // Enter after a variant's number must not end the marking.
        buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
        answer_->setAccessibleName(tr("The student’s answer"));
        answer_->setTabChangesFocus(true);
        answer_->setMinimumWidth(em(this, 20));
        verdict_->setWordWrap(true);
        board_->setMinimumSize(em(this, 19), em(this, 19));
        board_->setFocusPolicy(Qt::NoFocus);
        // Room is kept for the usual verdict, so that nothing moves as one types.
        QWidget* outcome = boxed(column({verdict_, remarks_, Stretch()}, {}, 4));
        outcome->setMinimumHeight(em(this, 5.5));

        auto* form = new QFormLayout;
        form->addRow(tr("Homework"), row({choose, fileName_}));
        auto* table = new Button(tr("Mark a table of answers…"), [this] {
            Dialogs::askForFileToOpen(this, tr("Open a table of answers"),
                                      {{tr("CSV files"), "csv"}},
                                      [this](const QString& path, int) { markTable(path); });
        });
        openTable_ = table->defaultAction();
        form->addRow(tr("Class"), row({table, Stretch()}));
        form->addRow(tr("&Variant"), variant_);
        form->addRow(tr("&Answer"), answer_);
        form->addRow(QString(), howToAnswer_);
        variant_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
        variant_->setMinimumWidth(em(this, 4));
        setLayout(column({stackedIf(&Shape::isUpright, row({form, board_}, {}, 16)), outcome,
                          buildTable(), buttons},
                         {16, 16, 16, 16}));
        setTabOrder(choose, table);
        setTabOrder(table, variant_);
        setTabOrder(variant_, answer_);
        choose->setFocus();

        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(variant_, &QSpinBox::valueChanged, this, &HomeworkMarkDialog::mark);
        connect(answer_, &QPlainTextEdit::textChanged, this, &HomeworkMarkDialog::mark);
        connect(&channel_, &Channel::failed, this, [this](const QString& why) {
            board_->setScene(HomeworkMark::sceneOf(*file_, file_->variant(variant_->value())));
            showVerdict(tr("No verdict."), QPalette::PlaceholderText, why);
        });
        mark();
    }

    void load(const QString& path) {
        const auto read = [&] {
            Files::refuseStream(path);
            file_ = HomeworkFile::load(path);
        };
        if (!Dialogs::attempt(this, read))
            return;
        fileName_->setText(tr("%1: n = %2, %3")
                               .arg(QFileInfo(path).fileName(), QString::number(file_->n),
                                    file_->coordinates.description()));
        results_->hide();
        howToAnswer_->setText(file_->howToAnswer());
        variant_->setMaximum(static_cast<int>(file_->variants.size()));
        mark();
        variant_->setFocus();
        variant_->selectAll();
    }

private:
    void mark() {
        channel_.cancel();
        variant_->setEnabled(file_.has_value());
        openTable_->setEnabled(file_.has_value());
        if (!file_)
            return showVerdict(tr("Open the homework’s file."), QPalette::PlaceholderText, {});
        const QString text = answer_->toPlainText();
        const int number = variant_->value();
        if (text.trimmed().isEmpty()) {
            board_->setScene(HomeworkMark::sceneOf(*file_, file_->variant(number)));
            return showVerdict(tr("Type or paste the answer."), QPalette::PlaceholderText, {});
        }
        channel_.post(
            [text, number, file = *file_](Job& job) {
                return HomeworkMark::of(text, file, number, {}, {job.stop(), {}});
            },
            [this](const HomeworkMark& result) {
                board_->setScene(result.board);
                showVerdict(result.verdict,
                            result.right ? QPalette::WindowText : QPalette::BrightText,
                            result.remarks);
            });
    }

    /// Choosing a row shows its answer above.
    QWidget* buildTable() {
        rows_ = new QListWidget;
        rows_->setAccessibleName(tr("Marks of the class"));
        rows_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        rows_->setFixedHeight(em(this, 7));
        connect(rows_, &QListWidget::currentRowChanged, this, [this](int place) {
            if (place < 0)
                return;
            const HomeworkTable::Row& chosen = table_.rows[place];
            variant_->setValue(chosen.variant);
            answer_->setPlainText(chosen.variant > 0 && TextField::firstLongLine(chosen.answer) == 0
                                      ? chosen.answer
                                      : QString());
        });
        summary_ = heading();
        auto* save = new Button(tr("Save CSV…"), [this] {
            Dialogs::saveFile(this, tr("Save the marks"), "marks.csv", {tr("CSV files"), "csv"},
                              csvFile(table_.csvLines()));
        });
        results_ = boxed(column({row({summary_, Stretch(), save}), rows_}, {}, 4));
        results_->hide();
        return results_;
    }

    void markTable(const QString& path) {
        const auto marked = std::make_shared<HomeworkTable>();
        Dialogs::runWithProgress(
            this, tr("Marking the table"),
            [=, file = *file_](const ProgressAndStop& progress) {
                Files::refuseStream(path);
                *marked = HomeworkTable::of(path, file, progress);
            },
            [=, this] {
                rows_->clear();
                table_ = std::move(*marked);
                for (const HomeworkTable::Row& each : table_.rows) {
                    rows_->addItem(withVisibleControls(tr("%1: %2").arg(
                        each.student,
                        each.right ? each.text : tr("No verdict. %1").arg(each.text))));
                    rows_->item(rows_->count() - 1)
                        ->setForeground(each.right == false ? theme().bad : theme().text);
                }
                summary_->setText(table_.summary());
                results_->show();
                rows_->setCurrentRow(0);
            });
    }

    void showVerdict(const QString& verdict, QPalette::ColorRole role, const QString& remarks) {
        verdict_->setText(verdict);
        verdict_->setForegroundRole(role);
        remarks_->setText(remarks);
        // The focus stays on the answer, so that is where a screen reader finds the verdict.
        answer_->setAccessibleDescription(verdict + u' ' + remarks);
    }

    std::optional<HomeworkFile> file_;
    QLabel* fileName_;
    NumberBox* variant_;
    QLabel* howToAnswer_;
    QPlainTextEdit* answer_;
    QLabel* verdict_;
    QLabel* remarks_;
    BoardView* board_;
    QAction* openTable_ = nullptr;
    QWidget* results_ = nullptr;
    QListWidget* rows_ = nullptr;
    QLabel* summary_ = nullptr;
    HomeworkTable table_;
    Channel channel_;
};

} // namespace

void openHomeworkMarking(QWidget* window, const QString& homework) {
    auto* dialog = new HomeworkMarkDialog(window);
    Dialogs::open(dialog, tr("Mark homework"));
    if (!homework.isEmpty())
        dialog->load(homework);
}

} // namespace nq
