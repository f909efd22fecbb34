#pragma once

#include "analysis/walking/walk_map.hpp"

#include <map>
#include <mutex>

namespace alcove::editor {

/// A WalkMap of one level for each size of body that asks. Any number of threads may ask at once.
class WalkMaps {
public:
    /// `index` must outlive this and stay as it is.
    explicit WalkMaps(const LevelIndex& index, WalkOptions options = {})
        : index_(&index), options_(std::move(options)) {}

    const WalkMap& of(BodySize body) const {
        const std::scoped_lock lock(mutex_);
        return maps_.try_emplace(body, *index_, body, options_).first->second;
    }

    Vec3 snap(const Body& body) const { return of({body.radius, body.height}).snap(atHeight(body.at, body.elevation)); }

private:
    const LevelIndex* index_;
    WalkOptions options_;
    mutable std::mutex mutex_;
    mutable std::map<BodySize, WalkMap> maps_;
};

} // namespace alcove::editor
