#include "app/paint/code_painter.h"
#include "app/paint/text.h"
#include "app/paint/variables_painter.h"

#include <QRegularExpression>

#include <span>

namespace nq {

namespace {

/// Under the code.
constexpr int linesForVariables = 2;

int gutterOf(const Listing& listing) {
    return listing.faultyLine > 0 ? CodeColumns::wideGutter : 3;
}

double pitchOf(const QFont& font) {
    return std::ceil(codeFont(font).pixelSize() * 1.22);
}

double heightOfVariables(const QFont& font) {
    return linesForVariables * VariablesLayout({}, {}, font).line;
}

qsizetype indentIn(const Listing& listing, int from, int count) {
    static const QRegularExpression code(R"(\S)");
    qsizetype least = 80;
    for (const Listing::Row& row : std::span(listing.rows).subspan(from, count))
        least = row.text.isEmpty() ? least : std::min(least, row.text.indexOf(code));
    return least;
}

/// Of an excerpt of so many rows: the function, unless the line that runs lies outside what fits of
/// it.
int firstRowOf(const Listing& listing, const Moment& moment, int count) {
    const int running = moment.lit.empty() ? none : listing.lineOf(moment.lit.front()) - 1;
    const int total = static_cast<int>(listing.rows.size());
    const auto endOf = [](Listing::Range range) { return range.from + range.length; };
    int from = listing.function.from;
    if (listing.function.length == total) {
        // A person's program is longer than any room, so it turns by half a page, and not past the
        // end of its search.
        from = running - count / 4 - running % std::max(1, count / 2);
        if (running >= listing.search.from && running < endOf(listing.search))
            from = std::min(std::max(from, listing.search.from), endOf(listing.search) - count);
    } else if (moment.step.number() > 1 && (running < from || running >= from + count)) {
        from = running < endOf(listing.function) ? endOf(listing.function) - count
                                                 : running - count + 2;
    }
    if (const int faulty = listing.faultyLine - 1;
        faulty >= 0 && std::abs(faulty - running) < count)
        from = std::clamp(from, faulty - count + 1, faulty);
    return std::clamp(from, 0, total - count);
}

} // namespace

double excerptWidth(const Listing& listing, const QFont& font) {
    qsizetype longest = 0;
    for (const Listing::Row& row :
         std::span(listing.rows).subspan(listing.function.from, listing.function.length))
        longest = std::max(longest, row.text.size());
    return static_cast<double>(longest -
                               indentIn(listing, listing.function.from, listing.function.length) +
                               gutterOf(listing) + 1) *
           CodeColumns(codeFont(font)).character;
}

double excerptHeight(const Listing& listing, const QFont& font) {
    const int rows =
        listing.search.length > 0 ? listing.search.length : std::min(listing.function.length, 40);
    return (rows + 1) * pitchOf(font) + heightOfVariables(font);
}

void paintExcerpt(QPainter& painter, const QRectF& area, const Listing& listing,
                  const Moment& moment, bool showsFault, const Theme& theme) {
    const QFont font = painter.font();
    const double pitch = pitchOf(font);
    const int count =
        std::clamp(static_cast<int>((area.height() - heightOfVariables(font)) / pitch), 1,
                   listing.function.length);
    const int from = firstRowOf(listing, moment, count);
    const CodeColumns columns(codeFont(font), gutterOf(listing),
                              static_cast<int>(indentIn(listing, from, count)));
    painter.save();
    for (int i = from; i < from + count; ++i) {
        const LineState state{.runs = std::ranges::count(moment.lit, listing.rows[i].statement) > 0,
                              .waits = std::ranges::any_of(moment.calls,
                                                           [=](const Call& call) {
                                                               return call.state ==
                                                                          Call::State::Waiting &&
                                                                      call.line == i + 1;
                                                           }),
                              .isFaulty = showsFault && i + 1 == listing.faultyLine};
        paintCodeRow(painter, {area.left(), area.top() + (i - from) * pitch, area.width(), pitch},
                     columns, listing, i, state, moment.trueClause, theme, showsFault);
    }
    // As text, since chips and tables would take the room of the code.
    std::vector<Variable> written;
    for (const Variable& variable : moment.variables)
        written.push_back(spelledOut(variable, moment.board));
    const double top = std::min(area.height() - heightOfVariables(font), (count + .6) * pitch);
    painter.translate(area.left(), area.top() + top);
    paintVariables(painter, {written, {area.width(), area.height() - top}, font}, written,
                   moment.board, theme);
    painter.restore();
}

} // namespace nq
