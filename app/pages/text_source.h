#pragma once

#include "app/pages/background_reader.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QMimeData;

namespace nq {

class Commands;
class PasteField;

/// Where a person pastes, drops or opens boards as text. It shows how the text was read, and lets
/// them choose another notation, n or reading.
class TextSource : public QWidget {
    Q_OBJECT

public:
    TextSource(BackgroundReader& reader, const QString& placeholder);

    /// Reads in the coordinates of View › Coordinates, from now on.
    void followCoordinates(Commands& commands);
    void openFile(const QString& path);
    void setText(const QString& text);
    /// A file or a text.
    void receive(const QMimeData& dropped);

private:
    void applyOptions();
    void readField();
    void showReading();

    BackgroundReader& reader_;
    PasteField* field_;
    QString placeholder_;
    Coordinates coordinates_;
    QComboBox* notation_;
    QComboBox* size_;
    QComboBox* readings_;
    QLabel* reading_;
    QWidget* stop_;
};

/// Calls `take` with what View › Coordinates says, now and at each change while `owner` lives.
void watchCoordinates(Commands& commands, QObject* owner,
                      const std::function<void(const Coordinates&)>& take);

/// The first local file among what was dropped or pasted; empty if there is none.
QString fileIn(const QMimeData& data);

} // namespace nq
