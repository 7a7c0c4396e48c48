#pragma once

#include "app/pages/commands.h"

#include <QCoreApplication>

namespace nq {

struct Help {
    Q_DECLARE_TR_FUNCTIONS(nq::Help)

public:
    /// Made from the commands themselves, so it cannot fall out of date.
    static void showShortcuts(QWidget* parent, const Commands& commands);
    static void showAbout(QWidget* parent);
};

} // namespace nq
