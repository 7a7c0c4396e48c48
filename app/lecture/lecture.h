#pragma once

#include "app/lecture/slide.h"

#include <QObject>

#include <deque>

namespace nq {

/// Slides in the person's own order, with the one that they are at. Every change can be undone.
class Lecture : public QObject {
    Q_OBJECT
public:
    const std::vector<Slide>& slides() const { return now_.slides; }
    int size() const { return static_cast<int>(now_.slides.size()); }
    /// `none` before any slide has been visited.
    int place() const { return now_.place; }
    /// Null if there is no such slide.
    const Slide* current() const { return place() == none ? nullptr : &slides()[place()]; }
    void setPlace(int place);

    // Each is about the current slide. A new one comes after it, or else last.
    void add(const Slide& slide);
    void replace(const Slide& slide);
    void remove();
    void moveTo(int place);

    bool canUndo() const { return !past_.empty(); }
    bool canRedo() const { return !future_.empty(); }
    void undo() { travel(past_, future_); }
    void redo() { travel(future_, past_); }

    void load(const std::vector<Slide>& slides);
    void markSaved();
    void markUnsaved();
    bool unsaved() const { return now_.slides != saved_; }

signals:
    /// The slides, or whether they are saved.
    void changed();
    void placeChanged();

private:
    struct State {
        std::vector<Slide> slides;
        int place = none;
    };

    void edit(const std::function<void(State&)>& change);
    void travel(std::deque<State>& from, std::deque<State>& to);

    State now_;
    std::deque<State> past_, future_;
    /// Nothing if what is on disk is not known.
    std::optional<std::vector<Slide>> saved_{std::in_place};
};

} // namespace nq
