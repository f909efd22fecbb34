#include "document/document.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/new_ids.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

namespace alcove::editor {
namespace {

/// Paints along the pointer's path, as one undo step.
class BrushTool : public Tool {
public:
    explicit BrushTool(std::string step) : step_(std::move(step)) {}

    void press(const ToolContext& context, const Pointer& pointer) override {
        cancel(context);
        context.document.beginGesture(step_);
        last_ = pointer.at;
        beginStroke();
        move(context, pointer);
    }

    void move(const ToolContext& context, const Pointer& pointer) override {
        if (!last_ || !context.document.inGesture()) {
            return;
        }
        // A quick stroke arrives as a few far-apart points, and must not skip what lies between them.
        constexpr double mostDabs = 2000;
        const int dabs = static_cast<int>(std::clamp(distance(*last_, pointer.at) / pointer.reach, 1.0, mostDabs));
        bool painted = false;
        Pointer between = pointer;
        for (int step = 1; step <= dabs; ++step) {
            between.at = lerp(*last_, pointer.at, static_cast<double>(step) / dabs);
            painted = dab(context, between) || painted;
        }
        last_ = pointer.at;
        if (painted) {
            context.document.updateGesture([&](Level& level) { writeStroke(context, level); });
        }
    }

    void release(const ToolContext& context, const Pointer& /*pointer*/) override {
        if (std::exchange(last_, std::nullopt)) {
            context.document.commitGesture();
        }
    }

    bool busy() const override { return last_.has_value(); }

    void cancel(const ToolContext& context) override {
        if (std::exchange(last_, std::nullopt)) {
            context.document.cancelGesture();
        }
    }

protected:
    virtual void beginStroke() = 0;

    /// Returns whether it added to the stroke.
    virtual bool dab(const ToolContext& context, const Pointer& pointer) = 0;
    virtual void writeStroke(const ToolContext& context, Level& level) const = 0;

private:
    std::string step_;
    std::optional<Vec2> last_;
};

class TerritoryTool : public BrushTool {
public:
    TerritoryTool() : BrushTool("Paint territory") {}

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click or drag across rooms to paint them    Shift: take the territory away    Ctrl: pick up a room's";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const Room* room = roomUnder(context, pointer.at);
        if (room == nullptr) {
            return {};
        }
        if (room->final) {
            return {previewLabel(pointer.at, "A final room is always safe", PreviewTone::Faint)};
        }
        const Territory* paint = findById(context.index.level().catalog.territories, context.workspace.brush.territory);
        return {previewOutline(room->outline),
                previewLabel(pointer.at, paint != nullptr && !pointer.shift ? displayName(*paint) : "No territory")};
    }

private:
    void beginStroke() override { rooms_.clear(); }

    bool dab(const ToolContext& context, const Pointer& pointer) override {
        const Room* room = roomUnder(context, pointer.at);
        if (room != nullptr && pointer.control) {
            context.workspace.brush.territory =
                room->final ? context.index.level().catalog.safeTerritory : room->territory;
        }
        territory_ = pointer.shift ? "" : context.workspace.brush.territory;
        return room != nullptr && !room->final && !pointer.control && rooms_.insert(room->id).second;
    }

    void writeStroke(const ToolContext& context, Level& level) const override {
        for (const std::string& id : rooms_) {
            context.workspace.locator.editRoom(level, id)->territory = territory_;
        }
    }

    std::set<std::string> rooms_;
    std::string territory_;
};

class PropTool : public BrushTool {
public:
    PropTool() : BrushTool("Place props") {}

    std::string hint(const ToolContext& context) const override {
        return kindOf(context) == nullptr
                   ? "There is no prop to place yet: add one in the Props panel"
                   : "Click to place a prop    Drag to paint a row that keeps clear of doors and spawn points";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const PropKind* kind = kindOf(context);
        const Vec2 at = snapToGrid(context, pointer);
        return kind != nullptr ? Preview{previewDisc(at, kind->radius, toneFor(hostAt(context, at) != nullptr))}
                               : Preview{};
    }

private:
    struct Placed {
        std::string room;
        Prop prop;
    };

    static const PropKind* kindOf(const ToolContext& context) {
        return findById(context.index.level().catalog.props, context.workspace.brush.prop);
    }

    static const Room* hostAt(const ToolContext& context, Vec2 at) {
        const Room* room = roomUnder(context, at);
        return room != nullptr && !room->instance ? room : nullptr;
    }

    bool isCrowded(const ToolContext& context, const Room& room, double radius, Vec2 at) const {
        constexpr double walkway = 1;
        const auto nearDoor = [&](const Door& door) { return distance(door.span, at) < radius + 2 * walkway; };
        const auto nearSpawn = [&](const Spawn& spawn) { return distance(spawn.at, at) < radius + walkway; };
        const auto nearPlaced = [&](const Placed& each) { return distance(each.prop.at, at) < 2.2 * radius; };
        return std::ranges::any_of(room.doors, nearDoor) || std::ranges::any_of(room.spawns, nearSpawn) ||
               std::ranges::any_of(placed_, nearPlaced) ||
               !context.index.hasRoomFor({at, radius, 1, floorOnShow(context, at)});
    }

    void beginStroke() override { placed_.clear(); }

    bool dab(const ToolContext& context, const Pointer& pointer) override {
        const PropKind* kind = kindOf(context);
        const Vec2 at = snapToGrid(context, pointer);
        const Room* room = hostAt(context, at);
        // The first goes exactly where it is put: the designer may want a barrel in a doorway.
        if (kind == nullptr || room == nullptr || (!placed_.empty() && isCrowded(context, *room, kind->radius, at))) {
            return false;
        }
        placed_.push_back({room->id, {NewIds(context.document).next(ObjectKind::Prop), kind->id, at}});
        standAt(placed_.back().prop, floorOnShow(context, at), room->elevation);
        if (placed_.size() == 1) {
            context.workspace.selection.clear();
        }
        context.workspace.selection.insert({ObjectKind::Prop, placed_.back().prop.id, room->id});
        return true;
    }

    void writeStroke(const ToolContext& context, Level& level) const override {
        for (const Placed& each : placed_) {
            context.workspace.locator.editRoom(level, each.room)->props.push_back(each.prop);
        }
    }

    std::vector<Placed> placed_;
};

} // namespace

std::unique_ptr<Tool> makeTerritoryTool() {
    return std::make_unique<TerritoryTool>();
}
std::unique_ptr<Tool> makePropTool() {
    return std::make_unique<PropTool>();
}

} // namespace alcove::editor
