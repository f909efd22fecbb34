#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/edits/new_ids.hpp"
#include "document/meshes.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// Stands the brush's model on the floor, with its middle under the pointer.
class StructureTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        const std::shared_ptr<const BrushModel> model = context.workspace.brush.model;
        if (model == nullptr) {
            return;
        }
        const Room* room = roomUnder(context, snapToGrid(context, pointer), pointer.elevation);
        NewIds ids(context.document);
        Selection placed;
        const auto add = [&](Level& level) {
            for (const BrushModel::Part& part : model->parts) {
                Structure structure = part.like;
                structure.id = ids.next(ObjectKind::Structure);
                structure.mesh = adoptMesh(level.meshes, part.mesh);
                structure.transform = placing(context, pointer);
                structure.room = room != nullptr ? room->id : "";
                placed.insert(structureRef(level.structures.push_back(structure).id));
            }
        };
        if (context.document.edit("Place " + model->name, add)) {
            context.workspace.selection = std::move(placed);
        }
    }

    bool key(const ToolContext& context, ToolKey key) override {
        Brush& brush = context.workspace.brush;
        if (key == ToolKey::Turn) {
            brush.turn = wrapDegrees(brush.turn + 90);
        }
        return key == ToolKey::Turn;
    }

    std::string hint(const ToolContext& context) const override {
        return context.workspace.brush.model != nullptr
                   ? "Click to stand the model on the floor    R: turn    Alt: no snapping"
                   : "Choose a model file in the strip above the plan";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        if (context.workspace.brush.model == nullptr) {
            return {previewLabel(pointer.at, "Choose a model first", PreviewTone::Faint)};
        }
        const Box3 box = context.workspace.brush.model->bounds;
        const Affine transform = placing(context, pointer);
        Polygon corners = rectangle(box.plan());
        for (Vec2& corner : corners) {
            corner = transform.point(atHeight(corner, 0)).plan();
        }
        return {previewArea(corners), previewLabel(pointer.at, fmt::format("{}, {} high", metresText(box.plan().size()),
                                                                           metresText(box.size().z)))};
    }

private:
    static Affine placing(const ToolContext& context, const Pointer& pointer) {
        const Box3 box = context.workspace.brush.model->bounds;
        const Vec2 at = snapToGrid(context, pointer);
        return tidy(Affine::moving(atHeight(at, pointer.elevation.value_or(floorOnShow(context, at)))) *
                    Affine::turning(context.workspace.brush.turn) *
                    Affine::moving(atHeight(-box.plan().centre(), -box.min.z)));
    }
};

} // namespace

std::unique_ptr<Tool> makeStructureTool() {
    return std::make_unique<StructureTool>();
}

} // namespace alcove::editor
