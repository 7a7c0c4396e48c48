// Pictures, slides and animations of a run, made by the painters that draw the window.
// Everything here may run on any thread, and throws Failure.
#pragma once

#include "app/algorithms/growth_table.h"
#include "app/lecture/saved_run.h"
#include "app/lecture/slide_frame.h"
#include "solver/progress_and_stop.h"

#include <QImage>

namespace nq {

enum class Subject : std::uint8_t { Board, Tree, Growth };

enum class FileType : std::uint8_t { Png, Svg, Pdf, Gif, Html };

template <>
struct Names<Subject> {
    static constexpr std::array list{"board", "tree", "growth"};
};
template <>
struct Names<FileType> {
    static constexpr std::array list{"png", "svg", "pdf", "gif", "html"};
};

struct ExportRequest {
    static constexpr int mostSteps = SlideFrame::mostOfASlide;
    static constexpr int mostPerPage = 12;

    FileType type = FileType::Png;
    Subject subject = Subject::Board;
    Problem problem;
    CodeOptions codeOptions;
    /// Without these, a picture shows the last step, and a PDF or a GIF the whole run.
    std::optional<Count> from;
    std::optional<Count> count;
    /// If there are any, they take the place of the range.
    std::vector<Slide> slides;
    /// The export's title. If there is none, or if the first slide is a title slide, the first
    /// slide's name is used.
    QString title;
    TreeForm treeForm = TreeForm::Nodes;
    /// One makes slides. More make a handout, whose page holds fewer where they need more room.
    int perPage = 1;
    /// Each slide gets only its last picture, and not one for each press.
    bool onePerSlide = false;
    bool withSentence = true;
    bool dark = false;
    /// One figure, on a page of its own size.
    bool bare = false;
    /// A run that has measured the problem already, if there is one.
    SharedTrace trace;
    /// A person's program, which takes the place of the problem.
    std::optional<SavedProgram> recording;
    /// The finished chart for the problem's mode, if there is one; else it is computed.
    GrowthTable growth;

    /// The trace of the problem, or of the recording.
    SharedTrace run(const std::stop_token& stop) const;
    bool holdsManySteps() const { return !bare && type != FileType::Png && type != FileType::Svg; }
    /// Its pictures are whole slide frames, and not boards or figures alone.
    bool showsFrames() const {
        return !slides.empty() || type == FileType::Html ||
               (recording && subject == Subject::Board) ||
               (subject == Subject::Tree && (type == FileType::Gif || count > 1));
    }
};

/// Why this build cannot write such files; empty if it can.
QString whyUnavailable(FileType type);
/// Why that kind of file cannot hold what is asked for; empty if it can.
QString whyRefused(const ExportRequest& request);

/// False if it was stopped. Then, as after a failure, the file is as it was.
bool exportTo(const QString& path, const ExportRequest& request,
              const ProgressAndStop& progress = {});
/// The first page. A large tree or a growth chart gets less time than in the file.
QImage previewOf(const ExportRequest& request, const std::stop_token& stop = {});

} // namespace nq
