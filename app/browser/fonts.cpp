// Qt brings only DejaVu, and cannot use the browser's fonts. It has no signal for a character that
// it cannot draw, so the linker sends the text that it gives HarfBuzz through a function of ours.
#include "app/base/browser/page.h"
#include "app/browser/mending.h"
#include "app/lecture/lecture.h"

#include <QApplication>
#include <QFontDatabase>
#include <QTextDocument>
#include <QWidget>

#include <set>

namespace nq {
namespace {

void wantFontsFor(QStringView text) {
    // DejaVu has the scripts that come before Devanagari.
    constexpr char16_t firstLacking = 0x900;
    static std::set<char16_t> asked;
    for (const QChar character : text) {
        if (character.unicode() >= firstLacking && asked.insert(character.unicode()).second)
            page::call("fetchFontFor", character);
    }
}

void addFont(const QString& path) {
    QFontDatabase::addApplicationFont(path);
    for (QWidget* widget : QApplication::allWidgets()) {
        for (QTextDocument* text : widget->findChildren<QTextDocument*>())
            text->markContentsDirty(0, text->characterCount());
        widget->updateGeometry();
        widget->update();
    }
}

} // namespace

void mendFonts(const Lecture& lecture) {
    page::on("fontArrived", addFont);
    // A slide may be exported without ever having been on screen.
    QObject::connect(&lecture, &Lecture::changed, [&lecture] {
        for (const Slide& slide : lecture.slides())
            wantFontsFor(slide.title + slide.text + slide.answer +
                         slide.place.value_or(Place()).text);
    });
}

} // namespace nq

// The linker chooses these names.
extern "C" void __real_hb_buffer_add_utf16(void* buffer, const char16_t* text, int length,
                                           unsigned from, int count);

extern "C" void __wrap_hb_buffer_add_utf16(void* buffer, const char16_t* text, int length,
                                           unsigned from, int count) {
    nq::wantFontsFor({text + from, count});
    __real_hb_buffer_add_utf16(buffer, text, length, from, count);
}
