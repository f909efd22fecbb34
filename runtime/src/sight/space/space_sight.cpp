#include "sight/space/space_sight.hpp"

#include "sight/boom.hpp"
#include "sight/tolerances.hpp"
#include "sight/viewpoints.hpp"

#include <alcove/angles.hpp>

namespace alcove::sight {
namespace {

/// A line too short for anything to stop, from an eye that is in the body.
Sighting lineWithin(Vec3 eye, const SpaceQuery& query) {
    Vec3 forward = query.frustum != nullptr ? query.frustum->forward : Vec3{1, 0, 0};
    if (query.wedge != nullptr) {
        forward = atHeight(normalized(query.wedge->right + query.wedge->left), 0);
    }
    return {eye, eye + forward * (spaceSkin / 2)};
}

/// A line to the body's head, `turn` degrees round from its near side. Most visible bodies are settled by one.
/// Failing proves nothing.
std::optional<Sighting> plainLineFrom(Vec3 eye, Blockers& blockers, const SpaceQuery& query, double turn = 0) {
    const Body& body = query.body;
    const Vec2 toEye = eye.plan() - body.at;
    const Vec2 skin = body.at + rotated(normalized(toEye), turn) * std::min(body.radius * 0.99, length(toEye) / 2);
    const Vec3 target = atHeight(skin, body.elevation + body.height * 0.9);
    return query.counts(eye, target) && blockers.isClear(eye, target) ? std::optional(Sighting{eye, target})
                                                                      : std::nullopt;
}

/// The camera of a player on those feet whose eyes are that high.
Vec3 cameraOver(const LevelIndex& index, Vec3 feet, double yaw, double eyeHeight) {
    const CameraSettings& camera = index.level().camera;
    return placeCamera(index, feet.plan(), yaw, 0, stanceOn(camera, feet.z, eyeHeight)).eye;
}

} // namespace

void PointSight::warmUp() {
    eye_.assign({});
    search_.warmUp();
}

std::optional<Sighting> PointSight::lineFrom(Vec3 eye, Blockers& blockers, SpaceQuery query) {
    const Body& body = query.body;
    const BodyPatch shape = BodyPatch::whole(body, {1, 0});
    const double height = eye.z - body.elevation;
    if (distance(eye.plan(), body.at) <= shape.radii.high && height >= shape.heights.low &&
        height <= shape.heights.high) {
        return lineWithin(eye, query);
    }
    if (const auto plain = plainLineFrom(eye, blockers, query)) {
        return plain;
    }
    eye_.assign(eye);
    query.eyes = &eye_;
    return search_.run(blockers, query);
}

SpaceSight::SpaceSight(const LevelIndex& index, const Room& room) : index_(index), gathered_(boundsOf(room.outline)) {
    const Level& level = index.level();
    if (level.camera.rig == Rig::TopDown) {
        frustum_.emplace(level.camera, level.camera.heading, -level.camera.pitch);
    }
    entries_.reserve(room.doors.size() + 1);
    if (holdsStart(level, room)) {
        addEntry(Doorway(level));
    }
    for (const Door& door : room.doors) {
        if (door.isWayIn()) {
            addEntry(Doorway(level, room, door));
        }
    }
    gather();
}

void SpaceSight::gather() {
    surfaces_.gather(index_, gathered_.grown(2 * closedGap));
    shared_.reset(surfaces_, gathered_);
}

void SpaceSight::addEntry(const Doorway& doorway) {
    const CameraSettings& camera = index_.level().camera;
    Box bounds = boundsOf(doorway.outline());
    gathered_.add(bounds);
    if (camera.rig == Rig::ThirdPerson) {
        bounds = bounds.grown(boomOvershoot * boomReach(camera));
    } else if (camera.rig == Rig::TopDown) {
        const Vec2 shift = placeCamera(index_, {}, 0).eye.plan();
        bounds = {bounds.min + shift, bounds.max + shift};
    }
    gathered_.add(bounds);
    entries_.push_back({doorway, wedgeAhead(camera, doorway.door(), doorway.inward()), bounds});
}

void SpaceSight::setBody(const Body& body) {
    body_ = body;
    const Box bounds = Box::around(body.at, 1.5 * body.radius);
    if (!gathered_.contains(bounds.min) || !gathered_.contains(bounds.max)) {
        gathered_.add(bounds.grown(body.radius));
        gather();
    }
}

bool SpaceSight::isInReach(const Entry& entry) const {
    const Vec2 nearest{std::clamp(body_.at.x, entry.bounds.min.x, entry.bounds.max.x),
                       std::clamp(body_.at.y, entry.bounds.min.y, entry.bounds.max.y)};
    const Level& level = index_.level();
    return distance(nearest, body_.at) <= sightReach(level.camera, level.fog) + body_.radius + closedGap;
}

SpaceQuery SpaceSight::queryFor(const Entry& entry, bool ahead) const {
    return {.eyes = &entry.eyes,
            .body = body_,
            .reach = sightReach(index_.level().camera, index_.level().fog),
            .wedge = ahead && entry.ahead ? &*entry.ahead : nullptr,
            .frustum = frustum_ ? &*frustum_ : nullptr};
}

std::optional<Sighting> SpaceSight::plainLine(Entry& entry, bool ahead) {
    if (!isInReach(entry)) {
        return std::nullopt;
    }
    if (!entry.middleEye) {
        entry.middleEye = eyesAt(entry.doorway, std::array{Vec2{0.5, 0.5}});
    }
    return entry.middleEye->empty() ? std::nullopt
                                    : plainLineFrom(entry.middleEye->front(), shared_, queryFor(entry, ahead));
}

/// What the middle of a doorway does not see, one of its corners usually does if anything does.
std::optional<Sighting> SpaceSight::cornerLine(Entry& entry, bool ahead) {
    constexpr std::array corners{Vec2{0.01, 0.99}, Vec2{0.99, 0.99}, Vec2{0.01, 0.01}, Vec2{0.99, 0.01}};
    if (!isInReach(entry) || entry.doorway.door() == nullptr) {
        return std::nullopt;
    }
    if (!entry.cornerEyes) {
        entry.cornerEyes = eyesAt(entry.doorway, corners);
    }
    const SpaceQuery query = queryFor(entry, ahead);
    for (const Vec3 eye : *entry.cornerEyes) {
        for (const double turn : {-85, 85}) {
            if (const auto sighting = plainLineFrom(eye, shared_, query, turn)) {
                return sighting;
            }
        }
    }
    return std::nullopt;
}

std::vector<Vec3> SpaceSight::eyesAt(const Doorway& doorway, std::span<const Vec2> shares) const {
    std::vector<Vec3> eyes;
    for (const auto [across, inward] : shares) {
        if (const auto feet = standIn(surfaces_, doorway, across, inward)) {
            eyes.push_back(cameraOver(index_, *feet, headingOf(doorway.inward()), index_.level().camera.eyeHeight));
        }
    }
    return eyes;
}

std::optional<Sighting> SpaceSight::search(Entry& entry, bool ahead, Blockers& blockers) {
    if (!isInReach(entry)) {
        return std::nullopt;
    }
    if (!entry.volume) {
        entry.volume = eyeVolumeOf(surfaces_, entry.doorway);
        entry.eyes = entry.volume->surface(entry.doorway.inward());
    }
    if (entry.eyes.empty()) {
        return std::nullopt;
    }
    const SpaceQuery query = queryFor(entry, ahead);
    const std::optional<Vec3> inside = entry.volume->eyeInside(body_, entry.eyes);
    return inside ? lineWithin(*inside, query) : search_.run(blockers, query);
}

std::vector<Vec3> SpaceSight::camerasOf(const Doorway& doorway) const {
    constexpr double yawStep = 15;
    const CameraSettings& camera = index_.level().camera;
    const double range = doorway.door() != nullptr ? std::min(camera.yawRange, 360.0) : 360;
    const int steps = camera.rig == Rig::ThirdPerson ? static_cast<int>(std::ceil(range / 2 / yawStep)) : 0;
    const auto [low, high] = camera.eyeHeights();
    std::vector<Vec3> cameras;
    for (int place = 0; place < (doorway.door() != nullptr ? 9 : 1); ++place) {
        const int row = place / 3;
        const int column = place % 3;
        const auto feet = standIn(surfaces_, doorway, 0.005 + 0.495 * column, 0.005 + 0.495 * row);
        if (!feet) {
            continue;
        }
        const auto ceiling =
            index_.structures().firstHit(*feet + Vec3{0, 0, low}, *feet + Vec3{0, 0, high}, Blocking::Movement);
        for (int step = -steps; step <= steps; ++step) {
            const double yaw = headingOf(doorway.inward()) + std::clamp(step * yawStep, -range / 2, range / 2);
            cameras.push_back(cameraOver(index_, *feet, yaw, low));
            if (high > low) {
                cameras.push_back(cameraOver(index_, *feet, yaw, ceiling ? ceiling->at.z - feet->z - 0.01 : high));
            }
        }
    }
    return cameras;
}

/// A line from a volume that holds more than the real eyes is only a doubt, until a real camera confirms it.
std::optional<Sighting> SpaceSight::confirm(Entry& entry, bool ahead, Vec3 near) {
    if (!entry.cameras) {
        entry.cameras = camerasOf(entry.doorway);
    }
    std::vector<Vec3> cameras = *entry.cameras;
    std::ranges::sort(cameras, {},
                      [&](Vec3 camera) { return std::pair(lengthSquared(camera - near), orderOf(camera)); });
    SpaceQuery query = queryFor(entry, ahead);
    query.mostSteps = 200; // Another camera is more likely to settle it than a long search is.
    for (const Vec3 camera : cameras) {
        if (const auto sighting = pointSight_.lineFrom(camera, fresh_, query); sighting && sighting->proven) {
            return sighting;
        }
    }
    return std::nullopt;
}

/// Searches with no polygons from earlier bodies, so that the line does not depend on which those were.
std::optional<SightLine> SpaceSight::lineFrom(Entry& entry, bool ahead) {
    Box between = entry.bounds;
    between.add(Box::around(body_.at, 1.5 * body_.radius));
    fresh_.reset(surfaces_, between);
    std::optional<Sighting> sighting = plainLine(entry, ahead);
    sighting = sighting ? sighting : cornerLine(entry, ahead);
    if (!sighting) {
        sighting = search(entry, ahead, fresh_);
        if (sighting && !entry.volume->exact) {
            sighting = confirm(entry, ahead, sighting->eye).value_or(Sighting{sighting->eye, sighting->target, false});
        }
    }
    if (!sighting) {
        return std::nullopt;
    }
    return SightLine{entry.doorway.door(), sighting->eye, sighting->target, ahead, sighting->proven};
}

std::optional<SightLine> SpaceSight::worstLine(const Body& body) {
    setBody(body);
    for (Entry& entry : entries_) {
        if (const auto plain = plainLine(entry, true)) {
            return SightLine{entry.doorway.door(), plain->eye, plain->target, true};
        }
    }
    std::optional<SightLine> worst;
    const auto consider = [&](Entry& entry, bool ahead) {
        if (worst && rankOf(*worst) >= rankOf({.ahead = ahead})) {
            return;
        }
        const std::optional<SightLine> line = lineFrom(entry, ahead);
        worst = line && (!worst || rankOf(*line) > rankOf(*worst)) ? line : worst;
    };
    std::vector<Entry*> seeing;
    for (Entry& entry : entries_) {
        if (worst && worst->proven) {
            return worst;
        }
        if (plainLine(entry, false) || cornerLine(entry, false) || search(entry, false, shared_)) {
            seeing.push_back(&entry);
            consider(entry, true);
        }
    }
    for (Entry* entry : seeing) {
        consider(*entry, false);
    }
    return worst;
}

std::optional<SightLine> SpaceSight::anyLine(const Body& body) {
    setBody(body);
    for (Entry& entry : entries_) {
        if (const auto plain = plainLine(entry, false)) {
            return SightLine{entry.doorway.door(), plain->eye, plain->target};
        }
    }
    for (Entry& entry : entries_) {
        if (const auto found = search(entry, false, shared_)) {
            return SightLine{entry.doorway.door(), found->eye, found->target, false,
                             found->proven && entry.volume->exact};
        }
    }
    return std::nullopt;
}

} // namespace alcove::sight
