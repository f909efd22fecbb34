#include "ui/shell/docks.hpp"

#include "ui/icons.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/probe.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/shell/tabs.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

struct DockInfo {
    const char* name;
    float usualSize; ///< At 100% scale.
    float largestShare;
};

constexpr std::array<DockInfo, 3> dockInfos{{{"left", 264, 0.25F}, {"right", 348, 0.35F}, {"bottom", 228, 0.7F}}};
constexpr float smallestDock = 120;
constexpr float largestDock = 4000;
constexpr ImGuiWindowFlags unscrolled = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

const DockInfo& infoOf(Dock dock) {
    return dockInfos[static_cast<std::size_t>(dock)];
}
std::string dockKey(Dock dock, const char* what) {
    return std::string("dock.") + infoOf(dock).name + "." + what;
}

/// The card that a dock or the viewport lies on, with the line under its tabs. Leaves the cursor at the first tab.
void beginCard(const char* id, ImVec2 min, ImVec2 max) {
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled(min, max, colors::panel, scaled(6));
    draw->AddRectFilled({min.x, min.y + tabHeight() - 1}, {max.x, min.y + tabHeight()}, colors::line);
    ImGui::SetCursorScreenPos(min);
    ImGui::BeginChild(id, {std::max(max.x - min.x, 1.0F), std::max(max.y - min.y, 1.0F)}, false, unscrolled);
    ImGui::SetCursorPosX(scaled(3));
}

/// What lies under the tabs. A feature that fails there takes only its own tab with it.
void drawBody(Context& context, const std::string& id, const Action& draw, bool isPanel, float left = 0,
              float width = 0) {
    ImGui::SetCursorPos({left, tabHeight()});
    if (isPanel) {
        compat::beginPaddedChild(id.c_str(), {0, 0});
    } else {
        ImGui::BeginChild(id.c_str(), {width, 0}, false, unscrolled);
    }
    setProbeScope(id);
    probe::report("showing." + id, "yes");
    if (const std::optional<std::string> failure = drawGuarded([&] { draw(context); })) {
        wrappedText(*failure, colors::error);
    }
    ImGui::EndChild();
}

} // namespace

Docks::Docks(const Registry& registry, Preferences& preferences) : registry_(registry), preferences_(preferences) {
    if (!registry.viewports.empty()) {
        viewport_ = registry.viewports.front().id;
    }
}

bool Docks::isOpen(Dock dock) const {
    return !isFilled_ && preferences_.text(dockKey(dock, "closed")).empty();
}

void Docks::setOpen(Dock dock, bool open) {
    isFilled_ = false;
    preferences_.setText(dockKey(dock, "closed"), open ? "" : "yes");
}

void Docks::resetLayout() {
    isFilled_ = false;
    for (const Dock dock : {Dock::Left, Dock::Right, Dock::Bottom}) {
        for (const char* what : {"closed", "size", "tab"}) {
            preferences_.setText(dockKey(dock, what), "");
        }
    }
}

void Docks::show(std::string_view id) {
    if (const auto panel = std::ranges::find(registry_.panels, id, &Panel::id); panel != registry_.panels.end()) {
        preferences_.setText(dockKey(panel->dock, "tab"), panel->id);
        setOpen(panel->dock, true);
    } else if (std::ranges::find(registry_.viewports, id, &Viewport::id) != registry_.viewports.end()) {
        viewport_ = id;
    }
}

bool Docks::isShowing(std::string_view id) const {
    const auto panel = std::ranges::find(registry_.panels, id, &Panel::id);
    if (panel != registry_.panels.end()) {
        return isOpen(panel->dock) && currentTab(panel->dock) == id;
    }
    return id == viewport_ || std::ranges::count(shownViewports(), id, &Viewport::id) > 0;
}

std::vector<const Viewport*> Docks::shownViewports() const {
    std::vector<const Viewport*> shown;
    const auto current = std::ranges::find(registry_.viewports, viewport_, &Viewport::id);
    for (const Viewport& viewport : registry_.viewports) {
        if (current->parts.empty() ? &viewport == &*current : std::ranges::count(current->parts, viewport.id) > 0) {
            shown.push_back(&viewport);
        }
    }
    return shown;
}

const Viewport* Docks::soleViewport(Context& context) const {
    for (const Viewport* viewport : shownViewports()) {
        if (viewport->takesWindow && viewport->takesWindow(context)) {
            return viewport;
        }
    }
    return nullptr;
}

std::string Docks::currentTab(Dock dock) const {
    const std::string remembered = preferences_.text(dockKey(dock, "tab"));
    std::string current;
    for (const Panel& panel : registry_.panels) {
        if (panel.dock == dock && (current.empty() || panel.id == remembered)) {
            current = panel.id;
        }
    }
    return current;
}

float Docks::sizeOf(Dock dock, float room) const {
    if (!isOpen(dock) || currentTab(dock).empty()) {
        return 0;
    }
    const float size = preferences_.number(dockKey(dock, "size"), infoOf(dock).usualSize, smallestDock, largestDock);
    return std::floor(std::min(scaled(size), room * infoOf(dock).largestShare));
}

void Docks::draw(Context& context, ImVec2 min, ImVec2 max) {
    if (soleViewport(context) != nullptr) {
        viewportFoot_ = {(min.x + max.x) / 2, max.y};
        drawViewport(context, min, max);
        return;
    }
    const float gap = std::floor(scaled(5));
    const float left = sizeOf(Dock::Left, max.x - min.x);
    const float right = sizeOf(Dock::Right, max.x - min.x);
    const float bottom = sizeOf(Dock::Bottom, max.y - min.y);
    const ImVec2 viewMin{left > 0 ? min.x + left + gap : min.x, min.y};
    const ImVec2 viewMax{right > 0 ? max.x - right - gap : max.x, bottom > 0 ? max.y - bottom - gap : max.y};
    const ImVec2 pointer = ImGui::GetMousePos();
    viewportFoot_ = {(viewMin.x + viewMax.x) / 2, viewMax.y};

    drawViewport(context, viewMin, viewMax);
    if (left > 0) {
        drawDock(context, Dock::Left, min, {min.x + left, max.y});
        drawSplitter(Dock::Left, {min.x + left, min.y}, {viewMin.x, max.y}, pointer.x - min.x - gap / 2);
    }
    if (right > 0) {
        drawDock(context, Dock::Right, {max.x - right, min.y}, max);
        drawSplitter(Dock::Right, {viewMax.x, min.y}, {max.x - right, max.y}, max.x - pointer.x - gap / 2);
    }
    if (bottom > 0) {
        drawDock(context, Dock::Bottom, {viewMin.x, max.y - bottom}, {viewMax.x, max.y});
        drawSplitter(Dock::Bottom, {viewMin.x, viewMax.y}, {viewMax.x, max.y - bottom}, max.y - pointer.y - gap / 2);
    }
}

void Docks::drawDock(Context& context, Dock dock, ImVec2 min, ImVec2 max) {
    std::vector<Tab> tabs;
    for (const Panel& panel : registry_.panels) {
        if (panel.dock == dock) {
            tabs.push_back({panel.id, panel.title, panel.icon, panel.badge ? panel.badge(context) : std::string()});
        }
    }
    beginCard(infoOf(dock).name, min, max);
    if (const auto clicked = drawTabs(tabs, currentTab(dock), max.x - min.x - scaled(6))) {
        show(*clicked);
    }
    const Panel& panel = *std::ranges::find(registry_.panels, currentTab(dock), &Panel::id);
    drawBody(context, panel.id, panel.draw, true);
    ImGui::EndChild();
}

void Docks::drawViewport(Context& context, ImVec2 min, ImVec2 max) {
    std::vector<Tab> tabs;
    tabs.reserve(registry_.viewports.size());
    for (const Viewport& viewport : registry_.viewports) {
        tabs.push_back({viewport.id, viewport.title, viewport.icon, {}});
    }
    beginCard("viewport", min, max);
    if (const auto clicked = drawTabs(tabs, viewport_, max.x - min.x)) {
        show(*clicked);
    }
    const Viewport* sole = soleViewport(context);
    const std::vector<const Viewport*> shown = sole != nullptr ? std::vector{sole} : shownViewports();
    const float buttonSide = ImGui::GetFrameHeight();
    const float rowTop = (tabHeight() - buttonSide) / 2;
    if (!shown.empty() && shown.back()->drawControls) {
        ImGui::SetCursorPos({ImGui::GetCursorPosX() + scaled(12), rowTop});
        ImGui::BeginChild("controls", {-buttonSide - scaled(8), buttonSide}, false, unscrolled);
        setProbeScope(shown.back()->id);
        drawGuarded([&] { shown.back()->drawControls(context); });
        ImGui::EndChild();
    }
    ImGui::SetCursorPos({max.x - min.x - buttonSide - scaled(4), rowTop});
    setProbeScope("viewport");
    if (const bool isFull = isFilled_ || sole != nullptr;
        iconButton(isFull ? icons::compress : icons::arrowsAlt, "Fill the window", isFull, true, "F11")) {
        if (const Command* command = commandFor(context, parseShortcut("F11"))) {
            context.run(command->id);
        }
    }

    const float gap = shown.size() > 1 ? std::floor(scaled(3)) : 0;
    const float share = std::floor((max.x - min.x + gap) / static_cast<float>(std::max<std::size_t>(shown.size(), 1)));
    float left = 0;
    for (const Viewport* viewport : shown) {
        drawBody(context, viewport->id, viewport->draw, false, left, viewport == shown.back() ? 0 : share - gap);
        left += share;
    }
    ImGui::EndChild();
}

void Docks::drawSplitter(Dock dock, ImVec2 min, ImVec2 max, float sizeAtPointer) {
    const IdScope scope(infoOf(dock).name);
    ImGui::SetCursorScreenPos(min);
    ImGui::InvisibleButton("splitter", {std::max(max.x - min.x, 1.0F), std::max(max.y - min.y, 1.0F)});
    setProbeScope("splitter");
    probe::nameItem(infoOf(dock).name);
    if (ImGui::IsItemHovered() || ImGui::IsItemActive()) {
        ImGui::SetMouseCursor(dock == Dock::Bottom ? ImGuiMouseCursor_ResizeNS : ImGuiMouseCursor_ResizeEW);
        ImGui::GetWindowDrawList()->AddRectFilled(min, max, withAlpha(colors::accent, 0.45F), scaled(2));
    }
    if (ImGui::IsItemActive() && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
        preferences_.setNumber(dockKey(dock, "size"),
                               std::round(std::clamp(sizeAtPointer / scaled(1), smallestDock, largestDock)));
    }
}

} // namespace alcove::editor::ui
