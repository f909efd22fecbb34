#include "document/edits/catalog_edits.hpp"

#include "document/ids.hpp"

#include <algorithm>

namespace alcove::editor {

namespace {

template <class Entry>
void appendEntry(std::vector<Entry>& entries, const std::string& id, const std::string& name, std::string_view model,
                 const Entry& blank = {}) {
    const Entry* original = findById(entries, model);
    Entry entry = original != nullptr ? *original : blank;
    entry.id = id;
    entry.name = name;
    entries.push_back(std::move(entry));
}

} // namespace

std::string addEntry(Catalog& catalog, ObjectKind kind, const std::string& name, std::string_view model) {
    std::string id = newIdFromName(name);
    if (kind == ObjectKind::Territory) {
        Territory blank{.density = {.min = 1, .max = 3}};
        if (!catalog.enemies.empty()) {
            blank.enemies.push_back({.prefab = catalog.enemies.front().id});
        }
        appendEntry(catalog.territories, id, name, model, blank);
    } else if (kind == ObjectKind::Enemy) {
        appendEntry(catalog.enemies, id, name, model);
    } else {
        appendEntry(catalog.props, id, name, model);
    }
    return id;
}

void removeEntry(Catalog& catalog, const ObjectRef& entry) {
    const auto isEntry = [&](const auto& each) { return each.id == entry.id; };
    if (entry.kind == ObjectKind::Territory) {
        std::erase_if(catalog.territories, isEntry);
        return;
    }
    if (entry.kind == ObjectKind::Enemy) {
        std::erase_if(catalog.enemies, isEntry);
    } else {
        std::erase_if(catalog.props, isEntry);
    }
    std::erase_if(catalog.pools, [&](const PoolSettings& pool) { return pool.prefab == entry.id; });
}

std::vector<double> chancesOf(const std::vector<TableRow>& rows, const Catalog& catalog, ObjectKind kind) {
    std::vector<double> chances;
    double total = 0;
    for (const TableRow& row : rows) {
        const bool known = kind == ObjectKind::Enemy ? indexOfId(catalog.enemies, row.prefab).has_value()
                                                     : indexOfId(catalog.props, row.prefab).has_value();
        chances.push_back(known ? std::max(row.weight, 0.0) : 0);
        total += chances.back();
    }
    for (double& chance : chances) {
        chance = total > 0 ? chance / total : 0;
    }
    return chances;
}

PoolSettings& poolFor(Catalog& catalog, const std::string& prefab) {
    const auto found = std::ranges::find(catalog.pools, prefab, &PoolSettings::prefab);
    return found != catalog.pools.end() ? *found : catalog.pools.emplace_back(PoolSettings{.prefab = prefab});
}

} // namespace alcove::editor
