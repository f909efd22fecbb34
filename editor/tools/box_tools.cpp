#include "document/document.hpp"
#include "document/edits/motion.hpp"
#include "tools/actions.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

namespace alcove::editor {
namespace {

/// Drags out a rectangle, and makes something of it.
class BoxTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        corner_ = snapToCorner(context, pointer);
    }

    void release(const ToolContext& context, const Pointer& pointer) override {
        if (const auto shape = corner_ ? shapeTo(context, pointer) : std::nullopt) {
            make(context, *shape);
        }
        corner_.reset();
    }

    bool busy() const override { return corner_.has_value(); }
    void cancel(const ToolContext& /*context*/) override { corner_.reset(); }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const auto shape = shapeTo(context, pointer);
        if (!shape) {
            return {previewHandle(snapToCorner(context, pointer), PreviewTone::Accent)};
        }
        Preview shapes{previewArea(*shape)};
        if (corner_) {
            shapes.push_back(previewLabel(pointer.at, metresText(boundsOf(*shape).size())));
        }
        return shapes;
    }

protected:
    /// `box` is a point until the pointer is dragged.
    virtual std::optional<Polygon> shapeOf(const ToolContext& context, const Box& box,
                                           const Pointer& pointer) const = 0;
    virtual void make(const ToolContext& context, const Polygon& shape) = 0;

private:
    std::optional<Polygon> shapeTo(const ToolContext& context, const Pointer& pointer) const {
        const Vec2 opposite = snapToCorner(context, pointer);
        return shapeOf(context, boundsOf(Segment{corner_.value_or(opposite), opposite}), pointer);
    }

    std::optional<Vec2> corner_;
};

class RoomTool : public BoxTool {
public:
    std::string hint(const ToolContext& context) const override {
        return context.document.showsTemplate() ? "A template is one room: reshape it with the select tool"
                                                : "Drag out a room    Alt: no snapping";
    }

private:
    std::optional<Polygon> shapeOf(const ToolContext& context, const Box& box,
                                   const Pointer& /*pointer*/) const override {
        constexpr double narrowestRoom = 0.5;
        const bool fits = std::min(box.size().x, box.size().y) >= narrowestRoom && !context.document.showsTemplate();
        return fits ? std::optional(rectangle(box)) : std::nullopt;
    }

    void make(const ToolContext& context, const Polygon& shape) override { addRoom(context, shape); }
};

class PillarTool : public BoxTool {
public:
    std::string hint(const ToolContext& /*context*/) const override {
        return "Click for a 1 m pillar, or drag out a block    Shift: round    Alt: no snapping";
    }

private:
    std::optional<Polygon> shapeOf(const ToolContext& /*context*/, const Box& dragged,
                                   const Pointer& pointer) const override {
        constexpr double thinnest = 0.05;
        constexpr int roundSides = 12;
        const Box box = length(dragged.size()) < pointer.reach ? Box::around(dragged.min, 0.5) : dragged;
        if (std::min(box.size().x, box.size().y) < thinnest) {
            return std::nullopt;
        }
        Polygon shape = pointer.shift ? regularPolygon({}, 0.5, roundSides) : rectangle(Box::around({}, 0.5));
        for (Vec2& corner : shape) {
            corner = tidy(box.centre() + Vec2{corner.x * box.size().x, corner.y * box.size().y});
        }
        return shape;
    }

    void make(const ToolContext& context, const Polygon& shape) override { addWall(context, shape, true); }
};

} // namespace

std::unique_ptr<Tool> makeRoomTool() {
    return std::make_unique<RoomTool>();
}
std::unique_ptr<Tool> makePillarTool() {
    return std::make_unique<PillarTool>();
}

} // namespace alcove::editor
