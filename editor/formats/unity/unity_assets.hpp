#pragma once

#include "formats/engine/models.hpp"
#include "formats/unity/unity_file.hpp"

namespace alcove::editor::engine::unity {

/// A model with its import settings applied, in Unity's axes. Its first node is the root.
struct ImportedModel : Model {
    std::vector<Document> documents; ///< What Unity makes of it, as if it were a prefab.
    std::map<Id, Mesh> meshes;
};

/// `meta` is the ModelImporter of its .meta file.
ImportedModel importModel(const Path& file, const std::string& guid, const Value& meta, Files& files);

/// A project's files by their GUIDs. Each is read once, when it is first needed.
class Assets {
public:
    enum class Kind { Scene, Script, Material, Shader, Data };

    Assets(Path project, Files& files) : project_(std::move(project)), files_(files) {}

    /// Opens only the .meta files of that kind, nearest to `near` first, and no more of them than it must.
    std::optional<Path> find(const std::string& guid, Kind kind, const Path& near = {});

    /// Null if it is missing.
    const UnityFile* file(const Path& path);
    const ImportedModel& model(const Path& path, const std::string& guid);

    Files& files() { return files_; }
    std::string nameOf(const Path& path) const { return nameWithin(project_, path); }

private:
    Path project_;
    Files& files_;
    std::optional<std::map<Kind, std::vector<Path>>> unopened_;
    std::map<std::string, Path> paths_;
    std::map<Path, std::optional<UnityFile>> parsed_;
    std::map<Path, ImportedModel> models_;
};

bool isModelFile(const Path& path);

} // namespace alcove::editor::engine::unity
