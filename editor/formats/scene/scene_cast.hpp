#pragma once

#include "formats/importing/casting.hpp"
#include "formats/scene/scene_source.hpp"

namespace alcove::editor::imports {

/// A scene whose features have their roles, on its way to being a level.
struct SceneCast {
    const SourceMap& source;
    const Casting& casting;
    double scale; ///< Metres in the level to a metre of the scene.
    Level& level;
    ImportReport& report;

    const Scene& scene() const { return source.scene->scene; }

    const SceneSource::Thing& thingOf(const Feature& feature) const {
        return source.scene->things[static_cast<std::size_t>(&feature - source.features.data())];
    }

    const SceneNode& nodeOf(const Feature& feature) const { return scene().nodes[thingOf(feature).nodes.front()]; }

    /// In the level: the middle of its model's base, or else where its node is.
    Vec3 feetOf(const Feature& feature) const;
};

/// The meshes and structures of all that is cast as scenery or as a door, and the report of what is not cover.
void addStructures(const SceneCast& cast);

/// Empty if it has none that is text.
std::string textProperty(const Feature& feature, std::string_view name);

/// Its class, or else its name without the ".001" of a copy.
std::string kindOfNode(const SceneNode& node);

/// The first few of the names, each with its count: "crate (3), door, ...".
std::string listOfNames(const std::map<std::string, std::size_t>& counts, std::size_t most);

} // namespace alcove::editor::imports
