#include "app/drafts/draft_manager.h"

#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/base/original_text.h"
#include "app/judge/notebook.h"
#include "app/languages/language_table.h"

#include <QFileInfo>

#include <algorithm>
#include <utility>

namespace nq {

namespace {

/// Whether an edit removes most of the text, however much it puts in its place.
bool removesMostOf(const QString& before, const QString& after) {
    constexpr qsizetype longestTrifle = 20;
    const qsizetype start = std::ranges::mismatch(before, after).in1 - before.begin();
    const qsizetype end =
        std::mismatch(before.rbegin(), before.rend() - start, after.rbegin(), after.rend() - start)
            .first -
        before.rbegin();
    return before.size() > 2 * (start + end) + longestTrifle;
}

} // namespace

DraftManager::DraftManager(const QString& settingsFolder)
    : store_(settingsFolder), copy_(untitled(usualLanguage)) {
    keeping_.setInterval(300);
    keeping_.setSingleShot(true);
    connect(&keeping_, &QTimer::timeout, this, &DraftManager::keep);
    // Editors save by putting a new file in the old one's place, which only the folder notices.
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, &DraftManager::followDisk);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &DraftManager::followDisk);

    const std::optional<Draft> single = store_.singleDraft();
    if (single && !store_.read(single->id)) {
        copy_ = {*single};
        keep();
    } else if (const std::optional<Draft> last = store_.read(store_.lastUsed())) {
        copy_ = {*last, *last};
    } else if (const std::vector<Draft> all = store_.list().drafts; !all.empty()) {
        copy_ = {all.front(), all.front()};
    }
    if (single && store_.read(single->id))
        store_.retireSingleDraft();
    // Later, so that the editor has the kept text to undo to.
    QTimer::singleShot(0, this, [this] {
        followDisk();
        emit changed();
    });
}

DraftManager::~DraftManager() {
    blockSignals(true);
    keep();
}

DraftStore::Listing DraftManager::list() const {
    DraftStore::Listing listing = store_.list();
    const auto include = [&](const Draft& draft) {
        std::erase_if(listing.drafts, [&](const Draft& stored) { return stored.id == draft.id; });
        listing.drafts.push_back(draft);
    };
    for (const WorkingCopy& copy : unkept_)
        include(copy.draft);
    include(current());
    std::ranges::sort(listing.drafts, {},
                      [](const Draft& draft) { return std::pair(draft.name.toLower(), draft.id); });
    return listing;
}

std::vector<DraftStore::Version> DraftManager::earlierVersions() const {
    return store_.earlierVersions(current().id, 25);
}

void DraftManager::setLaunch(const QJsonObject& launch) {
    copy_.draft.launch = launch;
    keepSoon();
    if (!std::exchange(copy_.draft.challenge, {}).isEmpty())
        emit changed();
}

void DraftManager::answer(const Challenge& wanted) {
    copy_.draft.challenge = wanted.id;
    keepSoon();
    emit changed();
}

void DraftManager::edit(const QString& text) {
    if (text == current().text)
        return;
    if (removesMostOf(current().text, text))
        setAside(current());
    copy_.draft.text = text;
    copy_.isOwn = true;
    writtenIn_.reset();
    keepSoon();
    emit edited();
}

void DraftManager::setLanguage(Language language) {
    if (challenge() != nullptr)
        return start(*challenge(), language);
    writtenIn_ = writtenIn_.value_or(current().language);
    if (std::exchange(copy_.draft.language, language) != language)
        copy_.draft.project = {};
    keep();
    emit changed();
}

void DraftManager::rename(const QString& name) {
    if (name.simplified().isEmpty())
        return;
    copy_.draft.name = store_.freeName(name.simplified(), current().id);
    author_.clear();
    keep();
    emit changed();
}

void DraftManager::suggestName(const QString& name) {
    const bool isOurs = isUntitled() && current().file.path.isEmpty() && author_.isEmpty();
    if (name.isEmpty() || !(isOurs || isNamed(name)))
        return;
    suggested_ = name;
    if (isNamed(name))
        return;
    copy_.draft.name = store_.freeName(name, current().id);
    keepSoon();
    emit named();
}

void DraftManager::restore(const Draft& version) {
    if (version.text != current().text || version.original != current().original)
        setAside(current());
    copy_.draft.text = version.text;
    copy_.draft.language = version.language;
    copy_.draft.original = version.original;
    copy_.draft.project = version.project;
    copy_.isOwn = true;
    writtenIn_.reset();
    keep();
    emit changed();
}

void DraftManager::choose(const QString& id) {
    if (id == current().id)
        return;
    keep();
    const auto unkept =
        std::ranges::find(unkept_, id, [](const WorkingCopy& copy) { return copy.draft.id; });
    if (unkept != unkept_.end()) {
        WorkingCopy copy = *unkept;
        unkept_.erase(unkept);
        leave();
        switchTo(std::move(copy));
    } else if (const std::optional<Draft> stored = store_.read(id)) {
        leave();
        switchTo({*stored, *stored});
    } else {
        emit noticed(tr("That draft can no longer be read."));
    }
}

void DraftManager::addEmpty() {
    if (current().isBlank() && isUntitled())
        return;
    leave();
    switchTo(untitled(current().language));
}

void DraftManager::start(const Starter& starter) {
    const QJsonObject launch = starter.task.toStored();
    for (const Draft& draft : list().drafts) {
        if (draft.text == starter.text && draft.launch == launch && draft.name == starter.name)
            return choose(draft.id);
    }
    // The language was chosen for the starter, and not for the program that was there.
    if (writtenIn_ && !current().isBlank() &&
        Source::languageOfText(current().text) != current().language)
        copy_.draft.language = *writtenIn_;
    add({.name = starter.name,
         .text = starter.text,
         .language = starter.language,
         .launch = launch});
}

void DraftManager::start(const Challenge& wanted, Language language) {
    for (const Draft& draft : list().drafts) {
        if (draft.challenge == wanted.id && draft.language == language)
            return choose(draft.id);
    }
    const Challenge* before = challenge();
    if (before == &wanted && current().text == wanted.starterIn(current().language))
        return restore({.text = wanted.starterIn(language), .language = language});
    const bool carriesOn = wanted.continues && before != nullptr && before->next() == &wanted &&
                           current().language == language;
    add({.name = wanted.title,
         .text = carriesOn ? current().text : wanted.starterIn(language),
         .language = language,
         .challenge = wanted.id});
}

void DraftManager::paste(const QString& text, Language language) {
    Draft pasted{.name = challenge() ? challenge()->title : tr("Untitled"),
                 .text = OriginalText::withPlainLineEnds(text),
                 .language = language,
                 .challenge = current().challenge};
    // Another answer to the same task keeps it, even in another language.
    if (const Task task = current().task(); (task.isSet || task.hasTests()) &&
                                            challenge() == nullptr &&
                                            text.contains(task.function.value_or(QString())))
        std::tie(pasted.name, pasted.launch) = std::pair(current().name, current().launch);
    if (writtenIn_ && Source::languageOfText(current().text) == writtenIn_)
        copy_.draft.language = *writtenIn_;
    if (language != current().language)
        return add(pasted);
    pasted.original = current().original;
    restore(pasted);
}

void DraftManager::receive(const QString& text, Language language, const Task& task) {
    add({.name = task.title.isEmpty() ? tr("Untitled") : task.title,
         .text = OriginalText::withPlainLineEnds(text),
         .language = language,
         .launch = task.toStored()});
}

void DraftManager::lookAt(const QString& author, const Source& source, const Task& task) {
    const Draft draft{.id = Draft::newId(),
                      .name = tr("A submission"),
                      .text = source.text,
                      .language = source.language,
                      .original = source.saved,
                      .launch = task.toStored(),
                      .project = source.project};
    leave();
    // As long as it is as it came, there is nothing to keep.
    switchTo({draft, draft});
    author_ = author;
    emit changed();
}

std::optional<Draft> DraftManager::unkept() const {
    std::vector<WorkingCopy> copies = unkept_;
    copies.insert(copies.begin(), copy_);
    for (const auto& [draft, base, isOwn] : copies) {
        if (!whyNotKept_.isEmpty() && draft != base && !draft.isBlank() && draft.hasUnsavedEdits())
            return draft;
    }
    return std::nullopt;
}

void DraftManager::open(const QString& path) {
    // The draft has no file, since saving it there would destroy the notebook.
    if (Notebook::isNamedAsOne(path)) {
        const Source source = Source::load(path);
        return add(
            {.name = QFileInfo(path).fileName(), .text = source.text, .language = source.language});
    }
    Draft opened{.language = Source::languageOfFile(path).value_or(current().language)};
    opened.load(path, Draft::readProgram(path));
    opened.name = QFileInfo(path).fileName();
    for (const Draft& draft : list().drafts) {
        if (!draft.file.path.isEmpty() && draft.file.path == opened.file.path &&
            !draft.hasUnsavedEdits()) {
            choose(draft.id);
            return followFile();
        }
    }
    add(opened);
}

void DraftManager::saveTo(const QString& path) {
    const QByteArray bytes = current().bytes();
    const FileVersion saved = FileVersion::holding(path, bytes);
    if (saved.path == current().file.path && !current().whyNotOverwritten().isEmpty())
        throw Failure(current().whyNotOverwritten());
    if (saved.path == current().file.path && current().file.superseded()) {
        Draft theirs = current();
        theirs.load(path, Draft::readProgram(path));
        store_.addEarlierVersion(theirs);
    }
    Files::write(path, bytes);
    const bool isNamedByUs = isUntitled() || current().name == current().fileName();
    copy_.draft.follow(saved);
    if (isNamedByUs)
        copy_.draft.name = store_.freeName(QFileInfo(path).fileName(), current().id);
    fileDiverged_ = false;
    keep();
    watch();
    emit changed();
}

void DraftManager::removeCurrent() {
    const std::vector<Draft> all = list().drafts;
    store_.remove(current().id);
    // A draft that was never changed is not kept, so leaving this one writes nothing.
    const QString removed = std::exchange(copy_, untitled(current().language)).draft.id;
    const auto next =
        std::ranges::find_if(all, [&](const Draft& draft) { return draft.id != removed; });
    const QString blank = current().id;
    if (next != all.end())
        choose(next->id);
    if (current().id == blank)
        switchTo(copy_);
}

DraftManager::WorkingCopy DraftManager::untitled(Language language) {
    const Draft draft{.id = Draft::newId(), .name = tr("Untitled"), .language = language};
    return {draft, draft};
}

bool DraftManager::isUntitled() const {
    return isNamed(tr("Untitled")) || (!suggested_.isEmpty() && isNamed(suggested_));
}

/// Perhaps with the number that tells it from another of that name.
bool DraftManager::isNamed(const QString& name) const {
    return current().name == name || current().name.startsWith(name + " (");
}

/// Neither a second copy of a program nor a blank draft is left in the list.
void DraftManager::add(Draft draft) {
    for (const Draft& other : list().drafts) {
        if (other.text == draft.text && (other.id != current().id || author_.isEmpty()) &&
            other.language == draft.language && other.file == draft.file &&
            other.challenge == draft.challenge && other.project == draft.project &&
            (draft.launch.isEmpty() || other.launch == draft.launch)) {
            choose(other.id);
            emit changed();
            return;
        }
    }
    if (current().isBlank() && challenge() == nullptr) {
        draft.id = current().id;
        draft.name = isUntitled() ? store_.freeName(draft.name, draft.id) : current().name;
        return switchTo({draft, copy_.base, true});
    }
    leave();
    draft.id = Draft::newId();
    switchTo({draft, {}, draft.file.path.isEmpty()});
}

void DraftManager::switchTo(WorkingCopy copy) {
    copy_ = std::move(copy);
    suggested_.clear();
    if (isUntitled() && current() == copy_.base && !store_.read(current().id))
        copy_.draft.name = copy_.base.name = store_.freeName(current().name, current().id);
    writtenIn_.reset();
    author_.clear();
    fileDiverged_ = false;
    // The editor must have this draft before it hears of any change to it.
    emit switched();
    keep();
    if (store_.read(current().id))
        failureOf([&] { store_.setLastUsed(current().id); });
    followFile();
}

void DraftManager::leave() {
    keep();
    if (!whyNotKept_.isEmpty() && current() != copy_.base)
        unkept_.push_back(copy_);
}

void DraftManager::setAside(const Draft& version) {
    if (version.text.trimmed().isEmpty())
        return;
    if (const QString failure = failureOf([&] { store_.addEarlierVersion(version); });
        !failure.isEmpty())
        emit noticed(tr("The text that was replaced could not be kept under Earlier Versions, so "
                        "only Undo can bring it back. %1")
                         .arg(failure));
}

/// Not restarted by each key, or steady typing would never be kept.
void DraftManager::keepSoon() {
    if (!keeping_.isActive())
        keeping_.start();
}

void DraftManager::keep() {
    keeping_.stop();
    const Draft before = current();
    const QString failure = failureOf([&] {
        const std::optional<Draft> stored = store_.read(before.id);
        if (before != copy_.base ||
            (stored ? stored != copy_.base : copy_.isOwn && store_.isDamaged(before.id))) {
            const bool isChangedHere = before != copy_.base;
            store_.keep(copy_);
            if (isChangedHere)
                failureOf([&] { store_.setLastUsed(current().id); });
        }
        for (; !unkept_.empty(); unkept_.pop_back())
            store_.keep(unkept_.back());
    });
    watch();
    if (std::exchange(whyNotKept_, failure) != failure || current() != before)
        emit changed();
    if (current().id != before.id)
        emit noticed(tr("“%1” was changed elsewhere. Your text goes on as “%2”.")
                         .arg(before.name, current().name));
}

void DraftManager::watch() {
    QStringList wanted{store_.folder()};
    if (const QString& path = current().file.path; !path.isEmpty())
        wanted << path << QFileInfo(path).path();
    const QStringList watched = watcher_.files() + watcher_.directories();
    for (const QString& path : watched) {
        if (!wanted.contains(path))
            watcher_.removePath(path);
    }
    for (const QString& path : wanted) {
        if (!watched.contains(path) && QFileInfo::exists(path))
            watcher_.addPath(path);
    }
}

void DraftManager::followFile() {
    watch();
    const QString path = current().file.path;
    QByteArray content;
    if (!path.isEmpty())
        failureOf([&] { content = Draft::readProgram(path); });
    // A file that is gone or empty is in the middle of being saved.
    if (content.isEmpty())
        return;
    const FileVersion now = FileVersion::holding(path, content);
    const bool isNew = now != current().file && content != current().bytes();
    const bool diverged = isNew && current().hasUnsavedEdits();
    if (std::exchange(fileDiverged_, diverged) != diverged)
        emit changed();
    if (diverged || now == current().file)
        return;
    if (isNew) {
        // What was written here and saved may be nowhere else now.
        if (current().bytes() != current().original)
            setAside(current());
        copy_.draft.load(path, content);
        copy_.isOwn = false;
        emit changed();
        emit noticed(tr("%1 has changed on disk, and the editor now shows the new text. Undo "
                        "brings the old text back.")
                         .arg(current().fileName()));
    }
    copy_.draft.file = now;
    keep();
}

void DraftManager::followDisk() {
    followFile();
    // A write that fails stirs the folder too, and would be tried without end.
    if (whyNotKept_.isEmpty() && !keeping_.isActive())
        keep();
}

} // namespace nq
