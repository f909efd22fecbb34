// A thing's class says most about it, then its name, then its layer. Walls are harder, since a tile layer called
// "Walls" is often only art: each clue has a strength, and only the strongest kind found in the map is followed.
// Obstacles hide nothing, so a wrong guess costs less, and every clue to one is followed.

#include "formats/importing/choices.hpp"
#include "formats/importing/source_map.hpp"
#include "formats/importing/substance.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

enum class Strength { Stated, Drawn, Shaped, Unnamed };

constexpr std::string_view walkableWords = "floor ground shallow ladder grass path platform bridge spike door";
constexpr std::string_view propWords = "prop furniture barrel crate statue";

class Guesser {
public:
    void consider(const Feature& feature) {
        if (statedFlag(feature, "blocksSight") == true) {
            found_[Role::Walls].insert("property:" + findProperty(feature.properties, "blocksSight")->name);
        }
        if (feature.value) {
            considerValue(feature);
        } else if (feature.tiles) {
            considerTiles(feature);
        } else {
            considerObject(feature);
        }
    }

    Choices choices() const {
        Choices choices;
        for (const auto& [role, selectors] : found_) {
            choices[role].assign(selectors.begin(), selectors.end());
        }
        if (!walls_.empty() && (walls_.begin()->first != Strength::Unnamed || floorLayers_.empty())) {
            std::vector<std::string>& walls = choices[Role::Walls];
            walls.insert(walls.begin(), walls_.begin()->second.begin(), walls_.begin()->second.end());
        }
        // Where some cells are called floor, the empty ones are void.
        for (const auto& [layer, selector] : openValues_) {
            if (floorLayers_.contains(layer)) {
                choices[Role::Floor].push_back(selector);
            }
        }
        return choices;
    }

private:
    void add(Role role, const std::string& selector) {
        (role == Role::Walls ? walls_[Strength::Stated] : found_[role]).insert(selector);
    }

    std::optional<Role> roleOf(const std::string& name) {
        const auto known = roles_.find(name);
        return known != roles_.end() ? known->second : roles_[name] = roleOfName(name);
    }

    bool considerProperties(const Feature& feature) {
        bool any = false;
        for (const Property& property : feature.properties) {
            const auto role = isTrue(property) ? roleOf(property.name) : std::nullopt;
            if ((role == Role::Walls && !namesObstacle(property.name)) || (role == Role::Spawns && !feature.tiles)) {
                add(*role, "property:" + property.name);
                any = true;
            }
        }
        return any;
    }

    /// The names of its layer, each with the selector that picks it.
    static std::vector<std::pair<std::string, std::string>> layerNamesOf(const Feature& feature) {
        std::vector<std::pair<std::string, std::string>> names{{layerNameOf(feature), "layer:" + layerNameOf(feature)}};
        for (const std::string& name : feature.layerClasses) {
            names.emplace_back(name, "class:" + name);
        }
        return names;
    }

    /// The selector by which it is an obstacle, if it is one.
    static std::optional<std::string> obstacleSelectorOf(const Feature& feature) {
        std::vector<std::pair<std::string, std::string>> names;
        names.reserve(feature.classes.size());
        for (const std::string& name : feature.classes) {
            names.emplace_back(name, "class:" + name);
        }
        names.emplace_back(feature.name, "name:" + feature.name);
        std::ranges::move(materialsOf(feature), std::back_inserter(names));
        // A layer called "Low" is only under the others.
        std::ranges::copy_if(layerNamesOf(feature), std::back_inserter(names),
                             [](const auto& name) { return lowerCase(name.first) != "low"; });
        for (const auto& [name, selector] : names) {
            // "WaterBottle" is a bottle, but "WaterEdge" is water.
            if (namesObstacle(name) &&
                (feature.tiles || namesObstacle(wordsOf(name).back()) || namesObstacle(layerNameOf(feature)) ||
                 hasWord(wordsOf(name).back(), "area zone wall block cover collision collider"))) {
                return selector;
            }
        }
        const Property* stops = findProperty(feature.properties, "blocksMovement");
        return stops != nullptr && isSet(*stops) ? std::optional("property:" + stops->name) : std::nullopt;
    }

    void considerValue(const Feature& feature) {
        const std::string selector = fmt::format("value:{}={}", feature.layer, *feature.value);
        const auto isWallName = [this](const std::string& name) { return roleOf(name) == Role::Walls; };
        const bool named = isWallName(feature.name) || std::ranges::any_of(feature.classes, isWallName);
        const bool collides = !hasWord(feature.name, walkableWords) && isWallName(feature.layer);
        const bool opaque = !substanceOf(feature, Role::Walls, false).seeThrough;
        if (opaque && (named || collides)) {
            walls_[named ? Strength::Stated : Strength::Drawn].insert(selector);
            return;
        }
        if (named || collides || (obstacleSelectorOf(feature) && !hasWord(feature.name, walkableWords))) {
            add(Role::Obstacles, selector);
            return;
        }
        if (feature.name.empty() && *feature.value == 1 && !hasWord(feature.layer, walkableWords)) {
            walls_[Strength::Unnamed].insert(selector);
        }
        if (roleOf(feature.name) == Role::Spawns) {
            add(Role::Spawns, selector);
        }
        if (hasWord(feature.name, "floor")) {
            floorLayers_.insert(feature.layer);
        }
        openValues_.emplace(feature.layer, selector);
    }

    void considerTiles(const Feature& feature) {
        considerProperties(feature);
        const auto names = layerNamesOf(feature);
        const auto layer = std::ranges::find_if(names, [this](const auto& name) {
            return roleOf(name.first) == Role::Spawns ||
                   (roleOf(name.first) == Role::Walls && !namesObstacle(name.first));
        });
        if (layer != names.end() && roleOf(layer->first) == Role::Spawns) {
            add(Role::Spawns, layer->second);
        } else if (layer != names.end()) {
            walls_[hasWord(layer->first, "wall") ? Strength::Drawn : Strength::Stated].insert(layer->second);
        }
        for (const std::string& name : layer == names.end() ? feature.classes : std::vector<std::string>()) {
            if (roleOf(name) == Role::Walls && !namesObstacle(name)) {
                walls_[Strength::Drawn].insert("class:" + name);
            }
        }
        if (const auto obstacle = obstacleSelectorOf(feature)) {
            add(Role::Obstacles, *obstacle);
        } else if (!feature.tiles->collisionShapes.empty()) {
            walls_[Strength::Shaped].emplace(collisionShapesSelector);
        }
    }

    /// An object that no name gives one of the usual roles.
    void considerScenery(const Feature& feature) {
        const auto obstacle = feature.shapes.empty() ? std::nullopt : obstacleSelectorOf(feature);
        const auto isProp = [](const std::string& name) { return hasWord(name, propWords) && !hasWord(name, "slot"); };
        if (obstacle) {
            add(Role::Obstacles, *obstacle);
        } else if (!feature.classes.empty() && isProp(feature.classes.front())) {
            add(Role::Props, "class:" + feature.classes.front());
        } else if (isProp(layerNameOf(feature)) &&
                   (feature.classes.empty() || !hasWord(feature.classes.front(), "slot"))) {
            add(Role::Props, "layer:" + layerNameOf(feature));
        } else if (feature.hasTileShapes) {
            walls_[Strength::Shaped].emplace(collisionShapesSelector);
        }
    }

    void considerObject(const Feature& feature) {
        std::vector<std::pair<std::string, std::string>> names;
        names.reserve(feature.classes.size() + 2);
        for (const std::string& name : feature.classes) {
            names.emplace_back("class:", name);
        }
        names.emplace_back("name:", feature.name);
        const auto layers = layerNamesOf(feature);
        const auto layer =
            std::ranges::find_if(layers, [this](const auto& name) { return roleOf(name.first).has_value(); });
        std::optional<Role> layerRole;
        if (layer != layers.end()) {
            layerRole = roleOf(layer->first);
        }
        for (const auto& [kind, name] : names) {
            // In a layer of enemies, whatever is not the player is an enemy, however it is named.
            const auto role = roleOf(name);
            const bool layerDecides =
                kind == "name:" && (role == layerRole || (layerRole == Role::Spawns && role != Role::Start));
            if (role && !layerDecides) {
                add(role == Role::Walls && namesObstacle(name) ? Role::Obstacles : *role, kind + name);
                return;
            }
        }
        if (layerRole) {
            add(layerRole == Role::Walls && namesObstacle(layer->first) ? Role::Obstacles : *layerRole, layer->second);
        } else if (!considerProperties(feature)) {
            considerScenery(feature);
        }
    }

    std::map<std::string, std::optional<Role>> roles_;
    std::map<Role, std::set<std::string>> found_;
    std::map<Strength, std::set<std::string>> walls_;
    std::set<std::pair<std::string, std::string>> openValues_;
    std::set<std::string> floorLayers_;
};

} // namespace

Choices guessChoices(const SourceMap& source) {
    Guesser guesser;
    for (const Feature& feature : source.features) {
        if (!feature.isBlank()) {
            guesser.consider(feature);
        }
    }
    return guesser.choices();
}

} // namespace alcove::editor::imports
