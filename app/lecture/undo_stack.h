#pragma once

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

} // namespace nq
