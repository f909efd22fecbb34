// A model's objects are in no text file, but prefabs and scenes refer to them by id. Older projects list the ids in the
// model's .meta. Newer ones leave that table empty, and an id is then the XXH64 of the object's class and path.

#include "formats/unity/unity_assets.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>
#include <xxhash.h>

namespace alcove::editor::engine::unity {
namespace {

constexpr std::string_view rootName = "//RootNode";

class ModelIds {
public:
    explicit ModelIds(const Value& meta) {
        constexpr Id idsOfOneClass = 100'000;
        for (const Value::Member& entry : meta["fileIDToRecycleName"].members) {
            table_.emplace(std::pair(idIn(entry.key) / idsOfOneClass, entry->text), idIn(entry.key));
        }
        for (const Value::Member& entry : meta["internalIDToNameTable"].members) {
            for (const Value::Member& first : (*entry)["first"].members) {
                table_.emplace(std::pair(idIn(first.key), (*entry)["second"].text), idIn(first->text));
            }
        }
    }

    Id of(ClassId type, std::string_view className, const std::string& name, const std::string& key) {
        if (const auto listed = table_.extract({static_cast<Id>(type), name})) {
            return listed.mapped();
        }
        const std::string text = fmt::format("Type:{}->{}", className, key);
        const std::string numbered = text + std::to_string(repeats_[text]++);
        return static_cast<Id>(XXH64(numbered.data(), numbered.size(), 0));
    }

private:
    std::multimap<std::pair<Id, std::string>, Id> table_;
    std::map<std::string, int> repeats_;
};

Value referenceValue(Id id, const std::string& guid = {}) {
    Value reference;
    reference.set("fileID", Value::ofText(std::to_string(id)));
    reference.set("guid", Value::ofText(guid));
    return reference;
}

Value numbersValue(std::span<const double> numbers) {
    Value value;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        value.set(std::string(1, "xyzw"[index]), Value::ofText(fmt::format("{}", numbers[index])));
    }
    return value;
}

Value transformBody(const Affine& local, Id parent) {
    const auto [position, rotation, scale] = decompose(local);
    Value body;
    body.set("m_LocalPosition", numbersValue(std::array{position.x, position.y, position.z}));
    body.set("m_LocalRotation", numbersValue(rotation));
    body.set("m_LocalScale", numbersValue(std::array{scale.x, scale.y, scale.z}));
    body.set("m_Father", referenceValue(parent));
    return body;
}

/// A model with one top node has that node as its root. Any other gets a root above its nodes.
void giveOneRoot(Model& model, bool preservesHierarchy) {
    const auto isTop = [](const ModelNode& node) { return !node.parent; };
    if (std::ranges::count_if(model.nodes, isTop) == 1 && !preservesHierarchy) {
        return;
    }
    for (ModelNode& node : model.nodes) {
        node.parent = node.parent ? *node.parent + 1 : 0;
    }
    model.nodes.insert(model.nodes.begin(), ModelNode());
}

/// What the node itself says, such as that it is animated, goes with its mesh.
Mesh meshOfNode(const ModelNode& node) {
    if (!node.matter.noCover) {
        return node.mesh;
    }
    imports::SceneMesh mesh = *node.mesh;
    for (imports::MeshPart& part : mesh.parts) {
        part.matter.noCover = node.matter.noCover;
    }
    return std::make_shared<const imports::SceneMesh>(std::move(mesh));
}

} // namespace

ImportedModel importModel(const Path& file, const std::string& guid, const Value& meta, Files& files) {
    ImportedModel model{readModel(file, files)};
    if (model.trouble.empty() && !meta.exists()) {
        model = {{.trouble = "a plug-in imports it, in a way that Alcove cannot know"}};
    }
    if (!model.trouble.empty()) {
        return model;
    }
    const Value& settings = meta["meshes"];
    const double scale =
        settings["globalScale"].numberOr(1) / (settings["useFileScale"].flagOr(true) ? 1 : model.metresPerUnit);
    rescale(model, {-scale, scale, scale});
    giveOneRoot(model, settings["preserveHierarchy"].flagOr(false));

    ModelIds ids(meta);
    std::vector<std::string> paths;
    std::vector<Id> transforms;
    for (const ModelNode& node : model.nodes) {
        const std::string listedAs(node.parent ? node.name : rootName);
        paths.push_back(node.parent ? paths[*node.parent] + "/" + node.name : std::string(rootName) + "/root");
        const Id owner = ids.of(ClassId::GameObject, "GameObject", listedAs, paths.back());
        const auto addComponent = [&](ClassId type, const std::string& className, Value body) {
            body.set("m_GameObject", referenceValue(owner));
            const Id id = ids.of(type, className, listedAs, paths.back() + "/" + className);
            model.documents.push_back({.type = type, .id = id, .body = std::move(body)});
            return id;
        };
        Value object;
        object.set("m_Name", Value::ofText(node.parent ? node.name : toUtf8(file.stem())));
        model.documents.push_back({.type = ClassId::GameObject, .id = owner, .body = std::move(object)});
        transforms.push_back(addComponent(ClassId::Transform, "Transform",
                                          transformBody(node.local, node.parent ? transforms[*node.parent] : 0)));
        if (node.mesh != nullptr) {
            const Id mesh = ids.of(ClassId::Mesh, "Mesh", node.name, node.name);
            model.meshes[mesh] = meshOfNode(node);
            Value user;
            user.set("m_Mesh", referenceValue(mesh, guid));
            addComponent(ClassId::MeshFilter, "MeshFilter", user);
            addComponent(ClassId::MeshRenderer, "MeshRenderer", {});
            if (settings["addColliders"].flagOr(false)) {
                addComponent(ClassId::MeshCollider, "MeshCollider", user);
            }
        }
    }
    return model;
}

} // namespace alcove::editor::engine::unity
