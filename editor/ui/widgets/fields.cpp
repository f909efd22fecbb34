#include "ui/probe.hpp"
#include "ui/widget_state.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/text_box.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>
#include <imgui_internal.h>

#include <algorithm>
#include <cfloat>
#include <cmath>
#include <utility>

namespace alcove::editor::ui {

namespace {

constexpr const char* fieldId = "##field";

std::string printfFormatOf(const NumberOptions& options) {
    std::string format = fmt::format("%.{}f", options.decimals);
    if (!options.unit.empty() && options.unit != "°" && options.unit != "%") {
        format += ' ';
    }
    for (const char letter : options.unit) {
        format.append(letter == '%' ? 2 : 1, letter);
    }
    return format;
}

/// ImGui would drop the comma of "1,5", and read fifteen.
void acceptDecimalComma() {
    if (ImGui::TempInputIsActive(ImGui::GetID(fieldId))) {
        ImVector<ImWchar>& typed = ImGui::GetIO().InputQueueCharacters;
        std::replace(typed.begin(), typed.end(), ImWchar{','}, ImWchar{'.'});
    }
}

bool pickChoice(std::string& value, const std::vector<Choice>& choices) {
    bool changed = false;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
    for (const Choice& choice : choices) {
        const IdScope scope(choice.value);
        if (listRow(choice.label, choice.value == value)) {
            value = choice.value;
            changed = true;
            ImGui::CloseCurrentPopup();
        }
    }
    if (choices.empty()) {
        text("Nothing to choose from", colors::muted);
    }
    ImGui::PopStyleVar();
    return changed;
}

} // namespace

bool numberInput(std::string_view name, double& value, const NumberOptions& options) {
    const IdScope scope(name);
    acceptDecimalComma();
    double edited = value;
    const bool changed =
        ImGui::DragScalar(fieldId, ImGuiDataType_Double, &edited, static_cast<float>(options.step), &options.min,
                          &options.max, printfFormatOf(options).c_str(), ImGuiSliderFlags_AlwaysClamp);
    probe::nameItem(name);
    if (!changed || !std::isfinite(edited)) {
        return false;
    }
    value = edited;
    return true;
}

bool integerInput(std::string_view name, int& value, int min, int max) {
    const IdScope scope(name);
    constexpr float perPixel = 0.1F;
    const bool changed = ImGui::DragInt(fieldId, &value, perPixel, min, max, "%d", ImGuiSliderFlags_AlwaysClamp);
    probe::nameItem(name);
    return changed;
}

bool textInput(std::string_view name, std::string& value, std::string_view placeholder) {
    const IdScope scope(name);
    const bool changed = textBox(fieldId, value, placeholder);
    probe::nameItem(name);
    return changed;
}

bool deferredTextInput(std::string_view name, std::string& value, std::string_view placeholder) {
    std::map<ImGuiID, std::string>& unfinished = widgetState().unfinishedText;
    std::string typed = value;
    textInput(name, typed, placeholder);
    const ImGuiID id = ImGui::GetItemID();
    if (ImGui::IsItemActive()) {
        unfinished[id] = typed;
        return false;
    }
    auto finished = unfinished.extract(id);
    if (!finished || !ImGui::IsItemDeactivated() || ImGui::IsKeyDown(ImGuiKey_Escape)) {
        return false;
    }
    return std::exchange(value, finished.mapped()) != finished.mapped();
}

bool checkbox(std::string_view label, bool& value, bool showsLabel) {
    const IdScope scope(label);
    const float side = ImGui::GetFrameHeight();
    const float labelWidth = showsLabel ? textWidth(label) : 0;
    const bool clicked = ImGui::InvisibleButton(fieldId, {side + labelWidth, side});
    probe::nameItem(label);
    value = value != clicked;

    const ImVec2 corner = ImGui::GetItemRectMin();
    const float box = std::floor(scaled(16));
    const ImVec2 min{corner.x, corner.y + std::floor((side - box) / 2)};
    const ImU32 empty = ImGui::IsItemHovered() ? colors::faint : colors::hover;
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(min, {min.x + box, min.y + box}, ImGui::GetColorU32(value ? colors::primary : empty),
                        scaled(4));
    if (value) {
        const float inset = scaled(3);
        ImGui::RenderCheckMark(draw, {min.x + inset, min.y + inset}, IM_COL32_WHITE, box - 2 * inset);
    }
    if (labelWidth > 0) {
        drawClippedText({corner.x + side, corner.y + ImGui::GetStyle().FramePadding.y}, FLT_MAX, label, colors::text);
    }
    return clicked;
}

bool choiceInput(std::string_view name, std::string& value, const std::vector<Choice>& choices,
                 std::string_view placeholder) {
    const IdScope scope(name);
    const auto current = std::ranges::find(choices, value, &Choice::value);
    const float width = ImGui::CalcItemWidth();
    const bool clicked = ImGui::Button(fieldId, {width, 0});
    probe::nameItem(name);

    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImVec2 padding = ImGui::GetStyle().FramePadding;
    const ImVec2 at{min.x + padding.x, min.y + padding.y};
    const float arrowWidth = scaled(20);
    const float room = width - padding.x - arrowWidth;
    if (current != choices.end()) {
        drawClippedText(at, room, current->label, colors::text);
    } else if (value.empty()) {
        drawClippedText(at, room, placeholder, colors::muted);
    } else {
        drawClippedText(at, room, value + " (missing)", colors::error);
    }
    drawClippedText({max.x - arrowWidth, at.y}, FLT_MAX, icons::angleDown, colors::muted);

    if (clicked) {
        ImGui::OpenPopup("choices");
    }
    if (!ImGui::IsPopupOpen("choices")) {
        return false;
    }
    float listWidth = width;
    for (const Choice& choice : choices) {
        listWidth = std::max(listWidth, std::min(textWidth(choice.label) + scaled(40), scaled(420)));
    }
    const float rows = static_cast<float>(std::max<std::size_t>(choices.size(), 1));
    const float listHeight = std::min(rows * (ImGui::GetFrameHeight() + scaled(1)) + scaled(9), scaled(340));
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float top = max.y + listHeight < screen.y ? max.y + scaled(2) : min.y - listHeight - scaled(2);
    ImGui::SetNextWindowPos({std::min(min.x, screen.x - listWidth), top});
    ImGui::SetNextWindowSize({listWidth, listHeight});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(4), scaled(4)});
    const bool open = ImGui::BeginPopup("choices", ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!open) {
        return false;
    }
    const bool changed = pickChoice(value, choices);
    ImGui::EndPopup();
    return changed;
}

void propertyRow(std::string_view label, std::string_view help) {
    const float labelWidth = std::floor(std::clamp(ImGui::GetContentRegionAvail().x * 0.4F, scaled(70), scaled(160)));
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    drawClippedText({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, labelWidth, label, colors::muted);
    ImGui::Dummy({labelWidth, ImGui::GetFrameHeight()});
    if (!help.empty() || textWidth(label) > labelWidth) {
        tooltip(label, help);
    }
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
}

} // namespace alcove::editor::ui
