#include "app/base/failure.h"
#include "app/base/files.h"
#include "app/judge/folders/file_graph.h"
#include "app/judge/folders/folder_listing.h"

#include <QRegularExpression>

#include <algorithm>

namespace nq {

namespace {

/// Keeps those that pass, unless none does.
void narrowDown(QStringList& paths, const std::function<bool(const QString&)>& passes) {
    QStringList kept;
    std::ranges::copy_if(paths, std::back_inserter(kept), passes);
    if (!kept.isEmpty())
        paths = kept;
}

QString firstFewOf(const QStringList& paths) {
    constexpr int mostNamed = 4;
    return paths.mid(0, mostNamed).join(", ") + (paths.size() > mostNamed ? ", …" : "");
}

bool isNamedAsTest(const QString& path) {
    static const QRegularExpression test(R"((^|[/_.-])([Tt]ests?|spec)[/_.A-Z-]|Tests?\.)");
    return path.contains(test);
}

bool isNamedAsMain(const QString& path) {
    static const QStringList stems{"main", "__main__", "app", "index", "run"};
    return stems.contains(QFileInfo(path).completeBaseName().toLower());
}

class StartChooser {
public:
    explicit StartChooser(const FileGraph& graph) : graph_(graph) {}

    QString start() const {
        QStringList starts = programs();
        const QString search = searchOf(starts.first());
        if (std::ranges::any_of(starts, [&](const QString& at) { return searchOf(at) != search; }))
            throw Failure(tr("The folder holds several programs, and one submission is one "
                             "program: %1.")
                              .arg(firstFewOf(starts)));
        const auto runs = [this](const QString& at) { return graph_[at].outline.runsItself; };
        // As for one file, what LeetCode would call comes before a main that tries it out.
        narrowDown(starts, [this](const QString& at) {
            return graph_[at].hasLikelyEntry() && graph_[at].outline.entries.front().isLeetCodes;
        });
        narrowDown(starts, runs);
        narrowDown(starts, isNamedAsMain);
        narrowDown(starts, [&](const QString& at) {
            return at == search && (graph_[at].outline.prints || !runs(at));
        });
        narrowDown(starts, [&, all = starts](const QString& at) {
            return std::ranges::none_of(all, [&](const QString& by) { return isPartOf(at, by); });
        });
        if (starts.size() > 1)
            throw Failure(tr("Several files could start the program: %1. Name one of them “main”.")
                              .arg(firstFewOf(starts)));
        refuseTwins(starts.first(), search);
        return starts.first();
    }

    QString searchOf(const QString& start) const {
        return std::ranges::max(graph_.reachedFrom(start), {}, [this](const QString& path) {
            const FileGraph::File& file = graph_[path];
            const bool recurses = !file.recursiveFunctions.isEmpty();
            return std::tuple(recurses && file.loops > 0, recurses && file.outline.isAboutQueens,
                              file.loops, path);
        });
    }

private:
    /// The files at which a whole program could start.
    QStringList programs() const {
        QStringList starts = graph_.paths();
        narrowDown(starts, [this](const QString& at) {
            return std::ranges::any_of(graph_.reachedFrom(at), [this](const QString& path) {
                return graph_[path].outline.isAboutQueens;
            });
        });
        narrowDown(starts, [this](const QString& at) {
            return graph_[at].outline.runsItself || graph_[at].hasLikelyEntry();
        });
        narrowDown(starts, std::not_fn(isNamedAsTest));
        narrowDown(starts, [this, all = starts](const QString& at) {
            return std::ranges::none_of(all, [&](const QString& by) {
                return isPartOf(at, by) && searchOf(at) != searchOf(by);
            });
        });
        return starts;
    }

    bool isPartOf(const QString& part, const QString& whole) const {
        return graph_.reachedFrom(whole).contains(part) &&
               !graph_.reachedFrom(part).contains(whole);
    }

    /// The compiler would refuse the two together, and that is no fault of either.
    void refuseTwins(const QString& start, const QString& search) const {
        for (const QString& unit : graph_.unitsBeside(start)) {
            const FileGraph::File& file = graph_[unit];
            if (unit != search && file.offers.intersects(graph_[search].offers) &&
                file.recursiveFunctions.intersects(graph_[search].recursiveFunctions))
                throw Failure(
                    tr("Two files define the same search: %1.").arg(firstFewOf({unit, search})));
        }
    }

    const FileGraph& graph_;
};

/// Each run gets a copy, so only the files that the program names are taken.
void addNamedData(const FolderListing& listing, const FileGraph& graph, Project& project) {
    QSet<QString> named{"package.json"};
    for (const QString& path : project.sources) {
        named += graph[path].wants;
        for (const QString& string : graph[path].outline.strings)
            named << QFileInfo(string).fileName();
    }
    qint64 room = FolderListing::mostBytes;
    for (const auto& [path, file] : listing.data.asKeyValueRange()) {
        if (named.contains(file.fileName()) && file.size() <= room) {
            room -= file.size();
            project.others[path] = Files::read(file.filePath(), FolderListing::mostBytes);
        }
    }
}

} // namespace

Source programInFolder(const QString& folder, const QString& recorded) {
    const FolderListing listing = FolderListing::of(folder);
    if (listing.sources.isEmpty())
        throw Failure(tr("The folder holds no file that ends in %1.").arg(Source::usualSuffixes()) +
                      (listing.data.isEmpty()
                           ? QString()
                           : u' ' + tr("It has %1.").arg(firstFewOf(listing.data.keys()))));
    const FileGraph graph(listing.sources);
    const StartChooser chooser(graph);
    Project project{.start = chooser.start()};
    project.sources = graph.reachedFrom(project.start);
    project.units = graph.unitsBeside(project.start);
    project.recorded =
        project.sources.contains(recorded) ? recorded : chooser.searchOf(project.start);
    for (const auto& [path, other] : listing.sources.asKeyValueRange()) {
        if (path != project.recorded)
            project.others[path] = other.bytes();
    }
    const FileGraph::File& file = graph[project.recorded];
    project.callsOthers = std::ranges::any_of(project.sources, [&](const QString& path) {
        return (file.calls - file.functions).intersects(graph[path].functions);
    });
    addNamedData(listing, graph, project);
    Source source = listing.sources[project.recorded];
    QList<Language> languages;
    for (const QString& path : project.sources) {
        if (!FolderListing::isHeader(path))
            languages << graph[path].language;
    }
    if (file.isNative() && !languages.isEmpty())
        source.language = nativeLanguageAmong(languages);
    source.project = std::move(project);
    return source;
}

} // namespace nq
