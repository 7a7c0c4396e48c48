// What the window remembers between launches.
#pragma once

#include "app/lecture/place.h"
#include "app/pages/commands.h"
#include "app/run/player.h"
#include "app/widgets/appearance.h"

#include <QTimer>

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

    /// Where each page was left, without any person's work.
    std::map<PageKind, Place> places{{PageKind::Watch, Place::usual(PageKind::Watch)}};
    PageKind page = PageKind::Watch;
    double speed = Player::defaultSpeed;
    Appearance appearance;
    QByteArray geometry;

    QStringList recentFiles;
    /// The address that links begin with.
    QString site;
    /// As ScreenChoice has it.
    QString presentOn;
};

/// Writes a window's settings soon after each change, so that they last however the window ends.
/// The main window owns it.
class SettingsKeeper : public QObject {
public:
    /// `update` fills in what the window has now.
    SettingsKeeper(const Settings& settings, const Commands& commands,
                   std::function<void(Settings&)> update);

    /// At once.
    void keep();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    Settings kept_;
    /// As the person has chosen them. A lecture or a link brings its own, which do not outlast it.
    CodeOptions chosen_;
    std::function<void(Settings&)> update_;
    QString failure_;
    QTimer soon_;
};

} // namespace nq
