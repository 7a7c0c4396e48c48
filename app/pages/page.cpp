#include "app/pages/page.h"

#include "app/widgets/layout.h"

#include <QActionGroup>

namespace nq {

Page::Page(WindowState& state, PageStack& pages)
    : commands(state.actions, CommandScope::Rank::Page), state_(state), pages_(pages) {}

std::function<void()> Page::bookmark() {
    return [this, before = place()] {
        if (place() != before)
            goTo(before);
    };
}

Place Page::usualPlace(PageKind kind) const {
    Place usual = Place::usual(kind);
    usual.codeOptions.coordinates = state_.coordinates();
    return usual;
}

PageStack::PageStack(WindowState& state) : state_(state), headers_(boxed(row({}, {}, 0))) {
    setLayout(column({}, {}, 0));
    auto* tabs = new QActionGroup(&state.actions);
    for (const PageRow& entry : pageTable()) {
        if (entry.tab == entry.kind) {
            tabs->addAction(state.actions.add(entry.kind, entry.name, entry.keys))
                ->setCheckable(true);
            state.commands.on(entry.kind, this, [this, tab = entry.kind] { open(lastOf_[tab]); });
            lastOf_[entry.kind] = entry.kind;
        }
        tabOf_[entry.kind] = entry.tab;
        Page* page = pages_[entry.kind] = entry.make(state, *this);
        page->commands.setWhyInactive(
            tr("This is for the %1 page.").arg(state.actions[entry.tab]->iconText()));
        layout()->addWidget(page);
        page->hide();
        if (page->header != nullptr) {
            headers_->layout()->addWidget(page->header);
            page->header->hide();
        }
        connect(page, &Page::changed, this, [=, this] {
            if (page->commands.isActive())
                emit changed();
        });
    }
    connect(this, &PageStack::opened, this, &PageStack::changed);
    open(current_);
}

// A page's views refer to its members, which would otherwise be gone before them.
PageStack::~PageStack() {
    blockSignals(true);
    delete headers_;
    for (Page* page : all()) {
        page->disconnect(this);
        while (auto* view = page->findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
            delete view;
        delete page;
    }
}

std::vector<Page*> PageStack::all() const {
    std::vector<Page*> pages;
    for (const auto& [kind, page] : pages_)
        pages.push_back(page);
    return pages;
}

void PageStack::open(PageKind kind) {
    const auto setShown = [](Page& page, bool isShown) {
        page.commands.setActive(isShown);
        page.setVisible(isShown);
        if (page.header != nullptr)
            page.header->setVisible(isShown);
    };
    // Hiding comes first, or for a moment the window would need room for both, and grow.
    if (kind != current_)
        setShown(current(), false);
    current_ = lastOf_[tabOf_[kind]] = kind;
    state_.actions[tabOf_[kind]]->setChecked(true);
    setShown(current(), true);
    emit opened();
    current().setFocus();
}

void PageStack::goTo(const Place& place) {
    state_.setCoordinates(place.codeOptions.coordinates);
    open(place.page);
    current().goTo(place);
}

void PageStack::watch(const Problem& problem, Count step) {
    Place place = (*this)[PageKind::Watch].place();
    std::tie(place.problem, place.step) = std::tie(problem, step);
    place.line.reset();
    place.tree.zoom.reset();
    goTo(place);
}

void PageStack::give(const QMimeData& offered) {
    for (Page* page : all()) {
        if (page->take(offered))
            return;
    }
}

std::function<void()> PageStack::bookmark() {
    std::vector<std::function<void()>> ofPages;
    for (Page* page : all())
        ofPages.push_back(page->bookmark());
    return [=, this, kind = current_, coordinates = state_.coordinates()] {
        state_.setCoordinates(coordinates);
        open(kind);
        for (const auto& goBack : ofPages)
            goBack();
    };
}

} // namespace nq
