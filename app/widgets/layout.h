// Small pieces from which the pages are put together.
#pragma once

#include "app/base/sentence.h"

#include <QBoxLayout>
#include <QLabel>
#include <QSplitter>

#include <variant>

class QScrollArea;

namespace nq {

/// Free space in a row or a column.
struct Stretch {};
using Item = std::variant<QWidget*, QLayout*, Stretch>;

QHBoxLayout* row(std::initializer_list<Item> items, const QMargins& margins = {}, int spacing = 8);
QVBoxLayout* column(std::initializer_list<Item> items, const QMargins& margins = {},
                    int spacing = 8);
QWidget* boxed(QLayout* layout);
/// Its children keep to these shares as it grows, until a person drags a handle.
QSplitter* split(Qt::Orientation orientation, const QList<std::pair<QWidget*, int>>& shares);
/// The content fills it, and scrolls where it needs more room.
QScrollArea* scrolling(QWidget* content);
QWidget* hairline();
/// The grey ground on which cards lie.
QWidget* backdrop(QLayout* layout);

/// Never read as rich text.
QLabel* plainLabel(const QString& text = {});
/// Wraps, in the muted colour.
QLabel* paragraph(const QString& text = {});
QLabel* heading(const QString& text = {});

/// A rounded panel. With a tone, a tinted banner.
class Card : public QWidget {
    Q_OBJECT

public:
    explicit Card(QLayout* layout, std::optional<Tone> tone = {});

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Tone> tone_;
};

} // namespace nq
