#pragma once

#include "app/course/marking/hand_in.h"

namespace nq {

/// A class's work as a learning platform hands it over, sorted by student.
/// docs/reference/marking.md has the layouts.
struct Download {
    Q_DECLARE_TR_FUNCTIONS(nq::Download)

public:
    static constexpr int mostEntries = 20'000;

    /// One folder or zip holds the class. Several paths are its entries. Throws Failure.
    static Download of(const QStringList& paths);

    /// The folder or the zip.
    QString path;
    /// Empty if the names are of no known platform. Each entry is then one student's.
    QString platform;
    std::vector<HandIn> handIns;
};

} // namespace nq
