// What an export shows, apart from the kind of file that it goes into.
#pragma once

#include "app/lecture/export/export.h"
#include "app/paint/theme.h"

#include <QPainter>

#include <chrono>

namespace nq {

struct Pages {
    /// Nothing if it was stopped. `patience` bounds the measuring of a tree or a chart.
    static std::optional<Pages> of(const ExportRequest& request, std::chrono::milliseconds patience,
                                   const ProgressAndStop& progress);

    void paint(QPainter& painter, int page) const;
    QImage image(int page, double pixelRatio) const;
    /// False if it was stopped.
    bool writePdf(QIODevice& file, const ProgressAndStop& progress) const;

    const Theme* theme = nullptr;
    QSize size;
    int count = 1;
    QString title, footer;
    /// The page's number takes the footer's place.
    bool numbered = false;
    std::function<void(QPainter&, int page)> paintContents;
    /// The pages on which an animation should linger.
    std::vector<int> highlights;

    /// What they show, by the names of the slides.
    std::shared_ptr<const std::vector<std::pair<QString, std::vector<SlideFrame>>>> slides;

    static constexpr int pixelsPerInch = 96;
    static constexpr QSize slideSize{1280, 720};
    static constexpr QSize a4Size{794, 1123};
    static QFont font();

private:
    void composeBoards(const ExportRequest& request, const ProgressAndStop& progress);
    void composeTree(const ExportRequest& request, std::chrono::milliseconds patience,
                     const ProgressAndStop& progress);
    void composeGrowth(const ExportRequest& request, std::chrono::milliseconds patience,
                       const ProgressAndStop& progress);
};

/// One frame a page, looping. False if it was stopped or the device failed.
bool writeGif(QIODevice& file, const Pages& pages, const ProgressAndStop& progress);

/// One file that plays the pages' frames offline. False if it was stopped.
bool writeWebPage(QIODevice& file, const Pages& pages, const ProgressAndStop& progress);

} // namespace nq
