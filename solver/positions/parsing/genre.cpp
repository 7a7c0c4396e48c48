#include "solver/positions/parsing/genre.h"

#include "solver/positions/parsing/refuse.h"

#include <algorithm>
#include <span>

namespace nq::parsing {
namespace {

/// A line that begins with one part, and holds the other further on.
struct Sign {
    std::string_view start;
    std::string_view later = "";
};

constexpr auto signsOfCrashes = std::to_array<Sign>({
    {"", "Traceback (most recent call last)"},
    {"", "Exception in thread "},
    {"", "Segmentation fault"},
    {"", "(core dumped)"},
    {"", "terminate called "},
    {"", "' panicked at "},
    {"", ": error: "},
    {"", "ERROR: AddressSanitizer"},
    {"File \"", "\", line "},
    {"at ", ".js:"},
    {"at ", ".java:"},
    {"at ", "(node:"},
});

constexpr auto signsOfCode = std::to_array<Sign>({
    {"#include"},
    {"#define "},
    {"#!/"},
    {"import "},
    {"from ", " import "},
    {"using namespace "},
    {"def ", "("},
    {"class ", ":"},
    {"class ", "{"},
    {"public "},
    {"static "},
    {"function ", "("},
    {"fn ", "("},
    {"func ", "("},
    {"void ", "("},
    {"bool ", "("},
    {"int ", "("},
    {"int ", ";"},
    {"const ", "="},
    {"let ", "="},
    {"var ", "="},
    {"for (", ")"},
    {"for(", ")"},
    {"if (", ")"},
    {"if(", ")"},
    {"for ", " in "},
    {"if ", "=="},
    {"return "},
    {"print("},
    {"console.log("},
});

constexpr auto signsOfAddresses =
    std::to_array<Sign>({{"", "[I@"}, {"", "[C@"}, {"", "[Z@"}, {"", "[Ljava."}});

constexpr auto signsOfParam = std::to_array<Sign>({
    {"letting"},
    {"Letting"},
    {"LETTING"},
    {"numdiags"},
    {"diags", "["},
    {"blocks", "["},
    {"init ", "[["},
    {"init=", "[["},
});

/// The numbers of the lines that show a sign. Of a long text, only the two ends are looked at.
std::vector<int> linesWith(std::span<const Sign> signs, std::string_view text) {
    constexpr std::size_t endLength = 1 << 15;
    std::vector<int> found;
    int number = 1;
    for (std::size_t at = 0; at < text.size() && found.size() < 2;) {
        if (at > endLength && at + endLength < text.size()) {
            const std::string_view middle = text.substr(at, text.size() - endLength - at);
            number += static_cast<int>(std::ranges::count(middle, '\n'));
            at += middle.size();
        }
        std::string_view line = text.substr(at, endLength);
        line = line.substr(0, line.find_first_of("\r\n"));
        at += line.size() + 1;
        line.remove_prefix(std::min(line.find_first_not_of(" \t\""), line.size()));
        if (std::ranges::any_of(signs, [line](const Sign& sign) {
                return line.starts_with(sign.start) && line.find(sign.later) != line.npos;
            }))
            found.push_back(number);
        number += at <= text.size() && text[at - 1] == '\n' ? 1 : 0;
    }
    return found;
}

} // namespace

void refuseCodeAndCrashes(std::string_view text) {
    if (const std::vector<int> lines = linesWith(signsOfCrashes, text); !lines.empty())
        refuse(Cause::Traceback, lines.front());
    if (const std::vector<int> lines = linesWith(signsOfAddresses, text); !lines.empty())
        refuse(Cause::ArrayAddress, lines.front());
    // One such line may be a sentence.
    if (const std::vector<int> lines = linesWith(signsOfCode, text); lines.size() > 1)
        refuse(Cause::SourceCode, lines.front());
}

bool looksLikeParam(std::string_view text) {
    return !linesWith(signsOfParam, text).empty();
}

} // namespace nq::parsing
