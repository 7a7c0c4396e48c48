#pragma once

#include "app/lecture/export/export.h"
#include "app/pages/compare/growth.h"
#include "app/pages/watch/workspace.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;

namespace nq {

class NumberBox;

/// Chooses what to export beside a preview, then asks for a file and writes it in the background.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    enum class What : std::uint8_t { ThisStep, Range, Slides, Tree, Growth, Screen };

    ExportDialog(QWidget* parent, Workspace& workspace, const Growth& growth, TreeForm treeForm,
                 const Slide& onScreen, What what, QString name);

private:
    What what() const;
    bool holdsMany() const { return what() == What::Range || what() == What::Slides; }
    FileType chosenType() const;
    /// Throws Failure.
    ExportRequest request(FileType type) const;
    void offerFormats();
    void refreshPreview();
    void showPreview(const QImage& image, const QString& failure);
    void askForFile();

    Workspace& workspace_;
    const Growth& growth_;
    TreeForm treeForm_;
    Slide onScreen_;
    /// The file name to suggest, without a suffix.
    QString name_;
    QFormLayout* form_;
    QComboBox* what_;
    QComboBox* format_;
    QLineEdit* from_;
    NumberBox* count_;
    NumberBox* perPage_;
    QCheckBox* sentence_;
    QCheckBox* dark_;
    QLabel* preview_;
    QPushButton* export_;
    Channel previewing_;
};

} // namespace nq
