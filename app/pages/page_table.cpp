// The only file outside their folders that names the pages' classes.
#include "app/pages/compare/growth_page.h"
#include "app/pages/compare/race_page.h"
#include "app/pages/marking/marking_page.h"
#include "app/pages/output/output_page.h"
#include "app/pages/page.h"
#include "app/pages/puzzles/puzzles_page.h"
#include "app/pages/watch/watch_page.h"
#include "app/pages/your_code/your_code_page.h"

namespace nq {

namespace {

template <class Class>
Page* makePage(WindowState& state, PageStack& pages) {
    return new Class(state, pages);
}

} // namespace

std::vector<PageRow> pageTable() {
    using enum PageKind;
    return {{Watch, makePage<WatchPage>, Watch, tr("&Watch"), "Ctrl+1"},
            {Code, makePage<YourCodePage>, Code, tr("&Your code"), "Ctrl+2"},
            {Puzzles, makePage<PuzzlesPage>, Puzzles, tr("Pu&zzles"), "Ctrl+3"},
            {Race, makePage<RacePage>, Race, tr("Co&mpare"), "Ctrl+4"},
            {Growth, makePage<GrowthPage>, Race},
            {Marking, makePage<MarkingPage>, Code},
            {Output, makePage<OutputPage>, Code}};
}

} // namespace nq
