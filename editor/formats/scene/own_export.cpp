// The glTF export keeps a level's settings and catalog in the extras of its root, and each territory in a node's.

#include "formats/importing/words.hpp"
#include "formats/scene/scene_sketch.hpp"

#include <alcove/json/model.hpp>

#include <algorithm>
#include <set>

namespace alcove::editor::imports {
namespace {

std::optional<json::Tree> exportedValue(const std::vector<Property>& properties, const std::string& name) {
    const Property* property = findProperty(properties, name);
    const auto* raw = property != nullptr ? std::get_if<RawJson>(&property->value) : nullptr;
    return raw != nullptr ? std::optional(json::Tree::parse(raw->text, name)) : std::nullopt;
}

/// Takes out of a thing's properties what the export put there for engines.
void dropExportKeys(Extras& extras) {
    static const std::set<std::string> keys{"type",    "id",       "room",        "width",
                                            "kind",    "name",     "final",       "territory",
                                            "flicker", "oneSided", "blocksSight", "blocksMovement"};
    std::erase_if(extras.properties, [](const Property& property) { return keys.contains(property.name); });
}

void restoreRoom(Room& room, const std::map<std::string, std::vector<std::string>>& allowed) {
    const Feature stated{.properties = room.extras.properties};
    const Property* final = findProperty(stated.properties, "final");
    room.territory = textProperty(stated, "territory");
    room.final = final != nullptr && isTrue(*final);
    for (Spawn& spawn : room.spawns) {
        const auto found = allowed.find(textProperty({.properties = spawn.extras.properties}, "id"));
        spawn.allowed = found != allowed.end() ? found->second : spawn.allowed;
    }
    const auto tidyAll = [](auto& things) {
        std::ranges::for_each(things, [](auto& thing) { dropExportKeys(thing.extras); });
    };
    dropExportKeys(room.extras);
    tidyAll(room.doors);
    tidyAll(room.spawns);
    tidyAll(room.props);
    tidyAll(room.torches);
}

template <class Kind>
void addKindsMissingFrom(std::vector<Kind>& kinds, const std::vector<Kind>& found, const std::set<std::string>& used) {
    for (const Kind& kind : found) {
        if (used.contains(kind.id) && !indexOfId(kinds, kind.id)) {
            kinds.push_back(kind);
        }
    }
}

} // namespace

bool restoreOwnExport(const SceneCast& cast) {
    const auto settings = exportedValue(cast.scene().nodes.front().properties, "level");
    if (!settings || !settings->root().isObject()) {
        return false;
    }
    Level own = json::read<Level>(settings->root());
    std::map<std::string, std::vector<std::string>> allowed;
    for (const SceneNode& node : cast.scene().nodes) {
        if (const auto territory = exportedValue(node.properties, "territory")) {
            own.catalog.territories.push_back(json::read<Territory>(territory->root()));
        }
        if (const auto list = exportedValue(node.properties, "allowed")) {
            std::vector<std::string>& enemies = allowed[textProperty({.properties = node.properties}, "id")];
            for (const json::Node enemy : list->root()) {
                enemies.push_back(enemy.text());
            }
        }
    }
    if (own.catalog.territories.empty()) {
        return false;
    }
    Level& level = cast.level;
    std::set<std::string> used;
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        restoreRoom(level.rooms.edit(index), allowed);
        for (const Spawn& spawn : level.rooms[index].spawns) {
            used.insert(spawn.allowed.begin(), spawn.allowed.end());
        }
        std::ranges::for_each(level.rooms[index].props, [&](const Prop& prop) { used.insert(prop.kind); });
    }
    for (std::size_t index = 0; index < level.structures.size(); ++index) {
        dropExportKeys(level.structures.edit(index).extras);
    }
    addKindsMissingFrom(own.catalog.enemies, level.catalog.enemies, used);
    addKindsMissingFrom(own.catalog.props, level.catalog.props, used);
    own.player.start = level.player.start;
    own.player.elevation = level.player.elevation;
    level.player = own.player;
    level.camera = own.camera;
    level.fog = own.fog;
    level.lighting = own.lighting;
    level.spawning = own.spawning;
    level.ground = own.ground;
    level.catalog = std::move(own.catalog);
    return true;
}

} // namespace alcove::editor::imports
