#pragma once

#include "tools/tool.hpp"

#include <memory>

namespace alcove::editor {

/// One drag with the select tool. Making one begins a gesture in the document, which the tool commits or cancels.
class Drag {
public:
    virtual ~Drag() = default;

    /// `isLast` once the button is up.
    virtual void update(const ToolContext& context, const Pointer& pointer, bool isLast) = 0;
    virtual std::string hint() const = 0;
    virtual Preview preview() const { return {}; }
};

/// A part of the one selected thing that can be dragged by itself, or the grip that turns the whole selection.
struct Handle {
    enum class Part { Corner, Edge, Jamb, Facing, FixtureCorner, Turn };

    Part part = Part::Corner;
    ObjectRef object;
    std::size_t index = 0;
    Vec2 at;
};

/// Those that show as dots: all but edges.
std::vector<Handle> handlesIn(const ToolContext& context, const Box& area, double reach);
std::optional<Handle> handleAt(const ToolContext& context, const Pointer& pointer);

/// Moves the selection, or with Ctrl a copy of it. `grabbed` is what snaps to the grid.
std::unique_ptr<Drag> dragSelection(const ToolContext& context, const Pointer& start, const ObjectRef& grabbed);

/// Above the selection, unless that is one thing with a facing of its own, or is too small at this zoom.
std::optional<Handle> turnHandleOf(const ToolContext& context, double reach);

/// Turns the selection about its middle.
std::unique_ptr<Drag> dragTurn(const ToolContext& context, const Pointer& start);

/// Slides a door along its room's outline or, given a jamb, widens it.
std::unique_ptr<Drag> dragDoor(const ToolContext& context, const Pointer& start, const ObjectRef& door,
                               std::optional<std::size_t> jamb);

/// The same for a window.
std::unique_ptr<Drag> dragWindow(const ToolContext& context, const Pointer& start, const ObjectRef& window,
                                 std::optional<std::size_t> jamb);

/// Stretches a fixture by one corner.
std::unique_ptr<Drag> dragFixtureCorner(const ToolContext& context, const Handle& handle);

std::unique_ptr<Drag> dragHandle(const ToolContext& context, const Pointer& start, const Handle& handle);

} // namespace alcove::editor
