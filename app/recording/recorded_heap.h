#pragma once

#include "app/recording/recording.h"

#include <climits>
#include <string_view>
#include <unordered_map>

namespace nq {

/// The containers of a program while its stream is read. They change in place and refer to each
/// other; this turns them into the unchanging values of a recording, which must outlive it.
class RecordedHeap {
public:
    /// What a variable or an item holds: a place in the recording's values, or ~ a container's.
    using Reference = int;
    /// For what is no data, such as a function.
    static constexpr Reference hidden = INT_MIN;

    explicit RecordedHeap(Recording& recording) : recording_(recording) {}

    Reference read(std::string_view token);
    /// `kind` is the letter of its record.
    void define(qint64 identity, char kind, std::vector<Reference> items);
    /// As it is now, as a place in the recording's values.
    int valueOf(Reference reference, int nesting = 0);
    /// Of an object with fields, their names and what they hold in turn. Otherwise null.
    const std::vector<Reference>* fieldsOf(Reference reference) const;
    /// About how much memory it uses, with the values made so far.
    std::size_t bytes() const { return bytes_; }

private:
    struct Container {
        qint64 identity = 0;
        char kind = 'L';
        std::vector<Reference> items;
        /// `none` if it, or something in it, has changed since that was made.
        int value = none;
        /// Those whose values were made from its value.
        std::vector<int> dependents;
    };

    int containerOf(qint64 identity);
    void invalidate(int container);
    int stored(Value value);

    Recording& recording_;
    std::vector<Container> containers_;
    std::unordered_map<qint64, int> identities_;
    std::unordered_map<qint64, int> numbers_;
    QHash<QByteArray, int> scalars_, values_, contents_;
    std::size_t bytes_ = 0;
};

/// The number that a token holds; 0 if it holds none.
qint64 numberIn(std::string_view token);

} // namespace nq
