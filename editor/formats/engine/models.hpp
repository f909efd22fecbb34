#pragma once

#include "formats/engine/graph.hpp"

namespace alcove::editor::engine {

struct ModelNode {
    std::string name;
    std::optional<std::size_t> parent;
    Affine local;
    Mesh mesh;
    imports::Matter matter;
};

/// A model file as an engine takes it in: its own tree, in metres, right-handed with y up.
struct Model {
    std::vector<ModelNode> nodes;
    double metresPerUnit = 1;
    std::string trouble; ///< Why there are no nodes, if it cannot be read.
};

/// Never throws: a model that is missing or unreadable is ordinary.
Model readModel(const Path& file, Files& files);

/// `by` is a scale along each axis, which may mirror.
void rescale(Model& model, Vec3 by);

} // namespace alcove::editor::engine
