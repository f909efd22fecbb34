#pragma once

#include "tools/workspace.hpp"

#include <alcove/level_index.hpp>

#include <optional>
#include <string>
#include <vector>

namespace alcove::editor {

class Document;

/// All that a tool may touch.
struct ToolContext {
    Document& document;
    const LevelIndex& index; ///< Of the document's level as it is before this input.
    Workspace& workspace;
};

/// The mouse, in plan coordinates, whichever view it is over.
struct Pointer {
    Vec2 at;
    double reach = 0.25;  ///< How near, in metres, counts as on a thing: a few pixels.
    bool shift = false;   ///< Adds to the selection, or keeps a drag straight.
    bool control = false; ///< Drags a copy.
    bool alt = false;     ///< Turns snapping off.
    bool doubleClick = false;
    std::optional<ObjectRef> target; ///< What is under it, from a view that does its own picking.
    std::optional<double> elevation; ///< Of the surface under it, from a view that shows more than one storey.
};

enum class ToolKey { Confirm, Back, Turn, Mirror };

/// A piece of what a tool shows over the plan.
struct PreviewShape {
    enum class Form { Line, Outline, Area, Disc, Handle, Label, TurnHandle };
    enum class Tone { Normal, Faint, Accent, Refused };

    Form form = Form::Line;
    Tone tone = Tone::Normal;
    std::vector<Vec2> points; ///< One, for a disc, handle or label.
    double radius = 0;        ///< Of a disc, in metres.
    std::string text;         ///< Of a label.
};

using Preview = std::vector<PreviewShape>;

/// A way of editing with the mouse. `move` comes whether or not the button is down.
class Tool {
public:
    virtual ~Tool() = default;

    virtual void press(const ToolContext& context, const Pointer& pointer) = 0;
    virtual void move(const ToolContext& /*context*/, const Pointer& /*pointer*/) {}
    virtual void release(const ToolContext& /*context*/, const Pointer& /*pointer*/) {}

    /// Whether the tool had a use for the key.
    virtual bool key(const ToolContext& /*context*/, ToolKey /*key*/) { return false; }

    /// Whether it is in the middle of something.
    virtual bool busy() const { return false; }

    /// Gives that up, and leaves the document as it was before it began.
    virtual void cancel(const ToolContext& /*context*/) {}

    /// What the mouse will do, for the status bar.
    virtual std::string hint(const ToolContext& context) const = 0;

    /// What to draw while the pointer is there.
    virtual Preview preview(const ToolContext& /*context*/, const Pointer& /*pointer*/) const { return {}; }
};

} // namespace alcove::editor
