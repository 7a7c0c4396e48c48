#pragma once

#include "app/algorithms/code_options.h"
#include "app/algorithms/narrator.h"
#include "app/run/trace.h"

#include <memory>

namespace nq {

/// One way of writing a strategy down. It owns its by-line script and its variables.
struct Style {
    /// The listings' name in the resources.
    QString listing;
    std::function<std::unique_ptr<const Narrator>(const Trace&)> narrator;
};

template <class Derived>
std::unique_ptr<const Narrator> makeNarrator(const Trace& trace) {
    return std::make_unique<Derived>(trace);
}

/// All that the application knows of a strategy. Menus, races and charts loop over algorithms().
struct Algorithm {
    enum class Marker : std::uint8_t { Circle, Square, Triangle, Diamond, Wedge, Star };

    Strategy strategy;
    QString name;
    /// What it does, in a line: a template for Coordinates::choose().
    QString summary;
    /// These two tell it apart in charts.
    Tone tone;
    Marker marker;
    /// It does not fill the rows from the top.
    bool choosesRows = false;
    /// A race has it without being asked.
    bool usuallyRaces = true;
    /// Files of resources/notes.
    QStringList notes;
    /// It always has the default one.
    std::map<CodeStyle, Style> styles;
    /// Otherwise it has listings only in Python and pseudocode.
    bool inEveryLanguage = false;
};

/// In the order of menus, races and charts.
const std::vector<Algorithm>& algorithms();
const Algorithm& algorithmOf(Strategy strategy);

// Each strategy's folder describes it.
Algorithm bruteForce();
Algorithm backtracking();
Algorithm forwardChecking();
Algorithm fewestOptions();
Algorithm arcConsistency();
Algorithm minConflicts();

} // namespace nq
