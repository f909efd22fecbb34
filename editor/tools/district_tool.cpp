#include "document/document.hpp"
#include "document/edits/pieces.hpp"
#include "tools/city_tools.hpp"
#include "tools/previews.hpp"

namespace alcove::editor {
namespace {

/// Paints the rectangle of tiles between the press and the pointer.
class DistrictTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        cancel(context);
        if (pointer.control) {
            if (const District* district = districtAt(context.index.level(), pointer.at)) {
                context.workspace.brush.district = district->id;
            }
        } else if (districtOf(context) != nullptr) {
            anchor_ = pointer.at;
            context.document.beginGesture(pointer.shift ? "Erase district" : "Paint district");
            move(context, pointer);
        }
    }

    void move(const ToolContext& context, const Pointer& pointer) override {
        const District* district = districtOf(context);
        const Box area = areaTo(context, pointer);
        if (anchor_ && district != nullptr && context.document.inGesture() && area != painted_) {
            const std::string id = pointer.shift ? "" : district->id;
            painted_ = area;
            context.document.updateGesture([&](Level& level) { paintDistrict(level, id, area); });
        }
    }

    void release(const ToolContext& context, const Pointer& /*pointer*/) override {
        if (endStroke()) {
            context.document.commitGesture();
        }
    }

    bool busy() const override { return anchor_.has_value(); }

    void cancel(const ToolContext& context) override {
        if (endStroke()) {
            context.document.cancelGesture();
        }
    }

    std::string hint(const ToolContext& context) const override {
        return districtOf(context) == nullptr ? "There is no district to paint: add one in the City panel"
                                              : "Drag over tiles to give them and their buildings to the district    "
                                                "Shift: erase    Ctrl: pick up";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const District* district = districtOf(context);
        if (district == nullptr) {
            return {};
        }
        return {previewOutline(rectangle(areaTo(context, pointer))),
                previewLabel(pointer.at, pointer.shift ? "No district" : displayName(*district))};
    }

private:
    static const District* districtOf(const ToolContext& context) {
        const std::vector<District>& districts = context.index.level().districts;
        const District* chosen = findById(districts, context.workspace.brush.district);
        return chosen != nullptr || districts.empty() ? chosen : &districts.front();
    }

    Box areaTo(const ToolContext& context, const Pointer& pointer) const {
        Box area = tileAt(context.index.level(), pointer.at);
        area.add(tileAt(context.index.level(), anchor_.value_or(pointer.at)));
        return area;
    }

    /// Whether there was one.
    bool endStroke() {
        painted_ = {};
        return std::exchange(anchor_, std::nullopt).has_value();
    }

    std::optional<Vec2> anchor_;
    Box painted_;
};

} // namespace

std::unique_ptr<Tool> makeDistrictTool() {
    return std::make_unique<DistrictTool>();
}

} // namespace alcove::editor
