#include "formats/godot/godot_scene.hpp"

#include <alcove/angles.hpp>
#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::engine {
namespace godot {
namespace {

bool isAmong(std::string_view type, std::initializer_list<std::string_view> types) {
    return std::ranges::count(types, type) > 0;
}

bool isViewport(const Node& node) {
    return isAmong(node.type, {"Viewport", "SubViewport"});
}

/// A class that is not known, such as an extension's, is taken to have a place.
bool hasPlaceInSpace(const Node& node) {
    const std::string_view type = node.plainType();
    const bool isWidget = isAmong(type, {"Control", "Panel", "Button", "TextureRect", "ColorRect", "ProgressBar"}) ||
                          type.ends_with("Container") || node.type == "Label";
    return !isWidget && !type.ends_with("2D") && !isViewport(node) && node.type != "AudioStreamPlayer" &&
           !isAmong(type, {"Node", "WorldEnvironment", "CanvasLayer", "AnimationPlayer", "AnimationTree", "Timer",
                           "Tween", "MultiplayerSpawner", "MultiplayerSynchronizer", "NavigationAgent"});
}

bool isCharacterNode(const Node& node) {
    return isAmong(node.plainType(), {"CharacterBody", "KinematicBody", "XROrigin", "ARVROrigin"});
}

bool isMovingNode(const Node& node) {
    return isCharacterNode(node) ||
           isAmong(node.plainType(), {"RigidBody", "VehicleBody", "AnimatableBody", "SoftBody", "PhysicalBone",
                                      "Skeleton", "BoneAttachment", "PathFollow", "Camera"});
}

/// Godot 3 lists a player's animations as "anims/NAME", and Godot 4 keeps them in libraries.
std::vector<Resource> animationsOf(const Node& player, Resources& resources) {
    std::vector<Resource> animations;
    const auto addLibrary = [&](const Property& property) {
        const Resource library = resources.resolve(property);
        for (const Value::Member& entry : library["_data"].members) {
            animations.push_back(resources.resolve({entry.value.get(), library.file}));
        }
    };
    for (const auto& [key, property] : player.properties) {
        if (key.starts_with("anims/")) {
            animations.push_back(resources.resolve(property));
        } else if (key.starts_with("libraries/")) {
            addLibrary(property);
        } else if (key == "libraries") {
            for (const Value::Member& entry : property.value->members) {
                addLibrary({entry.value.get(), property.file});
            }
        }
    }
    return animations;
}

/// The nodes that a track of some animation moves, hides or changes the mesh of, or that follow another.
std::set<std::size_t> animatedNodes(GodotScene& scene) {
    std::set<std::size_t> animated;
    const auto add = [&](std::optional<std::size_t> from, std::string_view path) {
        if (const auto node = from ? nodeAt(scene.nodes, *from, path) : std::nullopt) {
            animated.insert(*node);
        }
    };
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const Node& node = scene.nodes[index];
        add(index, node["remote_path"].at(0).text);
        const auto root =
            node["root_node"].exists() ? nodeAt(scene.nodes, index, node["root_node"].at(0).text) : node.parent;
        for (const Resource& animation : animationsOf(node, scene.resources)) {
            for (int track = 0; animation["tracks/" + std::to_string(track) + "/path"].exists(); ++track) {
                const std::string prefix = "tracks/" + std::to_string(track);
                const std::string_view path = animation[prefix + "/path"].at(0).text;
                const std::string_view property = path.substr(std::min(path.find(':'), path.size()));
                const bool isOfPlace = std::ranges::any_of(
                    std::array{":transform", ":position", ":translation", ":rotation", ":quaternion", ":scale",
                               ":visible", ":mesh", "material"},
                    [&](const char* word) { return property.find(word) != std::string_view::npos; });
                if (isOfPlace || (property.empty() &&
                                  !isAmong(animation[prefix + "/type"].text, {"method", "audio", "animation"}))) {
                    add(root, path.substr(0, path.find(':')));
                }
            }
        }
    }
    return animated;
}

void addObjects(GodotScene& scene, Graph& graph) {
    const std::set<std::size_t> animated = animatedNodes(scene);
    for (std::size_t index = 0; index < scene.nodes.size(); ++index) {
        const Node& node = scene.nodes[index];
        const bool isPlacedHere = node.owner.file == scene.file;
        const bool hasPlace = hasPlaceInSpace(node);
        const GodotFile* shared = node.owner.file;
        graph.add(
            {.name = node.name,
             .type = node.type,
             .parent = node.parent,
             .local = hasPlace ? localTransformOf(node) : Affine(),
             .hasPlace = hasPlace,
             .active = !isViewport(node) || !(node["own_world"].flagOr(false) || node["own_world_3d"].flagOr(false)),
             .visible = node["visible"].flagOr(true),
             .moves = isMovingNode(node) || animated.contains(index),
             .isCharacter = isCharacterNode(node),
             .isCamera = node.plainType() == "Camera",
             .instanceOf = node.instanceOf,
             .sharedFile = isPlacedHere || shared == nullptr ? "" : scene.resources.nameOf(shared->path),
             .tags = node.groups},
            node["top_level"].flagOr(false));
        graph.objects.back().id = pathFrom(scene.nodes, 0, index);
    }
}

/// Both versions measure their fog from the eye, and not by depth.
void readEnvironment(const Resource& environment, Graph& graph) {
    constexpr double opaque = 0.99;
    if (!environment["fog_enabled"].flagOr(false)) {
        return;
    }
    const bool isGodot3 = environment.file->isGodot3;
    const std::vector<double>& color = environment["fog_color"].numbers;
    const double density = isGodot3 ? (color.size() == 4 ? color[3] : 1) : environment["fog_density"].numberOr(0.01);
    // Godot 3.0 has no end to its fog but the far plane, and 3.2 leaves an end of 100 out: only a stated one is sure.
    const double end = environment["fog_depth_end"].numberOr(isGodot3 ? 0 : 100);
    if (!isGodot3 && !environment["fog_mode"].flagOr(false)) {
        graph.reaches.push_back(exponentialFogReach(density, false, FogMode::Radial));
    } else if (density >= opaque && end > 0 && environment["fog_depth_enabled"].flagOr(true)) {
        graph.reaches.push_back(
            {end, FogMode::Radial, "where the scene's depth fog ends, which Godot measures from the eye"});
    }
}

void readCamerasAndEnvironment(GodotScene& scene, Graph& graph) {
    double far = 0;
    for (const Node& node : scene.nodes) {
        if (node.type == "WorldEnvironment") {
            readEnvironment(scene.resources.resolve(node.property("environment")), graph);
        } else if (node.plainType() == "Camera" && !node["projection"].flagOr(false)) {
            const double stated = node["fov"].numberOr(node.isGodot3 ? 70 : 75);
            const bool isVertical = node["keep_aspect"].flagOr(true);
            graph.fov = std::max(graph.fov.value_or(0),
                                 isVertical ? stated : 2 * headingOf({CameraSettings().aspect, tangentOf(stated / 2)}));
            far = std::max(far, node["far"].numberOr(node.isGodot3 ? 100 : 4000));
        }
    }
    graph.reaches.push_back(
        far > 0 ? Reach{far, FogMode::Depth, "the far plane of the scene's camera"}
                : Reach{4000, FogMode::Depth, "Godot 4's usual far plane, since the scene has no camera"});
}

std::optional<Path> godotProjectOf(const Path& path) {
    for (Path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (std::error_code ignored; std::filesystem::is_regular_file(folder / "project.godot", ignored)) {
            return folder;
        }
    }
    return std::nullopt;
}

Graph readGodot(const Path& file, Files& files) {
    Graph graph;
    graph.file = file;
    graph.project = godotProjectOf(file).value_or(file.parent_path());
    graph.toLevel = Affine::fromAxes({1, 0, 0}, {0, 0, 1}, {0, -1, 0});
    graph.forward = {0, 0, -1};
    const auto scene = std::make_shared<GodotScene>(graph.project, files);
    scene->file = scene->resources.file(file);
    if (scene->file == nullptr) {
        throw InputError(toUtf8(file), "", "there is no such file");
    }
    if (!scene->file->bytes->ends_with('\n')) {
        graph.skipped.insert("whatever may follow the last line, which has no end: the file may be cut short");
    }
    scene->nodes = expand(*scene->file, scene->resources, graph.skipped);
    addObjects(*scene, graph);
    addRecords(*scene, graph);
    addParts(*scene, graph);
    readCamerasAndEnvironment(*scene, graph);
    graph.scribe = scribeFor(scene);
    return graph;
}

} // namespace
} // namespace godot

Engine godotEngine() {
    return {"godot", "Godot", {".tscn"}, "group:", godot::godotProjectOf, godot::readGodot};
}

} // namespace alcove::editor::engine
