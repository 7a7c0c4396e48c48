#pragma once

#include "app/lecture/place.h"

namespace nq {

/// A place, with the lecturer's own words.
struct Slide {
    // In characters. A file may hold more, of which so many are shown.
    static constexpr int longestTitle = 400;
    static constexpr int longestWords = 4000;

    /// A slide of that step alone, with no words.
    static Slide of(const Place& place) { return {place, place.step}; }

    /// The title as every view and export shows it: on one line, with no control characters.
    QString shownTitle() const;
    /// A slide's text or answer as it is shown: with its lines and indentation, and no control
    /// characters.
    static QString shownWords(const QString& words);
    /// The shown title, or else a description of what the slide shows.
    QString name() const;

    bool isOn(PageKind page) const { return place && place->page == page; }
    bool isRange() const { return place && place->step != last; }
    bool hasSubjectOf(const Place& other) const { return place && place->hasSubjectOf(other); }
    bool holds(Count step) const { return step >= place->step && step <= last; }
    /// A range ends on the event of its last step, and a single picture where it begins.
    Place end() const;
    /// The clock at each press of a race: about ten, from its first to its last.
    std::vector<Count> ticks() const;

    bool operator==(const Slide&) const = default;

    /// Where it begins. Nothing for a slide of words alone.
    std::optional<Place> place;
    /// Its last step, or the last tick of its race.
    Count last = 1;
    QString title;
    /// With an answer, the text is a question, and the next press reveals that.
    QString text, answer;
};

} // namespace nq
