#include "ui/widgets/form.hpp"

#include "ui/context.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <array>
#include <cfloat>
#include <cmath>
#include <utility>

namespace alcove::editor::ui {

namespace {

/// Covers the last field's value with a dash, unless the user is in it.
void maskIfMixed(bool mixed) {
    if (!mixed || ImGui::IsItemActive()) {
        return;
    }
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImGuiStyle& style = ImGui::GetStyle();
    ImGui::GetWindowDrawList()->AddRectFilled(min, max, ImGui::IsItemHovered() ? colors::hover : colors::field,
                                              style.FrameRounding);
    drawClippedText({(min.x + max.x - textWidth("—")) / 2, min.y + style.FramePadding.y}, FLT_MAX, "—", colors::muted);
}

/// Three decimals tell all 256 steps apart, and keep the files tidy.
double tidyChannel(float channel) {
    return std::round(channel * 1000.0) / 1000;
}

} // namespace

Form& Form::help(std::string_view words) {
    help_ = words;
    return *this;
}

Form& Form::mixed(bool isMixed) {
    mixed_ = isMixed;
    return *this;
}

bool Form::beginRow(std::string_view label) {
    propertyRow(label, std::exchange(help_, {}));
    return std::exchange(mixed_, false);
}

bool Form::track(std::string_view label, bool didChange) {
    if (didChange) {
        changedLabel_ = label;
    }
    return didChange;
}

bool Form::number(std::string_view label, double& value, const NumberOptions& options) {
    const bool isMixed = beginRow(label);
    const bool edited = numberInput(label, value, options);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::optionalNumber(std::string_view label, std::optional<double>& value, double whenTicked,
                          const NumberOptions& options) {
    const bool isMixed = beginRow(label);
    bool ticked = value.has_value();
    bool edited = checkbox("Use " + std::string(label), ticked, false);
    if (edited) {
        value = ticked ? std::optional(whenTicked) : std::nullopt;
    }
    if (value) {
        ImGui::SameLine(0, 0);
        ImGui::SetNextItemWidth(-FLT_MIN);
        edited |= numberInput(label, *value, options);
    }
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::optionalInteger(std::string_view label, std::optional<int>& value, int whenTicked, NumberOptions options) {
    options.step = 0.1;
    options.decimals = 0;
    std::optional<double> number = value;
    const bool didChange = optionalNumber(label, number, whenTicked, options);
    value = number ? std::optional(static_cast<int>(std::lround(*number))) : std::nullopt;
    return didChange;
}

bool Form::integer(std::string_view label, int& value, int min, int max) {
    const bool isMixed = beginRow(label);
    const bool edited = integerInput(label, value, min, max);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::point(std::string_view label, Vec2& value) {
    const bool isMixed = beginRow(label);
    const float width = (ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2;
    ImGui::SetNextItemWidth(width);
    bool edited = numberInput(std::string(label) + " x", value.x);
    maskIfMixed(isMixed);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    edited |= numberInput(std::string(label) + " y", value.y);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::text(std::string_view label, std::string& value, std::string_view placeholder) {
    const bool isMixed = beginRow(label);
    const bool edited = textInput(label, value, placeholder);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::deferredText(std::string_view label, std::string& value) {
    const bool isMixed = beginRow(label);
    const bool edited = deferredTextInput(label, value);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::toggle(std::string_view label, bool& value) {
    const bool isMixed = beginRow(label);
    const bool edited = checkbox(label, value, false);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::color(std::string_view label, Color& value) {
    const bool isMixed = beginRow(label);
    const IdScope scope(label);
    std::array channels{static_cast<float>(value.red), static_cast<float>(value.green), static_cast<float>(value.blue)};
    if (ImGui::ColorButton("##swatch", {channels[0], channels[1], channels[2], 1},
                           ImGuiColorEditFlags_NoTooltip | ImGuiColorEditFlags_NoDragDrop,
                           {ImGui::GetContentRegionAvail().x, 0})) {
        ImGui::OpenPopup("picker");
    }
    probe::nameItem(label);
    maskIfMixed(isMixed);
    if (!ImGui::BeginPopup("picker")) {
        return false;
    }
    ImGui::SetNextItemWidth(scaled(220));
    const bool edited = ImGui::ColorPicker3("##picker", channels.data(),
                                            ImGuiColorEditFlags_NoSidePreview | ImGuiColorEditFlags_NoSmallPreview |
                                                ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_NoOptions);
    ImGui::EndPopup();
    if (edited) {
        value = {tidyChannel(channels[0]), tidyChannel(channels[1]), tidyChannel(channels[2])};
    }
    return track(label, edited);
}

bool Form::choice(std::string_view label, std::string& value, const std::vector<Choice>& choices) {
    const bool isMixed = beginRow(label);
    const bool edited = choiceInput(label, value, choices);
    maskIfMixed(isMixed);
    return track(label, edited);
}

bool Form::choiceIndex(std::string_view label, int& index, const std::vector<std::string>& labels) {
    std::vector<Choice> choices;
    choices.reserve(labels.size());
    for (const std::string& each : labels) {
        choices.push_back({std::to_string(choices.size()), each});
    }
    std::string value = index < 0 ? std::string() : std::to_string(index);
    if (!choice(label, value, choices)) {
        return false;
    }
    index = std::stoi(value);
    return true;
}

void Form::readOnly(std::string_view label, std::string_view value) {
    beginRow(label);
    ImGui::AlignTextToFramePadding();
    wrappedText(value);
}

void Form::commit(Context& context, const std::function<void(Level&)>& change) const {
    if (!changedLabel_) {
        return;
    }
    std::string what = *changedLabel_;
    if (!what.empty() && what[0] >= 'A' && what[0] <= 'Z') {
        what[0] = static_cast<char>(what[0] - 'A' + 'a');
    }
    context.editFromField("Change " + (subject_.empty() ? what : subject_ + " " + what), change);
}

} // namespace alcove::editor::ui
