#include "document/edits/heights.hpp"

#include "base/regions.hpp"
#include "document/edits/objects.hpp"
#include "document/fixtures.hpp"
#include "document/ground.hpp"

namespace alcove::editor {
namespace {

constexpr double lowestDoorway = 1.5;
constexpr double sliverOfFloor = 0.05;

/// The rooms of other storeys that share some of the room's plan.
std::vector<const Room*> stackedWith(const LevelIndex& index, const Room& room) {
    std::vector<const Room*> stacked;
    index.forEachRoom(boundsOf(room.outline), [&](const Room& other) {
        if (other.id != room.id && !onOneStorey(other.elevation, room.elevation) &&
            areaOf(intersect(regionOf(room.outline), regionOf(other.outline))) > sliverOfFloor) {
            stacked.push_back(&other);
        }
    });
    return stacked;
}

/// Calls `visit(z, structure)` for each solid face over or under the point that looks up.
template <class Visit>
void forEachFloorAt(const LevelIndex& index, Vec2 at, Visit visit) {
    const Box3 all = index.structures().bounds();
    const Vec3 top = atHeight(at, all.max.z + 1);
    const Vec3 bottom = atHeight(at, all.min.z - 1);
    index.structures().forEach({bottom, top}, [&](const Triangle& face, const Structure& structure) {
        const Vec3 normal = face.areaNormal();
        if (structure.blocksMovement && normal.z > length(normal.plan()) / 2) {
            if (const auto share = crossing(top, bottom, face)) {
                visit(tidy(lerp(top, bottom, *share).z), structure);
            }
        }
    });
}

bool liesOnPlacedFloor(const LevelIndex& index, const Room& room) {
    constexpr double unevenness = 0.5;
    const Vec2 middle = interiorPoint(room.outline);
    return std::ranges::all_of(room.outline, [&](Vec2 corner) {
        bool found = false;
        forEachFloorAt(index, lerp(corner, middle, 0.2), [&](double z, const Structure& structure) {
            found = found || (structure.source == StructureSource::Authored && structure.id != groundStructureId &&
                              std::abs(z - room.elevation) < unevenness);
        });
        return found;
    });
}

} // namespace

bool opensAt(const Room& room, double z) {
    return onOneStorey(room.elevation, z) ||
           (z > room.elevation &&
            z + lowestDoorway <= room.elevation + room.wallHeight.value_or(room.height.value_or(0)));
}

void setStartElevation(Level& level, double z) {
    // Left out, it would follow whichever room is later drawn under the start.
    level.player.elevation.reset();
    if (z = tidy(z); z != 0 || startOf(level).value_or(Vec3()).z != 0) {
        level.player.elevation = z;
    }
}

const Room* roomAround(const LevelIndex& index, Vec3 feet) {
    const Room* around = index.roomHolding(feet);
    index.forEachRoom({feet.plan(), feet.plan()},
                      [&](const Room& room) { around = isInPit(room, feet) ? &room : around; });
    return around;
}

const Room* roomOnStorey(const LevelIndex& index, Vec3 point) {
    const auto rank = [&](const Room& room) {
        constexpr double halfStorey = 1.2;
        return std::tuple(std::abs(room.elevation - point.z) > halfStorey, std::abs(signedArea(room.outline)),
                          std::string_view(room.id));
    };
    const Room* best = nullptr;
    index.forEachRoom({point.plan(), point.plan()}, [&](const Room& room) {
        const bool reaches = isDrawn(room) ? onOneStorey(room.elevation, point.z) : opensAt(room, point.z);
        if (reaches && contains(room.outline, point.plan()) && (best == nullptr || rank(room) < rank(*best))) {
            best = &room;
        }
    });
    return best;
}

double floorIn(const LevelIndex& index, const Room* room, Vec3 near) {
    const bool isBuilt = room != nullptr && isDrawn(*room);
    const double usual = isBuilt ? room->elevation : near.z;
    std::optional<double> floor;
    if (index.level().ground && usual >= 0 && onOneStorey(usual, 0)) {
        floor = isBuilt || index.structures().empty() ? usual : 0;
    }
    forEachFloorAt(index, near.plan(), [&](double z, const Structure& structure) {
        const bool isOwn = room != nullptr && structure.room == room->id;
        if (structure.source == StructureSource::Room ? isOwn : onOneStorey(z, usual)) {
            floor = std::max(z, floor.value_or(z));
        }
    });
    return floor.value_or(usual);
}

std::optional<double> elevationOf(const Level& level, const Locator& locator, const ObjectRef& object) {
    if (object.kind == ObjectKind::Start) {
        const auto start = startOf(level);
        return start ? std::optional(start->z) : std::nullopt;
    }
    if (const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(level, object.id) : nullptr) {
        const Room* room = locator.room(level, wall->room);
        return wall->elevation.value_or(room != nullptr ? room->elevation : 0);
    }
    if (const Structure* placed =
            object.kind == ObjectKind::Structure ? locator.structure(level, object.id) : nullptr) {
        const Box3 box = locator.boundsOf(level, *placed);
        return tidy(box.empty() ? placed->transform.origin().z : box.min.z);
    }
    if (const Piece* piece = object.kind == ObjectKind::Piece ? locator.piece(level, object.id) : nullptr) {
        return piece->at.z;
    }
    const Room* room = locator.room(level, object.kind == ObjectKind::Room ? object.id : object.room);
    if (room == nullptr || object.kind == ObjectKind::Room) {
        return room != nullptr ? std::optional(room->elevation) : std::nullopt;
    }
    std::optional<double> z;
    withContent(*room, object, [&](const auto& item) { z = elevationOf(*room, item); });
    if (const Door* door = object.kind == ObjectKind::Door ? findById(room->doors, object.id) : nullptr) {
        z = elevationOf(*room, *door);
    } else if (const auto* window = object.kind == ObjectKind::Window ? findById(room->windows, object.id) : nullptr) {
        z = tidy(room->elevation + window->sill);
    }
    return z;
}

void fitToStorey(Level& level, const LevelIndex& index, const Locator& locator, const std::string& room) {
    const Room fitted = *locator.room(level, room);
    std::optional<double> toNextFloor;
    for (const Room* other : stackedWith(index, fitted)) {
        const Room* now = locator.room(level, other->id);
        const double rise = now != nullptr ? tidy(now->elevation - fitted.elevation) : 0;
        if (rise > 0) {
            toNextFloor = std::min(rise, toNextFloor.value_or(rise));
        } else if (rise < 0 && !now->height && !now->instance) {
            locator.editRoom(level, other->id)->height = other->wallHeight.value_or(-rise);
        }
    }
    if (fitted.instance) {
        return;
    }
    if (!fitted.height && (toNextFloor || fitted.elevation != 0)) {
        locator.editRoom(level, room)->height = fitted.wallHeight.value_or(toNextFloor.value_or(Wall().height));
    }
    const bool needsFloor = level.ground ? fitted.elevation != 0 : fitted.wallHeight.has_value();
    if (needsFloor && !fitted.floor && !liesOnPlacedFloor(index, fitted)) {
        locator.editRoom(level, room)->floor = true;
    }
}

void fitBetweenStoreys(Room& room, const LevelIndex& index) {
    double height = room.wallHeight.value_or(Wall().height);
    bool isGallery = false;
    for (const Room* other : stackedWith(index, room)) {
        if (other->elevation > room.elevation) {
            height = std::min(height, tidy(other->elevation - room.elevation));
            room.ceiling = true;
        } else if (other->wallHeight && opensAt(*other, room.elevation)) {
            isGallery = isGallery || areaOf(subtract(regionOf(room.outline), regionOf(other->outline))) < sliverOfFloor;
        }
    }
    if (room.elevation < 0 && !onOneStorey(room.elevation, 0)) {
        height = std::min(height, -room.elevation);
        room.ceiling = true;
    }
    room.wallHeight = isGallery ? std::nullopt : std::optional(height);
    room.floor = isGallery;
}

} // namespace alcove::editor
