#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace alcove::editor::ui {

/// Dear ImGui, as distributions build it, edits 16-bit letters, and turns any other, such as an emoji or 𠮷, into
/// U+FFFD. So inside a text field each such letter is one that stands in for it, from a block that no font here has.
/// The block's own letters are given stand-ins too, which makes the exchange exact.
class StandIns {
public:
    /// Nothing if the stand-ins have run out.
    std::optional<char32_t> hide(char32_t letter);
    std::optional<std::string> hide(std::string_view words);
    std::string restore(std::string_view hidden) const;

    /// Call only while no field is being typed in.
    void forget() { letters_.clear(); }

private:
    std::u32string letters_; ///< By their stand-in's place in the block.
};

} // namespace alcove::editor::ui
