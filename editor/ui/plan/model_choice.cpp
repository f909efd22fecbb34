#include "formats/scene/model_file.hpp"
#include "tools/workspace.hpp"
#include "ui/plan/editing.hpp"
#include "ui/widgets/dialogs.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::ui {
namespace {

std::shared_ptr<const BrushModel> loadBrushModel(const std::filesystem::path& file) {
    auto model = std::make_shared<BrushModel>(BrushModel{toUtf8(file.stem())});
    for (const imports::MeshPart& part : imports::loadModelParts(file, imports::SceneDetail::Shapes)) {
        const bool hides = !part.matter.noCover;
        model->add(part.shape,
                   {.blocksSight = hides, .blocksMovement = part.matter.solid, .oneSided = hides && !part.doubleSided});
    }
    return model;
}

void loadIntoBrush(Context& context, const std::filesystem::path& file) {
    const auto load = [file](Progress& /*progress*/) -> Action {
        return [model = loadBrushModel(file)](Context& now) {
            now.workspace().brush.model = model;
            if (std::ranges::any_of(model->parts,
                                    [](const BrushModel::Part& part) { return !part.like.blocksSight; })) {
                now.toast("Parts of " + model->name + " are see-through or may move, so they will hide nothing.");
            }
        };
    };
    context.startJob({.title = "Reading the model", .work = load});
}

} // namespace

void chooseModel(Context& context) {
    browseFiles(
        context,
        {.title = "Choose a model to place", .extensions = imports::modelExtensions(), .chosen = loadIntoBrush});
}

} // namespace alcove::editor::ui
