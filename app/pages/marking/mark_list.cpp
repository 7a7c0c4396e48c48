#include "app/pages/marking/mark_list.h"

#include "app/base/numbers.h"
#include "app/base/wording.h"
#include "app/course/marking/mark.h"
#include "app/judge/folders/folder_listing.h"
#include "app/paint/text.h"
#include "app/widgets/appearance.h"

#include <QTextLayout>

namespace nq {

namespace {

/// As much as fits on the first line, and the rest.
std::pair<QString, QString> inTwoLines(const QString& text, const QFont& font, int width) {
    QTextLayout layout(text, font);
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(width);
    layout.endLayout();
    return {text.left(first.textLength()).trimmed(), text.mid(first.textLength())};
}

} // namespace

MarkList::MarkList(const ClassMarking& marking)
    : LongList(tr("Results of the class")), marking_(marking) {
    setShowsToolTips(true);
    connect(&marking, &ClassMarking::started, this, [this] {
        opened_ = none;
        lines_.clear();
        rewind();
    });
    connect(&marking, &ClassMarking::changed, this, &MarkList::regroup);
}

Sentence MarkList::headingOf(const std::optional<Mark>& mark) {
    if (!mark)
        return {tr("Not marked"), {}, Tone::Plain};
    if (mark->state == Mark::State::Right)
        return {tr("Right"), {}, Tone::Good};
    if (!mark->kind)
        return {tr("No verdict"), {}, Tone::Marked};
    return {Mark::titleOf(*mark->kind), {}, Tone::Bad};
}

QString MarkList::placeOf(const Mark& mark) {
    QStringList parts;
    if (mark.tests > 1)
        parts << tr("passes %1 of %2").arg(mark.passed).arg(mark.tests);
    if (mark.n > 0 && mark.state == Mark::State::Wrong)
        parts << tr("n = %1").arg(mark.n);
    if (mark.line > 0)
        parts << (mark.isGuess ? tr("perhaps line %1") : tr("line %1")).arg(mark.line);
    return parts.join(", ");
}

void MarkList::setOrder(Order order) {
    order_ = order;
    regroup();
}

void MarkList::setSearch(const QString& text) {
    search_ = text.trimmed();
    regroup();
}

void MarkList::regroup() {
    std::multimap<std::pair<int, QString>, int> sorted;
    for (int place = 0; const auto& [handIn, mark] : marking_.rows()) {
        if ((mark || !marking_.busy()) &&
            (handIn.student.contains(search_, Qt::CaseInsensitive) ||
             (mark && mark->text.contains(search_, Qt::CaseInsensitive))))
            sorted.emplace(std::pair(order_ == Order::Passed && mark ? mark->passed : 0,
                                     FolderListing::sortKeyOf(handIn.student)),
                           place);
        ++place;
    }
    lines_.clear();
    std::map<QString, std::vector<ListLine>> byHeading;
    for (const auto& [key, place] : sorted) {
        if (order_ != Order::Fault) {
            lines_.push_back({{}, place});
            continue;
        }
        const Sentence words = headingOf(marking_.rows()[place].mark);
        byHeading.try_emplace(words.text, 1, ListLine{words}).first->second.push_back({{}, place});
    }
    std::vector<std::vector<ListLine>> groups;
    for (auto& [words, group] : byHeading) {
        group.front().heading.text = tr("%1 (%2)").arg(words, grouped(std::ssize(group) - 1));
        groups.push_back(std::move(group));
    }
    std::ranges::stable_sort(groups, {}, [](const std::vector<ListLine>& group) {
        static const QList order{Tone::Bad, Tone::Marked, Tone::Good, Tone::Plain};
        return std::pair(order.indexOf(group.front().heading.tone), -std::ssize(group));
    });
    for (const std::vector<ListLine>& group : groups)
        lines_.insert(lines_.end(), group.begin(), group.end());
    refresh();
}

QString MarkList::itemText(Count item) const {
    if (lines_[item].place == none)
        return lines_[item].heading.text;
    const ClassRow& shown = marking_.rows()[lines_[item].place];
    return withVisibleControls(shown.mark ? tr("%1: %2").arg(shown.handIn.student, shown.mark->text)
                                          : shown.handIn.student);
}

void MarkList::activate(Count item) {
    if (lines_[item].place == none)
        return;
    opened_ = lines_[item].place;
    emit rowChosen(marking_.rows()[opened_]);
}

QSize MarkList::itemSize() const {
    return {0, 3 * fontMetrics().lineSpacing() + 8};
}

void MarkList::paintItem(QPainter& painter, const QRect& rect, Count item) {
    const ListLine& line = lines_[item];
    line.place == none ? paintHeading(painter, rect, line.heading)
                       : paintRow(painter, rect, line.place);
}

void MarkList::paintHeading(QPainter& painter, const QRect& rect, const Sentence& words) const {
    const QRect band = rect.adjusted(0, rect.height() * 2 / 5, 0, 0);
    painter.fillRect(band, theme().tint(words.tone));
    painter.setFont(bold(font()));
    painter.setPen(theme().color(words.tone));
    writeLine(painter, band.adjusted(12, 0, -12, 0), Qt::AlignLeft, words.text);
}

void MarkList::paintRow(QPainter& painter, const QRect& rect, int place) const {
    const ClassRow& shown = marking_.rows()[place];
    const Mark mark = shown.mark.value_or(Mark());
    if (place == opened_)
        painter.fillRect(rect, theme().well);
    painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme().border);
    QRect line(rect.left() + 12, rect.top() + 4, rect.width() - 24, fontMetrics().lineSpacing());
    const auto write = [&](const QRect& area, const QString& text, const QFont& type,
                           const QColor& color) {
        painter.setFont(type);
        painter.setPen(color);
        writeLine(painter, area, Qt::AlignLeft, elided(type, text, area.width()));
    };
    const QString name = withVisibleControls(shown.handIn.student);
    write(line, name, bold(font()), theme().text);
    write(line.adjusted(QFontMetrics(bold(font())).horizontalAdvance(name) + 16, 0, 0, 0),
          placeOf(mark), font(), theme().color(headingOf(shown.mark).tone));
    const auto [first, second] =
        inTwoLines(withVisibleControls(mark.text), font(), line.width() - 2);
    for (const QString& text : {first, second}) {
        line.translate(0, line.height());
        write(line, text, font(), theme().text);
    }
}

} // namespace nq
