#include "base/numbers.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

bool hasProperty(const Extras& extras, const std::string& name) {
    return std::ranges::find(extras.properties, name, &Property::name) != extras.properties.end();
}

std::string freePropertyName(const Extras& extras) {
    std::string name = "property";
    for (int number = 2; hasProperty(extras, name); ++number) {
        name = fmt::format("property{}", number);
    }
    return name;
}

/// Typed, not dragged, so that any number keeps all of its digits.
bool exactNumberInput(double& value) {
    std::string digits = fmt::format("{}", value);
    if (!deferredTextInput("Property value", digits)) {
        return false;
    }
    std::ranges::replace(digits, ',', '.');
    const std::optional<double> parsed = numberIn(digits);
    value = parsed.value_or(value);
    return parsed.has_value();
}

bool propertyValueInput(Property& property) {
    if (auto* words = std::get_if<std::string>(&property.value)) {
        return textInput("Property value", *words);
    }
    if (auto* number = std::get_if<double>(&property.value)) {
        return exactNumberInput(*number);
    }
    if (auto* flag = std::get_if<bool>(&property.value)) {
        return checkbox("Property value", *flag, false);
    }
    const std::string& json = std::get<RawJson>(property.value).text;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::CalcItemWidth();
    drawClippedText({corner.x, corner.y + ImGui::GetStyle().FramePadding.y}, width, json, colors::muted);
    ImGui::Dummy({width, ImGui::GetFrameHeight()});
    tooltip(json, "A list or an object is kept as it came.");
    return false;
}

bool addPropertyButton(Extras& extras) {
    if (button("Add property", {.icon = icons::plus, .tooltip = "Your own value, carried to every export."})) {
        ImGui::OpenPopup("type");
    }
    if (!ImGui::BeginPopup("type")) {
        return false;
    }
    const std::size_t before = extras.properties.size();
    if (menuItem("Text")) {
        extras.properties.push_back({freePropertyName(extras), std::string()});
    }
    if (menuItem("Number")) {
        extras.properties.push_back({freePropertyName(extras), 0.0});
    }
    if (menuItem("Yes or no")) {
        extras.properties.push_back({freePropertyName(extras), true});
    }
    ImGui::EndPopup();
    return extras.properties.size() != before;
}

} // namespace

bool Form::properties(Extras& extras) {
    if (!foldingHeading("Custom properties", !extras.properties.empty())) {
        return false;
    }
    const IdScope section("properties");
    const float width = ImGui::GetContentRegionAvail().x;
    const float right = ImGui::GetCursorPosX() + width - ImGui::GetFrameHeight();
    bool edited = false;
    for (std::size_t index = 0; index < extras.properties.size(); ++index) {
        const IdScope row(index);
        Property& property = extras.properties[index];
        std::string name = property.name;
        ImGui::SetNextItemWidth(std::floor(width * 0.4F));
        if (deferredTextInput("Property name", name) && !name.empty() && !hasProperty(extras, name)) {
            property.name = name;
            edited = true;
        }
        ImGui::SameLine();
        ImGui::SetNextItemWidth(right - ImGui::GetCursorPosX() - scaled(2));
        edited |= propertyValueInput(property);
        ImGui::SameLine();
        ImGui::SetCursorPosX(right);
        if (iconButton(icons::times, "Remove property")) {
            extras.properties.erase(extras.properties.begin() + static_cast<std::ptrdiff_t>(index));
            edited = true;
        }
    }
    edited |= addPropertyButton(extras);
    return track("Properties", edited);
}

} // namespace alcove::editor::ui
