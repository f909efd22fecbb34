// Inside a prefab, an instance's objects have the ids of their source XOR the instance's, once for each level of
// nesting. So an item keeps its body as it was written, with the mask that all those instances add up to.

#include "formats/unity/unity_instances.hpp"

#include "base/text.hpp"

#include <alcove/random.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <unordered_set>

namespace alcove::editor::engine::unity {
namespace {

constexpr std::string_view arraySize = "Array.size";
constexpr std::string_view arrayItem = "Array.data[";

bool isTransformItem(const Item& item) {
    return item.type == ClassId::Transform || item.type == ClassId::RectTransform;
}

void resizeList(Value& list, Id size) {
    constexpr Id longest = 100'000;
    // Unity fills a longer list with copies of its last item.
    const Value::Member last =
        list.members.empty() ? Value::Member{"", std::make_shared<const Value>()} : list.members.back();
    list.kind = Value::Kind::List;
    list.members.resize(static_cast<std::size_t>(std::clamp<Id>(size, 0, longest)), last);
}

Value withOverride(Value value, std::string_view path, const Value& scalar, int depth = 0) {
    if (path.empty() || depth > limits::valueDepth) {
        return scalar;
    }
    if (path == arraySize) {
        resizeList(value, idIn(scalar.text));
        return value;
    }
    const bool isItem = path.starts_with(arrayItem);
    const std::size_t end = std::min(path.find('.', isItem ? arrayItem.size() : 0), path.size());
    const std::string_view rest = path.substr(std::min(end + 1, path.size()));
    if (!isItem) {
        value.set(path.substr(0, end), withOverride(value[path.substr(0, end)], rest, scalar, depth + 1));
    } else if (const auto index = static_cast<std::size_t>(idIn(path.substr(arrayItem.size())));
               index < value.members.size()) {
        value.members[index].value =
            std::make_shared<const Value>(withOverride(value.at(index), rest, scalar, depth + 1));
    }
    return value;
}

/// Puts a reference to `key` in terms of the item's own mask.
Value referenceFrom(const Item& item, Key key) {
    Value reference;
    reference.set("fileID", Value::ofText(std::to_string(key == 0 ? 0 : key ^ item.mask)));
    return reference;
}

void applyOverride(Item& item, std::string_view path, const Value& scalar) {
    item.body = std::make_shared<const Value>(withOverride(*item.body, path, scalar));
}

class Expander {
public:
    explicit Expander(Assets& assets) : assets_(assets) {}

    const Expansion& expandFile(const UnityFile& file) {
        if (const auto done = expanded_.find(file.path); done != expanded_.end()) {
            return done->second;
        }
        open_.push_back(file.path);
        Expansion made;
        for (const Document& document : file.documents) {
            if (document.stripped) {
                const Key instance = maskOf(file, Reference(document.body["m_PrefabInstance"]).id);
                made.aliases[keyOf(document.id)] =
                    keyOf(Reference(document.body["m_CorrespondingSourceObject"]).id) ^ instance;
            } else if (document.type != ClassId::PrefabInstance) {
                made.items.push_back(ownItem(&file, document));
            } else if (document.body["m_ParentPrefab"].exists() && Reference(document.body["m_ParentPrefab"]).id != 0) {
                file.fail(document.begin,
                          "this is from before Unity 2018.3; open the project in a later Unity, and save it again");
            } else if (Reference(document.body["m_SourcePrefab"]).id != 0) {
                addInstance(file, document, made);
            }
        }
        open_.pop_back();
        return expanded_[file.path] = std::move(made);
    }

private:
    /// Nothing outside a scene refers to its objects, and its ids are small enough to collide if they were not mixed.
    static Key maskOf(const UnityFile& file, Id instance) {
        return keyOf(hasExtension(file.path, {".unity"}) ? static_cast<Id>(Hasher().add(keyOf(instance)).value())
                                                         : instance);
    }

    static Item ownItem(const UnityFile* file, const Document& document) {
        return {document.type, keyOf(document.id), 0, std::make_shared<const Value>(document.body),
                std::make_shared<const Route>(Route{file, &document, document.id})};
    }

    /// An empty object with the ids that the instance's overrides take its root to have.
    static Expansion standInFor(const Document& instance, const std::string& name, const std::string& trouble) {
        Id object = 1;
        Id transform = 2;
        for (const Value::Member& change : instance.body["m_Modification"]["m_Modifications"].members) {
            const std::string& path = (*change)["propertyPath"].text;
            const Id target = Reference((*change)["target"]).id;
            object = path == "m_Name" ? target : object;
            transform = path == "m_LocalEulerAnglesHint.x" || (transform == 2 && path == "m_LocalPosition.x")
                            ? target
                            : transform;
        }
        const auto itemOf = [](ClassId type, Id id, const char* key, Value value) {
            Value body;
            body.set(key, std::move(value));
            return Item{type, keyOf(id), 0, std::make_shared<const Value>(body),
                        std::make_shared<const Route>(Route{.id = id})};
        };
        Expansion made{{itemOf(ClassId::GameObject, object, "m_Name", Value::ofText(name)),
                        itemOf(ClassId::Transform, transform, "m_GameObject", referenceFrom({}, keyOf(object)))}};
        made.items.back().missing = trouble;
        return made;
    }

    Expansion sourceOf(const UnityFile& file, const Document& instance, std::string& name) {
        const std::string guid = Reference(instance.body["m_SourcePrefab"]).guid;
        const std::optional<Path> path = assets_.find(guid, Assets::Kind::Scene, open_.front());
        if (!path) {
            return standInFor(instance, "Missing prefab",
                              "the prefab or model with the GUID " + guid + ": it is missing");
        }
        name = toUtf8(path->stem());
        if (isModelFile(*path)) {
            const ImportedModel& model = assets_.model(*path, guid);
            Expansion made;
            for (const Document& document : model.documents) {
                made.items.push_back(ownItem(nullptr, document));
            }
            return model.trouble.empty() ? made
                                         : standInFor(instance, name, assets_.nameOf(*path) + ": " + model.trouble);
        }
        if (std::ranges::count(open_, *path) > 0) {
            file.fail(instance.begin, assets_.nameOf(*path) + " holds an instance of itself");
        }
        if (open_.size() > limits::instanceDepth) {
            file.fail(instance.begin, fmt::format("nested too deeply: the limit is {} prefabs inside one another",
                                                  limits::instanceDepth));
        }
        const UnityFile* source = assets_.file(*path);
        return source != nullptr ? expandFile(*source)
                                 : standInFor(instance, name, assets_.nameOf(*path) + ": it is missing");
    }

    void addInstance(const UnityFile& file, const Document& instance, Expansion& into) {
        std::string name;
        Expansion source = sourceOf(file, instance, name);
        if (copied_ += source.items.size() + source.aliases.size(); copied_ > limits::parts) {
            file.fail(instance.begin,
                      fmt::format("too large: the limit is {} objects and components, with instances expanded",
                                  limits::parts));
        }
        const Key mask = maskOf(file, instance.id);
        const Value& changes = instance.body["m_Modification"];
        std::unordered_set<Key> removed;
        for (const char* list : {"m_RemovedComponents", "m_RemovedGameObjects"}) {
            for (const Value::Member& reference : changes[list].members) {
                removed.insert(source.resolve(keyOf(Reference(*reference).id)));
            }
        }
        // What hung from a removed object is left with no way to the root, and so is never reached.
        std::erase_if(source.items, [&](const Item& item) { return removed.contains(item.key); });

        std::unordered_map<Key, Item*> byKey;
        for (Item& item : source.items) {
            byKey[item.key] = &item;
            const bool isRoot = isTransformItem(item) && Reference((*item.body)["m_Father"]).id == 0;
            item.key ^= mask;
            item.mask ^= mask;
            item.route = std::make_shared<const Route>(
                Route{&file, &instance, static_cast<Id>(keyOf(item.route->id ^ instance.id)), item.route});
            if (isRoot) {
                applyOverride(item, "m_Father", referenceFrom(item, keyOf(Reference(changes["m_TransformParent"]).id)));
                item.instanceOf.insert(item.instanceOf.begin(), name);
            }
        }
        // An override whose target is gone stays in the file, and does nothing.
        for (const Value::Member& change : changes["m_Modifications"].members) {
            if (const auto found = byKey.find(source.resolve(keyOf(Reference((*change)["target"]).id)));
                found != byKey.end()) {
                applyOverride(*found->second, (*change)["propertyPath"].text, newValueOf(*change, *found->second));
            }
        }
        for (const auto& [from, to] : source.aliases) {
            into.aliases.emplace(from ^ mask, to ^ mask);
        }
        std::ranges::move(source.items, std::back_inserter(into.items));
    }

    static Value newValueOf(const Value& change, const Item& item) {
        const Reference reference(change["objectReference"]);
        if (reference.id == 0) {
            return change["value"];
        }
        return reference.guid.empty() ? referenceFrom(item, keyOf(reference.id)) : change["objectReference"];
    }

    Assets& assets_;
    std::vector<Path> open_;
    std::map<Path, Expansion> expanded_;
    std::size_t copied_ = 0;
};

} // namespace

Key Expansion::resolve(Key key) const {
    for (std::size_t step = 0; step <= limits::instanceDepth && aliases.contains(key) && aliases.at(key) != key;
         ++step) {
        key = aliases.at(key);
    }
    return key;
}

Key Expansion::target(const Item& item, const Value& reference) const {
    const Reference to(reference);
    return to.id == 0 || !to.guid.empty() ? 0 : resolve(keyOf(to.id) ^ item.mask);
}

Expansion expand(const UnityFile& file, Assets& assets) {
    return Expander(assets).expandFile(file);
}

std::string propertyPathOf(std::span<const std::string> keys) {
    std::string path;
    for (const std::string& key : keys) {
        const bool isIndex = key.find_first_not_of("0123456789") == std::string::npos;
        path += (path.empty() ? "" : ".") + (isIndex ? std::string(arrayItem) + key + "]" : key);
    }
    return path;
}

} // namespace alcove::editor::engine::unity
