#include "formats/unity/unity_scene.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::engine::unity {
namespace {

/// "<SpawnPoints>k__BackingField" is the C# property SpawnPoints.
std::string nameOfKey(const std::string& key) {
    return key.starts_with('<') ? key.substr(1, key.find('>') - 1) : key;
}

bool isUnitysOwnField(std::string_view key) {
    constexpr std::array own{"m_ObjectHideFlags",
                             "m_CorrespondingSourceObject",
                             "m_PrefabInstance",
                             "m_PrefabAsset",
                             "m_PrefabInternal",
                             "m_GameObject",
                             "m_Enabled",
                             "m_EditorHideFlags",
                             "m_Script",
                             "m_Name",
                             "m_EditorClassIdentifier"};
    return std::ranges::count(own, key) > 0;
}

class RecordReader {
public:
    RecordReader(UnityScene& scene, Graph& graph) : scene_(scene), graph_(graph) {}

    /// Nothing for a script from a package, whose name is not known.
    std::optional<std::size_t> add(const Item& item, std::optional<std::size_t> owner, int depth) {
        const Value& body = *item.body;
        const auto script = scene_.assets.find(Reference(body["m_Script"]).guid, Assets::Kind::Script, graph_.file);
        if (!script && owner) {
            return std::nullopt;
        }
        const std::size_t index = graph_.records.size();
        graph_.records.push_back(
            {script ? toUtf8(script->stem()) : "", imports::sceneName(body["m_Name"].text), owner});
        scene_.records.push_back(&item);
        Field fields = fieldOf(item, body, depth); // It may add more records.
        graph_.records[index].fields = std::move(fields);
        return index;
    }

private:
    Field fieldOf(const Item& item, const Value& value, int depth) {
        graph_.countField();
        Field field{.text = value.text, .isList = value.kind == Value::Kind::List};
        if (value["fileID"].exists()) {
            follow(item, value, field, depth);
            return field;
        }
        for (const Value::Member& member : value.members) {
            if (&value != item.body.get() || !isUnitysOwnField(member.key)) {
                Field inner = fieldOf(item, *member, depth);
                inner.key = field.isList ? std::to_string(field.items.size()) : member.key;
                inner.name = nameOfKey(inner.key);
                field.items.push_back(std::move(inner));
            }
        }
        return field;
    }

    void follow(const Item& item, const Value& value, Field& field, int depth) {
        // Far enough for a spawner's table and the enemies in it, without reading all of a game's data.
        constexpr int furthest = 3;
        const Reference reference(value);
        if (reference.guid.empty()) {
            const auto object = scene_.objectOfKey.find(scene_.expansion.target(item, value));
            field.object =
                object != scene_.objectOfKey.end() && depth == 0 ? std::optional(object->second) : std::nullopt;
        } else if (value["type"].text == "3") {
            field.asset = scene_.assets.find(reference.guid, Assets::Kind::Scene).value_or(Path());
        } else if (constexpr Id mainAsset = 11400000; reference.id == mainAsset && depth < furthest) {
            field.record = assetRecord(reference, depth + 1);
        }
    }

    std::optional<std::size_t> assetRecord(const Reference& reference, int depth) {
        if (const auto known = assets_.find(reference.guid); known != assets_.end()) {
            return known->second;
        }
        std::optional<std::size_t>& record = assets_[reference.guid];
        const std::optional<Path> path = scene_.assets.find(reference.guid, Assets::Kind::Data);
        const UnityFile* file = nullptr;
        try {
            file = path ? scene_.assets.file(*path) : nullptr;
        } catch (const InputError& error) {
            graph_.skipped.insert(error.what());
        }
        for (const Document& document : file != nullptr ? std::span(file->documents) : std::span<const Document>()) {
            if (document.id == reference.id && document.type == ClassId::Script) {
                record = graph_.records.size();
                add(scene_.assetItems.emplace_back(
                        Item{.type = document.type,
                             .body = std::make_shared<const Value>(document.body),
                             .route = std::make_shared<const Route>(Route{file, &document})}),
                    std::nullopt, depth);
            }
        }
        return record;
    }

    UnityScene& scene_;
    Graph& graph_;
    std::map<std::string, std::optional<std::size_t>> assets_;
};

} // namespace

void addRecords(UnityScene& scene, Graph& graph) {
    RecordReader reader(scene, graph);
    for (std::size_t object = 0; object < graph.objects.size(); ++object) {
        for (const Item* component : scene.objects[object].components) {
            if (const auto record =
                    component->type == ClassId::Script ? reader.add(*component, object, 0) : std::nullopt) {
                graph.objects[object].records.push_back(*record);
            }
        }
    }
}

} // namespace alcove::editor::engine::unity
