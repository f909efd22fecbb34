#pragma once

#include "analysis/storey_plan.hpp"

#include <unordered_map>

namespace alcove::editor::ui {

/// The plans of a level's placed and imported structures on one storey, each kept until its structure changes. What
/// the editor derives from a room is drawn as a symbol instead.
class StructurePlans {
public:
    /// The lowest first. Good until the next call.
    const std::vector<const StoreyPlan*>& of(const LevelIndex& index, const Storey& storey);

private:
    struct Entry {
        const NamedMesh* mesh = nullptr;
        StoreyPlan plan;
    };

    Storey storey_;
    // Holding the lists keeps an address that is a key here from being used for something else.
    SharedList<Structure> structures_;
    SharedList<NamedMesh> meshes_;
    std::unordered_map<const Structure*, Entry> entries_;
    std::vector<const StoreyPlan*> plans_;
};

} // namespace alcove::editor::ui
