#include "ui/probe.hpp"

#include "ui/widget_state.hpp"

#include <fmt/core.h>

#include <algorithm>

// The report has one line for each thing, in fields parted by tabs:
//
//     item  NAME  X  Y  shown|above|below     the middle of a widget; if it is scrolled away, the edge it is beyond
//     fact  KEY   VALUE

namespace alcove::editor::ui::probe {

namespace {

std::string asField(std::string_view words) {
    std::string field(words);
    std::ranges::replace_if(field, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
    return field;
}

} // namespace

bool isOn() {
    return widgetState().probing;
}

void nameItem(std::string_view name) {
    WidgetState& state = widgetState();
    if (!state.probing) {
        return;
    }
    constexpr float margin = 3;
    const float x = (ImGui::GetItemRectMin().x + ImGui::GetItemRectMax().x) / 2;
    const float y = (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y) / 2;
    const float top = ImGui::GetWindowDrawList()->GetClipRectMin().y + margin;
    const float bottom = std::max(top, ImGui::GetWindowDrawList()->GetClipRectMax().y - margin);
    const char* beyond = y < top ? "above" : "below";
    const float shownY = std::clamp(y, top, bottom);
    state.probeLines += fmt::format("item\t{}/{}\t{:.0f}\t{:.0f}\t{}\n", state.probeScope, asField(name), x, shownY,
                                    shownY == y ? "shown" : beyond);
}

void report(std::string_view key, std::string_view value) {
    WidgetState& state = widgetState();
    if (state.probing) {
        state.probeLines += fmt::format("fact\t{}\t{}\n", asField(key), asField(value));
    }
}

} // namespace alcove::editor::ui::probe
