#pragma once

#include "app/drafts/draft.h"

#include <QDateTime>

namespace nq {

/// The folder of drafts, which any number of processes share. It remembers nothing between calls,
/// and never writes over a file that it cannot read. Whatever writes throws Failure.
class DraftStore {
public:
    /// A draft in the hands of one window.
    struct WorkingCopy {
        Draft draft;
        /// What the store held when this window last looked.
        Draft base;
        /// The text was written in this window, so another's must not take its place.
        bool isOwn = false;
    };

    struct Listing {
        std::vector<Draft> drafts;
        /// The paths of files that are damaged, unreadable or a newer release's.
        QStringList unreadable;
    };

    struct Version {
        Draft draft;
        QDateTime replaced;
    };

    explicit DraftStore(QString settingsFolder) : settingsFolder_(std::move(settingsFolder)) {}

    QString folder() const { return settingsFolder_ + "/drafts"; }
    Listing list() const;
    std::optional<Draft> read(const QString& id) const;
    /// Its file is there, but cannot be read.
    bool isDamaged(const QString& id) const;
    /// Merges with what other windows have written. If both have a text of their own, this one
    /// gets a new id and name.
    void keep(WorkingCopy& copy) const;
    /// With its earlier versions.
    void remove(const QString& id) const;
    /// `wanted`, with a number after it if another draft has that name.
    QString freeName(const QString& wanted, const QString& id) const;

    void addEarlierVersion(const Draft& draft) const;
    /// The newest first.
    std::vector<Version> earlierVersions(const QString& id, int most) const;

    QString lastUsed() const;
    void setLastUsed(const QString& id) const;

    /// The only draft of an earlier release, until it is retired.
    std::optional<Draft> singleDraft() const;
    void retireSingleDraft() const;

private:
    QString pathOf(const QString& id) const { return folder() + u'/' + id + ".json"; }
    QString versionsOf(const QString& id) const { return folder() + u'/' + id + ".earlier"; }
    QString singleDraftPath() const { return settingsFolder_ + "/your-code.json"; }

    QString settingsFolder_;
};

} // namespace nq
