#include "formats/scene/scene_sketch.hpp"

#include "base/rounding.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/words.hpp"

#include <alcove/level_io.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostTriggerTriangles = 2000;
constexpr double usualDoorHeight = 2;

/// What its meshes cover, seen from above, if that is one piece with no holes; or else its box.
Polygon outlineOfTrigger(const SceneCast& cast, const Feature& feature) {
    if (!feature.ground.empty()) {
        return feature.ground.front();
    }
    const SceneNode& node = cast.nodeOf(feature);
    std::vector<Polygon> shadows;
    for (const Affine& placement : node.placements) {
        for (const MeshPart& part : cast.scene().meshes[node.mesh.value()].parts) {
            for (std::size_t index = 0; index < part.shape.triangles.size(); ++index) {
                if (shadows.size() == mostTriggerTriangles) {
                    return feature.footprint;
                }
                const auto [a, b, c] = placement.triangle(part.shape.triangle(index));
                shadows.push_back({a.plan(), b.plan(), c.plan()});
            }
        }
    }
    const Region shadow = regionOf(shadows);
    return shadow.size() == 1 ? shadow.front() : feature.footprint;
}

std::optional<Room> roomOfTrigger(const SceneCast& cast, const Marker& marker) {
    const Feature& feature = *marker.feature;
    Room room{.id = marker.id, .outline = outlineOfTrigger(cast, feature)};
    for (Vec2& corner : room.outline) {
        corner = tidy(corner * cast.scale);
    }
    if (signedArea(room.outline) < 0) {
        std::ranges::reverse(room.outline);
    }
    if (signedArea(room.outline) < 0.01 || findSelfCrossing(room.outline)) {
        cast.report.skipped.push_back(fmt::format("the trigger \"{}\", which encloses no floor", feature.name));
        return std::nullopt;
    }
    const std::string statedId = feature.ground.empty() ? "" : textProperty(feature, "id");
    room.id = statedId.empty() ? "room-" + room.id : statedId;
    room.name = textProperty(feature, "name").empty() ? feature.name : textProperty(feature, "name");
    room.elevation = cast.feetOf(feature).z;
    room.height =
        std::clamp(roundTo(cast.thingOf(feature).bounds.size().z * cast.scale, 1e-4), 1.0, alcove::limits::size);
    room.extras.properties = propertiesOf(&feature);
    return room;
}

/// Along the middle of its box, the long way.
Segment spanOfDoor(const Feature& feature) {
    const Polygon& box = feature.footprint;
    if (feature.span || box.empty()) {
        return feature.span.value_or(Segment{feature.centre, feature.centre});
    }
    const Segment first{edgeOf(box, 3).middle(), edgeOf(box, 1).middle()};
    const Segment second{edgeOf(box, 0).middle(), edgeOf(box, 2).middle()};
    return first.length() >= second.length() ? first : second;
}

} // namespace

std::string textProperty(const Feature& feature, std::string_view name) {
    const Property* property = findProperty(feature.properties, name);
    const auto* text = property != nullptr ? std::get_if<std::string>(&property->value) : nullptr;
    return text != nullptr ? *text : "";
}

std::string kindOfNode(const SceneNode& node) {
    const std::string& name = node.className.empty() ? node.name : node.className;
    const std::size_t last = name.find_last_not_of("0123456789");
    const bool isCopy = last != std::string::npos && last > 0 && name[last] == '.';
    return name.empty() ? "unnamed" : name.substr(0, isCopy ? last : name.size());
}

Vec3 SceneCast::feetOf(const Feature& feature) const {
    const Box3& bounds = thingOf(feature).bounds;
    const double z = bounds.empty() ? nodeOf(feature).transform.origin().z : bounds.min.z;
    return tidy(atHeight(feature.centre, roundTo(z, 1e-5)) * scale);
}

RoomSketch sketchRooms(const SceneCast& cast) {
    RoomSketch sketch;
    for (const Marker& marker : cast.casting.markers(Role::Rooms)) {
        const bool isArea = !marker.feature->footprint.empty() || !marker.feature->ground.empty();
        if (auto room = isArea ? roomOfTrigger(cast, marker) : std::nullopt) {
            sketch.triggers.push_back(std::move(*room));
        }
    }
    const bool namesRooms = statesOutlines(cast);
    for (const Feature* feature : cast.casting.features(Role::Doors)) {
        const Segment span = spanOfDoor(*feature);
        const Box3& bounds = cast.thingOf(*feature).bounds;
        sketch.doors.push_back({{.span = {tidy(span.a * cast.scale), tidy(span.b * cast.scale)},
                                 .extras = {propertiesOf(feature)},
                                 .elevation = cast.feetOf(*feature).z},
                                bounds.empty() ? usualDoorHeight : bounds.size().z * cast.scale,
                                namesRooms ? textProperty(*feature, "room") : ""});
    }
    Whereabouts& whereabouts = sketch.whereabouts;
    if (const auto& starts = cast.casting.features(Role::Start); !starts.empty()) {
        whereabouts.start = cast.feetOf(*starts.front());
    }
    for (const Feature* feature : cast.casting.features(Role::Spawns)) {
        whereabouts.spawns.push_back(cast.feetOf(*feature));
    }
    for (const SceneNode& node : cast.scene().nodes) {
        if (node.isVisited) {
            whereabouts.visited.push_back(node.transform.origin() * cast.scale);
        }
    }
    whereabouts.isComplete = cast.scene().statesRoles && whereabouts.start;
    return sketch;
}

bool statesOutlines(const SceneCast& cast) {
    const auto& triggers = cast.casting.features(Role::Rooms);
    return !triggers.empty() && std::ranges::none_of(triggers, [](const Feature* one) { return one->ground.empty(); });
}

} // namespace alcove::editor::imports
