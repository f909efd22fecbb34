#pragma once

#include <imgui.h>

#include <set>
#include <span>
#include <string>
#include <vector>

namespace alcove::editor::app {

/// Fills ImGui's atlas, and holds what the atlas goes on reading.
class Fonts {
public:
    /// The fonts of `ui::Font`, in that order. `density` is screen pixels per ImGui pixel. `extraLetters` are looked
    /// for in the system's own fonts.
    void load(float scale, float density, const std::set<ImWchar>& extraLetters);

private:
    void add(std::span<const unsigned char> file, float size) const;

    std::vector<std::string> systemFiles_;
    std::vector<ImWchar> extraRanges_;
};

} // namespace alcove::editor::app
