#include "ui/generate/generate_dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <charconv>
#include <random>

namespace alcove::editor::ui {

void seedRow(std::uint64_t& seed) {
    constexpr unsigned easyToRemember = 100'000;
    propertyRow("Seed", "The same seed and settings always give the same level.");
    ImGui::SetNextItemWidth(ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() -
                            ImGui::GetStyle().ItemSpacing.x);
    std::string digits = std::to_string(seed);
    if (textInput("Seed", digits)) {
        // What is not a number leaves the seed as it was.
        std::from_chars(digits.data(), digits.data() + digits.size(), seed);
    }
    ImGui::SameLine();
    if (iconButton(icons::random, "Another seed")) {
        seed = std::random_device()() % easyToRemember;
    }
}

void percentRow(Form& form, std::string_view label, double& fraction, double least) {
    double percent = 100 * fraction;
    if (form.number(label, percent, {.min = 100 * least, .max = 100, .step = 0.5, .decimals = 0, .unit = "%"})) {
        fraction = std::round(percent) / 100;
    }
}

} // namespace alcove::editor::ui
