#include "document/edits/encounters.hpp"
#include "document/territory_color.hpp"
#include "formats/exporting/encounter_text.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/exporting/json_values.hpp"
#include "formats/gltf/glb_builder.hpp"

#include <alcove/angles.hpp>
#include <alcove/json/model.hpp>

#include <map>

namespace alcove::editor {
namespace {

constexpr double torchCandela = 20;
constexpr double sunLux = 3;
constexpr Color greyboxColor{0.62, 0.62, 0.62};

TriangleMesh flatMesh(const Polygon& shape) {
    TriangleMesh mesh;
    for (const auto& [a, b, c] : triangulate(shape)) {
        mesh.add({atHeight(shape[a], 0), atHeight(shape[b], 0), atHeight(shape[c], 0)});
    }
    return mesh;
}

/// Two faces, back to back, so that an engine draws it and collides with it from both sides.
TriangleMesh sheetMesh(const Polygon& points, double height) {
    TriangleMesh mesh;
    const auto addSide = [&](Vec2 from, Vec2 to) {
        mesh.addFace(std::array{atHeight(from, 0), atHeight(to, 0), atHeight(to, height), atHeight(from, height)});
    };
    for (std::size_t index = 1; index < points.size(); ++index) {
        addSide(points[index - 1], points[index]);
        addSide(points[index], points[index - 1]);
    }
    return mesh;
}

bool shears(const Affine& transform) {
    constexpr double rightAngle = 1e-6;
    return std::ranges::any_of(std::array<std::size_t, 3>{0, 1, 2}, [&](std::size_t axis) {
        return std::abs(dot(normalized(transform.axis(axis)), normalized(transform.axis((axis + 1) % 3)))) > rightAngle;
    });
}

/// Vertices are floats, which stay exact only near their node.
Polygon relativeTo(Vec2 origin, Polygon points) {
    for (Vec2& point : points) {
        point -= origin;
    }
    return points;
}

template <class Thing, class WriteMore>
std::string nodeExtras(std::string_view type, const Thing& thing, WriteMore writeMore) {
    return objectText([&](json::Writer& writer) {
        writer.key("type").text(type).key("id").text(thing.id);
        writeMore(writer);
        json::writeExtras(writer, {.properties = thing.extras.properties});
    });
}

class GltfScene {
public:
    explicit GltfScene(const Level& level) : level_(level), elevations_(level) {}

    std::string write() {
        const Lighting& sun = level_.lighting;
        Indices top{glb_.addNode({.name = "Sun",
                                  .facing = sun.sunHeading,
                                  .tilt = sun.sunElevation,
                                  .light = glb_.addLight(sun.sunColor, sun.sunIntensity * sunLux, std::nullopt)})};
        if (const auto start = startOf(level_)) {
            top.push_back(glb_.addNode(
                {.name = "Start", .at = *start, .facing = level_.player.facing, .extras = R"({"type": "start"})"}));
        }
        addGroup(top, "Territories", level_.catalog.territories);
        addGroup(top, "Rooms", level_.rooms);
        addGroup(top, "Walls", level_.walls);
        addGroup(top, "Structures", placedMeshes(level_));
        addGroup(top, "Pieces", level_.pieces);
        const std::string settings = objectText([&](json::Writer& writer) {
            json::writeMembers(writer.key("level").beginObject(), level_,
                               {"territories", "templates", "rooms", "walls", "structures", "meshes", "pieces"},
                               json::versionNeeded(level_));
            writer.end();
        });
        return glb_.finish(glb_.addNode({.name = "Level", .children = top, .extras = settings}));
    }

private:
    using Index = GlbBuilder::Index;
    using Indices = std::vector<Index>;

    template <class Things>
    void addGroup(Indices& parent, const char* name, const Things& things) {
        Indices children;
        for (const auto& thing : things) {
            children.push_back(add(thing));
        }
        if (!children.empty()) {
            parent.push_back(glb_.addNode({.name = name, .children = std::move(children)}));
        }
    }

    Index material(const std::string& name, Color color, double opacity = 1, bool doubleSided = false) {
        const auto found = materials_.find(name);
        return found != materials_.end() ? found->second
                                         : materials_[name] = glb_.addMaterial(name, color, opacity, doubleSided);
    }

    Index add(const Territory& territory) {
        const auto tables = [&](json::Writer& writer) { json::write(writer.key("territory"), territory); };
        return glb_.addNode(
            {.name = "Territory_" + territory.id, .extras = nodeExtras("territory", territory, tables)});
    }

    Index add(const Wall& wall) {
        const std::string name = "Wall_" + wall.id;
        const Polygon points = relativeTo(wall.points.front(), wall.points);
        const TriangleMesh shape = wall.solid && points.size() > 2 ? TriangleMesh::prism(points, 0, wall.height)
                                                                   : sheetMesh(points, wall.height);
        const Index look =
            wall.blocksSight ? material("Wall", greyboxColor) : material("See-through", greyboxColor, 0.4);
        const auto flags = [&](json::Writer& writer) {
            writer.key("blocksSight").boolean(wall.blocksSight).key("blocksMovement").boolean(wall.blocksMovement);
            writer.key("breakable").boolean(wall.breakable);
        };
        return glb_.addNode({.name = name,
                             .at = atHeight(wall.points.front(), elevations_.of(wall)),
                             .mesh = glb_.addMesh(name, shape, look),
                             .extras = nodeExtras("wall", wall, flags)});
    }

    Index add(const PlacedMesh& placed) {
        const Structure& structure = *placed.structure;
        const Index look = material(std::string(structure.blocksSight ? "Structure" : "See-through structure") +
                                        (structure.oneSided ? ", one-sided" : ""),
                                    greyboxColor, structure.blocksSight ? 1 : 0.4, !structure.oneSided);
        const auto flags = [&](json::Writer& writer) {
            writer.key("blocksSight")
                .boolean(structure.blocksSight)
                .key("blocksMovement")
                .boolean(structure.blocksMovement);
            writer.key("oneSided").boolean(structure.oneSided);
        };
        GlbBuilder::Node node{.name = "Structure_" + structure.id, .extras = nodeExtras("structure", structure, flags)};
        if (shears(structure.transform)) {
            TriangleMesh sheared;
            sheared.append(placed.mesh->shape, structure.transform);
            node.mesh = glb_.addMesh(node.name, sheared, look);
            return glb_.addNode(node);
        }
        const auto [shared, isNew] = structureMeshes_.try_emplace({placed.mesh, look});
        if (isNew) {
            shared->second = glb_.addMesh(structure.mesh, placed.mesh->shape, look);
        }
        node.transform = structure.transform;
        node.mesh = shared->second;
        return glb_.addNode(node);
    }

    std::optional<Index> pieceMesh(const std::string& id) {
        const auto [entry, isNew] = pieceMeshes_.try_emplace(id);
        if (const PieceKind* kind = isNew ? findById(level_.pieceKinds, id) : nullptr) {
            // A node's front is +Z, which is south until it is turned, so the kind's x lies along the plan's y.
            const Vec2 half{kind->size.y / 2, kind->size.x / 2};
            const auto box = TriangleMesh::prism(rectangle({-half, half}), 0, kind->size.z);
            entry->second = glb_.addMesh(id, box, material("Piece_" + id, kind->color));
        }
        return entry->second;
    }

    Index add(const Piece& piece) {
        const auto kind = [&](json::Writer& writer) { writer.key("kind").text(piece.kind); };
        return glb_.addNode({.name = "Piece_" + piece.id,
                             .at = piece.at,
                             .facing = piece.facing,
                             .scale = {piece.scale.y, piece.scale.z, piece.scale.x},
                             .mesh = pieceMesh(piece.kind),
                             .extras = nodeExtras("piece", piece, kind)});
    }

    Index addFloor(const Room& room, const Territory* territory) {
        const Index look = territory != nullptr ? material("Floor_" + territory->id, colorOf(*territory))
                                                : material("Floor", greyboxColor);
        const TriangleMesh shape = flatMesh(relativeTo(room.outline.front(), room.outline));
        return glb_.addNode({.name = "Floor_" + room.id,
                             .at = atHeight(room.outline.front(), 0),
                             .mesh = glb_.addMesh("Floor_" + room.id, shape, look)});
    }

    /// Scaled so that a unit cube is the room's bounding box; its extras have the exact outline.
    Index addTrigger(const Room& room, const Territory* territory) {
        const Box bounds = boundsOf(room.outline);
        const double height =
            room.height.value_or(std::max(1.0, room.roof.value_or(room.wallHeight.value_or(Wall().height))));
        const auto details = [&](json::Writer& writer) {
            writer.key("name").text(displayName(room)).key("final").boolean(room.final);
            writer.key("territory").text(territory != nullptr ? territory->id : room.territory);
            if (hasEncounter(room)) {
                writeEncounter(writer.key("encounter").beginObject(), room);
                writer.end();
            }
            writer.key("outline").beginArray();
            for (const Vec2 corner : room.outline) {
                writeNumbers(writer, gltfAxes.position(atHeight(corner, room.elevation)));
            }
            writer.end();
        };
        return glb_.addNode({.name = "Trigger_" + room.id,
                             .at = atHeight(bounds.centre(), room.elevation + height / 2),
                             .scale = {bounds.size().x, height, bounds.size().y},
                             .extras = nodeExtras("trigger", room, details)});
    }

    template <class Thing, class WriteMore>
    static GlbBuilder::Node marker(const char* prefix, const char* type, const Room& room, const Thing& thing,
                                   WriteMore writeMore) {
        return {.name = prefix + thing.id,
                .at = baseOf(room, thing),
                .facing = thing.facing,
                .extras = nodeExtras(type, thing, writeMore)};
    }

    Index addDoor(const Room& room, const Door& door) {
        const auto details = [&](json::Writer& writer) {
            writer.key("room").text(room.id).key("width").number(door.span.length());
        };
        return glb_.addNode({.name = "Door_" + door.id,
                             .at = atHeight(door.span.middle(), elevationOf(room, door)),
                             .facing = headingOf(inwardNormal(room, door)),
                             .extras = nodeExtras("door", door, details)});
    }

    Index addSpawn(const Room& room, const Spawn& spawn) {
        return glb_.addNode(marker("Spawn_", "spawn", room, spawn, [&](json::Writer& writer) {
            writer.key("room").text(room.id).key("allowed").beginArray();
            for (const std::string& enemy : spawn.allowed) {
                writer.text(enemy);
            }
            writer.end();
        }));
    }

    Index addTorch(const Room& room, const Torch& torch) {
        auto node = marker("Torch_", "torch", room, torch,
                           [&](json::Writer& out) { out.key("flicker").number(torch.flicker); });
        node.at.z += torch.height;
        if (torch.range > 0) {
            node.light = glb_.addLight(torch.color, torch.intensity * torchCandela, torch.range);
        }
        return glb_.addNode(node);
    }

    Index add(const Room& room) {
        const Territory* territory = territoryOf(level_.catalog, room);
        Indices children;
        // Any other room's floor is a structure.
        if (level_.ground && room.elevation == 0 && !room.floor) {
            children.push_back(addFloor(room, territory));
        }
        children.push_back(addTrigger(room, territory));
        for (const Door& door : room.doors) {
            children.push_back(addDoor(room, door));
        }
        for (const Spawn& spawn : room.spawns) {
            children.push_back(addSpawn(room, spawn));
        }
        for (const Prop& prop : room.props) {
            const auto kind = [&](json::Writer& writer) { writer.key("kind").text(prop.kind); };
            children.push_back(glb_.addNode(marker("Prop_", "prop", room, prop, kind)));
        }
        for (const PropSlot& slot : room.propSlots) {
            children.push_back(glb_.addNode(marker("PropSlot_", "propSlot", room, slot, [](json::Writer&) {})));
        }
        for (const Torch& torch : room.torches) {
            children.push_back(addTorch(room, torch));
        }
        return glb_.addNode({.name = "Room_" + room.id, .children = std::move(children)});
    }

    const Level& level_;
    RoomElevations elevations_;
    GlbBuilder glb_;
    std::map<std::string, Index> materials_;
    std::map<std::string, std::optional<Index>> pieceMeshes_;
    std::map<std::pair<const NamedMesh*, Index>, std::optional<Index>> structureMeshes_; ///< By mesh and material.
};

} // namespace

Exporter gltfExporter() {
    return {.id = "gltf",
            .title = "glTF greybox",
            .help =
                "Floors, walls and lights for Blender or an engine, with spawns, doors and triggers as named nodes.",
            .extensions = {".glb"},
            .write = [](const ExportInput& input) { return GltfScene(input.level).write(); }};
}

} // namespace alcove::editor
