#pragma once

#include "formats/unity/unity_instances.hpp"

#include <deque>

namespace alcove::editor::engine::unity {

/// Where each of a graph's objects and records came from.
struct UnityScene {
    struct Source {
        const Item* object = nullptr;
        const Item* transform = nullptr;
        std::vector<const Item*> components;
    };

    UnityScene(const Path& project, Files& files) : assets(project, files) {}

    Assets assets; ///< Its Files are only for use while reading.
    const UnityFile* file = nullptr;
    Expansion expansion;
    std::deque<Item> assetItems;
    std::vector<Source> objects;
    std::vector<std::optional<std::size_t>> parents;
    std::vector<const Item*> records;
    std::unordered_map<Key, std::size_t> objectOfKey; ///< Of a GameObject or any of its components.
};

/// Gives each object its meshes and colliders.
void addParts(UnityScene& scene, Graph& graph);

/// Gives each object the project's own scripts on it, and adds the assets that those refer to.
void addRecords(UnityScene& scene, Graph& graph);

std::shared_ptr<const Scribe> scribeFor(std::shared_ptr<const UnityScene> scene);

} // namespace alcove::editor::engine::unity
