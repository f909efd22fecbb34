#include "document/document.hpp"
#include "document/edits/corridors.hpp"
#include "document/edits/objects.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

namespace alcove::editor {
namespace {

class CorridorTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        from_ = roomNear(context, pointer.at) != nullptr ? std::optional(pointer.at) : std::nullopt;
    }

    void release(const ToolContext& context, const Pointer& pointer) override {
        if (const auto plan = planTo(context, pointer); plan && plan->route.isClear) {
            NewIds ids(context.document);
            std::string id;
            if (context.document.edit("Add corridor",
                                      [&](Level& level) { id = addCorridor(level, context.index, *plan, ids); })) {
                context.workspace.select(roomRef(id));
            }
        }
        from_.reset();
    }

    bool busy() const override { return from_.has_value(); }
    void cancel(const ToolContext& /*context*/) override { from_.reset(); }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Drag from one room to another    Begin or end at a wall to put the door there";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const Room* room = roomNear(context, pointer.at);
        if (!from_) {
            return room != nullptr ? Preview{previewOutline(room->outline, PreviewTone::Faint)} : Preview{};
        }
        const auto plan = planTo(context, pointer);
        Preview shapes{plan ? previewArea(plan->route.outline, toneFor(plan->route.isClear))
                            : previewLine({*from_, pointer.at}, PreviewTone::Faint)};
        if (room != nullptr && room != roomNear(context, *from_) && !(plan && plan->route.isClear)) {
            shapes.push_back(previewLabel(pointer.at, "No clear way between these rooms", PreviewTone::Refused));
        }
        return shapes;
    }

private:
    /// A click on a wall may fall just outside it.
    static const Room* roomNear(const ToolContext& context, Vec2 at) {
        constexpr double slack = 0.6;
        for (const Vec2 step : {Vec2{}, Vec2{slack, 0}, Vec2{-slack, 0}, Vec2{0, slack}, Vec2{0, -slack}}) {
            if (const Room* room = roomUnder(context, at + step)) {
                return room;
            }
        }
        return nullptr;
    }

    std::optional<CorridorPlan> planTo(const ToolContext& context, const Pointer& pointer) const {
        const Room* first = from_ ? roomNear(context, *from_) : nullptr;
        const Room* second = roomNear(context, pointer.at);
        if (first == nullptr || second == nullptr || first == second) {
            return std::nullopt;
        }
        return planCorridor(context.index, {first, *from_}, {second, pointer.at}, context.workspace.brush.doorWidth,
                            snapStep(context, pointer));
    }

    std::optional<Vec2> from_;
};

} // namespace

std::unique_ptr<Tool> makeCorridorTool() {
    return std::make_unique<CorridorTool>();
}

} // namespace alcove::editor
