#pragma once

#include "app/course/marking/class_marking.h"
#include "app/pages/page.h"

namespace nq {

class MarkList;

/// The results of a class, under their progress. It starts the marking, and asks all that needs
/// asking.
class MarkingPage : public Page {
    Q_OBJECT

public:
    MarkingPage(WindowState& state, PageStack& pages);

    const ClassMarking& marking() const { return marking_; }

    Place place() const override { return usualPlace(PageKind::Marking); }
    void goTo(const Place&) override {}
    /// Takes what is dropped if a folder or a zip is among it.
    bool take(const QMimeData& offered) override;
    QString whyNoSlide() const override {
        return tr("A class's results cannot be a slide, since they have names.");
    }
    bool needsTyping() const override { return true; }

private:
    QWidget* buildBar();
    QLayout* buildTools(MarkList* list);
    void askWhatToMark(const QStringList& dropped);
    void mark(const Download& download, const Task& task);
    void writeFeedback();
    void makeSlides(bool keepsComments);
    void openRow(const ClassRow& chosen);
    void offerResults();
    void save();

    ClassMarking marking_;
    Channel opening_;
};

} // namespace nq
