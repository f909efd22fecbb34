// An uneven storey has no one height to cut at, so each face is judged against the floor of the room that it lies in or
// beside. Steep faces are cut at chest height above that. Faces that look up are floor, unless they roof over another.
// An edge that no two floor faces share is probed with a short ray, which tells a seam from a step or a drop.

#include "analysis/storey_plan.hpp"

#include <alcove/angles.hpp>

#include <map>

namespace alcove::editor {
namespace {

constexpr double chestHeight = 1.21; // Off the round heights at which kits are jointed.

Vec3 centreOf(const Triangle& face) {
    return (face.a + face.b + face.c) / 3;
}

std::array<std::pair<Vec3, Vec3>, 3> sidesOf(const Triangle& face) {
    return {{{face.a, face.b}, {face.b, face.c}, {face.c, face.a}}};
}

Vec3 whereAtHeight(Vec3 from, Vec3 to, double z) {
    return lerp(from, to, (z - from.z) / (to.z - from.z));
}

/// The part of a convex face on which `sign * z` is at most `sign * limit`.
std::vector<Vec3> clippedAt(const std::vector<Vec3>& corners, double limit, double sign) {
    std::vector<Vec3> kept;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec3 from = corners[index];
        const Vec3 to = corners[(index + 1) % corners.size()];
        const bool isKept = sign * from.z <= sign * limit;
        if (isKept) {
            kept.push_back(from);
        }
        if (isKept != (sign * to.z <= sign * limit)) {
            kept.push_back(whereAtHeight(from, to, limit));
        }
    }
    return kept;
}

class StoreyCutter {
public:
    StoreyCutter(const LevelIndex& index, const Storey& storey)
        : index_(index), storey_(storey), steepest_(directionOf(index.level().player.maxSlope).x),
          roomsAreAll_(!index.level().ground && !index.level().rooms.empty()) {}

    void add(const PlacedMesh& placed) {
        const Structure& structure = *placed.structure;
        if (!structure.blocksMovement && !structure.blocksSight) {
            return;
        }
        for (std::size_t number = 0; number < placed.mesh->shape.triangles.size(); ++number) {
            const Triangle face = structure.transform.triangle(placed.mesh->shape.triangle(number));
            const Box3 box = face.bounds();
            const Vec3 normal = face.areaNormal();
            if (box.max.z < storey_.low || box.min.z > storey_.high + chestHeight || !(lengthSquared(normal) > 0)) {
                continue;
            }
            if (const double upward = normalized(normal).z; std::abs(upward) < steepest_) {
                addCut(face, structure.blocksSight ? plan_.walls : plan_.screens);
            } else if (upward > 0 && structure.blocksMovement) {
                addFloor(face);
            }
        }
    }

    StoreyPlan finish() {
        std::ranges::sort(plan_.floors, {}, [](const Triangle& face) { return centreOf(face).z; });
        for (const auto& [ends, side] : sides_) {
            addEdge(side.first, side.second);
        }
        for (const Triangle& face : plan_.floors) {
            plan_.bounds.add(face.bounds().plan());
        }
        return std::move(plan_);
    }

private:
    using Millimetres = std::array<long long, 3>;

    static Millimetres keyOf(Vec3 point) {
        return {std::llround(point.x * 1000), std::llround(point.y * 1000), std::llround(point.z * 1000)};
    }

    double floorNear(Vec2 point) const {
        constexpr double reach = 2;
        std::pair nearest(reach, storey_.elevation);
        index_.forEachRoom(Box::around(point, reach), [&](const Room& room) {
            if (storey_.holds(room)) {
                const double gap = contains(room.outline, point) ? 0 : distanceToOutline(room.outline, point);
                nearest = std::min(nearest, {gap, room.elevation});
            }
        });
        return nearest.second;
    }

    /// An imported room's outline may stop a little short of its walls, hence the look ahead.
    bool facesARoom(const Segment& cut, Vec2 front, double floor) const {
        constexpr double ahead = 0.7;
        constexpr double slack = 0.35;
        bool faces = !roomsAreAll_;
        for (const double share : {0.5, 0.1, 0.9}) {
            const Vec2 probe = lerp(cut.a, cut.b, share) + front * ahead;
            index_.forEachRoom(Box::around(probe, slack), [&](const Room& room) {
                faces = faces || ((storey_.holds(room) || (room.height && holdsFeet(room, floor))) &&
                                  (contains(room.outline, probe) || distanceToOutline(room.outline, probe) < slack));
            });
        }
        return faces;
    }

    void addCut(const Triangle& face, std::vector<Segment>& cuts) {
        const double z = floorNear(centreOf(face).plan()) + chestHeight;
        std::array<Vec2, 2> ends;
        std::size_t count = 0;
        for (const auto& [from, to] : sidesOf(face)) {
            if ((from.z < z) != (to.z < z)) {
                ends[count++] = whereAtHeight(from, to, z).plan();
            }
        }
        if (count == 2 && ends[0] != ends[1]) {
            const Segment cut{ends[0], ends[1]};
            (facesARoom(cut, normalized(face.areaNormal().plan()), z - chestHeight) ? cuts : plan_.masses)
                .push_back(cut);
            plan_.bounds.add(boundsOf(cut));
        }
    }

    /// Whether there is open space between the point and the storey's floor, as under a roof and not inside a stair.
    bool isOverhead(Vec3 point, double floor) const {
        constexpr double skin = 0.01;
        const auto below = index_.structures().firstHit(point - Vec3{0, 0, skin}, atHeight(point.plan(), floor + 0.5),
                                                        Blocking::Movement);
        return below.has_value() || point.z > floor + 2 * chestHeight;
    }

    void addFloor(const Triangle& face) {
        const Vec3 centre = centreOf(face);
        const double floor = floorNear(centre.plan());
        const bool isHigh = face.bounds().min.z > floor + chestHeight;
        if (isHigh && isOverhead(centre, floor)) {
            return;
        }
        const auto part = clippedAt(clippedAt({face.a, face.b, face.c}, storey_.high, 1), storey_.low, -1);
        for (std::size_t last = 2; last < part.size(); ++last) {
            plan_.floors.push_back({part[0], part[last - 1], part[last]});
        }
        for (std::size_t corner = 0; corner < part.size(); ++corner) {
            const Vec3 from = part[corner];
            const Vec3 to = part[(corner + 1) % part.size()];
            if (sides_.erase({keyOf(to), keyOf(from)}) == 0) {
                sides_[{keyOf(from), keyOf(to)}] = {from, to};
            }
        }
    }

    void addEdge(Vec3 from, Vec3 to) {
        constexpr double beyond = 0.02;
        constexpr double seam = 0.04;
        const Segment edge{from.plan(), to.plan()};
        if (edge.length() < beyond) {
            return;
        }
        const double step = index_.level().player.stepHeight;
        const Vec3 probe = lerp(from, to, 0.5) - atHeight(leftOf(normalized(edge.b - edge.a)) * beyond, 0);
        const auto hit =
            index_.structures().firstHit(probe + Vec3{0, 0, step}, probe - Vec3{0, 0, step}, Blocking::Movement);
        const bool meetsGround = index_.level().ground && probe.z >= 0 && probe.z <= step;
        if (!hit && !meetsGround) {
            (facesARoom(edge, leftOf(normalized(edge.b - edge.a)), probe.z) ? plan_.drops : plan_.masses)
                .push_back(edge);
        } else if (probe.z - (hit ? hit->at.z : 0) > seam) {
            plan_.steps.push_back(edge);
        }
    }

    const LevelIndex& index_;
    Storey storey_;
    double steepest_;  ///< The least z of a floor's unit normal.
    bool roomsAreAll_; ///< There is no ground to walk on outside them.
    StoreyPlan plan_;
    std::map<std::pair<Millimetres, Millimetres>, std::pair<Vec3, Vec3>> sides_; ///< Of floors, and not yet shared.
};

} // namespace

StoreyPlan planOf(const LevelIndex& index, const Storey& storey, const PlacedMesh& placed) {
    StoreyCutter cutter(index, storey);
    cutter.add(placed);
    return cutter.finish();
}

StoreyPlan planOf(const LevelIndex& index, const Storey& storey) {
    StoreyCutter cutter(index, storey);
    for (const PlacedMesh& placed : placedMeshes(index.level())) {
        cutter.add(placed);
    }
    return cutter.finish();
}

} // namespace alcove::editor
