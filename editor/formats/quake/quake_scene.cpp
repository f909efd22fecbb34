// Each entity is a node. TrenchBroom writes a layer or group as a func_group, which its members name by `_tb_layer` or
// `_tb_group`.

#include "base/rounding.hpp"
#include "base/text.hpp"
#include "document/ids.hpp"
#include "formats/quake/quake_map.hpp"
#include "formats/scene/conventions.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double unitsPerMetre = 32;
constexpr double feetBelowOrigin = 24;

/// The boxes that the game gives its monsters, in units.
struct QuakeMonster {
    std::string_view kind;
    double width;
    double height;
    double health;
};

constexpr std::array<QuakeMonster, 16> quakeMonsters{{{"army", 32, 64, 30},
                                                      {"boss", 256, 280, 3000},
                                                      {"demon1", 64, 88, 300},
                                                      {"dog", 64, 64, 25},
                                                      {"enforcer", 32, 64, 80},
                                                      {"fish", 32, 48, 25},
                                                      {"hell_knight", 32, 64, 250},
                                                      {"knight", 32, 64, 75},
                                                      {"ogre", 64, 88, 200},
                                                      {"ogre_marksman", 64, 88, 200},
                                                      {"oldone", 320, 280, 40000},
                                                      {"shalrath", 64, 88, 400},
                                                      {"shambler", 64, 88, 600},
                                                      {"tarbaby", 32, 64, 80},
                                                      {"wizard", 32, 64, 80},
                                                      {"zombie", 32, 64, 60}}};

bool hasPrefixAmong(std::string_view name, std::initializer_list<std::string_view> prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

Matter matterOfFlags(const BrushFace& face) {
    constexpr std::uint32_t window = 0x2, liquids = 0x38, mist = 0x40, playerClip = 0x10000, monsterClip = 0x20000;
    constexpr std::uint32_t sky = 0x4, translucent = 0x30, noDraw = 0x80, hintOrSkip = 0x300, alphaTest = 1U << 25;
    const auto holds = [&](std::uint32_t flags) { return (face.contents & flags) != 0; };
    const auto shows = [&](std::uint32_t flags) { return (face.surface & flags) != 0; };
    if (holds(liquids)) {
        return {NoCover::Liquid, false};
    }
    if (shows(sky)) {
        return {NoCover::Sky, true, false};
    }
    if (!holds(playerClip) && (holds(monsterClip) || shows(hintOrSkip))) {
        return {NoCover::Hidden, false, false};
    }
    if (holds(playerClip) || shows(noDraw)) {
        return {NoCover::CollisionOnly, true, false};
    }
    Matter matter{.solid = !holds(mist)};
    if (holds(window) || shows(translucent)) {
        matter.noCover = NoCover::Blended;
    } else if (shows(alphaTest)) {
        matter.noCover = NoCover::Masked;
    }
    return matter;
}

Matter matterOfFace(const BrushFace& face) {
    return matterOfTexture(face.texture).within(matterOfFlags(face));
}

/// One face of water, clip or hint makes the whole brush so.
Matter contentsOf(const Brush& brush) {
    Matter contents;
    for (const BrushFace& face : brush.faces) {
        const Matter own = matterOfFace(face);
        if (!own.solid && (contents.solid || own.noCover == NoCover::Liquid)) {
            contents = {own.noCover, false, own.drawn || own.noCover == NoCover::Liquid};
        } else if (contents.solid && own.noCover && lowerCase(face.texture).ends_with("clip")) {
            contents = own;
        }
    }
    return contents;
}

class QuakeReader {
public:
    QuakeReader(const SourceFile& file, SceneDetail detail)
        : builder_(file), detail_(detail), entities_(parseQuakeMap(file, builder_)) {}

    Scene read() {
        for (const MapEntity& entity : entities_) {
            if (!entity.text("_tb_id").empty()) {
                groups_.try_emplace(entity.text("_tb_id"), &entity);
            }
            removable_.insert(entity.text("killtarget"));
            hasStart_ = hasStart_ || (entity.text("classname") == "info_player_start");
            if (entity.text("classname") == "worldspawn" && world_ == nullptr) {
                world_ = &entity;
            }
        }
        removable_.erase("");
        for (const MapEntity& entity : entities_) {
            add(entity, 0);
        }
        Scene& scene = builder_.scene();
        scene.statesRoles = true;
        scene.player = {.height = 56 / unitsPerMetre, .stepHeight = 18 / unitsPerMetre};
        // The eye is 22 units above the origin, and a jump rises 45.
        scene.camera = {.eyeHeight = 46 / unitsPerMetre,
                        .eyeRange = HeightRange{46 / unitsPerMetre, 91 / unitsPerMetre}};
        scene.properties = world_ != nullptr ? propertiesOf(*world_) : std::vector<Property>();
        return builder_.finish();
    }

private:
    static std::string placeOf(const MapEntity& entity) { return fmt::format("line {}", entity.line); }

    static std::vector<Property> propertiesOf(const MapEntity& entity) {
        std::vector<Property> properties;
        for (const auto& [key, value] : entity.keys) {
            if (!key.starts_with('_') && key != "classname" && key != "origin" && key != "wad") {
                properties.push_back({key, value});
            }
        }
        return properties;
    }

    const MapEntity* groupOf(const MapEntity& entity) const {
        const auto found = groups_.find(entity.text(entity.keys.contains("_tb_group") ? "_tb_group" : "_tb_layer"));
        return found == groups_.end() ? nullptr : found->second;
    }

    bool isLeftOut(const MapEntity& entity, const MapEntity* group) {
        // The world's own flag is that of the default layer, which holds whatever names no other.
        const bool isLayer = entity.text("_tb_type") == "_tb_layer";
        const MapEntity* layer = isLayer ? &entity : group == nullptr ? world_ : nullptr;
        if (layer != nullptr && layer->text("_tb_layer_omit_from_export") == "1") {
            builder_.skip(fmt::format("the layer \"{}\", which is omitted from export",
                                      isLayer ? layer->text("_tb_name") : "Default Layer"));
            return true;
        }
        return false;
    }

    /// Its node, after those of the groups around it. Nothing if it is in an omitted layer.
    std::optional<std::size_t> add(const MapEntity& entity, int depth) {
        if (const auto known = added_.find(&entity); known != added_.end()) {
            return known->second;
        }
        if (depth > limits::nesting) {
            builder_.fail(placeOf(entity),
                          fmt::format("a group lies inside itself, or more than {} deep", limits::nesting));
        }
        const MapEntity* group = groupOf(entity);
        const auto parent = group != nullptr ? add(*group, depth + 1) : std::nullopt;
        if ((group != nullptr && !parent) || isLeftOut(entity, group)) {
            return added_[&entity] = std::nullopt;
        }
        SceneNode node{.parent = parent, .className = entity.text("classname")};
        node.name = entity.text(entity.keys.contains("_tb_name") ? "_tb_name" : "targetname");
        node.properties = &entity == world_ ? std::vector<Property>() : propertiesOf(entity);
        if (entity.brushes.empty()) {
            describePoint(entity, node);
        } else {
            describeBrushes(entity, node);
        }
        return added_[&entity] = builder_.add(std::move(node), placeOf(entity));
    }

    void describePoint(const MapEntity& entity, SceneNode& node) {
        std::vector<double> origin = entity.numbers("origin");
        if (entity.keys.contains("origin") && origin.size() < 3) {
            builder_.fail(placeOf(entity), fmt::format("the origin of {} is not three numbers", node.className));
        }
        origin.resize(3);
        const std::string& name = node.className;
        if (name == "worldspawn" || name == "func_group") {
            node.className.clear();
        } else if (name.starts_with("monster_")) {
            node.role = Role::Spawns;
            node.body = bodyOf(name.substr(name.find('_') + 1));
        } else if (name == "info_player_start" || (!hasStart_ && name.starts_with("info_player_"))) {
            node.role = Role::Start;
        } else if (hasPrefixAmong(name, {"light_torch", "light_flame"})) {
            node.role = Role::Lights;
        }
        node.isVisited = hasPrefixAmong(name, {"info_player_", "item_", "weapon_"});
        const bool stands = node.body || name.starts_with("info_player_");
        node.transform =
            Affine::moving(Vec3{origin[0], origin[1], origin[2] - (stands ? feetBelowOrigin : 0)} / unitsPerMetre);
        node.isVisited = node.isVisited || name == "info_teleport_destination";
        const std::vector<double> angles = entity.numbers("angles");
        node.facing = std::remainder(entity.numberOr("angle", angles.size() == 3 ? angles[1] : 0), 360);
    }

    Enemy bodyOf(const std::string& kind) {
        const auto* known = std::ranges::find(quakeMonsters, kind, &QuakeMonster::kind);
        const QuakeMonster monster = known != quakeMonsters.end() ? *known : QuakeMonster{kind, 64, 88, 100};
        if (known == quakeMonsters.end()) {
            builder_.skip(fmt::format("the size of monster_{}, which is not Quake's: it is given an ogre's", kind));
        }
        std::string name = kind;
        std::ranges::replace(name, '_', ' ');
        return {idFromName(name), name, monster.width / 2 / unitsPerMetre, monster.height / unitsPerMetre,
                monster.health};
    }

    Matter matterOf(const MapEntity& entity) const {
        constexpr std::int64_t skillFlags = 0x700; // Each leaves the entity out on one skill.
        const std::string name = entity.text("classname");
        if (name.starts_with("trigger_") || name == "func_illusionary_visblocker") {
            return {NoCover::Hidden, false, false};
        }
        if (hasPrefixAmong(name, {"func_door", "func_plat", "func_train", "func_button", "func_rotat", "rotate_"})) {
            return {name.starts_with("func_door") ? NoCover::Door : NoCover::Moves, false};
        }
        const bool isCompiledIn = name == "worldspawn" || name == "func_group" || name.starts_with("func_detail");
        if (!isCompiledIn && name != "func_wall" && name != "func_illusionary") {
            return {NoCover::UnknownClass, false};
        }
        Matter matter{.solid = !name.ends_with("illusionary")};
        const double alpha = entity.numberOr("alpha", 1);
        if ((alpha != 0 && alpha < 1) || entity.numberOr("rendermode", 0) != 0) {
            matter.noCover = NoCover::Blended;
        } else if (name == "func_detail_fence") {
            matter.noCover = NoCover::Masked;
        }
        const auto flags = static_cast<std::int64_t>(std::clamp(entity.numberOr("spawnflags", 0), 0.0, 1e15));
        if (!isCompiledIn && ((flags & skillFlags) != 0 || removable_.contains(entity.text("targetname")))) {
            return {NoCover::MayBeAbsent, false};
        }
        // The game adds an origin to where the brushes were drawn.
        const bool isShifted = std::ranges::any_of(entity.numbers("origin"), [](double along) { return along != 0; });
        return !isCompiledIn && isShifted ? Matter{NoCover::Moves, false} : matter;
    }

    void addBrush(const Brush& brush, bool isSolid, std::map<std::pair<Matter, bool>, MeshPart>& parts) {
        std::vector<std::vector<Vec3>> faces = cornersOf(brush);
        if (faces.empty()) {
            builder_.skip(fmt::format("the brush at line {}, which encloses nothing", brush.line));
            return;
        }
        const Matter contents = contentsOf(brush);
        // No eye gets behind the faces of a brush that is solid and opaque all round.
        const bool isSealed = isSolid && std::ranges::all_of(brush.faces, [](const BrushFace& face) {
                                  return matterOfFace(face) == Matter();
                              });
        for (std::size_t index = 0; index < faces.size(); ++index) {
            for (Vec3& corner : faces[index]) {
                corner = tidy(corner / unitsPerMetre);
            }
            const Matter matter = matterOfFace(brush.faces[index]).within(contents);
            if (!faces[index].empty()) {
                parts[{matter, isSealed}].shape.addFace(faces[index]);
            }
        }
    }

    void describeBrushes(const MapEntity& entity, SceneNode& node) {
        node.matter = matterOf(entity);
        std::map<std::pair<Matter, bool>, MeshPart> parts;
        for (const Brush& brush : entity.brushes) {
            addBrush(brush, node.matter.solid, parts);
        }
        SceneMesh mesh;
        Box3 bounds;
        for (auto& [kind, part] : parts) {
            std::tie(part.matter, part.doubleSided) = kind;
            part.colors.resize(detail_ == SceneDetail::Colors ? part.shape.triangles.size() : 0);
            bounds.add(part.shape.bounds());
            mesh.parts.push_back(std::move(part));
        }
        node.mesh = builder_.add(std::move(mesh), placeOf(entity));
        node.placements = {Affine()};
        if (bounds.empty()) {
            return;
        }
        node.transform = Affine::moving(atHeight(bounds.plan().centre(), bounds.max.z));
        node.isVisited = node.className == "func_plat";
        // Floors, lifts and crushers are made of func_door too.
        const Vec3 size = bounds.size();
        const bool isLeaf = size.z >= 1.5 && std::min(size.x, size.y) <= 1.25 && std::max(size.x, size.y) >= 0.75;
        if (node.className == "trigger_changelevel") {
            node.role = Role::Exit;
        } else if (!node.className.starts_with("trigger_")) {
            node.role = node.matter.noCover == NoCover::Door && isLeaf ? Role::Doors : Role::Walls;
        }
    }

    SceneBuilder builder_;
    SceneDetail detail_;
    std::vector<MapEntity> entities_;
    const MapEntity* world_ = nullptr;
    std::map<std::string, const MapEntity*> groups_;
    std::map<const MapEntity*, std::optional<std::size_t>> added_;
    std::set<std::string> removable_; ///< Names that some trigger kills.
    bool hasStart_ = false;
};

} // namespace

Scene readQuakeScene(const SourceFile& file, SceneDetail detail) {
    return QuakeReader(file, detail).read();
}

} // namespace alcove::editor::imports
