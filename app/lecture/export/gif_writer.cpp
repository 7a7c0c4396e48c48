#include "app/lecture/export/gif_writer.h"

#include <QHash>
#include <QIODevice>
#include <QRgb>

#include <cgif.h>

#include <cmath>
#include <span>
#include <utility>

namespace nq {
namespace {

constexpr std::uint16_t centisecondsPerStep = 60;
constexpr std::uint16_t centisecondsPerHighlight = 250;

/// A picture here is inks blended over three backgrounds, so a palette made of those blends fits
/// every frame. One palette for all lets cgif store only what changes.
class GifPalette {
public:
    explicit GifPalette(const Theme& theme) {
        constexpr int blends = 9;
        for (const QColor& paper : {theme.card, theme.lightSquare, theme.darkSquare}) {
            add(paper);
            for (const QColor& ink :
                 {theme.text, theme.muted, theme.accent, theme.column, theme.falling, theme.rising,
                  theme.good, theme.bad, theme.card}) {
                for (int blend = 1; blend <= blends; ++blend)
                    add(mixed(paper, ink, std::pow(static_cast<double>(blend) / blends, 1.2)));
            }
        }
        for (const QColor& flat : {theme.queen, theme.highlight, theme.waiting, theme.keyword,
                                   theme.literal, theme.marked, theme.faint})
            add(flat);
    }

    std::uint8_t* bytes() { return rgb_.data(); }
    std::uint16_t size() const { return static_cast<std::uint16_t>(rgb_.size() / 3); }

    std::vector<std::uint8_t> indexed(const QImage& image) {
        std::vector<std::uint8_t> indexes;
        const std::span pixels(reinterpret_cast<const QRgb*>(image.constBits()),
                               image.width() * image.height());
        indexes.reserve(pixels.size());
        QRgb previous = 0;
        for (const QRgb pixel : pixels)
            indexes.push_back(std::exchange(previous, pixel) == pixel ? indexes.back()
                                                                      : nearest(pixel));
        return indexes;
    }

private:
    void add(const QColor& color) {
        for (const int channel : {color.red(), color.green(), color.blue()})
            rgb_.push_back(static_cast<std::uint8_t>(channel));
    }

    std::uint8_t nearest(QRgb pixel) {
        if (const auto known = nearest_.constFind(pixel); known != nearest_.constEnd())
            return *known;
        std::pair best{std::numeric_limits<double>::max(), 0};
        for (int i = 0; i < size(); ++i) {
            const double distance =
                std::hypot(qRed(pixel) - rgb_[3 * i], qGreen(pixel) - rgb_[3 * i + 1],
                           qBlue(pixel) - rgb_[3 * i + 2]);
            best = std::min(best, {distance, i});
        }
        return nearest_[pixel] = static_cast<std::uint8_t>(best.second);
    }

    std::vector<std::uint8_t> rgb_;
    QHash<QRgb, std::uint8_t> nearest_;
};

int writeToDevice(void* device, const std::uint8_t* bytes, const size_t count) {
    const auto size = static_cast<qint64>(count);
    return static_cast<QIODevice*>(device)->write(reinterpret_cast<const char*>(bytes), size) ==
                   size
               ? 0
               : -1;
}

} // namespace

bool writeGif(QIODevice& file, const Pages& pages, const ProgressAndStop& progress) {
    GifPalette palette(*pages.theme);
    CGIF_Config config{};
    config.attrFlags = CGIF_ATTR_IS_ANIMATED;
    config.width = static_cast<std::uint16_t>(pages.size.width());
    config.height = static_cast<std::uint16_t>(pages.size.height());
    config.pGlobalPalette = palette.bytes();
    config.numGlobalPaletteEntries = palette.size();
    config.pWriteFn = writeToDevice;
    config.pContext = &file;
    CGIF* const gif = cgif_newgif(&config);
    if (gif == nullptr)
        return false;

    bool going = true;
    for (int page = 0; going && page < pages.count; ++page) {
        std::vector<std::uint8_t> pixels = palette.indexed(pages.image(page, 1));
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
