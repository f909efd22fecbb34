#include "analysis/cast.hpp"

#include <algorithm>

namespace alcove::editor {
namespace {

void addOnce(std::vector<const Enemy*>& enemies, const Enemy* enemy) {
    if (enemy != nullptr && std::ranges::find(enemies, enemy) == enemies.end()) {
        enemies.push_back(enemy);
    }
}

void addTable(const Catalog& catalog, const Territory& territory, Cast::Draw& draw) {
    for (const Enemy* enemy : enemiesFor(catalog, territory, {})) {
        addOnce(draw.enemies, enemy);
    }
}

/// One that the generator never picks keeps the territory that it has.
void addTerritoriesOfTemplate(const Catalog& catalog, const Room& room, Cast::Draw& draw) {
    const RoomTemplate* source = findById(catalog.templates, room.id);
    const bool isPicked = source == nullptr || source->floorWeight > 0;
    for (const Territory& territory : catalog.territories) {
        if (territory.kind == TerritoryKind::Combat && accepts(room, territory) &&
            (room.territory.empty() || (isPicked && territory.floorWeight > 0))) {
            addTable(catalog, territory, draw);
        }
    }
}

Cast::Draw drawOf(const Catalog& catalog, const Room& room, const Wave* wave, bool isTemplate) {
    Cast::Draw draw{wave};
    if (const std::vector<std::string>& named = wave != nullptr ? wave->enemies : room.enemies; !named.empty()) {
        for (const std::string& name : named) {
            addOnce(draw.enemies, findById(catalog.enemies, name));
        }
        draw.source = "its list of enemies";
        // A wave's can come one after another from one point.
        draw.density.max = static_cast<int>(named.size());
        draw.density.min = wave != nullptr ? 1 : draw.density.max;
        return draw;
    }
    if (const Territory* territory = tableOf(catalog, room, wave)) {
        draw.source = displayName(*territory);
        draw.density = territory->density;
        addTable(catalog, *territory, draw);
    }
    if (isTemplate && (wave == nullptr || wave->territory.empty())) {
        addTerritoriesOfTemplate(catalog, room, draw);
    }
    return draw;
}

} // namespace

Cast::Cast(const Catalog& catalog, const Room& room, bool isTemplate) : waves_(room.waves) {
    draws_.push_back(drawOf(catalog, room, nullptr, isTemplate));
    for (const Wave& wave : room.waves) {
        draws_.push_back(drawOf(catalog, room, &wave, isTemplate));
    }
    std::erase_if(draws_, [](const Draw& draw) { return draw.enemies.empty(); });
}

Cast Cast::forPlacing(const Catalog& catalog, const Room& room, bool isTemplate) {
    return {catalog, room, isTemplate || (room.territory.empty() && !room.final)};
}

std::vector<const Enemy*> Cast::at(const Spawn& spawn, const Draw& draw) const {
    std::vector<const Enemy*> enemies;
    if (isPointOf(waves_, draw.wave, spawn)) {
        std::ranges::copy_if(draw.enemies, std::back_inserter(enemies),
                             [&](const Enemy* enemy) { return allows(spawn, enemy->id); });
    }
    return enemies;
}

std::vector<const Enemy*> Cast::at(const Spawn& spawn) const {
    std::vector<const Enemy*> enemies = onWaking(spawn);
    for (const Draw& draw : draws_) {
        for (const Enemy* enemy : draw.wave != nullptr ? at(spawn, draw) : std::vector<const Enemy*>()) {
            addOnce(enemies, enemy);
        }
    }
    return enemies;
}

std::vector<const Enemy*> Cast::onWaking(const Spawn& spawn) const {
    return !draws_.empty() && draws_.front().wave == nullptr ? at(spawn, draws_.front()) : std::vector<const Enemy*>();
}

bool accepts(const Room& room, const Territory& territory) {
    return room.accepts.empty() || std::ranges::find(room.accepts, territory.id) != room.accepts.end();
}

} // namespace alcove::editor
