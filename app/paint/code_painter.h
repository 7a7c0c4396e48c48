// A line of code and its gutter, for Watch, the editor and slides alike.
#pragma once

#include "app/base/language.h"
#include "app/paint/theme.h"
#include "app/run/listing.h"
#include "app/run/moment.h"

#include <QPainter>
#include <QTextLayout>

namespace nq {

/// Colours for one line of code. The three sets' names take the colours that they have on the
/// board.
QList<QTextLayout::FormatRange> syntaxColors(const QString& line, Language language,
                                             const Theme& theme);

/// What the step on show makes of one line.
struct LineState {
    bool runs = false;
    /// A call waits on it.
    bool waits = false;
    bool isFaulty = false;
    bool hasBreakpoint = false;
};

/// Where the characters of a listing stand in a row.
struct CodeColumns {
    /// A gutter of this many characters has room for a breakpoint or a fault before the number.
    static constexpr int wideGutter = 5;

    CodeColumns() = default;
    explicit CodeColumns(const QFont& codeFont, int gutterCharacters = wideGutter,
                         int hiddenIndent = 0);

    /// From the row's left edge.
    double xOf(qsizetype column) const {
        return static_cast<double>(column + gutter - indent) * character;
    }

    QFont font;
    double character = 1;
    int gutter = wideGutter;
    /// So many spaces are left off each line.
    int indent = 0;
};

/// The colour behind a line; transparent if it has none.
QColor bandOf(const LineState& state, const Theme& theme);

/// The line's number, from 1, after its breakpoint or the sign of its fault.
void paintGutter(QPainter& painter, const QRectF& row, const CodeColumns& columns, int line,
                 const LineState& state, const Theme& theme);

/// A whole row, with the name of its part and the clause that is true where there is room. What a
/// mistake leaves out is struck through, or else left blank.
void paintCodeRow(QPainter& painter, const QRectF& row, const CodeColumns& columns,
                  const Listing& listing, int index, const LineState& state,
                  const decltype(Moment::trueClause)& trueClause, const Theme& theme,
                  bool showsMistake = true);

/// The part of a listing that matters at a moment, over the variables: for an audience, whose type
/// must not shrink. It is written in the size of the painter's font.
void paintExcerpt(QPainter& painter, const QRectF& area, const Listing& listing,
                  const Moment& moment, bool showsFault, const Theme& theme);

/// The width at which no line of the listing's function is cut.
double excerptWidth(const Listing& listing, const QFont& font);
/// The height at which no line of its search is left out.
double excerptHeight(const Listing& listing, const QFont& font);

} // namespace nq
