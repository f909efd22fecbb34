#pragma once

#include "formats/unity/unity_assets.hpp"

#include <unordered_map>

namespace alcove::editor::engine::unity {

/// An id without its sign, which Unity drops when it derives the ids of an instance's objects.
using Key = std::uint64_t;

inline Key keyOf(Id id) {
    return static_cast<Key>(id) & static_cast<Key>(INT64_MAX);
}

/// How a file comes to hold an object: as a document of its own, or through one of its PrefabInstances.
struct Route {
    const UnityFile* file = nullptr; ///< Null inside a model.
    const Document* document = nullptr;
    Id id = 0;                          ///< What the object is called from outside that file.
    std::shared_ptr<const Route> inner; ///< Set for an instance: the way on through its source.
};

/// A GameObject or component, with every override applied.
struct Item {
    ClassId type{};
    Key key = 0;
    Key mask = 0; ///< Turns the ids in `body` into keys.
    std::shared_ptr<const Value> body;
    std::shared_ptr<const Route> route;
    std::vector<std::string> instanceOf; ///< On the Transform of an instance's root.
    std::string missing;                 ///< On the Transform that stands for a source which cannot be read.
};

/// A file with its instances expanded.
struct Expansion {
    std::vector<Item> items;
    std::unordered_map<Key, Key> aliases; ///< From stripped documents to what they stand for.

    /// What a reference within the item's body points to; 0 for nothing, or for another file.
    Key target(const Item& item, const Value& reference) const;
    Key resolve(Key key) const;
};

Expansion expand(const UnityFile& file, Assets& assets);

/// "a.Array.data[2].b" from a, 2, b.
std::string propertyPathOf(std::span<const std::string> keys);

} // namespace alcove::editor::engine::unity
