#include "sight/line_search.hpp"
#include "sight/plain_view.hpp"
#include "sight/space/space_sight.hpp"
#include "sight/tolerances.hpp"
#include "sight/viewpoints.hpp"

#include <alcove/sight.hpp>

namespace alcove {
namespace {

/// Whether the room's own doors, start and triangles leave the plan a chance to decide.
bool mayBeFlat(const LevelIndex& index, const Room& room) {
    const Level& level = index.level();
    return sight::hasOneEyeHeight(level.camera) &&
           std::ranges::all_of(room.doors, [&](const Door& door) { return elevationOf(room, door) == 0; }) &&
           (!holdsStart(level, room) || startOf(level)->z == 0) &&
           (index.structures().empty() || !sight::hasTrianglesOver(index, sightBounds(level, room)));
}

/// `RoomSight` where all stands at z = 0.
struct PlanSight {
    PlanSight(const LevelIndex& levelIndex, const Room& room)
        : index(levelIndex), entries(sight::viewpointsOf(index, room)) {
        const Level& level = index.level();
        common.eyeHeight = cameraHeight(level.camera);
        common.reach = sightReach(level.camera, level.fog);
        if (level.camera.rig == Rig::TopDown) {
            common.frustum = &frustum.emplace(level.camera, level.camera.heading, -level.camera.pitch);
            // The eyes are elsewhere, but what stands in the doorways matters.
            gathered = boundsOf(room.outline).grown(level.player.radius);
        }
        for (const sight::Viewpoints& entry : entries) {
            for (const Polygon& area : entry.areas) {
                gathered.add(boundsOf(area));
            }
        }
        gathered.add(boundsOf(room.outline));
        gather();
    }

    void gather() { scene.gather(index, gathered.grown(2 * sight::closedGap)); }

    void setBody(const Body& body) {
        common.body = body;
        const Box bounds = Box::around(body.at, body.radius);
        if (!gathered.contains(bounds.min) || !gathered.contains(bounds.max)) {
            gathered.add(bounds.grown(body.radius));
            gather();
        }
    }

    sight::Query queryFrom(std::span<const Vec2> eyes, const sight::Wedge* wedge) const {
        sight::Query query = common;
        query.eyes = eyes;
        query.wedge = wedge;
        return query;
    }

    std::optional<sight::Sighting> searchFrom(std::span<const Vec2> eyes, const sight::Wedge* wedge) {
        return search.run(scene, queryFrom(eyes, wedge));
    }

    /// A line ahead that needs no search, from any entry whose areas hold only real eyes.
    std::optional<SightLine> plainLine() const {
        for (const sight::Viewpoints& entry : entries) {
            if (entry.areas.empty() || !entry.cameras.empty()) {
                continue;
            }
            const sight::Query query = queryFrom(entry.areas.front(), entry.ahead ? &*entry.ahead : nullptr);
            if (const auto sighting = sight::plainSighting(scene, query)) {
                return SightLine{entry.door, sighting->eye, sighting->target, true};
            }
        }
        return std::nullopt;
    }

    std::optional<sight::Sighting> searchAreas(const sight::Viewpoints& entry, const sight::Wedge* wedge) {
        std::optional<sight::Sighting> found;
        for (const Polygon& area : entry.areas) {
            if (const auto sighting = searchFrom(area, wedge)) {
                found = sighting;
                if (sighting->proven) {
                    break;
                }
            }
        }
        return found;
    }

    /// A line from an area that holds more than the real eyes is only a doubt, until a real camera confirms it.
    sight::Sighting confirm(const sight::Viewpoints& entry, const sight::Wedge* wedge, const sight::Sighting& found) {
        for (const Vec2 camera : entry.cameras) {
            if (const auto sighting = searchFrom(sight::speckAt(camera), wedge); sighting && sighting->proven) {
                return *sighting;
            }
        }
        return {found.eye, found.target, false};
    }

    /// The first proven line from any entry, or else a doubtful one: among the lines ahead, or among the rest.
    std::optional<SightLine> firstLine(bool ahead) {
        std::optional<SightLine> doubtful;
        for (const sight::Viewpoints& entry : entries) {
            const sight::Wedge* wedge = ahead && entry.ahead ? &*entry.ahead : nullptr;
            auto sighting = ahead || entry.ahead ? searchAreas(entry, wedge) : std::nullopt;
            if (!sighting) {
                continue;
            }
            sighting = entry.cameras.empty() ? sighting : confirm(entry, wedge, *sighting);
            const SightLine line{entry.door, sighting->eye, sighting->target, ahead, sighting->proven};
            if (line.proven) {
                return line;
            }
            doubtful = doubtful.value_or(line);
        }
        return doubtful;
    }

    std::optional<SightLine> worstLine() {
        if (const std::optional<SightLine> plain = plainLine()) {
            return plain;
        }
        const std::optional<SightLine> ahead = firstLine(true);
        return ahead ? ahead : firstLine(false);
    }

    std::optional<SightLine> anyLine() {
        if (const std::optional<SightLine> plain = plainLine()) {
            return plain;
        }
        for (const sight::Viewpoints& entry : entries) {
            if (const auto found = searchAreas(entry, nullptr)) {
                return SightLine{entry.door, found->eye, found->target, false, found->proven && entry.cameras.empty()};
            }
        }
        return std::nullopt;
    }

    const LevelIndex& index;
    std::vector<sight::Viewpoints> entries;
    std::optional<Frustum> frustum;
    sight::Query common;
    Box gathered;
    sight::Scene scene;
    sight::LineSearch search;
};

} // namespace

struct RoomSight::State {
    State(const LevelIndex& levelIndex, const Room& judged) : index(levelIndex), room(judged) {
        if (mayBeFlat(index, room)) {
            plan = std::make_unique<PlanSight>(index, room);
        }
    }

    bool takesOnPlan(const Body& body) const {
        if (plan == nullptr || body.elevation != 0) {
            return false;
        }
        plan->setBody(body);
        return plan->scene.flat;
    }

    sight::SpaceSight& inSpace() {
        if (space == nullptr) {
            space = std::make_unique<sight::SpaceSight>(index, room);
        }
        return *space;
    }

    const LevelIndex& index;
    const Room& room;
    std::unique_ptr<PlanSight> plan;
    std::unique_ptr<sight::SpaceSight> space;
};

RoomSight::RoomSight(const LevelIndex& index, const Room& room) : state_(std::make_unique<State>(index, room)) {}
RoomSight::RoomSight(RoomSight&&) noexcept = default;
RoomSight& RoomSight::operator=(RoomSight&&) noexcept = default;
RoomSight::~RoomSight() = default;

std::optional<SightLine> RoomSight::worstLine(const Body& body) {
    return state_->takesOnPlan(body) ? state_->plan->worstLine() : state_->inSpace().worstLine(body);
}

bool RoomSight::isHidden(const Body& body) {
    return !anyLine(body);
}

std::optional<SightLine> RoomSight::anyLine(const Body& body) {
    return state_->takesOnPlan(body) ? state_->plan->anyLine() : state_->inSpace().anyLine(body);
}

} // namespace alcove
