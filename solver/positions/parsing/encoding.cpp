#include "solver/positions/parsing/encoding.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>

namespace nq::parsing {
namespace {

constexpr char32_t replacementCharacter = 0xfffd;
constexpr char32_t escapeCharacter = 0x1b;

bool isPlainAscii(char32_t code) {
    return (code >= ' ' && code < 0x7f) || code == '\n' || code == '\r' || code == '\t';
}

class Decoder {
public:
    explicit Decoder(std::string_view bytes) : bytes_(bytes) {
        // Without a byte-order mark, UTF-16 shows in the zero half of its first character.
        if (bytes.size() >= 2 && (bytes.starts_with("\xff\xfe") || bytes[1] == 0))
            encoding_ = Encoding::Utf16LittleEndian;
        else if (bytes.size() >= 2 && (bytes.starts_with("\xfe\xff") || bytes[0] == 0))
            encoding_ = Encoding::Utf16BigEndian;
    }

    bool atEnd() const { return bytes_.empty(); }
    char32_t next() { return encoding_ == Encoding::Utf8 ? nextUtf8() : nextUtf16(); }

    /// Skips the rest of a terminal's control sequence, such as the "[31m" of red text.
    void skipControlSequence() {
        while (!atEnd()) {
            const char32_t code = next();
            if (code != '[' && (code < '0' || code > '?'))
                return;
        }
    }

private:
    enum class Encoding : std::uint8_t { Utf8, Utf16LittleEndian, Utf16BigEndian };

    char32_t nextByte() {
        if (atEnd())
            return 0;
        const auto byte = static_cast<unsigned char>(bytes_.front());
        bytes_.remove_prefix(1);
        return byte;
    }

    char32_t nextUnit() {
        const char32_t first = nextByte();
        const char32_t second = nextByte();
        return encoding_ == Encoding::Utf16LittleEndian ? second << 8 | first : first << 8 | second;
    }

    char32_t nextUtf16() {
        const char32_t unit = nextUnit();
        if ((unit & 0xfc00) != 0xd800)
            return unit;
        const char32_t low = nextUnit();
        return (low & 0xfc00) == 0xdc00 ? 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff)) : 0;
    }

    /// A byte that begins no UTF-8 sequence stands for itself, as in Windows-1252.
    char32_t nextUtf8() {
        const char32_t lead = nextByte();
        if (lead < 0xc2 || lead > 0xf4)
            return lead;
        const std::size_t following = lead < 0xe0 ? 1 : lead < 0xf0 ? 2 : 3;
        const std::string_view tail = bytes_.substr(0, following);
        if (tail.size() < following ||
            !std::ranges::all_of(tail, [](char byte) { return (byte & 0xc0) == 0x80; }))
            return lead;
        char32_t code = lead & (0x3f >> following);
        for (std::size_t i = 0; i < following; ++i)
            code = code << 6 | (nextByte() & 0x3f);
        return code;
    }

    std::string_view bytes_;
    Encoding encoding_ = Encoding::Utf8;
};

struct Lookalikes {
    std::u32string_view characters;
    std::string_view ascii;
};

// The codes from 0x91 to 0x97 are Windows-1252's quotes, bullet and dashes.
constexpr std::array lookalikes{
    Lookalikes{U"♛♕👑", "Q"},
    Lookalikes{U"·•∙⋅□■▢◻◼⬜⬛\x95", "."},
    Lookalikes{U"×✗✕", "x"},
    Lookalikes{U"−–—‐‑\x96\x97", "-"},
    Lookalikes{U"‘’“”„«»\x91\x92\x93\x94", "\""},
    Lookalikes{U"…", "..."},
    Lookalikes{U"→", ">"},
    Lookalikes{U"\u00a0\u2007\u2009\u202f\u3000、", " "},
    Lookalikes{U"\f\v\u2028\u2029", "\n"},
    Lookalikes{U"\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a", ""},
};

void appendUtf8(char32_t code, std::string& text) {
    if (code > 0x10ffff || (code >= 0xd800 && code < 0xe000))
        code = replacementCharacter;
    const int following = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    text += static_cast<char>(0xff80 >> following | code >> 6 * following);
    for (int i = following - 1; i >= 0; --i)
        text += static_cast<char>(0x80 | (code >> 6 * i & 0x3f));
}

void appendSimplified(char32_t code, std::string& text) {
    for (const auto& [characters, ascii] : lookalikes) {
        if (characters.find(code) != std::u32string_view::npos) {
            text += ascii;
            return;
        }
    }
    if (code < 0x80)
        refuse(Cause::NotText, 1 + static_cast<int>(std::ranges::count(text, '\n')));
    if (code >= U'！' && code <= U'～') // the full-width forms of ASCII
        text += static_cast<char>(code - U'！' + '!');
    else if (code >= U'─' && code <= U'╿') // box drawing
        text += '|';
    else
        appendUtf8(code, text);
}

} // namespace

std::string_view plainText(std::string_view bytes, std::string& storage,
                           const std::stop_token& stop) {
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return isPlainAscii(byte); }))
        return bytes;
    storage.reserve(bytes.size());
    for (Decoder decoder(bytes); !decoder.atEnd();) {
        if (stop.stop_requested())
            refuse(Cause::Stopped, 0);
        const char32_t code = decoder.next();
        if (isPlainAscii(code))
            storage += static_cast<char>(code);
        else if (code == escapeCharacter)
            decoder.skipControlSequence();
        else
            appendSimplified(code, storage);
    }
    return storage;
}

} // namespace nq::parsing
