// Qt brings only DejaVu, and cannot use the browser's fonts. It has no signal for a character that
// it cannot draw, so the linker sends its calls of FreeType through a function of ours.
#include "app/base/browser/page.h"
#include "app/browser/mending.h"
#include "app/lecture/lecture.h"

#include <QApplication>
#include <QFontDatabase>
#include <QScopedValueRollback>
#include <QTextDocument>
#include <QWidget>

#include <set>

namespace nq {
namespace {

/// To hint a glyph, FreeType itself looks for characters of every script.
bool isHinting = false;

void wantFontFor(char32_t character) {
    // DejaVu has the scripts that come before Devanagari.
    constexpr char32_t firstLacking = 0x900;
    static std::set<char32_t> asked;
    if (character >= firstLacking && asked.insert(character).second)
        page::call("fetchFontFor", QString::fromUcs4(&character, 1));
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
        for (const Slide& slide : lecture.slides()) {
            for (const char32_t character :
                 (slide.title + slide.text + slide.answer + slide.place.value_or(Place()).text)
                     .toUcs4())
                wantFontFor(character);
        }
    });
}

} // namespace nq

// The linker chooses these names.
extern "C" unsigned __real_FT_Get_Char_Index(void* face, unsigned long character);
extern "C" int __real_FT_Load_Glyph(void* face, unsigned glyph, int flags);

extern "C" int __wrap_FT_Load_Glyph(void* face, unsigned glyph, int flags) {
    const QScopedValueRollback hinting(nq::isHinting, true);
    return __real_FT_Load_Glyph(face, glyph, flags);
}

extern "C" unsigned __wrap_FT_Get_Char_Index(void* face, unsigned long character) {
    const unsigned glyph = __real_FT_Get_Char_Index(face, character);
    if (glyph == 0 && !nq::isHinting)
        nq::wantFontFor(character);
    return glyph;
}
