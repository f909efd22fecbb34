#include "analysis/checks/rules/rules.hpp"

#include <fmt/core.h>

// The rules on a territory's own tables and caps.

namespace alcove::editor {
namespace {

bool drawsNothing(const std::vector<TableRow>& table) {
    return std::ranges::none_of(table, [](const TableRow& row) { return row.weight > 0; });
}

std::span<const Territory> territoriesToCheck(const LevelCheck& check) {
    return check.options.isTemplate ? std::span<const Territory>() : std::span(check.level.catalog.territories);
}

void findCrossedCaps(const LevelCheck& check, Findings& findings) {
    for (const Territory& territory : territoriesToCheck(check)) {
        for (const auto& [density, things] :
             {std::pair(&territory.density, "enemies"), std::pair(&territory.propDensity, "props")}) {
            if (density->min > density->max) {
                findings.push_back({.severity = Severity::Error,
                                    .message = fmt::format("{} asks for at least {} {} but at most {}",
                                                           displayName(territory), density->min, things, density->max),
                                    .subject = {ObjectKind::Territory, territory.id}});
            }
        }
    }
}

void swapCrossedCaps(Level& level, const Finding& finding) {
    if (Territory* territory = findById(level.catalog.territories, finding.subject.id)) {
        for (Density* density : {&territory->density, &territory->propDensity}) {
            if (density->min > density->max) {
                std::swap(density->min, density->max);
            }
        }
    }
}

void findEmptyTables(const LevelCheck& check, Findings& findings) {
    const auto add = [&](const Territory& territory, const std::vector<TableRow>& table, const char* kind) {
        findings.push_back({.message = fmt::format("{} can spawn no {}: {}", displayName(territory), kind,
                                                   table.empty() ? "its table is empty" : "every weight is 0"),
                            .subject = {ObjectKind::Territory, territory.id}});
    };
    for (const Territory& territory : territoriesToCheck(check)) {
        if (territory.kind == TerritoryKind::Combat && drawsNothing(territory.enemies)) {
            add(territory, territory.enemies, "enemy");
        }
        if (territory.propDensity.max > 0 && drawsNothing(territory.props)) {
            add(territory, territory.props, "prop");
        }
    }
}

} // namespace

Rule minAboveMaxRule() {
    return {.id = "min-above-max",
            .title = "Minimum above maximum",
            .checkLevel = findCrossedCaps,
            .fixTitle = "Swap them",
            .fix = swapCrossedCaps};
}

Rule emptyTableRule() {
    return {.id = "empty-table", .title = "Empty table", .checkLevel = findEmptyTables};
}

} // namespace alcove::editor
