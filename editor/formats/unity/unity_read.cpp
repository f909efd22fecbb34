#include "formats/unity/unity_scene.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <numeric>

namespace alcove::editor::engine {
namespace unity {
namespace {

bool makesACharacter(const Item* component) {
    return component->type == ClassId::CharacterController || component->type == ClassId::NavMeshAgent;
}

bool makesItMove(const Item* component) {
    const bool animates =
        component->type == ClassId::Animation ||
        (component->type == ClassId::Animator && Reference((*component->body)["m_Controller"]).id != 0);
    return animates || makesACharacter(component) || component->type == ClassId::Rigidbody ||
           component->type == ClassId::ArticulationBody;
}

const Route& innermost(const Route& route) {
    const Route* step = &route;
    while (step->inner != nullptr && step->inner->file != nullptr) {
        step = &*step->inner;
    }
    return *step;
}

class TreeReader {
public:
    TreeReader(UnityScene& scene, Graph& graph) : scene_(scene), graph_(graph) {
        for (const Item& item : scene.expansion.items) {
            const Key owner = scene.expansion.target(item, (*item.body)["m_GameObject"]);
            if (item.type == ClassId::GameObject) {
                sources_[item.key].object = &item;
            } else if (item.type == ClassId::Transform || item.type == ClassId::RectTransform) {
                sources_[owner].transform = &item;
                children_[scene.expansion.target(item, (*item.body)["m_Father"])].push_back(owner);
            } else if (owner != 0) {
                sources_[owner].components.push_back(&item);
            }
        }
    }

    void addChildrenOf(Key transform, std::optional<std::size_t> parent) {
        const auto children = children_.extract(transform);
        for (const Key owner : children ? children.mapped() : std::vector<Key>()) {
            if (const UnityScene::Source& source = sources_[owner]; source.object != nullptr) {
                addChildrenOf(source.transform->key, add(source, parent));
            }
        }
    }

private:
    std::size_t add(const UnityScene::Source& source, std::optional<std::size_t> parent) {
        const Value& body = *source.object->body;
        const Item& transform = *source.transform;
        const std::string& tag = body["m_TagString"].text;
        Object object{.id = std::to_string(transform.key),
                      .name = imports::sceneName(body["m_Name"].text),
                      .parent = parent,
                      .local = compose(poseIn(*transform.body)),
                      .active = body["m_IsActive"].flagOr(true) && tag != "EditorOnly",
                      .moves = std::ranges::any_of(source.components, makesItMove),
                      .isCharacter = std::ranges::any_of(source.components, makesACharacter),
                      .isCamera = std::ranges::count(source.components, ClassId::Camera, &Item::type) > 0,
                      .instanceOf = transform.instanceOf};
        if (!tag.empty() && tag != "Untagged") {
            object.tags.push_back(tag);
        }
        const bool isPlacedHere = transform.route->inner == nullptr || !parent ||
                                  scene_.objects[*parent].transform->route->document != transform.route->document;
        object.sharedFile = isPlacedHere ? "" : scene_.assets.nameOf(innermost(*transform.route).file->path);
        const std::size_t index = graph_.add(std::move(object));
        scene_.objects.push_back(source);
        scene_.parents.push_back(parent);
        scene_.objectOfKey[source.object->key] = scene_.objectOfKey[transform.key] = index;
        for (const Item* component : source.components) {
            scene_.objectOfKey[component->key] = index;
        }
        return index;
    }

    UnityScene& scene_;
    Graph& graph_;
    std::unordered_map<Key, UnityScene::Source> sources_;
    std::unordered_map<Key, std::vector<Key>> children_;
};

void readFog(const Value& settings, Graph& graph) {
    constexpr int linear = 1;
    constexpr int squared = 3;
    const double mode = settings["m_FogMode"].numberOr(squared);
    const double density = settings["m_FogDensity"].numberOr(0);
    if (mode == linear) {
        graph.reaches.push_back(
            {settings["m_LinearFogEnd"].numberOr(0), FogMode::Depth, "where the scene's linear fog ends"});
    } else if (density > 0) {
        graph.reaches.push_back(exponentialFogReach(density, mode == squared, FogMode::Depth));
    }
}

void readCamerasAndFog(const UnityScene& scene, Graph& graph) {
    double far = 0;
    for (const Item& item : scene.expansion.items) {
        const Value& body = *item.body;
        if (item.type == ClassId::RenderSettings && body["m_Fog"].flagOr(false)) {
            readFog(body, graph);
        } else if (item.type == ClassId::Camera && scene.objectOfKey.contains(item.key) &&
                   !body["orthographic"].flagOr(false)) {
            graph.fov = std::max(graph.fov.value_or(0), body["field of view"].numberOr(60));
            far = std::max(far, body["far clip plane"].numberOr(0));
        }
    }
    constexpr double usualFarPlane = 1000;
    graph.reaches.push_back(
        far > 0 ? Reach{far, FogMode::Depth, "the far plane of the scene's camera"}
                : Reach{usualFarPlane, FogMode::Depth, "Unity's usual far plane, since the scene has no camera"});
}

std::optional<Path> unityProjectOf(const Path& path) {
    std::error_code ignored;
    for (Path folder = path; folder.has_relative_path(); folder = folder.parent_path()) {
        if (std::filesystem::is_directory(folder / "Assets", ignored) &&
            std::filesystem::is_directory(folder / "ProjectSettings", ignored)) {
            return folder;
        }
    }
    // A copy may lack its settings.
    if (std::filesystem::is_directory(path / "Assets", ignored)) {
        return path;
    }
    const auto assets = std::find(path.begin(), path.end(), "Assets");
    return assets != path.end() ? std::optional(std::accumulate(path.begin(), assets, Path(), std::divides()))
                                : std::nullopt;
}

Graph readUnity(const Path& file, Files& files) {
    Graph graph;
    graph.file = file;
    graph.project = unityProjectOf(file).value_or(file.parent_path());
    graph.toLevel = Affine::fromAxes({1, 0, 0}, {0, 0, 1}, {0, 1, 0});
    graph.forward = {0, 0, 1};
    const auto scene = std::make_shared<UnityScene>(graph.project, files);
    scene->file = scene->assets.file(file);
    if (scene->file == nullptr) {
        throw InputError(toUtf8(file), "", "there is no such file");
    }
    if (!scene->file->bytes->ends_with('\n')) {
        graph.skipped.insert("whatever may follow the last line, which has no end: the file may be cut short");
    }
    scene->expansion = expand(*scene->file, scene->assets);
    TreeReader(*scene, graph).addChildrenOf(0, std::nullopt);
    if (graph.objects.empty()) {
        throw InputError(toUtf8(file), "", "it holds no objects");
    }
    addRecords(*scene, graph);
    addParts(*scene, graph);
    readCamerasAndFog(*scene, graph);
    graph.scribe = scribeFor(scene);
    return graph;
}

} // namespace
} // namespace unity

Engine unityEngine() {
    return {"unity", "Unity", {".unity", ".prefab"}, "tag:", unity::unityProjectOf, unity::readUnity};
}

} // namespace alcove::editor::engine
