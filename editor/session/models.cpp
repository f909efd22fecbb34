#include "session/models.hpp"

#include "base/text.hpp"
#include "document/storage/storage.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

/// Copies one file that lies under `from`, unless it is missing there or already under `to`.
bool copyAsset(const fs::path& relative, const fs::path& from, const fs::path& to) {
    const fs::path file = relative.lexically_normal();
    std::error_code ignored;
    if (file.empty() || file.has_root_path() || *file.begin() == ".." || !fs::is_regular_file(from / file, ignored) ||
        fs::exists(to / file, ignored)) {
        return false;
    }
    writeFileSafely(to / file, readFileBytes(from / file));
    return true;
}

void copyModel(const fs::path& model, const fs::path& from, const fs::path& to) {
    if (!copyAsset(model, from, to) || !hasExtension(model, {".gltf"})) {
        return;
    }
    const json::Tree tree = json::Tree::load(from / model);
    for (const char* list : {"buffers", "images"}) {
        for (const json::Node part : tree.root().arrayOrEmpty(list)) {
            copyAsset(model.parent_path() / pathFromUtf8(part.textOr("uri")), from, to);
        }
    }
}

} // namespace

void repointModels(Project& project, const fs::path& from, const fs::path& to, bool isFirstSave) {
    const auto repoint = [&](auto& prefab) {
        const fs::path model = pathFromUtf8(prefab.appearance.model).lexically_normal();
        if (model.empty() || (model.is_absolute() ? !isFirstSave : *model.begin() != "..")) {
            return;
        }
        // Empty where there is no such path, as from one Windows drive to another.
        std::error_code ignored;
        const fs::path relative = fs::relative(from / model, fs::absolute(to, ignored), ignored);
        prefab.appearance.model = toUtf8((relative.empty() ? from / model : relative).generic_u8string());
    };
    std::ranges::for_each(project.catalog.enemies, repoint);
    std::ranges::for_each(project.catalog.props, repoint);
    shareCatalog(project);
}

std::vector<std::string> copyModels(const Catalog& catalog, const fs::path& from, const fs::path& to) {
    std::vector<std::string> warnings;
    const auto copyAll = [&](const auto& prefabs) {
        for (const auto& prefab : prefabs) {
            try {
                copyModel(pathFromUtf8(prefab.appearance.model), from, to);
            } catch (const InputError& error) {
                warnings.push_back(std::string("A model was not copied. ") + error.what());
            }
        }
    };
    if (!from.empty() && from != to) {
        copyAll(catalog.enemies);
        copyAll(catalog.props);
    }
    return warnings;
}

} // namespace alcove::editor
