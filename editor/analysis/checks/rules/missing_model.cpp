#include "analysis/checks/rules/rules.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

template <class Prefab>
void findMissingModelsOf(const std::vector<Prefab>& prefabs, ObjectKind kind, const LevelCheck& check,
                         Findings& findings) {
    for (const Prefab& prefab : prefabs) {
        const std::string& model = prefab.appearance.model;
        std::error_code unreadable;
        if (!model.empty() &&
            !std::filesystem::is_regular_file(check.options.folder / pathFromUtf8(model), unreadable)) {
            findings.push_back(
                {.message = fmt::format("The model \"{}\" is missing, so {} is drawn as a built-in shape", model,
                                        displayName(prefab)),
                 .subject = {kind, prefab.id}});
        }
    }
}

void findMissingModels(const LevelCheck& check, Findings& findings) {
    if (!check.options.isTemplate) {
        findMissingModelsOf(check.level.catalog.enemies, ObjectKind::Enemy, check, findings);
        findMissingModelsOf(check.level.catalog.props, ObjectKind::PropKind, check, findings);
    }
}

} // namespace

Rule missingModelRule() {
    return {.id = "missing-model", .title = "Missing model", .checkLevel = findMissingModels};
}

} // namespace alcove::editor
