#pragma once

#include "app/lecture/slide.h"

#include <QObject>
#include <QUndoStack>

#include <utility>

namespace nq {

/// A history whose every edit is a new value for a variable.
class UndoStack : public QUndoStack {
public:
    explicit UndoStack(int limit) { setUndoLimit(limit); }

    template <class Value>
    void assign(Value& variable, Value value) {
        push(new Swap<Value>(variable, std::move(value)));
    }

private:
    template <class Value>
    class Swap : public QUndoCommand {
    public:
        Swap(Value& variable, Value other) : variable_(variable), other_(std::move(other)) {}

        void redo() override { std::swap(variable_, other_); }
        void undo() override { redo(); }

    private:
        Value& variable_;
        Value other_;
    };
};

/// Slides in the person's own order, with the one that they are at. Changes can be undone.
class Lecture : public QObject {
    Q_OBJECT
public:
    const std::vector<Slide>& slides() const { return now_.slides; }
    int size() const { return static_cast<int>(now_.slides.size()); }
    /// `none` before any slide has been visited.
    int index() const { return now_.index; }
    /// Null if there is no such slide.
    const Slide* current() const { return index() == none ? nullptr : &slides()[index()]; }
    void setIndex(int index);

    // Each is about the current slide. A new one comes after it, or else last.
    void add(const Slide& slide);
    void replace(const Slide& slide);
    void remove();
    void moveTo(int index);
    /// For all the slides, as one change.
    void setCoordinates(const Coordinates& coordinates);

    bool canUndo() const { return history_.canUndo(); }
    bool canRedo() const { return history_.canRedo(); }
    void undo();
    void redo();

    void load(const std::vector<Slide>& slides);
    void markSaved();
    void markUnsaved();
    bool unsaved() const { return now_.slides != saved_; }

signals:
    /// The slides, or whether they are saved.
    void changed();
    void indexChanged();

private:
    struct State {
        std::vector<Slide> slides;
        int index = none;
    };

    void edit(const std::function<void(State&)>& change);

    State now_;
    UndoStack history_{200};
    /// Nothing if what is on disk is not known.
    std::optional<std::vector<Slide>> saved_{std::in_place};
};

} // namespace nq
