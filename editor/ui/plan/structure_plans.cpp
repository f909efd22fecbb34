#include "ui/plan/structure_plans.hpp"

#include <utility>

namespace alcove::editor::ui {

const std::vector<const StoreyPlan*>& StructurePlans::of(const LevelIndex& index, const Storey& storey) {
    const Level& level = index.level();
    if (std::exchange(storey_, storey) != storey) {
        entries_.clear();
    } else if (level.structures.changesSince(structures_).empty() && level.meshes.changesSince(meshes_).empty()) {
        return plans_;
    }
    auto known = std::exchange(entries_, {});
    plans_.clear();
    for (const PlacedMesh& placed : placedMeshes(level)) {
        if (placed.structure->source == StructureSource::Room) {
            continue;
        }
        Entry& entry = entries_[placed.structure] = std::move(known[placed.structure]);
        if (entry.mesh != placed.mesh) {
            entry = {placed.mesh, planOf(index, storey, placed)};
        }
        if (!entry.plan.bounds.empty()) {
            plans_.push_back(&entry.plan);
        }
    }
    std::ranges::sort(plans_, {}, [](const StoreyPlan* plan) {
        return plan->floors.empty() ? 0 : plan->floors[plan->floors.size() / 2].a.z;
    });
    structures_ = level.structures;
    meshes_ = level.meshes;
    return plans_;
}

} // namespace alcove::editor::ui
