#include "analysis/checks/template_grid.hpp"

#include "analysis/placement/clearance.hpp"
#include "document/derive.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {
namespace {

TemplateFit fitOf(const LevelIndex& index, RoomSight& sight, const Territory& territory) {
    TemplateFit fit{.territory = territory.id};
    const Room& room = index.level().rooms.front();
    for (const Spawn& spawn : room.spawns) {
        const std::vector<const Enemy*> enemies = enemiesFor(index.level().catalog, territory, spawn);
        const auto staysHidden = [&](const Enemy* enemy) {
            const Body body = bodyOn(room, spawn, *enemy);
            return index.hasRoomFor({body.at, body.radius - touching, body.height - touching, body.elevation}) &&
                   sight.isHidden(body);
        };
        fit.points += enemies.empty() ? 0 : 1;
        fit.hidden += !enemies.empty() && std::ranges::all_of(enemies, staysHidden) ? 1 : 0;
    }
    if (fit.hidden < territory.density.min) {
        fit.verdict = TemplateFit::Verdict::BelowMinimum;
    } else if (fit.hidden < territory.density.max) {
        fit.verdict = TemplateFit::Verdict::BelowMaximum;
    }
    return fit;
}

} // namespace

std::vector<TemplateFit> templateGrid(const Level& level) {
    std::vector<TemplateFit> grid;
    for (const RoomTemplate& source : level.catalog.templates) {
        const LevelIndex index(templateLevel(level, source));
        RoomSight sight(index, index.level().rooms.front());
        for (const Territory& territory : level.catalog.territories) {
            if (territory.kind == TerritoryKind::Combat) {
                grid.push_back(fitOf(index, sight, territory));
                grid.back().roomTemplate = source.id;
            }
        }
    }
    return grid;
}

} // namespace alcove::editor
