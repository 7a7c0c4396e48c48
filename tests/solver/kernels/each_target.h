// Runs a test class's functions once for every kernel target that this machine has.
#pragma once

#include "solver/kernels/targets.h"

#include <QTest>

Q_DECLARE_METATYPE(nq::KernelTarget)

namespace nq::test {

/// Call from `initTestCase_data`.
inline void addRowForEachTarget() {
    QTest::addColumn<KernelTarget>("target");
    for (const KernelTarget target : runnableTargets())
        QTest::newRow(target.name) << target;
}

/// Call from `init`.
inline void useTargetOfRow() {
    QFETCH_GLOBAL(KernelTarget, target);
    useTarget(target);
    QCOMPARE(activeTarget().name, target.name);
}

} // namespace nq::test
