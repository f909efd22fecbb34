#include "ui/stand_ins.hpp"

#include <utf8.h>

namespace alcove::editor::ui {

namespace {

// The Yi syllables.
constexpr char32_t firstStandIn = 0xA000;
constexpr std::size_t standInCount = 0x490;

std::u32string lettersOf(std::string_view words) {
    return utf8::utf8to32(utf8::replace_invalid(std::string(words)));
}

} // namespace

std::optional<char32_t> StandIns::hide(char32_t letter) {
    constexpr char32_t lastNarrow = 0xFFFF;
    if (letter <= lastNarrow && letter - firstStandIn >= standInCount) {
        return letter;
    }
    if (letters_.find(letter) == std::u32string::npos && letters_.size() < standInCount) {
        letters_.push_back(letter);
    }
    const std::size_t place = letters_.find(letter);
    return place < standInCount ? std::optional(static_cast<char32_t>(firstStandIn + place)) : std::nullopt;
}

std::optional<std::string> StandIns::hide(std::string_view words) {
    std::u32string letters = lettersOf(words);
    for (char32_t& letter : letters) {
        const std::optional<char32_t> standIn = hide(letter);
        if (!standIn) {
            return std::nullopt;
        }
        letter = *standIn;
    }
    return utf8::utf32to8(letters);
}

std::string StandIns::restore(std::string_view hidden) const {
    std::u32string letters = lettersOf(hidden);
    for (char32_t& letter : letters) {
        if (const std::size_t place = letter - firstStandIn; place < letters_.size()) {
            letter = letters_[place];
        }
    }
    return utf8::utf32to8(letters);
}

} // namespace alcove::editor::ui
