#include "formats/unity/unity_scene.hpp"
#include "formats/unity/unity_text.hpp"

#include <alcove/random.hpp>

#include <fmt/core.h>

#include <regex>

namespace alcove::editor::engine::unity {
namespace {

using Scalars = std::vector<std::pair<std::vector<std::string>, std::string>>;

/// The numbers of a Transform that the pose changes.
Scalars changedScalars(const Value& transform, const Repose& pose) {
    const Decomposed before = poseIn(transform);
    const Quaternion rotation = product(turnAbout(pose.axis, pose.degrees), before.rotation);
    Scalars scalars;
    const auto compare = [&](const char* field, std::span<const double> was, std::span<const double> now) {
        for (std::size_t axis = 0; axis < was.size(); ++axis) {
            if (engineNumber(was[axis]) != engineNumber(now[axis])) {
                scalars.push_back({{field, std::string(1, "xyzw"[axis])}, engineNumber(now[axis])});
            }
        }
    };
    compare("m_LocalPosition", std::array{before.position.x, before.position.y, before.position.z},
            std::array{pose.position.x, pose.position.y, pose.position.z});
    if (pose.degrees != 0) {
        compare("m_LocalRotation", before.rotation, rotation);
    }
    return scalars;
}

/// The prefab that a shared value comes from: the first on the way in that overrides it, or else the last.
const Route& sharedRoute(const Route& route, const std::vector<std::string>& keys) {
    const Route* step = &route;
    while (step->inner != nullptr && step->inner->file != nullptr &&
           findOverride(*step, propertyPathOf(keys)) == nullptr) {
        step = &*step->inner;
    }
    return *step;
}

/// The text of one document, as a file of its own, so that the same edits serve to make a copy differ.
class Copy {
public:
    Copy(const UnityFile& from, const Document& document, Id id) {
        const std::string_view body = from.between(from.nextLine(document.begin), document.end);
        text_ = fmt::format("--- !u!{} &{}\n{}{}", static_cast<int>(document.type), id, body,
                            body.ends_with('\n') ? "" : "\n");
    }

    template <class Change>
    void edit(Change change) {
        const std::string head = "%YAML 1.1\n";
        Files files;
        files.replace({}, head + text_);
        const UnityFile file({{}, files.read({})});
        Splices splices;
        change(splices, file, file.documents.front());
        splices.applyTo(files);
        text_ = files.read({})->substr(head.size());
    }

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

class UnityScribe : public Scribe {
public:
    explicit UnityScribe(std::shared_ptr<const UnityScene> scene) : scene_(std::move(scene)), file_(*scene_->file) {}

    void move(Splices& splices, std::size_t object, const Repose& pose, bool inShared) const override {
        const Item& transform = *scene_->objects[object].transform;
        for (const auto& [keys, value] : changedScalars(*transform.body, pose)) {
            setScalar(splices, inShared ? sharedRoute(*transform.route, keys) : *transform.route, keys, value);
        }
    }

    void setNumber(Splices& splices, const FieldPlace& field, double number, bool inShared) const override {
        const Route& route = *scene_->records[field.record]->route;
        setScalar(splices, inShared ? sharedRoute(route, field.keys) : route, field.keys, engineNumber(number));
    }

    void add(Splices& splices, std::size_t like, const std::string& name, const Repose& pose,
             const std::vector<FieldPlace>& lists) const override {
        const UnityScene::Source& source = scene_->objects[like];
        const Id parent =
            scene_->parents[like] ? handleFor(splices, *scene_->objects[*scene_->parents[like]].transform) : 0;
        // What stands for each part of `like` in its copy.
        std::map<Key, Id> copies;
        if (isInstanceRoot(like)) {
            copyInstance(splices, source, name, pose, copies);
        } else {
            copyObject(splices, source, name, pose, parent, copies);
        }
        adopt(splices, scene_->parents[like], copies.at(source.transform->key));
        for (const FieldPlace& item : lists) {
            const Item& script = *scene_->records[item.record];
            const auto copy = copies.find(scene_->expansion.target(script, valueAt(*script.body, item.keys)));
            if (copy == copies.end()) {
                throw CannotWrite("its list points to a component that Alcove does not copy");
            }
            appendReference(splices, script, {item.keys.begin(), item.keys.end() - 1}, copy->second);
        }
    }

    void remove(Splices& splices, std::size_t object, const std::vector<FieldPlace>& items) const override {
        for (const FieldPlace& item : items) {
            removeReference(splices, *scene_->records[item.record], item.keys);
        }
        const Route& route = *scene_->objects[object].object->route;
        if (route.inner == nullptr || isInstanceRoot(object)) {
            deleteDocuments(splices, object);
        } else if (route.document->body["m_Modification"]["m_RemovedGameObjects"].exists()) {
            appendItem(splices, file_, route.document->body["m_Modification"], "m_RemovedGameObjects",
                       sourceReference(route));
        } else if (items.empty()) {
            throw CannotWrite("before Unity 2022, an instance cannot remove an object of its prefab");
        }
    }

private:
    bool isInstanceRoot(std::size_t object) const {
        const Route& route = *scene_->objects[object].transform->route;
        const std::optional<std::size_t> parent = scene_->parents[object];
        return route.inner != nullptr &&
               (!parent || scene_->objects[*parent].transform->route->document != route.document);
    }

    /// Small enough for a scene, and the same each time that the same edit is made to the same file.
    Id freshId(const std::string& purpose) const {
        Hasher hash = Hasher().addText(*file_.bytes).addText(purpose);
        Id id = 0;
        while (id == 0 || std::ranges::count(file_.documents, id, &Document::id) > 0) {
            id = static_cast<Id>(hash.add(1).value() % INT32_MAX);
        }
        return id;
    }

    /// Before the list of a scene's roots, which Unity keeps last.
    void appendDocument(Splices& splices, const std::string& text) const {
        const Document& last = file_.documents.back();
        splices.insertLines(file_, last.type == ClassId::SceneRoots ? last.begin : last.end, text);
    }

    Id addStripped(Splices& splices, const Item& item, Id instance) const {
        const bool isScene = file_.path.extension() == ".unity";
        const Id id = isScene ? freshId(fmt::format("{} {}", instance, item.key))
                              : static_cast<Id>(keyOf(item.route->inner->id ^ instance));
        const char* className = item.type == ClassId::GameObject ? "GameObject" : "Transform";
        appendDocument(splices, fmt::format("--- !u!{} &{} stripped\n{}:\n  m_CorrespondingSourceObject: {}\n  "
                                            "m_PrefabInstance: {}\n  m_PrefabAsset: {{fileID: 0}}\n",
                                            static_cast<int>(item.type), id, className, sourceReference(*item.route),
                                            localReference(instance)));
        return id;
    }

    /// The id by which the file can refer to a GameObject or Transform. One inside an instance needs a document for
    /// that.
    Id handleFor(Splices& splices, const Item& item) const {
        for (const Document& document : file_.documents) {
            if (scene_->expansion.resolve(keyOf(document.id)) == item.key) {
                return document.id;
            }
        }
        if (item.type != ClassId::Transform && item.type != ClassId::GameObject) {
            throw CannotWrite("its list points to a component inside an instance");
        }
        return addStripped(splices, item, item.route->document->id);
    }

    void copyInstance(Splices& splices, const UnityScene::Source& source, const std::string& name, const Repose& pose,
                      std::map<Key, Id>& copies) const {
        const Id id = freshId("instance");
        Copy copy(file_, *source.transform->route->document, id);
        copy.edit([&](Splices& edits, const UnityFile& file, const Document& document) {
            const Value& changes = document.body["m_Modification"];
            if (!changes["m_AddedGameObjects"].members.empty() || !changes["m_AddedComponents"].members.empty()) {
                throw CannotWrite("the instance that it would be a copy of has objects or components added to it");
            }
            setOverride(edits, {&file, &document, 0, source.object->route->inner}, "m_Name", yamlText(name));
            for (const auto& [keys, value] : changedScalars(*source.transform->body, pose)) {
                setScalar(edits, {&file, &document, 0, source.transform->route->inner}, keys, value);
            }
        });
        appendDocument(splices, copy.text());
        for (const Item* item : {source.transform, source.object}) {
            copies[item->key] = addStripped(splices, *item, id);
        }
    }

    void copyObject(Splices& splices, const UnityScene::Source& source, const std::string& name, const Repose& pose,
                    Id parent, std::map<Key, Id>& copies) const {
        constexpr std::string_view unlinked = "  m_ObjectHideFlags: 0\n  m_CorrespondingSourceObject: {fileID: 0}\n  "
                                              "m_PrefabInstance: {fileID: 0}\n  m_PrefabAsset: {fileID: 0}\n";
        const Id object = copies[source.object->key] = freshId("object");
        const Id transform = copies[source.transform->key] = freshId("transform");
        std::string listed = "  - component: " + localReference(transform) + "\n";
        std::string components;
        for (const Item* component : source.components) {
            const Id id = copies[component->key] = freshId(std::to_string(component->key));
            listed += "  - component: " + localReference(id) + "\n";
            components += componentText(*component, id, object);
        }
        const Value& own = *source.object->body;
        const auto [position, rotation, scale] = poseIn(*source.transform->body);
        const Quaternion turned = product(turnAbout(pose.axis, pose.degrees), rotation);
        const auto vector = [](Vec3 v) {
            return fmt::format("x: {}, y: {}, z: {}", engineNumber(v.x), engineNumber(v.y), engineNumber(v.z));
        };
        appendDocument(
            splices,
            fmt::format("--- !u!1 &{}\nGameObject:\n{}  serializedVersion: 6\n  m_Component:\n{}  m_Layer: {}\n  "
                        "m_Name: {}\n  m_TagString: {}\n  m_IsActive: {:d}\n",
                        object, unlinked, listed, own["m_Layer"].numberOr(0), yamlText(name),
                        own["m_TagString"].exists() ? yamlText(own["m_TagString"].text) : "Untagged",
                        own["m_IsActive"].flagOr(true)) +
                fmt::format("--- !u!4 &{}\nTransform:\n{}  m_GameObject: {}\n  m_LocalRotation: {{{}, w: {}}}\n  "
                            "m_LocalPosition: {{{}}}\n  m_LocalScale: {{{}}}\n  m_Children: []\n  m_Father: {}\n",
                            transform, unlinked, localReference(object), vector({turned[0], turned[1], turned[2]}),
                            engineNumber(turned[3]), vector(pose.position), vector(scale), localReference(parent)) +
                components);
    }

    std::string componentText(const Item& component, Id id, Id object) const {
        const Route* route = component.route.get();
        while (route->inner != nullptr) {
            route = route->inner.get();
        }
        if (route->file == nullptr) {
            throw CannotWrite("the object that it would be a copy of is part of a model");
        }
        std::string text = Copy(*route->file, *route->document, id).text();
        // Ids of another file mean nothing in this one.
        if (route->file != &file_) {
            text = std::regex_replace(text, std::regex(R"(\{fileID: -?\d+\})"), localReference(0));
        }
        return std::regex_replace(text, std::regex(R"(m_GameObject: \{[^}]*\})"),
                                  "m_GameObject: " + localReference(object));
    }

    void adopt(Splices& splices, std::optional<std::size_t> parent, Id child) const {
        if (!parent) {
            if (file_.path.extension() != ".unity") {
                throw CannotWrite("a prefab can have only one root");
            }
            if (const Document& last = file_.documents.back(); last.type == ClassId::SceneRoots) {
                appendItem(splices, file_, last.body, "m_Roots", localReference(child));
            }
            return;
        }
        const Route& route = *scene_->objects[*parent].transform->route;
        if (route.inner == nullptr) {
            appendItem(splices, file_, route.document->body, "m_Children", localReference(child));
        } else if (const Value& changes = route.document->body["m_Modification"];
                   changes["m_AddedGameObjects"].exists()) {
            appendItem(splices, file_, changes, "m_AddedGameObjects",
                       fmt::format("targetCorrespondingSourceObject: {}\ninsertIndex: -1\naddedObject: {}",
                                   sourceReference(route), localReference(child)));
        }
    }

    void appendReference(Splices& splices, const Item& script, const std::vector<std::string>& list, Id id) const {
        const Route& route = *script.route;
        if (route.inner == nullptr) {
            appendItem(splices, *route.file, valueAt(route.document->body, std::span(list).first(list.size() - 1)),
                       list.back(), localReference(id));
            return;
        }
        const std::size_t size = valueAt(*script.body, list).members.size();
        setOverride(splices, route, propertyPathOf(list) + ".Array.size", std::to_string(size + 1));
        setOverride(splices, route, fmt::format("{}.Array.data[{}]", propertyPathOf(list), size), "", id);
    }

    void removeReference(Splices& splices, const Item& script, const std::vector<std::string>& item) const {
        const Route& route = *script.route;
        const std::span list = std::span(item).first(item.size() - 1);
        const auto index = static_cast<std::size_t>(idIn(item.back()));
        if (route.inner == nullptr) {
            removeItem(splices, *route.file, valueAt(route.document->body, list.first(list.size() - 1)), list.back(),
                       index);
            return;
        }
        // The last item takes its place, so that the others need no overrides.
        const Value& items = valueAt(*script.body, list);
        const std::size_t last = items.members.size() - 1;
        setOverride(splices, route, propertyPathOf(list) + ".Array.size", std::to_string(last));
        const auto moved =
            std::ranges::find(scene_->expansion.items, scene_->expansion.target(script, items.at(last)), &Item::key);
        if (index != last && moved != scene_->expansion.items.end()) {
            setOverride(splices, route, propertyPathOf(item), "", handleFor(splices, *moved));
        }
    }

    /// Of the object and all under it, and the entries by which others list it as a child.
    void deleteDocuments(Splices& splices, std::size_t root) const {
        std::set<std::size_t> doomedObjects{root};
        std::set<Id> doomed;
        for (std::size_t object = root; object < scene_->objects.size(); ++object) {
            if (object == root || (scene_->parents[object] && doomedObjects.contains(*scene_->parents[object]))) {
                doomedObjects.insert(object);
                doomed.insert(scene_->objects[object].transform->route->document->id);
                doomed.insert(scene_->objects[object].object->route->document->id);
                for (const Value::Member& entry :
                     scene_->objects[object].object->route->document->body["m_Component"].members) {
                    doomed.insert(Reference(entry->at(0)).id);
                }
            }
        }
        // Handles into a deleted instance, and components that were added through those.
        for (const char* link : {"m_PrefabInstance", "m_GameObject"}) {
            for (const Document& document : file_.documents) {
                if (doomed.contains(Reference(document.body[link]).id)) {
                    doomed.insert(document.id);
                }
            }
        }
        for (const Document& document : file_.documents) {
            if (doomed.contains(document.id)) {
                splices.replace(file_, document.begin, document.end, "");
            } else {
                unlist(splices, document.body, "m_Children", doomed);
                unlist(splices, document.body, "m_Roots", doomed);
                unlist(splices, document.body["m_Modification"], "m_AddedGameObjects", doomed);
            }
        }
    }

    void unlist(Splices& splices, const Value& owner, std::string_view key, const std::set<Id>& doomed) const {
        for (std::size_t index = 0; index < owner[key].members.size(); ++index) {
            const Value& entry = owner[key].at(index);
            if (doomed.contains(Reference(entry["addedObject"].exists() ? entry["addedObject"] : entry).id)) {
                removeItem(splices, file_, owner, key, index);
            }
        }
    }

    std::shared_ptr<const UnityScene> scene_;
    const UnityFile& file_;
};

} // namespace

std::shared_ptr<const Scribe> scribeFor(std::shared_ptr<const UnityScene> scene) {
    return std::make_shared<UnityScribe>(std::move(scene));
}

} // namespace alcove::editor::engine::unity
