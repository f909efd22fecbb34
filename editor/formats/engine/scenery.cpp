// Only what is drawn, opaque, active and still hides, and only a collider that stays put stops feet. A script may move
// or remove whatever it is on, so a small thing with one hides nothing unless the designer vouches for it.

#include "formats/engine/scenery.hpp"

#include "document/ids.hpp"
#include "formats/engine/transforms.hpp"
#include "formats/importing/words.hpp"
#include "formats/scene/scene_cast.hpp"

#include <fmt/core.h>

namespace alcove::editor::engine {
namespace {

using imports::Matter;

constexpr std::size_t mostPartsOfAGadget = 12;
constexpr double widestDoorLeaf = 5;
constexpr std::size_t mostUsersNamed = 3;

/// What holds for an object because of what is above or below it.
struct Standing {
    bool isMarker = false;
    bool isVouchedFor = false;
    bool hidesNothing = false;
    bool standsIn = false;
    bool isUnderMissing = false;
    bool isDoor = false;
    bool isScripted = false;

    bool holdsMarker = false;
    bool holdsMissing = false;
    bool hasMissingChild = false;
    std::size_t drawnParts = 0;
    Box3 bounds;
};

bool lacksAMesh(const Object& object) {
    return object.active && std::ranges::any_of(object.parts, [](const Part& part) {
               return part.kind == Part::Kind::Drawn && part.enabled && part.mesh == nullptr;
           });
}

class SceneryMaker {
public:
    SceneryMaker(const Source& source, const ImportOptions& settled, imports::SceneBuilder& builder)
        : graph_(source.map.engine->graph), builder_(builder), standings_(graph_.objects.size()) {
        const auto mark = [&](const std::vector<std::string>& selectors, bool Standing::* flag) {
            for (const std::size_t object : objectsPicked(source.map, selectors)) {
                standings_[object].*flag = true;
            }
        };
        for (const auto& [role, selectors] : settled.choices) {
            if (role == Role::Spawns || role == Role::Start) {
                mark(selectors, &Standing::isMarker);
            } else if (role == Role::Walls || role == Role::Floor) {
                mark(selectors, &Standing::isVouchedFor);
            } else if (role == Role::Obstacles) {
                mark(selectors, &Standing::hidesNothing);
            } else if (role == Role::Doors) {
                mark(selectors, &Standing::isDoor);
            }
        }
        const std::vector<std::string> standIns = settled.standIns.value_or(std::vector<std::string>());
        mark(standIns, &Standing::standsIn);
        missingStandIn_ = std::ranges::count(standIns, missingSelector) > 0;
    }

    void make() {
        for (std::size_t index = standings_.size(); index-- > 0;) {
            gatherUpwards(index);
        }
        for (std::size_t index = 0; index < standings_.size(); ++index) {
            passDownwards(index);
            addObject(index);
        }
        report();
    }

private:
    void gatherUpwards(std::size_t index) {
        const Object& object = graph_.objects[index];
        Standing& own = standings_[index];
        own.holdsMarker = own.holdsMarker || own.isMarker;
        own.holdsMissing = own.holdsMissing || lacksAMesh(object);
        for (const Part& part : object.parts) {
            own.drawnParts += part.kind == Part::Kind::Drawn ? 1 : 0;
            if (part.kind != Part::Kind::Trigger && own.drawnParts <= mostPartsOfAGadget) {
                own.bounds.add((graph_.toLevel * object.world).box(boundsOf(part)));
            }
        }
        if (object.parent) {
            Standing& parent = standings_[*object.parent];
            parent.holdsMarker = parent.holdsMarker || own.holdsMarker;
            parent.holdsMissing = parent.holdsMissing || own.holdsMissing;
            parent.hasMissingChild = parent.hasMissingChild || lacksAMesh(object);
            parent.drawnParts += own.drawnParts;
            parent.bounds.add(own.bounds);
        }
    }

    /// A "Door" that is wider than any leaf is the wall around one.
    bool looksLikeADoor(const Object& object, const Standing& own) const {
        constexpr std::string_view words = "door gate portcullis hatch";
        const auto saysSo = [&](std::size_t record) { return imports::hasWord(graph_.records[record].script, words); };
        const bool isFrame = imports::hasWord(object.name, "frame wall way arch");
        return ((imports::hasWord(object.name, words) && !isFrame) || std::ranges::any_of(object.records, saysSo)) &&
               std::max(own.bounds.size().x, own.bounds.size().y) <= widestDoorLeaf;
    }

    void passDownwards(std::size_t index) {
        const Object& object = graph_.objects[index];
        Standing& own = standings_[index];
        const Standing above = object.parent ? standings_[*object.parent] : Standing();
        for (const auto flag : {&Standing::isMarker, &Standing::isVouchedFor, &Standing::hidesNothing,
                                &Standing::standsIn, &Standing::isDoor, &Standing::isScripted}) {
            own.*flag = own.*flag || above.*flag;
        }
        own.isUnderMissing = above.isUnderMissing || lacksAMesh(object);
        const bool isGadget = object.parent && !own.holdsMarker && own.drawnParts <= mostPartsOfAGadget;
        own.isDoor = own.isDoor || (isGadget && !own.isVouchedFor && looksLikeADoor(object, own));
        own.isScripted = own.isScripted || (isGadget && !object.records.empty());
    }

    /// Godot's shape is under its body, which is what stands beside or around the mesh.
    bool isBesideMissing(std::size_t index) const {
        const Object& object = graph_.objects[index];
        const std::size_t body = object.parent && object.type.starts_with("Collision") ? *object.parent : index;
        const std::optional<std::size_t> holder = graph_.objects[body].parent;
        const bool hasOwnMesh = standings_[body].drawnParts > 0;
        return standings_[index].isUnderMissing || standings_[body].holdsMissing ||
               (!hasOwnMesh && holder && standings_[*holder].hasMissingChild &&
                standings_[*holder].drawnParts <= mostPartsOfAGadget);
    }

    std::optional<NoCover> doubtAbout(std::size_t index, const Part& drawn) const {
        const Standing& own = standings_[index];
        if (own.isDoor || own.hidesNothing) {
            return own.isDoor ? NoCover::Door : NoCover::Stated;
        }
        if (own.isVouchedFor) {
            return std::nullopt;
        }
        if (std::ranges::any_of(drawn.looks, &Look::isGuessed) &&
            namesSomethingSeeThrough(graph_.objects[index].name)) {
            return NoCover::Blended;
        }
        return own.isScripted ? std::optional(NoCover::Scripted) : std::nullopt;
    }

    Matter matterOf(std::size_t index, const Part& part) {
        const Standing& own = standings_[index];
        if (part.kind == Part::Kind::Drawn) {
            return {doubtAbout(index, part), false};
        }
        const bool couldStandIn = !part.isBarrier && !own.isDoor && isBesideMissing(index) &&
                                  !namesSomethingSeeThrough(graph_.objects[index].name);
        if (!own.hidesNothing && !own.isDoor && (own.standsIn || (couldStandIn && missingStandIn_))) {
            ++standingIn_;
            return {};
        }
        couldStandIn_ += couldStandIn ? 1 : 0;
        return {NoCover::CollisionOnly, !own.isDoor, false};
    }

    void addObject(std::size_t index) {
        const Object& object = graph_.objects[index];
        // A marker's own shape is of no matter, but a source that is missing may have held more markers.
        if (!object.active || (standings_[index].isMarker && (object.instanceOf.empty() || !lacksAMesh(object)))) {
            return;
        }
        std::map<std::size_t, std::vector<Affine>> placements;
        for (const Part& part : object.parts) {
            if (!part.enabled || part.kind == Part::Kind::Trigger ||
                (part.kind == Part::Kind::Drawn && !object.visible) ||
                (standings_[index].isMarker && part.mesh != nullptr)) {
                continue;
            }
            if (object.moves && !standings_[index].isVouchedFor) {
                ++moving_[object.name];
            } else if (part.mesh == nullptr) {
                ++missing_[part.missing][object.name];
            } else {
                const Affine inLevel = graph_.toLevel * object.world * part.transform * fromLevel_;
                placements[meshFor(part, matterOf(index, part))].push_back(inLevel);
            }
        }
        for (auto& [mesh, places] : placements) {
            builder_.add(imports::SceneNode{.id = idFromName(object.name),
                                            .name = object.name,
                                            .transform = places.front(),
                                            .mesh = mesh,
                                            .placements = std::move(places),
                                            .role = Role::Walls},
                         graph_.pathOf(index));
        }
    }

    std::size_t meshFor(const Part& part, const Matter& matter) {
        const auto [entry, isNew] = meshes_.try_emplace({part.mesh, part.looks, matter});
        if (isNew) {
            imports::SceneMesh made{part.mesh->name};
            for (std::size_t index = 0; index < part.mesh->parts.size(); ++index) {
                const imports::MeshPart& source = part.mesh->parts[index];
                const Look own = part.kind == Part::Kind::Drawn ? Look{source.matter.noCover, source.doubleSided}
                                                                : Look{std::nullopt, true};
                const Look look = index < part.looks.size() ? part.looks[index] : own;
                made.parts.push_back({.doubleSided = look.doubleSided, .matter = Matter{look.noCover}.within(matter)});
                made.parts.back().shape.append(source.shape, graph_.toLevel);
            }
            entry->second = builder_.add(std::move(made), part.mesh->name);
        }
        return entry->second;
    }

    void report() {
        for (const auto& [what, users] : missing_) {
            builder_.skip(fmt::format("{} (on {})", what, imports::listOfNames(users, mostUsersNamed)));
        }
        if (!moving_.empty()) {
            builder_.skip("characters, bodies and animated things, which hide nothing: " +
                          imports::listOfNames(moving_, 2 * mostUsersNamed));
        }
        if (couldStandIn_ > 0) {
            builder_.scene().guessed.push_back(
                fmt::format("What cannot be read hides nothing. {} could stand in, if of its shape: --stand-ins {}",
                            counted(couldStandIn_, "collider"), missingSelector));
        }
        if (standingIn_ > 0) {
            builder_.scene().guessed.push_back("Standing in for what is drawn, as chosen, and so hiding: " +
                                               counted(standingIn_, "collider"));
        }
    }

    const Graph& graph_;
    imports::SceneBuilder& builder_;
    Affine fromLevel_ = inverseOf(graph_.toLevel).value();
    std::vector<Standing> standings_;
    bool missingStandIn_ = false;
    std::map<std::tuple<Mesh, std::vector<Look>, Matter>, std::size_t> meshes_;
    std::map<std::string, std::map<std::string, std::size_t>> missing_;
    std::map<std::string, std::size_t> moving_;
    std::size_t couldStandIn_ = 0;
    std::size_t standingIn_ = 0;
};

} // namespace

void addScenery(const Source& source, const ImportOptions& settled, imports::SceneBuilder& builder) {
    SceneryMaker(source, settled, builder).make();
}

TriangleMesh triggerShapeOf(const Graph& graph, std::size_t object) {
    TriangleMesh shape;
    for (std::size_t index = object; index < graph.objects.size(); ++index) {
        const Object& holder = graph.objects[index];
        const bool counts = index == object || (holder.parent == object && holder.type.starts_with("Collision"));
        for (const Part& part : counts ? std::span(holder.parts) : std::span<const Part>()) {
            if (part.kind == Part::Kind::Trigger && part.mesh != nullptr) {
                for (const imports::MeshPart& piece : part.mesh->parts) {
                    shape.append(piece.shape, graph.toLevel * holder.world * part.transform);
                }
            }
        }
    }
    return shape;
}

} // namespace alcove::editor::engine
