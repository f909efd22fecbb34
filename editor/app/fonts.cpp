#include "app/fonts.hpp"

#include "base/embedded_files.hpp"

#include <alcove/text_file.hpp>

#include <imgui_freetype.h>

#include <array>
#include <cmath>
#include <vector>

namespace alcove::editor::app {

namespace {

// Pairs of first and last: Latin, Greek, Cyrillic, Vietnamese, punctuation, currency, arrows, signs and shapes.
constexpr auto letterRanges = std::to_array<ImWchar>(
    {0x0020, 0x024F, 0x0370, 0x052F, 0x1E00, 0x1EFF, 0x2000, 0x22FF, 0x25A0, 0x27BF, 0xFFFD, 0xFFFD, 0});
constexpr auto iconRanges = std::to_array<ImWchar>({0xF000, 0xF2E0, 0});

constexpr std::array systemFontFiles{
    "/usr/share/fonts/opentype/noto/NotoSansCJK-Regular.ttc",
    "/usr/share/fonts/truetype/droid/DroidSansFallbackFull.ttf",
    "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf",
    "C:/Windows/Fonts/msyh.ttc",
    "C:/Windows/Fonts/malgun.ttf",
    "C:/Windows/Fonts/segoeui.ttf",
};

/// The system's fonts, and the letters to take from them. Both must last until the atlas is built.
struct Fallback {
    std::vector<std::string> files;
    std::vector<ImWchar> ranges;
};

Fallback fallbackFor(const std::set<ImWchar>& letters) {
    Fallback fallback;
    for (const ImWchar letter : letters) {
        fallback.ranges.insert(fallback.ranges.end(), 2, letter);
    }
    fallback.ranges.push_back(0);
    for (const char* file : systemFontFiles) {
        std::error_code ignored;
        if (!letters.empty() && std::filesystem::is_regular_file(file, ignored)) {
            fallback.files.push_back(readFileBytes(file));
        }
    }
    return fallback;
}

void addFace(std::span<const unsigned char> file, ImFontConfig config, float size, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    // ImGui only reads the bytes, but takes them as writable.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                                               std::round(size), &config, ranges);
}

void addFont(std::span<const unsigned char> file, float size, const Fallback& fallback) {
    ImFontConfig letters;
    letters.FontBuilderFlags = ImGuiFreeTypeBuilderFlags_LightHinting;
    addFace(file, letters, size, letterRanges.data());
    letters.MergeMode = true;
    for (const std::string& bytes : fallback.files) {
        addFace({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}, letters, size,
                fallback.ranges.data());
    }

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

void loadFonts(float scale, float density, const std::set<ImWchar>& extraLetters) {
    const Fallback fallback = fallbackFor(extraLetters);
    ImGuiIO& io = ImGui::GetIO();
    io.Fonts->Clear();
    io.Fonts->FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
    io.FontGlobalScale = 1 / density;
    const float pixels = scale * density;
    addFont(regularFontFile(), 16 * pixels, fallback);
    addFont(strongFontFile(), 16 * pixels, fallback);
    addFont(regularFontFile(), 14.6F * pixels, fallback);
    addFont(strongFontFile(), 20 * pixels, fallback);
    io.Fonts->Build();
}

} // namespace alcove::editor::app
