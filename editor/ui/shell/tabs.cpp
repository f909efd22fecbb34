#include "ui/shell/tabs.hpp"

#include "ui/probe.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cfloat>
#include <cmath>

namespace alcove::editor::ui {

namespace {

enum class TabStyle { Full, Titles, Icons };

struct TabFace {
    std::string_view icon;
    std::string_view title;
    std::string_view badge;
    float width = 0;
};

constexpr float tabPadding = 9;
constexpr float tabGap = 5;
constexpr float badgePadding = 6;

TabFace faceOf(const Tab& tab, TabStyle style, bool isCurrent) {
    TabFace face{tab.icon, tab.title, tab.badge};
    if (style == TabStyle::Titles) {
        face.icon = {};
    } else if (style == TabStyle::Icons && !isCurrent && !face.icon.empty()) {
        face.title = {};
        face.badge = {};
    }
    face.width = scaled(2 * tabPadding - tabGap + (face.badge.empty() ? 0 : 2 * badgePadding));
    for (const std::string_view part : {face.icon, face.title, face.badge}) {
        face.width += part.empty() ? 0 : textWidth(part) + scaled(tabGap);
    }
    return face;
}

TabStyle styleThatFits(const std::vector<Tab>& tabs, float width) {
    for (const TabStyle style : {TabStyle::Full, TabStyle::Titles}) {
        float total = 0;
        for (const Tab& tab : tabs) {
            total += faceOf(tab, style, true).width;
        }
        if (total <= width) {
            return style;
        }
    }
    return TabStyle::Icons;
}

void drawFace(const TabFace& face, bool isCurrent) {
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    const ImU32 color = isCurrent || ImGui::IsItemHovered() ? colors::text : colors::muted;
    ImDrawList* draw = ImGui::GetWindowDrawList();
    ImVec2 at{min.x + scaled(tabPadding), std::floor((min.y + max.y - ImGui::GetFontSize()) / 2)};
    if (!face.icon.empty()) {
        drawClippedText(at, FLT_MAX, face.icon, isCurrent ? colors::accent : color);
        at.x += textWidth(face.icon) + scaled(tabGap);
    }
    drawClippedText(at, FLT_MAX, face.title, color);
    if (!face.badge.empty()) {
        at.x += textWidth(face.title) + scaled(tabGap);
        draw->AddRectFilled(at, {at.x + textWidth(face.badge) + scaled(2 * badgePadding), at.y + ImGui::GetFontSize()},
                            colors::hover, ImGui::GetFontSize());
        drawClippedText({at.x + scaled(badgePadding), at.y}, FLT_MAX, face.badge, colors::text);
    }
    if (isCurrent) {
        draw->AddRectFilled({min.x + scaled(5), max.y - scaled(2)}, {max.x - scaled(5), max.y}, colors::accent);
    }
}

} // namespace

float tabHeight() {
    return std::floor(scaled(34));
}

std::optional<std::string> drawTabs(const std::vector<Tab>& tabs, const std::string& current, float width) {
    setProbeScope("tab");
    const TabStyle style = styleThatFits(tabs, width);
    std::optional<std::string> clicked;
    for (const Tab& tab : tabs) {
        const bool isCurrent = tab.id == current;
        const TabFace face = faceOf(tab, style, isCurrent);
        if (ImGui::InvisibleButton(tab.id.c_str(), {std::max(face.width, 1.0F), tabHeight()})) {
            clicked = tab.id;
        }
        probe::nameItem(tab.id);
        drawFace(face, isCurrent);
        if (face.title.empty()) {
            tooltip(tab.title);
        }
        ImGui::SameLine(0, 0);
    }
    return clicked;
}

} // namespace alcove::editor::ui
