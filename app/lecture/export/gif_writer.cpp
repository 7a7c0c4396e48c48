#include "app/lecture/export/pages.h"

#include <QIODevice>
#include <QRgb>

#include <cgif.h>

#include <cmath>

namespace nq {
namespace {

constexpr std::uint16_t centisecondsPerStep = 60;
constexpr std::uint16_t centisecondsPerHighlight = 250;

/// A picture here is inks blended over three backgrounds, so a palette made of those blends fits
/// every frame. One palette for all lets cgif store only what changes.
QList<QRgb> paletteOf(const Theme& theme) {
    constexpr int blends = 9;
    QList<QRgb> palette;
    for (const QColor& paper : {theme.card, theme.lightSquare, theme.darkSquare}) {
        palette << paper.rgb();
        for (const QColor& ink : {theme.text, theme.muted, theme.accent, theme.column,
                                  theme.falling, theme.rising, theme.good, theme.bad, theme.card}) {
            for (int blend = 1; blend <= blends; ++blend)
                palette << mixed(paper, ink, std::pow(1.0 * blend / blends, 1.2)).rgb();
        }
    }
    for (const QColor& flat : {theme.queen, theme.highlight, theme.waiting, theme.keyword,
                               theme.literal, theme.marked, theme.faint})
        palette << flat.rgb();
    return palette;
}

/// Each pixel's nearest entry, in rows with no padding.
std::vector<std::uint8_t> indexed(const QImage& picture, const QList<QRgb>& palette) {
    const QImage image = picture.convertToFormat(QImage::Format_Indexed8, palette);
    if (image.isNull())
        throw std::bad_alloc();
    std::vector<std::uint8_t> pixels;
    for (int y = 0; y < image.height(); ++y)
        pixels.insert(pixels.end(), image.scanLine(y), image.scanLine(y) + image.width());
    return pixels;
}

int writeToDevice(void* device, const std::uint8_t* bytes, const size_t count) {
    const auto size = static_cast<qint64>(count);
    return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size) ==
                   size
               ? 0
               : -1;
}

} // namespace

bool writeGif(QIODevice& file, const Pages& pages, const ProgressAndStop& progress) {
    const QList<QRgb> palette = paletteOf(*pages.theme);
    std::vector<std::uint8_t> channels;
    for (const QRgb color : palette) {
        for (const int channel : {qRed(color), qGreen(color), qBlue(color)})
            channels.push_back(static_cast<std::uint8_t>(channel));
    }
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(pages.size.width());
    config.height = static_cast<std::uint16_t>(pages.size.height());
    config.pGlobalPalette = channels.data();
    config.numGlobalPaletteEntries = static_cast<std::uint16_t>(palette.size());
    config.pWriteFn = writeToDevice;
    config.pContext = &file;
    CGIF* const gif = cgif_newgif(&config);
    if (gif == nullptr)
        return false;

    bool going = true;
    for (int page = 0; going && page < pages.count; ++page) {
        std::vector<std::uint8_t> pixels = indexed(pages.image(page, 1), palette);
        CGIF_FrameConfig frame{};
        frame.pImageData = pixels.data();
        frame.genFlags = CGIF_FRAME_GEN_USE_TRANSPARENCY | CGIF_FRAME_GEN_USE_DIFF_WINDOW;
        frame.delay = std::ranges::count(pages.highlights, page) > 0 ? centisecondsPerHighlight
                                                                     : centisecondsPerStep;
        going =
            cgif_addframe(gif, &frame) == CGIF_OK && progress.proceed((page + 1.0) / pages.count);
    }
    return cgif_close(gif) == CGIF_OK && going;
}

} // namespace nq
