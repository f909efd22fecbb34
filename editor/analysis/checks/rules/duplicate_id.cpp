#include "analysis/checks/rules/rules.hpp"
#include "document/duplicate_ids.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

void findDuplicateIds(const LevelCheck& check, Findings& findings) {
    // A template is checked beside the levels, which report the catalog's.
    Level level = check.level;
    level.catalog = check.options.isTemplate ? Catalog() : level.catalog;
    for (const Duplicate& duplicate : duplicatesIn(level)) {
        const Room* room = duplicate.thing.room.empty() ? nullptr : findById(check.level.rooms, duplicate.thing.room);
        findings.push_back(
            {.severity = Severity::Error,
             .message = fmt::format("The id \"{}\" is used twice, as a merge can leave it; the second {}{} "
                                    "goes by \"{}\"",
                                    duplicate.sharedId, duplicate.noun,
                                    room != nullptr ? ", in " + displayName(*room) + "," : "", duplicate.thing.id),
             .subject = duplicate.thing});
    }
}

} // namespace

Rule duplicateIdRule() {
    return {.id = "duplicate-id",
            .title = "Duplicate id",
            .checkLevel = findDuplicateIds,
            .fixTitle = "Give it an id of its own",
            .fix = [](Level& level, const Finding& finding) { settleDuplicate(level, finding.subject); }};
}

} // namespace alcove::editor
