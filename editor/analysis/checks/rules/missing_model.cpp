#include "analysis/checks/rules/rules.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// What is wrong, as the middle of a sentence.
std::optional<std::string> faultOfModel(const std::string& model, const CheckOptions& options) {
    const std::filesystem::path file = options.folder / pathFromUtf8(model);
    if (std::error_code unreadable; !std::filesystem::is_regular_file(file, unreadable)) {
        return "is missing";
    }
    const std::optional<std::string> cause = options.whyUnreadable ? options.whyUnreadable(file) : std::nullopt;
    return cause ? std::optional("cannot be read (" + *cause + ")") : std::nullopt;
}

template <class Prefab>
void findMissingModelsOf(const std::vector<Prefab>& prefabs, ObjectKind kind, const LevelCheck& check,
                         Findings& findings) {
    for (const Prefab& prefab : prefabs) {
        const std::string& model = prefab.appearance.model;
        if (const auto fault = model.empty() ? std::nullopt : faultOfModel(model, check.options)) {
            findings.push_back({.message = fmt::format("The model \"{}\" {}, so {} is drawn as a built-in shape", model,
                                                       *fault, displayName(prefab)),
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
    return {.id = "missing-model", .title = "Missing or unreadable model", .checkLevel = findMissingModels};
}

} // namespace alcove::editor
