#include <alcove/debris.hpp>

namespace alcove {

DebrisBudget::DebrisBudget(const StreamingSettings& settings) {
    // In the order of DebrisKind, whose values are the shelves' numbers.
    pool_.warm("building-chunk", settings.buildingChunks, Overflow::Recycle);
    pool_.warm("limb", settings.limbs, Overflow::Recycle);
    pool_.warm("environment-bit", settings.environmentBits, Overflow::Recycle);
}

DebrisBody DebrisBudget::take(DebrisKind kind) {
    const bool full = counters(kind).idle == 0;
    const Handle handle = pool_.spawn(static_cast<PrefabId>(kind));
    return {handle, full && handle};
}

void DebrisBudget::releaseAll() {
    for (std::uint32_t index = 0; index < pool_.size(); ++index) {
        if (const Handle handle = pool_.handleAt(index)) {
            pool_.despawn(handle);
        }
    }
}

int DebrisBudget::activeCount() const {
    int active = 0;
    for (PrefabId shelf = 0; shelf < pool_.shelfCount(); ++shelf) {
        active += pool_.counters(shelf).active;
    }
    return active;
}

} // namespace alcove
