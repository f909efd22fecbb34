#include "app/fonts.hpp"

#include "base/embedded_files.hpp"
#include "base/platform/platform.hpp"
#include "ui/imgui_compat.hpp"

#include <alcove/text_file.hpp>

#include <array>
#include <cmath>

namespace alcove::editor::app {

namespace {

// Pairs of first and last: Latin, Greek, Cyrillic, Vietnamese, punctuation, currency, arrows, signs and shapes.
constexpr auto letterRanges = std::to_array<ImWchar>(
    {0x0020, 0x024F, 0x0370, 0x052F, 0x1E00, 0x1EFF, 0x2000, 0x22FF, 0x25A0, 0x27BF, 0xFFFD, 0xFFFD, 0});
constexpr auto iconRanges = std::to_array<ImWchar>({0xF000, 0xF2E0, 0});

std::vector<std::filesystem::path> fallbackFontFiles() {
    std::vector<std::filesystem::path> files = platform::systemFontFiles();
    if (const auto chosen = platform::environmentPath("ALCOVE_FALLBACK_FONT")) {
        files.insert(files.begin(), *chosen);
    }
    return files;
}

void addFace(std::span<const unsigned char> file, ImFontConfig config, float size, const ImWchar* ranges) {
    config.FontDataOwnedByAtlas = false;
    // ImGui only reads the bytes, but takes them as writable.
    ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<unsigned char*>(file.data()), static_cast<int>(file.size()),
                                               std::round(size), &config, ranges);
}

} // namespace

void Fonts::add(std::span<const unsigned char> file, float size) const {
    ImFontConfig letters = ui::compat::fontConfig(iconRanges.data());
    addFace(file, letters, size, letterRanges.data());
    letters.MergeMode = true;
    for (const std::string& bytes : systemFiles_) {
        addFace({reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()}, letters, size,
                extraRanges_.data());
    }

    constexpr float iconSize = 0.86F;
    constexpr float iconAdvance = 1.1F;
    ImFontConfig icons = ui::compat::fontConfig();
    icons.MergeMode = true;
    icons.GlyphMinAdvanceX = std::round(size * iconAdvance);
    icons.GlyphMaxAdvanceX = icons.GlyphMinAdvanceX;
    addFace(iconFontFile(), icons, size * iconSize, iconRanges.data());
}

void Fonts::load(float scale, float density, const std::set<ImWchar>& extraLetters) {
    const float pixels = scale * ui::compat::beginFonts(density);
    extraRanges_.clear();
    for (const ImWchar letter : extraLetters) {
        extraRanges_.insert(extraRanges_.end(), 2, letter);
    }
    extraRanges_.push_back(0);
    if (!extraLetters.empty() && systemFiles_.empty()) {
        for (const std::filesystem::path& file : fallbackFontFiles()) {
            if (std::error_code ignored; std::filesystem::is_regular_file(file, ignored)) {
                systemFiles_.push_back(readFileBytes(file));
            }
        }
    }
    add(regularFontFile(), 16 * pixels);
    add(strongFontFile(), 16 * pixels);
    add(regularFontFile(), 14.6F * pixels);
    add(strongFontFile(), 20 * pixels);
    ui::compat::endFonts();
}

} // namespace alcove::editor::app
