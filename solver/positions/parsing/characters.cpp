#include "solver/positions/parsing/characters.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>
#include <bit>

namespace nq::parsing {
namespace {

struct Lookalikes {
    std::string_view characters;
    std::string_view plain;
};

constexpr std::array lookalikes{
    Lookalikes{"♛♕👑", "Q"},
    Lookalikes{"·∙⋅□▢◻⬜", "."},
    Lookalikes{"■•◼⬛", {&solidCharacter, 1}},
    Lookalikes{"\ufffd", {&unknownCharacter, 1}},
    Lookalikes{"×✗✕", "x"},
    Lookalikes{"−–—‐‑", "-"},
    Lookalikes{"‘’“”„«»", "\""},
    Lookalikes{"…", "..."},
    Lookalikes{"→", ">"},
    Lookalikes{"│┃║┆┇┊┋╎╏", "|"},
    Lookalikes{"\u00a0\u2007\u2009\u202f\u3000、", " "},
    Lookalikes{"\f\v\u2028\u2029", "\n"},
    Lookalikes{"\a\ufeff\u200b\u200e\u200f\ufe0e\ufe0f\x1a", ""},
};
constexpr std::string_view fullWidthAscii =
    "！＂＃＄％＆＇（）＊＋，－．／０１２３４５６７８９：；＜＝＞？＠"
    "ＡＢＣＤＥＦＧＨＩＪＫＬＭＮＯＰＱＲＳＴＵＶＷＸＹＺ［＼］＾＿｀"
    "ａｂｃｄｅｆｇｈｉｊｋｌｍｎｏｐｑｒｓｔｕｖｗｘｙｚ｛｜｝～";

bool isPlainAscii(char c) {
    return (c >= ' ' && c < unknownCharacter) || c == '\n' || c == '\r' || c == '\t';
}

/// Removes what follows an escape character, such as the "[31m" of red text or the "(B" of `tput`.
void skipControlSequence(std::string_view& text) {
    const auto isFinal = [](char c) { return c >= '@' && c != '['; };
    const auto last = text.starts_with('7') || text.starts_with('8')
                          ? text.begin()
                          : std::ranges::find_if(text, isFinal);
    text = {last == text.end() ? last : last + 1, text.end()};
}

void appendPlain(std::string_view character, std::string& text) {
    if (character.size() == 1 && (character[0] & 0x80) != 0) {
        text += unknownCharacter;
        return;
    }
    for (const auto& [characters, plain] : lookalikes) {
        if (characters.find(character) != std::string_view::npos) {
            text += plain;
            return;
        }
    }
    if (character.size() == 1)
        refuse(Cause::NotText, 1 + static_cast<int>(std::ranges::count(text, '\n')));
    if (character >= "！" && character <= "～")
        text += static_cast<char>('!' + fullWidthAscii.find(character) / character.size());
    else
        text += character >= "─" && character <= "╿" ? " " : character;
}

} // namespace

std::string_view takeCharacter(std::string_view& text) {
    const int length = std::countl_one(static_cast<unsigned char>(text.front()));
    const auto continues = [](char byte) { return (byte & 0xc0) == 0x80; };
    const bool isWhole = length > 1 && length <= 4 &&
                         std::ranges::count_if(text.substr(0, length), continues) == length - 1;
    const std::string_view character = text.substr(0, isWhole ? length : 1);
    text.remove_prefix(character.size());
    return character;
}

std::string_view plainText(std::string_view utf8, std::string& storage,
                           const std::stop_token& stop) {
    if (std::ranges::all_of(utf8, isPlainAscii))
        return utf8;
    storage.reserve(utf8.size());
    while (!utf8.empty()) {
        if (stop.stop_requested())
            refuse(Cause::Stopped, 0);
        const std::string_view character = takeCharacter(utf8);
        // A null shows as nothing, but two in a row mark binary data.
        if (isPlainAscii(character[0]))
            storage += character[0];
        else if (character[0] == '\x1b')
            skipControlSequence(utf8);
        else if (character[0] != '\0' || utf8.starts_with('\0'))
            appendPlain(character, storage);
    }
    return storage;
}

std::string shown(std::string_view plain) {
    std::string text;
    for (const char& c : plain)
        text += c == unknownCharacter ? "\ufffd"
                : c == solidCharacter ? "■"
                                      : std::string_view(&c, 1);
    return text;
}

} // namespace nq::parsing
