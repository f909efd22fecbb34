#include "ui/probe.hpp"
#include "ui/widget_state.hpp"
#include "ui/widgets/text_box.hpp"
#include "ui/widgets/widgets.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>

// Labels are drawn over a blank ImGui widget, because ImGui would cut the user's text at a "##".

namespace alcove::editor::ui {

namespace {

constexpr float iconGap = 5;
constexpr ImU32 primaryHover = IM_COL32(76, 132, 236, 255);

float captionWidth(std::string_view label, std::string_view icon) {
    return textWidth(icon) + textWidth(label) + (icon.empty() || label.empty() ? 0 : scaled(iconGap));
}

/// Centres an icon and a label on the last item.
void drawCaption(std::string_view label, std::string_view icon, ImU32 color, ImU32 iconColor) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 size = ImGui::GetItemRectSize();
    const float width = std::min(captionWidth(label, icon), size.x - scaled(4));
    const float left = min.x + (size.x - width) / 2;
    const float top = min.y + (size.y - ImGui::GetFontSize()) / 2;
    const float iconWidth = icon.empty() ? 0 : textWidth(icon) + scaled(iconGap);
    drawClippedText({left, top}, FLT_MAX, icon, iconColor);
    if (!label.empty()) {
        drawClippedText({left + iconWidth, top}, width - iconWidth, label, color);
    }
}

bool blankButton(std::string_view name, ImVec2 size, ImU32 resting, ImU32 hovered) {
    const IdScope scope(name);
    ImGui::PushStyleColor(ImGuiCol_Button, resting);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, hovered);
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, withAlpha(hovered, 0.6F));
    const bool clicked = ImGui::Button("##button", size);
    ImGui::PopStyleColor(3);
    probe::nameItem(name);
    return clicked;
}

/// For the widgets that must draw their own label: a zero-width space parts each "##".
std::string asImGuiLabel(std::string_view label) {
    requestLetters(label);
    std::string safe;
    for (const char letter : label) {
        if (letter == '#' && safe.ends_with('#')) {
            safe += "\u200b";
        }
        safe += letter;
    }
    return safe;
}

} // namespace

float buttonWidth(std::string_view label, const char* icon) {
    return captionWidth(label, icon) + scaled(22);
}

bool button(std::string_view label, const ButtonOptions& options) {
    const float fitted = options.width == 0 ? buttonWidth(label, options.icon) : options.width;
    ImGui::BeginDisabled(!options.enabled);
    const bool clicked =
        blankButton(label, {fitted < 0 ? -FLT_MIN : fitted, 0}, options.primary ? colors::primary : colors::field,
                    options.primary ? primaryHover : colors::hover);
    drawCaption(label, options.icon, options.primary ? IM_COL32_WHITE : colors::text,
                options.primary ? IM_COL32_WHITE : colors::muted);
    ImGui::EndDisabled();
    tooltip(options.tooltip);
    return clicked;
}

bool iconButton(const char* icon, std::string_view name, bool active, bool enabled, std::string_view detail) {
    const float side = ImGui::GetFrameHeight();
    ImGui::BeginDisabled(!enabled);
    const bool clicked = blankButton(name, {side, side}, active ? withAlpha(colors::accent, 0.22F) : 0,
                                     active ? withAlpha(colors::accent, 0.32F) : colors::hover);
    const ImU32 inactive = ImGui::IsItemHovered() ? colors::text : colors::muted;
    drawCaption({}, icon, 0, active ? colors::accent : inactive);
    ImGui::EndDisabled();
    tooltip(name, detail);
    return clicked;
}

bool chip(std::string_view label, bool on, ImU32 color, const char* icon) {
    ImGui::PushStyleVar(ImGuiStyleVar_FrameRounding, ImGui::GetFrameHeight() / 2);
    const bool clicked =
        blankButton(label, {buttonWidth(label, icon), 0}, on ? withAlpha(color, 0.18F) : withAlpha(colors::field, 0.5F),
                    on ? withAlpha(color, 0.28F) : colors::hover);
    ImGui::PopStyleVar();
    drawCaption(label, icon, on ? colors::text : colors::muted, on ? color : colors::faint);
    return clicked;
}

bool listRow(std::string_view label, bool selected, const RowOptions& options) {
    const float width = std::max(ImGui::GetContentRegionAvail().x - options.reserve, 1.0F);
    const bool clicked = blankButton(label, {width, 0}, selected ? withAlpha(colors::accent, 0.2F) : 0,
                                     selected ? withAlpha(colors::accent, 0.26F) : withAlpha(colors::text, 0.06F));
    if (!ImGui::IsItemVisible()) {
        return clicked;
    }
    const float top = ImGui::GetItemRectMin().y + ImGui::GetStyle().FramePadding.y;
    float left = ImGui::GetItemRectMin().x + scaled(6) + options.indent;
    float right = ImGui::GetItemRectMax().x - scaled(8);
    if (*options.icon != '\0') {
        drawClippedText({left, top}, FLT_MAX, options.icon, options.iconColor);
        left += textWidth(options.icon) + scaled(6);
    }
    if (!options.detail.empty()) {
        const float room = std::max(right - left - textWidth(label) - scaled(12), (right - left) * 0.3F);
        const float detailWidth = std::min(textWidth(options.detail), room);
        drawClippedText({right - detailWidth, top}, detailWidth, options.detail, colors::muted);
        right -= detailWidth + scaled(10);
    }
    drawClippedText({left, top}, right - left, label, options.color);
    if (textWidth(label) > right - left + 1) {
        tooltip(label);
    }
    return clicked;
}

bool menuItem(std::string_view label, const char* icon, std::string_view shortcut, bool checked, bool enabled) {
    const bool clicked =
        ImGui::MenuItemEx(asImGuiLabel(label).c_str(), icon, asImGuiLabel(shortcut).c_str(), checked, enabled);
    probe::nameItem(label);
    return clicked;
}

bool beginSubmenu(std::string_view label, const char* icon, bool enabled) {
    const bool open = ImGui::BeginMenuEx(asImGuiLabel(label).c_str(), icon, enabled);
    if (!open) {
        probe::nameItem(label);
    }
    return open;
}

bool searchBox(std::string& query, std::string_view placeholder, float width) {
    const IdScope scope(placeholder);
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    ImGui::SetNextItemWidth(width < 0 ? -FLT_MIN : width);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(27), padding.y});
    const bool changed = textBox("##search", query, placeholder);
    ImGui::PopStyleVar();
    probe::nameItem(placeholder);
    const ImVec2 corner = ImGui::GetItemRectMin();
    drawClippedText({corner.x + scaled(5), corner.y + padding.y}, FLT_MAX, icons::search, colors::faint);
    return changed;
}

std::optional<std::size_t> dialogButtons(std::initializer_list<std::string_view> labels, bool canAccept) {
    const auto widthOf = [](std::string_view label) { return std::max(buttonWidth(label), scaled(84)); };
    float total = -ImGui::GetStyle().ItemSpacing.x;
    for (const std::string_view label : labels) {
        total += widthOf(label) + ImGui::GetStyle().ItemSpacing.x;
    }
    ImGui::Dummy({0, scaled(6)});
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + std::max(ImGui::GetContentRegionAvail().x - total, 0.0F));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {ImGui::GetStyle().FramePadding.x, scaled(6)});

    std::optional<std::size_t> pressed;
    if (canAccept && widgetState().enterPressed) {
        pressed = 0;
    }
    std::size_t index = 0;
    for (const std::string_view label : labels) {
        if (index > 0) {
            ImGui::SameLine();
        }
        if (button(label, {.primary = index == 0, .enabled = canAccept || index > 0, .width = widthOf(label)})) {
            pressed = index;
        }
        ++index;
    }
    ImGui::PopStyleVar();
    return pressed;
}

} // namespace alcove::editor::ui
