#include "formats/engine/shapes.hpp"
#include "formats/unity/unity_meshes.hpp"
#include "formats/unity/unity_scene.hpp"

#include <alcove/input_error.hpp>

#include <unordered_set>

namespace alcove::editor::engine::unity {
namespace {

class PartReader {
public:
    PartReader(UnityScene& scene, Graph& graph) : scene_(scene), graph_(graph) {
        for (const Item& item : scene.expansion.items) {
            if (item.type == ClassId::Mesh) {
                storedHere_[item.key] = &item;
            } else if (item.type == ClassId::LodGroup) {
                noteFarDetail(item);
            }
        }
    }

    void addPartsOf(std::size_t index) {
        const UnityScene::Source& source = scene_.objects[index];
        Object& object = graph_.objects[index];
        if (!source.transform->missing.empty()) {
            object.parts.push_back({.missing = source.transform->missing});
        }
        for (const Item* component : source.components) {
            if (std::optional<Part> part = partOf(*component, source, object.world)) {
                part->enabled = part->enabled && (*component->body)["m_Enabled"].flagOr(true);
                object.parts.push_back(std::move(*part));
            }
        }
        graph_.countParts(object.parts.size());
    }

private:
    void noteFarDetail(const Item& group) {
        const std::vector<Value::Member>& levels = (*group.body)["m_LODs"].members;
        for (std::size_t level = 1; level < levels.size(); ++level) {
            for (const Value::Member& entry : (*levels[level])["renderers"].members) {
                farDetail_.insert(scene_.expansion.target(group, (*entry)["renderer"]));
            }
        }
    }

    std::optional<Part> partOf(const Item& component, const UnityScene::Source& source, const Affine& world) {
        const Value& body = *component.body;
        Part part;
        switch (component.type) {
        case ClassId::MeshRenderer:
            return drawnPart(component, source);
        case ClassId::Terrain:
            return Part{.missing = "a terrain: Unity keeps its heights in a binary file"};
        case ClassId::MeshCollider:
            part = meshPart(component, source);
            if (body["m_Convex"].flagOr(false) && part.mesh != nullptr) {
                part.mesh = hullOf(part.mesh);
                part.isBarrier = true; // A hull fills the openings that the mesh has.
            }
            break;
        case ClassId::BoxCollider:
        case ClassId::SphereCollider:
        case ClassId::CapsuleCollider:
        case ClassId::CharacterController:
            part = primitiveCollider(component.type, body, world);
            break;
        default:
            return std::nullopt;
        }
        part.kind = body["m_IsTrigger"].flagOr(false) ? Part::Kind::Trigger : Part::Kind::Collider;
        return part;
    }

    std::optional<Part> drawnPart(const Item& renderer, const UnityScene::Source& source) {
        constexpr double shadowsOnly = 3;
        const auto filter = std::ranges::find(source.components, ClassId::MeshFilter, &Item::type);
        if (filter == source.components.end() || farDetail_.contains(renderer.key)) {
            return std::nullopt;
        }
        Part part = meshPart(**filter, source);
        part.enabled = (*renderer.body)["m_CastShadows"].numberOr(1) != shadowsOnly;
        const Value& materials = (*renderer.body)["m_Materials"];
        if (part.mesh == nullptr || !materials.exists()) {
            return part;
        }
        // A part with no material is not drawn.
        part.looks.assign(part.mesh->parts.size(), Look{NoCover::Hidden});
        for (std::size_t index = 0; index < std::min(materials.members.size(), part.looks.size()); ++index) {
            part.looks[index] = lookOf(Reference(materials.at(index)));
        }
        // Which part of a model has which of its materials is not known for sure.
        const auto doubtful =
            std::ranges::find_if(part.looks, [](const Look& look) { return look.noCover.has_value(); });
        if (doubtful != part.looks.end() && fromModels_.contains(part.mesh)) {
            part.looks.assign(part.looks.size(), Look(*doubtful));
        }
        return part;
    }

    Look lookOf(const Reference& material) {
        const auto [entry, isNew] = looks_.try_emplace({material.guid, material.id});
        if (isNew) {
            entry->second = lookOfMaterial(material, scene_.assets);
        }
        if (!entry->second && material.id != 0) {
            graph_.skipped.insert("materials that are missing, or are inside a model or a package: they are taken as "
                                  "opaque, unless the object's name says glass, water or the like");
        }
        return entry->second.value_or(Look{.isGuessed = true});
    }

    Mesh hullOf(const Mesh& mesh) {
        Mesh& hull = hulls_[mesh];
        if (hull == nullptr) {
            TriangleMesh all;
            for (const imports::MeshPart& part : mesh->parts) {
                all.append(part.shape);
            }
            hull = meshOf(mesh->name, convexHullOf(all.vertices));
        }
        return hull;
    }

    /// Of a MeshFilter or MeshCollider. ProBuilder makes both anew from its own data, which a prefab may have alone.
    Part meshPart(const Item& user, const UnityScene::Source& source) {
        const Reference reference((*user.body)["m_Mesh"]);
        for (const Item* script : source.components) {
            if (script->type == ClassId::Script && isProBuilder(*script->body)) {
                return decoded(*script->body, proBuilderMesh, "a ProBuilder mesh");
            }
        }
        if (const auto stored = storedHere_.find(scene_.expansion.target(user, (*user.body)["m_Mesh"]));
            stored != storedHere_.end()) {
            return decoded(*stored->second->body, storedMesh, "a mesh stored in the scene");
        }
        if (reference.guid.empty()) {
            return {.missing = "a mesh that is not set: a script may build it"};
        }
        const auto [entry, isNew] = linked_.try_emplace({reference.guid, reference.id});
        if (isNew) {
            entry->second = linkedMesh(reference);
        }
        return entry->second;
    }

    Part decoded(const Value& data, Mesh (*decode)(const Value&), const std::string& what) {
        const auto [entry, isNew] = decoded_.try_emplace(&data);
        if (isNew) {
            entry->second = decode(data);
        }
        return {.mesh = entry->second,
                .missing = entry->second != nullptr ? "" : what + ": it is compressed or damaged"};
    }

    Part linkedMesh(const Reference& reference) {
        if (reference.isBuiltIn()) {
            const Mesh mesh = builtInMesh(reference.id);
            return {.mesh = mesh,
                    .missing = mesh != nullptr ? "" : "Unity's built-in mesh number " + std::to_string(reference.id)};
        }
        Assets& assets = scene_.assets;
        if (const auto path = assets.find(reference.guid, Assets::Kind::Scene); path && isModelFile(*path)) {
            const ImportedModel& model = assets.model(*path, reference.guid);
            if (const auto mesh = model.meshes.find(reference.id); mesh != model.meshes.end()) {
                return {.mesh = *fromModels_.insert(mesh->second).first};
            }
            return {.missing = assets.nameOf(*path) + ": " +
                               (model.trouble.empty() ? "it has no mesh with that id" : model.trouble)};
        }
        const std::optional<Path> path = assets.find(reference.guid, Assets::Kind::Data);
        try {
            const UnityFile* file = path ? assets.file(*path) : nullptr;
            for (const Document& document :
                 file != nullptr ? std::span(file->documents) : std::span<const Document>()) {
                if (document.id == reference.id) {
                    return decoded(document.body, storedMesh, assets.nameOf(*path));
                }
            }
        } catch (const InputError& error) {
            return {.missing = error.what()};
        }
        return {.missing = "the mesh with the GUID " + reference.guid + ": it is missing"};
    }

    UnityScene& scene_;
    Graph& graph_;
    std::unordered_map<Key, const Item*> storedHere_;
    std::unordered_set<Key> farDetail_;
    std::map<std::pair<std::string, Id>, Part> linked_;
    std::map<std::pair<std::string, Id>, std::optional<Look>> looks_;
    std::map<const Value*, Mesh> decoded_;
    std::map<Mesh, Mesh> hulls_;
    std::set<Mesh> fromModels_;
};

} // namespace

void addParts(UnityScene& scene, Graph& graph) {
    PartReader reader(scene, graph);
    for (std::size_t object = 0; object < graph.objects.size(); ++object) {
        reader.addPartsOf(object);
    }
}

} // namespace alcove::editor::engine::unity
