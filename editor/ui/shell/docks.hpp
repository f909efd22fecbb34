#pragma once

#include "ui/context.hpp"
#include "ui/shell/preferences.hpp"

#include <imgui.h>

#include <array>

namespace alcove::editor::ui {

/// The viewport with its three docks, and the splitters between them. The layout is kept in the preferences.
class Docks {
public:
    Docks(const Registry& registry, Preferences& preferences);

    void draw(Context& context, ImVec2 min, ImVec2 max);

    void show(std::string_view id);
    bool isShowing(std::string_view id) const;

    bool isOpen(Dock dock) const;
    void setOpen(Dock dock, bool open);
    void resetLayout();

    /// Whether all three docks are out of the way, until a panel is asked for.
    bool isFilled() const { return isFilled_; }
    void setFilled(bool isFilled) { isFilled_ = isFilled; }

    /// The viewport on show that wants the whole window, or null.
    const Viewport* soleViewport(Context& context) const;

    /// The middle of the viewport's lower edge, as last drawn.
    ImVec2 viewportFoot() const { return viewportFoot_; }

private:
    /// In pixels, 0 if closed, and never more than its share of `room`.
    float sizeOf(Dock dock, float room) const;
    std::string currentTab(Dock dock) const;

    std::vector<const Viewport*> shownViewports() const;
    void drawDock(Context& context, Dock dock, ImVec2 min, ImVec2 max);
    void drawViewport(Context& context, ImVec2 min, ImVec2 max);
    void drawSplitter(Dock dock, ImVec2 min, ImVec2 max, float sizeAtPointer);

    const Registry& registry_;
    Preferences& preferences_;
    std::string viewport_;
    ImVec2 viewportFoot_;
    bool isFilled_ = false;
};

} // namespace alcove::editor::ui
