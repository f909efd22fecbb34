#pragma once

#include <alcove/pieces.hpp>
#include <alcove/pool.hpp>

namespace alcove {

enum class DebrisKind { BuildingChunk, Limb, EnvironmentBit };

struct DebrisBody {
    Handle handle;         ///< Null if the kind's cap is 0. Keep the rigid bodies in an array by `handle.index`.
    bool recycled = false; ///< The body was the oldest of its kind and still in use: take it out of the scene first.
};

/// The hard cap on moving bodies: a fixed pool for each kind of debris, which recycles its oldest.
///
/// The runtime keeps the books. The host makes `size()` rigid bodies once and simulates those that are active.
class DebrisBudget {
public:
    explicit DebrisBudget(const StreamingSettings& settings = {});

    DebrisBody take(DebrisKind kind);

    /// For a body that has come to rest or left the window. A stale handle is harmless.
    Misuse release(Handle handle) { return pool_.despawn(handle); }
    void releaseAll();

    bool isActive(Handle handle) const { return pool_.isActive(handle); }
    DebrisKind kindAt(std::uint32_t index) const { return static_cast<DebrisKind>(pool_.prefabAt(index)); }

    /// The sum of the caps.
    std::uint32_t size() const { return pool_.size(); }
    int activeCount() const;
    PoolCounters counters(DebrisKind kind) const { return pool_.counters(static_cast<PrefabId>(kind)); }

private:
    Pool pool_;
};

} // namespace alcove
