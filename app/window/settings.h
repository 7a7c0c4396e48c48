// What the window remembers between launches.
#pragma once

#include "app/pages/watch/panels.h"
#include "app/pages/watch/workspace.h"
#include "app/widgets/appearance.h"

namespace nq {

struct Settings {
    static constexpr qsizetype mostRecentFiles = 8;

    /// A value that is missing or damaged gets its default.
    static Settings load();
    /// Writes what differs from `before`, and leaves the rest as other windows have set it. Throws
    /// Failure.
    void save(const Settings& before = load()) const;
    QJsonObject toJson() const;
    static QString path();

    void applyTo(Workspace& workspace) const;
    /// The problem, the speed and the unit. The workspace's code options may be a lecture's.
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
