// A thing's class says most about it, then its name, then its layer. Walls are harder, since a tile layer called
// "Walls" is often only art: each clue has a strength, and only the strongest kind found in the map is followed.

#include "formats/importing/choices.hpp"
#include "formats/importing/source_map.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

enum class Strength { Stated, Drawn, Shaped, Unnamed };

constexpr std::string_view walkableWords = "floor ground water lava ladder grass path platform pit spike door";

class Guesser {
public:
    void consider(const Feature& feature) {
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
            choices[Role::Walls].assign(walls_.begin()->second.begin(), walls_.begin()->second.end());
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
            if (role == Role::Walls || (role == Role::Spawns && !feature.tiles)) {
                add(*role, "property:" + property.name);
                any = true;
            }
        }
        return any;
    }

    void considerValue(const Feature& feature) {
        const std::string selector = fmt::format("value:{}={}", feature.layer, *feature.value);
        const bool walkable = hasWord(feature.name, walkableWords);
        if (roleOf(feature.name) == Role::Walls || (!walkable && roleOf(feature.layer) == Role::Walls)) {
            walls_[roleOf(feature.name) == Role::Walls ? Strength::Stated : Strength::Drawn].insert(selector);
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
        const std::string layer = layerNameOf(feature);
        considerProperties(feature);
        if (roleOf(layer) == Role::Walls) {
            walls_[hasWord(layer, "wall") ? Strength::Drawn : Strength::Stated].insert("layer:" + layer);
        } else if (roleOf(layer) == Role::Spawns) {
            add(Role::Spawns, "layer:" + layer);
        } else if (!feature.classes.empty() && roleOf(feature.classes.front()) == Role::Walls) {
            walls_[Strength::Drawn].insert("class:" + feature.classes.front());
        }
        if (!feature.tiles->collisionShapes.empty()) {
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
        const std::string layer = layerNameOf(feature);
        const auto layerRole = roleOf(layer);
        for (const auto& [kind, name] : names) {
            // In a layer of enemies, whatever is not the player is an enemy, however it is named.
            const auto role = roleOf(name);
            const bool layerDecides =
                kind == "name:" && (role == layerRole || (layerRole == Role::Spawns && role != Role::Start));
            if (role && !layerDecides) {
                add(*role, kind + name);
                return;
            }
        }
        if (layerRole) {
            add(*layerRole, "layer:" + layer);
        } else {
            considerProperties(feature);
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
