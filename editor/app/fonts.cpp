#include "app/fonts.hpp"

#include "app/embedded_files.hpp"

#include <imgui.h>
#include <imgui_freetype.h>

#include <array>
#include <cmath>

namespace alcove::editor::app {

namespace {

// Pairs of first and last: Latin, Greek, Cyrillic, Vietnamese, punctuation, currency, arrows, signs and shapes.
constexpr auto letterRanges = std::to_array<ImWchar>(
    {0x0020, 0x024F, 0x0370, 0x052F, 0x1E00, 0x1EFF, 0x2000, 0x22FF, 0x25A0, 0x27BF, 0xFFFD, 0xFFFD, 0});
constexpr auto iconRanges = std::to_array<ImWchar>({0xF000, 0xF2E0, 0});

void addFace(std::span<const unsigned char> file, ImFontConfig config, float size, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    // ImGui only reads the bytes, but takes them as writable.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                                               std::round(size), &config, ranges);
}

void addFont(std::span<const unsigned char> file, float size) {
    ImFontConfig letters;
    letters.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    addFace(file, letters, size, letterRanges.data());

    constexpr float iconSize = 0.86F;
    constexpr float iconAdvance = 1.1F;
    ImFontConfig icons;
    icons.MergeMode = true;
    icons.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    icons.GlyphMinAdvanceX = std::round(size * iconAdvance);
    icons.GlyphMaxAdvanceX = icons.GlyphMinAdvanceX;
    addFace(iconFontFile(), icons, size * iconSize, iconRanges.data());
}

} // namespace

void loadFonts(float scale, float density) {
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    io.FontGlobalScale = 1 / density;
    const float pixels = scale * density;
    addFont(regularFontFile(), 16 * pixels);
    addFont(strongFontFile(), 16 * pixels);
    addFont(regularFontFile(), 14.6F * pixels);
    addFont(strongFontFile(), 21 * pixels);
    io.Fonts->Build();
}

} // namespace alcove::editor::app
