#include "app/base/channel.h"
#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/numbers.h"
#include "app/lecture/export/export.h"
#include "app/pages/page.h"
#include "app/teaching/teaching_dialogs.h"
#include "app/widgets/appearance.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/fields.h"
#include "app/widgets/layout.h"
#include "app/widgets/shape.h"
#include "solver/names.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QFormLayout>
#include <QLineEdit>
#include <QPixmap>
#include <QPushButton>
#include <QSignalBlocker>
#include <QStandardItem>
#include <QStandardItemModel>
#include <Qt>

namespace nq {
namespace {

QSize previewSize() {
    return shape().isPhone ? QSize(270, 225) : QSize(480, 400);
}

void disableLastItem(QComboBox* box, const QString& whyNot) {
    QStandardItem* item = qobject_cast<QStandardItemModel*>(box->model())->item(box->count() - 1);
    item->setEnabled(whyNot.isEmpty());
    item->setToolTip(whyNot);
}

class ExportDialog : public QDialog {
public:
    ExportDialog(QWidget* parent, WindowState& state, const Page& page, QString name)
        : QDialog(parent), state_(state), name_(std::move(name)), form_(new QFormLayout),
          what_(new QComboBox), format_(new QComboBox), from_(new QLineEdit),
          count_(new NumberBox(tr("The number of steps"), 1, ExportRequest::mostSteps)),
          perPage_(
              new NumberBox(tr("The number of steps to a page"), 1, ExportRequest::mostPerPage)),
          onePerSlide_(new QCheckBox(tr("&One picture for each slide"))),
          sentence_(new QCheckBox(tr("With a &caption"))), dark_(new QCheckBox(tr("&Dark"))),
          preview_(paragraph()) {
        const Place place = page.place();
        ofPage_ = {.problem = place.problem,
                   .codeOptions = place.codeOptions,
                   .from = std::max<Count>(place.step, 1), // A race starts at 0.
                   .treeForm = place.tree.form};
        page.prepareExport(ofPage_);
        if (page.whyNoSlide().isEmpty())
            onScreen_ = page.newSlide();
        if (onScreen_)
            ofPage_.recording = onScreen_->place->recording;
        offerSubjects();
        // The page's count is that of its whole run.
        const Count last = std::exchange(ofPage_.count, std::nullopt).value_or(noLimit);
        const Count from = ofPage_.from == last ? 1 : *ofPage_.from;
        const Count left = last - from + 1;
        from_->setText(QString::number(from));
        from_->setTextMargins(4, 0, 4, 0);
        count_->setValue(static_cast<int>(std::min<Count>(32, left)));
        sentence_->setChecked(true);
        form_->addRow(tr("&What"), what_);
        form_->addRow(tr("&Format"), format_);
        form_->addRow(tr("F&rom step"), from_);
        form_->addRow(tr("S&teps"), count_);
        form_->addRow(tr("Pictures to a &page"), perPage_);
        form_->addRow(onePerSlide_);
        form_->addRow(sentence_);
        form_->addRow(dark_);
        preview_->setAccessibleName(tr("Preview"));
        preview_->setFixedSize(previewSize() + QSize(24, 24));
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setBackgroundRole(QPalette::AlternateBase);
        preview_->setAutoFillBackground(true);
        QDialogButtonBox* buttons = Dialogs::buttons(this, tr("Export…"), [this] { askForFile(); });
        export_ = buttons->button(QDialogButtonBox::Ok);
        QWidget* choices = boxed(form_);
        choices->setFixedWidth(em(this, shape().isNarrow() ? 18 : 23));
        setLayout(column({stackedIf(&Shape::isUpright, row({choices, preview_})), buttons},
                         {8, 14, 14, 14}));

        what_->setFocus();

        connect(what_, &QComboBox::currentIndexChanged, this, &ExportDialog::offerFormats);
        connect(format_, &QComboBox::currentIndexChanged, this, &ExportDialog::refreshPreview);
        connect(from_, &QLineEdit::textChanged, this, &ExportDialog::refreshPreview);
        for (const NumberBox* box : {count_, perPage_})
            connect(box, &QSpinBox::valueChanged, this, &ExportDialog::refreshPreview);
        for (const QCheckBox* box : {onePerSlide_, sentence_, dark_})
            connect(box, &QCheckBox::toggled, this, &ExportDialog::refreshPreview);
        connect(&previewing_, &Channel::failed, this,
                [this](const QString& failure) { showPreview({}, failure); });
        offerFormats();
    }

private:
    enum class What : std::uint8_t { ThisStep, Range, Tree, Growth, Screen, Slides };

    void offerSubjects() {
        const auto offer = [this](What subject, const QString& name, bool isOffered) {
            if (isOffered)
                what_->addItem(name, static_cast<int>(subject));
        };
        const auto isOn = [this](PageKind page) { return onScreen_ && onScreen_->isOn(page); };
        offer(What::ThisStep, tr("The board at this step"), isOn(PageKind::Watch));
        offer(What::Growth, tr("The growth chart"), isOn(PageKind::Growth));
        offer(What::Screen,
              isOn(PageKind::Puzzles) ? tr("The puzzle") : tr("This screen, as a slide"),
              onScreen_.has_value());
        offer(What::Range, tr("A range of steps"), isOn(PageKind::Watch) || isOn(PageKind::Code));
        offer(What::Tree, tr("The search tree"), isOn(PageKind::Watch) || isOn(PageKind::Code));
        offer(What::Slides, tr("The lecture"), state_.lecture.size() > 0);
        if (state_.lecture.size() > 0 && state_.actions[Command::Lecture]->isChecked())
            what_->setCurrentIndex(what_->count() - 1);
    }

    What what() const { return static_cast<What>(what_->currentData().toInt()); }

    bool holdsMany() const {
        return what() == What::Range || what() == What::Slides ||
               (what() == What::Screen && onScreen_->isRange());
    }

    FileType chosenType() const { return static_cast<FileType>(format_->currentData().toInt()); }

    /// Throws Failure.
    ExportRequest request(FileType type) const {
        ExportRequest request = ofPage_;
        request.type = type;
        request.subject = what() == What::Tree     ? Subject::Tree
                          : what() == What::Growth ? Subject::Growth
                                                   : Subject::Board;
        request.withSentence = sentence_->isChecked();
        request.dark = dark_->isChecked();
        if (what() == What::ThisStep)
            request.count = 1;
        if (type == FileType::Pdf && type == chosenType() && holdsMany())
            request.perPage = perPage_->value();
        if (what() == What::Slides) {
            request.slides = state_.lecture.slides();
            request.onePerSlide = onePerSlide_->isChecked();
            request.title = QFileInfo(name_).isAbsolute() ? QFileInfo(name_).fileName() : QString();
        }
        if (what() == What::Screen)
            request.slides = {*onScreen_};
        // With no sentence, a single board or tree is a figure for a page of notes.
        request.bare = !request.withSentence && type != FileType::Gif && type != FileType::Html &&
                       (what() == What::ThisStep || what() == What::Tree ||
                        (what() == What::Screen && onScreen_->isOn(PageKind::Puzzles)));
        if (what() == What::Range) {
            request.from = wholeNumberIn(from_->text());
            request.count = count_->value();
            if (request.from < 1)
                throw Failure(tr("The first step must be a whole number of at least 1."));
        }
        return request;
    }

    void offerFormats() {

        {
            const QSignalBlocker quiet(format_);
            format_->clear();
            for (const FileType type :
                 holdsMany() ? std::array{FileType::Pdf, FileType::Html, FileType::Gif}
                             : std::array{FileType::Png, FileType::Svg, FileType::Pdf}) {
                format_->addItem(QString(nameOf(type)).toUpper(), static_cast<int>(type));
                disableLastItem(format_, whyUnavailable(type));
            }
        }
        refreshPreview();
    }

    void refreshPreview() {
        form_->setRowVisible(from_, what() == What::Range);
        form_->setRowVisible(onePerSlide_, what() == What::Slides);
        form_->setRowVisible(count_, what() == What::Range);
        form_->setRowVisible(perPage_, chosenType() == FileType::Pdf && holdsMany());
        form_->setRowVisible(sentence_,
                             what() != What::Growth && what() != What::Slides &&
                                 (what() != What::Screen || onScreen_->isOn(PageKind::Puzzles)));
        previewing_.cancel();
        ExportRequest wanted;
        if (const QString failure = failureOf([&] { wanted = request(chosenType()); });
            !failure.isEmpty())
            return showPreview({}, failure);

        preview_->setText(tr("Drawing the preview…"));
        // Only the first page is shown.
        wanted.slides.resize(std::min<std::size_t>(wanted.slides.size(), wanted.perPage));
        previewing_.post(
            [wanted, size = previewSize() * devicePixelRatio()](Job& job) {
                const QImage image = previewOf(wanted, job.stop());
                return image.isNull()
                           ? image
                           : image.scaled(size, Qt::KeepAspectRatio, Qt::SmoothTransformation);
            },
            [this](const QImage& image) { showPreview(image, {}); });
        export_->setEnabled(true);
    }

    void showPreview(const QImage& image, const QString& failure) {
        QPixmap pixmap = QPixmap::fromImage(image);
        pixmap.setDevicePixelRatio(devicePixelRatio());
        failure.isEmpty() ? preview_->setPixmap(pixmap) : preview_->setText(failure);
        export_->setEnabled(failure.isEmpty());
    }

    void askForFile() {
        count_->interpretText();
        perPage_->interpretText();
        // The name that is typed may ask for another format than the one chosen here.
        QList<ExportRequest> requests{request(chosenType())};
        for (const FileType type : valuesOf<FileType>()) {
            if (type != chosenType() && whyRefused(request(type)).isEmpty())
                requests << request(type);
        }
        QList<FileKind> kinds;
        for (const ExportRequest& each : requests)
            kinds << FileKind{tr("%1 files").arg(QString(nameOf(each.type)).toUpper()),
                              nameOf(each.type)};
        Dialogs::askForFileToSave(this, tr("Export"), name_ + u'.' + kinds.first().suffix, kinds,
                                  [=, this](const QString& path, int kind) {
                                      previewing_.cancel();
                                      Dialogs::runWithProgress(
                                          this, tr("Exporting"),
                                          [=](const ProgressAndStop& progress) {
                                              exportTo(path, requests[kind], progress);
                                          },
                                          [=, this] {
                                              state_.tell(
                                                  tr("Exported %1.").arg(Files::shown(path)));
                                              accept();
                                          });
                                  });
    }

    WindowState& state_;
    /// Nothing if the page can be no slide.
    std::optional<Slide> onScreen_;
    /// What all requests of the page have in common.
    ExportRequest ofPage_;
    QString name_;
    QFormLayout* form_;
    QComboBox* what_;
    QComboBox* format_;
    QLineEdit* from_;
    NumberBox* count_;
    NumberBox* perPage_;
    QCheckBox* onePerSlide_;
    QCheckBox* sentence_;
    QCheckBox* dark_;
    QLabel* preview_;
    QPushButton* export_;
    Channel previewing_;
};

} // namespace

void openExportDialog(QWidget* window, WindowState& state, const Page& page, const QString& name) {
    Dialogs::open(new ExportDialog(window, state, page, name), tr("Export"));
}

} // namespace nq
