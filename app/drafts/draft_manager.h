#pragma once

#include "app/course/starters.h"
#include "app/drafts/draft_store.h"

#include <QFileSystemWatcher>
#include <QTimer>

namespace nq {

/// One window's view of the drafts: which is current, and every change to it. It keeps that draft
/// in the store, and in step with its file and with other windows. The Your code page owns it.
class DraftManager : public QObject {
    Q_OBJECT
public:
    explicit DraftManager(const QString& settingsFolder);
    ~DraftManager() override;

    const Draft& current() const { return copy_.draft; }
    /// All drafts in the order of their names, with the current one.
    DraftStore::Listing list() const;
    bool has(const QString& id) const { return id == current().id || store_.read(id); }
    std::vector<DraftStore::Version> earlierVersions() const;
    /// Empty while the store takes what it is given.
    const QString& whyNotKept() const { return whyNotKept_; }
    /// A draft that would be lost with this window, if there is one.
    std::optional<Draft> unkept() const;
    /// Empty unless the current draft is a submission that is being looked at.
    const QString& author() const { return author_; }
    /// The file has changed, and is not shown because the draft has edits of its own.
    bool fileDiverged() const { return fileDiverged_; }

    /// Null if the current draft answers none.
    const Challenge* challenge() const { return Challenge::withId(current().challenge); }
    /// A draft with a launch of its own answers no challenge.
    void setLaunch(const QJsonObject& launch);
    void answer(const Challenge& wanted);
    /// Takes the text that the editor holds now.
    void edit(const QString& text);
    void setLanguage(Language language);
    void rename(const QString& name);
    /// Names the draft after its function or its task, unless the person or a file has named it.
    void suggestName(const QString& name);
    void restore(const Draft& version);

    void choose(const QString& id);
    void addEmpty();
    /// A draft of a starter, in the current language.
    void start(const Starter& starter);
    /// The draft that answers it in that language, or else a new one.
    void start(const Challenge& wanted, Language language);
    /// A whole program: the next version of the current draft if it has its language, else a new
    /// one.
    void paste(const QString& text, Language language);
    /// Somebody else's program, as a draft of its own.
    void receive(const QString& text, Language language, const Task& task = {});
    /// Opens a student's submission, with the other files of its folder. It is kept only if it is
    /// changed, and never under the student's name.
    void lookAt(const QString& author, const Source& source, const Task& task);
    /// Stores the current draft at once.
    void keep();

    // These three throw Failure.
    void open(const QString& path);
    /// From now on, the draft follows that file.
    void saveTo(const QString& path);
    void removeCurrent();

signals:
    /// Only edit() emits this.
    void edited();
    /// Another draft has become current.
    void switched();
    /// Something other than edit() has changed the current one, or what is known about it.
    void changed();
    /// suggestName() has changed the name.
    void named();
    void noticed(const QString& text);

private:
    using WorkingCopy = DraftStore::WorkingCopy;

    static WorkingCopy untitled(Language language);
    bool isUntitled() const;
    bool isNamed(const QString& name) const;
    void add(Draft draft);
    void switchTo(WorkingCopy copy);
    void leave();
    void setAside(const Draft& version);
    void keepSoon();
    void watch();
    void followFile();
    void followDisk();

    DraftStore store_;
    WorkingCopy copy_;
    /// Drafts that were left while the store could not take them.
    std::vector<WorkingCopy> unkept_;
    QString whyNotKept_;
    QString author_;
    /// The last name that was suggested for the current draft.
    QString suggested_;
    bool fileDiverged_ = false;
    /// The language that the text had before the last task of another, until it is edited.
    std::optional<Language> writtenIn_;
    QFileSystemWatcher watcher_;
    QTimer keeping_;
};

} // namespace nq
