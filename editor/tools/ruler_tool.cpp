#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// What was measured stays on show until the next press.
class RulerTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        const Vec2 at = snapToCorner(context, pointer);
        measured_ = {at, at};
        isDragging_ = true;
    }

    void move(const ToolContext& context, const Pointer& pointer) override {
        if (isDragging_) {
            measured_->b = snapToCorner(context, pointer);
        }
    }

    void release(const ToolContext& context, const Pointer& pointer) override {
        move(context, pointer);
        isDragging_ = false;
    }

    bool busy() const override { return isDragging_; }

    void cancel(const ToolContext& /*context*/) override {
        measured_.reset();
        isDragging_ = false;
    }

    std::string hint(const ToolContext& /*context*/) const override {
        return measured_ ? reading() : "Drag to measure    Alt: no snapping";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        if (!measured_) {
            return {previewHandle(snapToCorner(context, pointer), PreviewTone::Accent)};
        }
        const auto [from, to] = *measured_;
        return {previewLine({from, {to.x, from.y}, to}, PreviewTone::Faint), previewLine({from, to}),
                previewHandle(from), previewHandle(to), previewLabel(to, reading())};
    }

private:
    std::string reading() const {
        const Vec2 way = measured_->b - measured_->a;
        return fmt::format("{} at {:.0f}°  ({})", metresText(length(way)), headingOf(way),
                           metresText(Vec2{std::abs(way.x), std::abs(way.y)}));
    }

    std::optional<Segment> measured_;
    bool isDragging_ = false;
};

} // namespace

std::unique_ptr<Tool> makeRulerTool() {
    return std::make_unique<RulerTool>();
}

} // namespace alcove::editor
