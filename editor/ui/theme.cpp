#include "ui/theme.hpp"

#include "ui/widget_state.hpp"

#include <array>
#include <utility>

namespace alcove::editor::ui {

namespace {

constexpr ImU32 clear = 0;

constexpr auto themeColors = std::to_array<std::pair<ImGuiCol, ImU32>>({
    {ImGuiCol_Text, colors::text},
    {ImGuiCol_TextDisabled, withAlpha(colors::muted, 0.8F)},
    {ImGuiCol_WindowBg, colors::raised},
    {ImGuiCol_ChildBg, clear},
    {ImGuiCol_PopupBg, colors::raised},
    {ImGuiCol_Border, colors::hover},
    {ImGuiCol_BorderShadow, clear},
    {ImGuiCol_FrameBg, colors::field},
    {ImGuiCol_FrameBgHovered, colors::hover},
    {ImGuiCol_FrameBgActive, colors::hover},
    {ImGuiCol_MenuBarBg, colors::backdrop},
    {ImGuiCol_ScrollbarBg, clear},
    {ImGuiCol_ScrollbarGrab, colors::hover},
    {ImGuiCol_ScrollbarGrabHovered, colors::faint},
    {ImGuiCol_ScrollbarGrabActive, colors::muted},
    {ImGuiCol_CheckMark, colors::accent},
    {ImGuiCol_SliderGrab, colors::primary},
    {ImGuiCol_SliderGrabActive, colors::accent},
    {ImGuiCol_Button, colors::field},
    {ImGuiCol_ButtonHovered, colors::hover},
    {ImGuiCol_ButtonActive, colors::faint},
    {ImGuiCol_Header, withAlpha(colors::accent, 0.22F)},
    {ImGuiCol_HeaderHovered, withAlpha(colors::accent, 0.16F)},
    {ImGuiCol_HeaderActive, withAlpha(colors::accent, 0.3F)},
    {ImGuiCol_Separator, colors::line},
    {ImGuiCol_SeparatorHovered, colors::accent},
    {ImGuiCol_SeparatorActive, colors::accent},
    {ImGuiCol_Tab, colors::panel},
    {ImGuiCol_TabHovered, colors::hover},
    {ImGuiCol_TabActive, colors::field},
    {ImGuiCol_PlotLines, colors::accent},
    {ImGuiCol_PlotHistogram, colors::primary},
    {ImGuiCol_TableHeaderBg, colors::raised},
    {ImGuiCol_TableBorderStrong, colors::line},
    {ImGuiCol_TableBorderLight, colors::line},
    {ImGuiCol_TableRowBgAlt, withAlpha(colors::text, 0.025F)},
    {ImGuiCol_TextSelectedBg, withAlpha(colors::accent, 0.4F)},
    {ImGuiCol_NavHighlight, colors::accent},
    {ImGuiCol_ModalWindowDimBg, IM_COL32(8, 9, 12, 150)},
});

} // namespace

ImU32 toImColor(const Color& color, float alpha) {
    return ImGui::ColorConvertFloat4ToU32(
        {static_cast<float>(color.red), static_cast<float>(color.green), static_cast<float>(color.blue), alpha});
}

float scaled(float length) {
    return length * widgetState().scale;
}

ImFont* fontOf(Font font) {
    return ImGui::GetIO().Fonts->Fonts[static_cast<int>(font)];
}

void applyTheme(float scale) {
    widgetState().scale = scale;
    ImGuiStyle style;
    ImGui::StyleColorsDark(&style);
    for (const auto& [slot, color] : themeColors) {
        style.Colors[slot] = ImGui::ColorConvertU32ToFloat4(color);
    }
    style.WindowPadding = {10, 10};
    style.FramePadding = {8, 4};
    style.ItemSpacing = {6, 6};
    style.ItemInnerSpacing = {6, 4};
    style.CellPadding = {5, 3};
    style.IndentSpacing = 16;
    style.ScrollbarSize = 11;
    style.WindowRounding = 8;
    style.PopupRounding = 6;
    style.ChildRounding = 4;
    style.FrameRounding = 4;
    style.GrabRounding = 3;
    style.TabRounding = 4;
    style.ScrollbarRounding = 6;
    style.DisabledAlpha = 0.4F;
    style.ScaleAllSizes(scale);
    ImGui::GetStyle() = style;
}

} // namespace alcove::editor::ui
