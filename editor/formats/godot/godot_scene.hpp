#pragma once

#include "formats/godot/godot_nodes.hpp"

namespace alcove::editor::engine::godot {

/// Where each of a graph's objects and records came from. Its objects are the nodes, in the same order.
struct GodotScene {
    /// A node's script, or else a resource's.
    struct Source {
        std::optional<std::size_t> node;
        Resource resource;
    };

    GodotScene(const Path& project, Files& files) : resources(project, files) {}

    Resources resources; ///< Its Files are only for use while reading.
    const GodotFile* file = nullptr;
    std::vector<Node> nodes;
    std::vector<Source> records;
};

void addParts(GodotScene& scene, Graph& graph);
void addRecords(GodotScene& scene, Graph& graph);
std::shared_ptr<const Scribe> scribeFor(std::shared_ptr<const GodotScene> scene);

} // namespace alcove::editor::engine::godot
