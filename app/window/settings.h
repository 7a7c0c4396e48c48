// What the window remembers between launches.
#pragma once

#include "app/pages/watch/panels.h"
#include "app/pages/watch/workspace.h"
#include "app/widgets/appearance.h"

namespace nq {

struct Settings {
    /// A value that is missing or damaged gets its default.
    static Settings load();
    /// Throws Failure.
    void save() const;
    static QString path();

    /// The choices that belong to the workspace: the problem, the speed, the unit and the code
    /// options.
    void applyTo(Workspace& workspace) const;
    void takeFrom(const Workspace& workspace);

    /// Without its mistake and its starting position, which would puzzle a person a week later.
    Problem problem;
    double speed = Player::defaultSpeed;
    bool byLine = false;
    CodeOptions codeOptions;
    Appearance appearance;
    QByteArray geometry;
    PanelChoice panels;
    QStringList recentFiles;
    /// The address that links begin with.
    QString site;
    /// As ScreenChoice has it.
    QString presentOn;
};

} // namespace nq
