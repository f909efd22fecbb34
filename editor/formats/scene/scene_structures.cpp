// The parts of a mesh that do the same to eyes and feet become one of the level's meshes, which each node that shows it
// places as a structure.

#include "base/rounding.hpp"
#include "document/ids.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/substance.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/scene_cast.hpp"

#include <alcove/level_io.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <numeric>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostNamesReported = 8;
constexpr std::size_t longestStructureStem = 60;

const char* reasonFor(NoCover reason) {
    switch (reason) {
    case NoCover::Blended:
        return "blended or translucent";
    case NoCover::Masked:
        return "masked, and so may have holes";
    case NoCover::Glass:
        return "glass";
    case NoCover::Liquid:
        return "liquid";
    case NoCover::Sky:
        return "sky";
    case NoCover::CollisionOnly:
        return "never drawn, but solid (clip, skip or collision only)";
    case NoCover::Hidden:
        return "hidden or only for tools (hint, trigger), and left out";
    case NoCover::Navigation:
        return "a navigation mesh, and left out";
    case NoCover::FarDetail:
        return "a level of detail for the distance, and left out";
    case NoCover::Door:
        return "a door, which may be open and is walked through";
    case NoCover::Moves:
        return "moving, as lifts and animated things are";
    case NoCover::MayBeAbsent:
        return "removed by a trigger or on some skills";
    case NoCover::UnknownClass:
        return "of a class that is not known, and may move or break";
    case NoCover::Scripted:
        return "on a script that may move or remove it (pick it as a wall if it stays)";
    case NoCover::Stated:
        return "an obstacle, breakable, or marked as hiding nothing";
    case NoCover::UnknownMaterial:
        return "a copy of a mesh with other materials, which cannot be read (export it with its own mesh)";
    }
    return "";
}

/// Whether a structure can take the transform, and a micrometre of the mesh is still next to nothing under it.
bool isPlainTransform(const Affine& transform) {
    const std::array sizes{length(transform.axis(0)), length(transform.axis(1)), length(transform.axis(2))};
    return std::ranges::max(sizes) <= 100 && std::ranges::min(sizes) > 1e-3 &&
           std::abs(transform.determinant()) > 1e-6 * sizes[0] * sizes[1] * sizes[2];
}

/// A right angle in single precision leaves a floor a little off level.
Affine withoutNoise(const Affine& transform) {
    const auto clean = [](Vec3 axis) {
        const auto part = [&](double along) {
            return std::abs(along) < 2e-7 * length(axis) ? 0 : std::round(along * 1e9) / 1e9;
        };
        return Vec3{part(axis.x), part(axis.y), part(axis.z)};
    };
    return Affine::fromAxes(clean(transform.axis(0)), clean(transform.axis(1)), clean(transform.axis(2)),
                            tidy(transform.origin()));
}

/// With equal vertices joined, and without unused ones or triangles that have no area or come twice.
TriangleMesh welded(const TriangleMesh& soup) {
    const auto key = [](Vec3 point) { return std::tuple(point.x, point.y, point.z); };
    std::vector<Vec3> places(soup.vertices.size());
    std::ranges::transform(soup.vertices, places.begin(), [](Vec3 vertex) { return tidy(vertex); });
    std::vector<std::uint32_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::uint32_t index) { return std::pair(key(places[index]), index); });
    std::vector<std::uint32_t> first(places.size());
    for (std::size_t rank = 0; rank < order.size(); ++rank) {
        const bool isRepeat = rank > 0 && places[order[rank]] == places[order[rank - 1]];
        first[order[rank]] = isRepeat ? first[order[rank - 1]] : order[rank];
    }
    TriangleMesh mesh;
    for (const auto& [a, b, c] : soup.triangles) {
        if (lengthSquared(Triangle{places[a], places[b], places[c]}.areaNormal()) > 1e-24) {
            TriangleMesh::Corners& corners = mesh.triangles.emplace_back(std::array{first[a], first[b], first[c]});
            std::ranges::rotate(corners, std::ranges::min_element(corners));
        }
    }
    std::ranges::sort(mesh.triangles);
    mesh.triangles.erase(std::unique(mesh.triangles.begin(), mesh.triangles.end()), mesh.triangles.end());
    std::vector<std::uint32_t> numbers(places.size()); // From 1.
    for (TriangleMesh::Corners& corners : mesh.triangles) {
        for (std::uint32_t& corner : corners) {
            if (numbers[corner] == 0) {
                mesh.vertices.push_back(places[corner]);
                numbers[corner] = static_cast<std::uint32_t>(mesh.vertices.size());
            }
            corner = numbers[corner] - 1;
        }
    }
    return mesh;
}

class StructureMaker {
public:
    explicit StructureMaker(const SceneCast& cast) : cast_(cast) {}

    void add(const Feature& feature, const Matter& byRole) {
        for (const std::size_t number : cast_.thingOf(feature).nodes) {
            const SceneNode& node = cast_.scene().nodes[number];
            if (!node.mesh) {
                continue;
            }
            for (Group& group : groupsOf(*node.mesh)) {
                place(feature, node, group, group.matter.within(node.matter).within(byRole));
            }
        }
    }

    void report() const {
        for (const auto& [reason, names] : uncovered_) {
            cast_.report.skipped.push_back(
                fmt::format("as cover, what is {}: {}", reason, listOfNames(names, mostNamesReported)));
        }
        if (dropped_ > 0) {
            cast_.report.skipped.push_back(counted(dropped_, "triangle") + " with no area, or given twice");
        }
        cast_.report.cover.push_back(
            coverTriangles_ == 0 ? "no mesh: none is both drawn and opaque"
                                 : fmt::format("{} that are drawn and opaque, {} of them from the front only: {}",
                                               counted(coverTriangles_, "triangle"), oneSidedTriangles_,
                                               listOfNames(covering_, mostNamesReported)));
    }

private:
    struct Group {
        Matter matter;
        bool doubleSided = false;
        TriangleMesh shape;
        std::vector<std::string> meshes; ///< In the level, once a plain transform has placed it.
    };

    std::vector<Group>& groupsOf(std::size_t mesh) {
        const auto [entry, isNew] = groups_.try_emplace(mesh);
        std::vector<Group>& groups = entry->second;
        for (const MeshPart& part :
             std::span(cast_.scene().meshes[mesh].parts).first(isNew ? cast_.scene().meshes[mesh].parts.size() : 0)) {
            const auto same = std::ranges::find_if(groups, [&](const Group& group) {
                return group.matter == part.matter && group.doubleSided == part.doubleSided;
            });
            (same != groups.end() ? *same : groups.emplace_back(Group{part.matter, part.doubleSided}))
                .shape.append(part.shape);
        }
        return groups;
    }

    /// More than one if it is past what one mesh may hold.
    std::vector<std::string> addMeshes(const std::string& stem, const TriangleMesh& soup) {
        constexpr std::size_t most = alcove::limits::meshVertices / 3;
        std::vector<std::string> ids;
        for (std::size_t first = 0; first < soup.triangles.size(); first += most) {
            const auto some = std::span(soup.triangles).subspan(first, std::min(most, soup.triangles.size() - first));
            TriangleMesh shape = welded({soup.vertices, {some.begin(), some.end()}});
            dropped_ += some.size() - shape.triangles.size();
            if (!shape.triangles.empty()) {
                ids.push_back(meshIds_.take(stem));
                cast_.level.meshes.push_back({ids.back(), std::move(shape)});
            }
        }
        return ids;
    }

    static Structure styleOf(const Feature& feature, const Group& group, Matter& matter) {
        if (statedFlag(feature, "breakable") == true || statedFlag(feature, "blocksSight") == false) {
            matter.noCover = NoCover::Stated;
        } else if (statedFlag(feature, "blocksSight") == true && matter.noCover != NoCover::Door) {
            matter.noCover.reset();
        }
        Structure style{.blocksSight = !matter.noCover,
                        .blocksMovement = statedFlag(feature, "blocksMovement").value_or(matter.solid),
                        .oneSided = !group.doubleSided};
        style.extras.properties = propertiesOf(&feature);
        if (!matter.drawn) {
            setProperty(style.extras.properties, {"drawn", false});
        }
        return style;
    }

    void place(const Feature& feature, const SceneNode& node, Group& group, Matter matter) {
        // What moves may get out of the way, unless it is a platform.
        const Vec3 size = cast_.thingOf(feature).bounds.size();
        matter.solid = matter.solid && (matter.noCover != NoCover::Moves || size.z < std::min(size.x, size.y));
        Structure structure = styleOf(feature, group, matter);
        auto& tally = matter.noCover ? uncovered_[reasonFor(*matter.noCover)] : covering_;
        tally[kindOfNode(node)] += node.placements.size();
        if (!structure.blocksSight && !structure.blocksMovement && !matter.drawn) {
            return;
        }
        const std::size_t triangles = structure.blocksSight ? group.shape.triangles.size() * node.placements.size() : 0;
        coverTriangles_ += triangles;
        oneSidedTriangles_ += structure.oneSided ? triangles : 0;
        // Each kind of part has its own id, so that an edit stays with its part when the source gains another.
        const bool isAlone = groupsOf(node.mesh.value()).size() == 1;
        const std::string stem = std::string(importedPrefix) + stemOf(feature, node) +
                                 (isAlone || !group.matter.noCover ? ""
                                  : group.matter.drawn             ? "-clear"
                                                                   : "-undrawn");
        for (const Affine& placement : node.placements) {
            Affine transform = Affine::scaling(Vec3{1, 1, 1} * cast_.scale) * placement;
            const Box3 local = Box3{{}, {}}.grown(alcove::limits::coordinate);
            const bool isPlain = isPlainTransform(transform) && (!group.meshes.empty() || fitsIn(local, group.shape));
            TriangleMesh baked;
            if (!isPlain) {
                baked.append(group.shape, std::exchange(transform, {}));
            } else if (group.meshes.empty()) {
                group.meshes = addMeshes(stem, group.shape);
            }
            structure.transform = withoutNoise(transform);
            for (const std::string& mesh : isPlain ? group.meshes : addMeshes(stem, baked)) {
                structure.id = structureIds_.take(stem);
                structure.mesh = mesh;
                cast_.level.structures.push_back(structure);
            }
        }
    }

    static bool fitsIn(const Box3& box, const TriangleMesh& mesh) {
        return std::ranges::all_of(mesh.vertices, [&](Vec3 vertex) { return box.contains(vertex); });
    }

    /// An id that lasts as long as the thing keeps its name or, having none, its place.
    static std::string stemOf(const Feature& feature, const SceneNode& node) {
        if (!feature.id.empty() && feature.id.size() <= longestStructureStem) {
            return feature.id;
        }
        const bool isNamed = !node.className.empty() && node.className.size() <= longestStructureStem;
        const std::string kind = isNamed ? idFromName(node.className) : "mesh";
        return kind == "worldspawn" ? kind : kind + "-" + cellLabel(feature.centre);
    }

    const SceneCast& cast_;
    UniqueIds meshIds_;
    UniqueIds structureIds_;
    std::map<std::size_t, std::vector<Group>> groups_;
    std::map<std::string, std::map<std::string, std::size_t>> uncovered_; ///< By reason, then by kind.
    std::map<std::string, std::size_t> covering_;
    std::size_t coverTriangles_ = 0;
    std::size_t oneSidedTriangles_ = 0;
    std::size_t dropped_ = 0;
};

} // namespace

std::string listOfNames(const std::map<std::string, std::size_t>& counts, std::size_t most) {
    std::string text;
    std::size_t listed = 0;
    for (const auto& [name, count] : counts) {
        if (listed++ == most) {
            return fmt::format("{} and {} more", text, counts.size() - most);
        }
        text += (text.empty() ? "" : ", ") + name + (count > 1 ? fmt::format(" ({})", count) : "");
    }
    return text;
}

void addStructures(const SceneCast& cast) {
    StructureMaker maker(cast);
    for (const Role role : {Role::Floor, Role::Walls, Role::Obstacles, Role::Doors}) {
        const Matter byRole = role == Role::Doors       ? Matter{NoCover::Door, false}
                              : role == Role::Obstacles ? Matter{NoCover::Stated}
                                                        : Matter();
        for (const Feature* feature : cast.casting.features(role)) {
            maker.add(*feature, byRole);
        }
    }
    maker.report();
}

} // namespace alcove::editor::imports
