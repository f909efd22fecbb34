#include "ui/imgui_compat.hpp"
#include "ui/probe.hpp"
#include "ui/widget_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

constexpr float tooltipWidth = 320;
constexpr unsigned int firstBeyondAscii = 0x80;

/// Readies text for ImGui, which reads a null end as "up to the terminator".
std::string_view drawable(std::string_view words) {
    requestLetters(words);
    return words.empty() ? "" : words;
}

void centredText(std::string_view words, ImU32 color, Font font, float wrapWidth) {
    ImGui::PushFont(fontOf(font));
    const char* const end = words.data() + words.size();
    for (const char* line = words.data(); line < end;) {
        const char* lineEnd = std::max(ImGui::GetFont()->CalcWordWrapPositionA(1, line, end, wrapWidth), line + 1);
        const std::string_view part(line, static_cast<std::size_t>(lineEnd - line));
        ImGui::SetCursorPosX(std::floor((ImGui::GetWindowWidth() - textWidth(part)) / 2));
        text(part, color, font);
        line = std::find_if(lineEnd, end, [](char letter) { return letter != ' '; });
    }
    ImGui::PopFont();
}

/// Lower-cases Latin, Greek and Cyrillic letters.
std::u32string folded(std::string_view words) {
    std::u32string letters;
    const char* const end = words.data() + words.size();
    for (const char* at = words.data(); at < end;) {
        unsigned int letter = 0;
        at += std::max(1, ImTextCharFromUtf8(&letter, at, end));
        const bool upper = (letter >= U'A' && letter <= U'Z') || (letter >= U'À' && letter <= U'Þ') ||
                           (letter >= U'Α' && letter <= U'Ω') || (letter >= U'А' && letter <= U'Я');
        letters.push_back(upper ? letter + (U'a' - U'A') : letter);
    }
    return letters;
}

} // namespace

IdScope::IdScope(std::string_view id) {
    ImGui::PushID(std::string(id).c_str());
}
IdScope::IdScope(std::size_t index) {
    ImGui::PushID(static_cast<int>(index));
}
IdScope::~IdScope() {
    ImGui::PopID();
}

void requestLetters(std::string_view words) {
    const char* const end = words.data() + words.size();
    for (const char* at = words.data(); at < end;) {
        unsigned int letter = static_cast<unsigned char>(*at);
        if (letter < firstBeyondAscii) {
            ++at;
            continue;
        }
        at += std::max(1, ImTextCharFromUtf8(&letter, at, end));
        if (!compat::hasLetter(fontOf(Font::Body), static_cast<ImWchar>(letter))) {
            widgetState().extraLetters.insert(static_cast<ImWchar>(letter));
        }
    }
}

float textWidth(std::string_view words) {
    words = drawable(words);
    return ImGui::CalcTextSize(words.data(), words.data() + words.size()).x;
}

void text(std::string_view words, ImU32 color, Font font) {
    words = drawable(words);
    ImGui::PushFont(fontOf(font));
    ImGui::PushStyleColor(ImGuiCol_Text, color);
    ImGui::TextUnformatted(words.data(), words.data() + words.size());
    ImGui::PopStyleColor();
    ImGui::PopFont();
}

void wrappedText(std::string_view words, ImU32 color, Font font) {
    ImGui::PushTextWrapPos(0);
    text(words, color, font);
    ImGui::PopTextWrapPos();
}

void note(std::string_view words) {
    wrappedText(words, colors::muted, Font::Small);
}

void drawClippedText(ImVec2 at, float width, std::string_view words, ImU32 color) {
    constexpr const char* ellipsis = "…";
    words = drawable(words.substr(0, words.find('\n')));
    const char* const begin = words.data();
    const char* end = begin + words.size();
    at = ImFloor(at);
    color = ImGui::GetColorU32(color);
    if (textWidth(words) > width + 1) {
        const float room = std::max(width - textWidth(ellipsis), 1.0F);
        const ImVec2 kept = ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room, 0, begin, end, &end);
        ImGui::GetWindowDrawList()->AddText({at.x + kept.x, at.y}, color, ellipsis);
    }
    ImGui::GetWindowDrawList()->AddText(at, color, begin, end);
}

void tooltip(std::string_view words, std::string_view detail) {
    if (words.empty() || !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) || ImGui::IsItemActive()) {
        return;
    }
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(10), scaled(7)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, scaled(5));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(6), scaled(3)});
    ImGui::BeginTooltip();
    ImGui::PushTextWrapPos(scaled(tooltipWidth));
    text(words);
    if (!detail.empty()) {
        text(detail, colors::muted, Font::Small);
    }
    ImGui::PopTextWrapPos();
    ImGui::EndTooltip();
    ImGui::PopStyleVar(4);
}

void heading(std::string_view title) {
    if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY() + 1) {
        ImGui::Dummy({0, scaled(3)});
    }
    text(title, colors::text, Font::Strong);
    const float left = ImGui::GetItemRectMax().x + scaled(8);
    const float right = ImGui::GetItemRectMin().x + ImGui::GetContentRegionAvail().x;
    const float y = std::floor(ImGui::GetItemRectMin().y + ImGui::GetItemRectSize().y / 2);
    ImGui::GetWindowDrawList()->AddLine({left, y}, {std::max(left, right), y}, colors::line);
}

bool foldingHeading(std::string_view title, bool startsOpen) {
    const IdScope scope(title);
    ImGuiStorage& storage = *ImGui::GetStateStorage();
    const ImGuiID key = ImGui::GetID("open");
    bool open = storage.GetBool(key, startsOpen);
    if (ImGui::InvisibleButton("fold", {std::max(ImGui::GetContentRegionAvail().x, 1.0F), ImGui::GetFrameHeight()})) {
        open = !open;
        storage.SetBool(key, open);
    }
    probe::nameItem(title);
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const float top = min.y + ImGui::GetStyle().FramePadding.y;
    const float arrowWidth = scaled(18);
    ImGui::PushFont(fontOf(Font::Strong));
    drawClippedText({min.x, top}, max.x - min.x - arrowWidth, title, colors::text);
    drawClippedText({max.x - arrowWidth, top}, arrowWidth, open ? icons::angleDown : icons::angleRight,
                    ImGui::IsItemHovered() ? colors::text : colors::muted);
    const float left = min.x + textWidth(title) + scaled(8);
    const float y = std::floor((min.y + max.y) / 2);
    ImGui::GetWindowDrawList()->AddLine({left, y}, {std::max(left, max.x - arrowWidth - scaled(4)), y}, colors::line);
    ImGui::PopFont();
    return open;
}

void emptyState(const char* icon, std::string_view title, std::string_view advice) {
    const float wrapWidth = std::clamp(ImGui::GetContentRegionAvail().x - scaled(16), scaled(60), scaled(420));
    ImGui::Dummy({0, std::clamp((ImGui::GetContentRegionAvail().y - scaled(110)) / 2, 0.0F, scaled(56))});
    centredText(icon, colors::faint, Font::Title, wrapWidth);
    centredText(title, colors::text, Font::Strong, wrapWidth);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(2)});
    centredText(advice, colors::muted, Font::Body, wrapWidth);
    ImGui::PopStyleVar();
    ImGui::Dummy({0, scaled(4)});
}

bool matchesSearch(std::string_view words, std::string_view query) {
    if (query.empty()) {
        return true;
    }
    const std::u32string haystack = folded(words);
    const std::u32string needles = folded(query);
    for (std::size_t start = 0; start < needles.size();) {
        const std::size_t end = std::min(needles.find(U' ', start), needles.size());
        if (haystack.find(needles.substr(start, end - start)) == std::u32string::npos) {
            return false;
        }
        start = end + 1;
    }
    return true;
}

} // namespace alcove::editor::ui
