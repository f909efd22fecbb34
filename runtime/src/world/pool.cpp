#include <alcove/pool.hpp>
#include <alcove/random.hpp>

#include <bit>
#include <chrono>

namespace alcove {
namespace {

/// An even number that no other pool is likely to get, found without a global counter: two pools cannot be made at
/// the same address at the same time. Nothing that is hashed or ordered depends on it.
std::uint32_t unlikelyGeneration(const Pool* pool) {
    const auto now = std::chrono::steady_clock::now().time_since_epoch().count();
    const auto hash = Hasher().add(reinterpret_cast<std::uintptr_t>(pool)).add(static_cast<std::uint64_t>(now)).value();
    return static_cast<std::uint32_t>(hash) & ~std::uint32_t{1};
}

} // namespace

Pool::Pool(PoolHooks* hooks) : hooks_(hooks), firstGeneration_(unlikelyGeneration(this)) {}

PrefabId Pool::warm(std::string_view prefab, int count, Overflow overflow) {
    const PrefabId id = shelfFor(prefab);
    Shelf& shelf = shelves_[id];
    if (overflow == Overflow::Recycle && shelf.overflow != Overflow::Recycle) {
        // Nobody noted the ages of what is out already, so those go first, in order of index.
        shelf.oldest = shelf.newest = noIndex;
        for (std::uint32_t index = 0; index < size() && shelf.used > 0; ++index) {
            if (slots_[index].prefab == id && isLent(slots_[index].generation)) {
                addAsNewest(shelf, index);
            }
        }
    }
    shelf.overflow = overflow;
    shelf.plain = hooks_ == nullptr && overflow != Overflow::Recycle;
    while (std::ssize(shelf.objects) < count) {
        create(id);
    }
    return id;
}

PrefabId Pool::shelfFor(std::string_view prefab) {
    if (const auto known = findShelf(prefab)) {
        return *known;
    }
    shelvesByName_.emplace(prefab, shelfCount());
    shelves_.push_back({.plain = hooks_ == nullptr, .name = std::string(prefab)});
    return shelfCount() - 1;
}

std::optional<PrefabId> Pool::findShelf(std::string_view prefab) const {
    const auto found = shelvesByName_.find(prefab);
    return found == shelvesByName_.end() ? std::nullopt : std::optional(found->second);
}

Misuse Pool::diagnose(Handle handle) const {
    if (handle.index >= slots_.size() || !isLent(handle.generation)) {
        return Misuse::ForeignHandle;
    }
    const std::uint32_t given = handle.generation - firstGeneration_;
    const std::uint32_t current = slots_[handle.index].generation - firstGeneration_;
    if (given >= current) {
        return given == current ? Misuse::None : Misuse::ForeignHandle;
    }
    return given + 1 == current ? Misuse::DoubledDespawn : Misuse::StaleHandle;
}

PoolCounters Pool::counters(PrefabId prefab) const {
    const Shelf& shelf = shelves_[prefab];
    const auto active = static_cast<int>(shelf.used - (shelf.returned - shelf.taken));
    return {.active = active,
            .idle = static_cast<int>(shelf.objects.size()) - active,
            .peak = static_cast<int>(shelf.used),
            .grown = shelf.grown,
            .reused = static_cast<std::int64_t>(shelf.taken),
            .refused = shelf.refused,
            .recycled = shelf.recycled};
}

void Pool::create(PrefabId prefab) {
    const std::uint32_t index = size();
    slots_.push_back({firstGeneration_, prefab});
    ages_.emplace_back();
    Shelf& shelf = shelves_[prefab];
    shelf.objects.push_back(index);
    if (shelf.objects.size() > shelf.ring.size()) {
        widenRing(shelf);
    }
    if (hooks_ != nullptr) {
        hooks_->onCreate(prefab, index);
    }
}

void Pool::widenRing(Shelf& shelf) {
    std::vector<std::uint32_t> wider(std::bit_ceil(shelf.objects.size()));
    const std::uint64_t widerMask = wider.size() - 1;
    for (std::uint64_t place = shelf.taken; place != shelf.returned; ++place) {
        wider[place & widerMask] = shelf.ring[place & shelf.ringMask];
    }
    shelf.ring = std::move(wider);
    shelf.ringMask = widerMask;
}

Handle Pool::spawnInFull(PrefabId prefab) {
    if (prefab >= shelves_.size()) {
        report(Misuse::UnknownPrefab);
        return {};
    }
    const Handle handle = take(prefab);
    if (!handle) {
        return handle;
    }
    if (Shelf& shelf = shelves_[prefab]; shelf.overflow == Overflow::Recycle) {
        addAsNewest(shelf, handle.index);
    }
    if (hooks_ != nullptr) {
        hooks_->onSpawn(handle);
    }
    return handle;
}

void Pool::despawnInFull(Handle handle, bool recycled) {
    if (hooks_ != nullptr) {
        hooks_->onDespawn(handle, recycled);
    }
    Shelf& shelf = shelves_[slots_[handle.index].prefab];
    if (shelf.overflow == Overflow::Recycle) {
        removeFromAges(shelf, handle.index);
    }
    putBack(shelf, handle);
}

Handle Pool::take(PrefabId prefab) {
    Shelf& shelf = shelves_[prefab];
    if (shelf.taken != shelf.returned) {
        return reuse(shelf);
    }
    if (shelf.used == shelf.objects.size() && shelf.overflow == Overflow::Grow) {
        ++shelf.grown;
        create(prefab);
    }
    if (shelf.used < shelf.objects.size()) {
        return lend(shelf.objects[shelf.used++]);
    }
    if (shelf.overflow == Overflow::Recycle && shelf.used > 0) {
        ++shelf.recycled;
        despawnInFull(handleAt(shelf.oldest), true);
        return reuse(shelf);
    }
    ++shelf.refused;
    return {};
}

void Pool::addAsNewest(Shelf& shelf, std::uint32_t index) {
    ages_[index] = {.older = shelf.newest};
    (shelf.newest == noIndex ? shelf.oldest : ages_[shelf.newest].newer) = index;
    shelf.newest = index;
}

void Pool::removeFromAges(Shelf& shelf, std::uint32_t index) {
    const Age& age = ages_[index];
    (age.older == noIndex ? shelf.oldest : ages_[age.older].newer) = age.newer;
    (age.newer == noIndex ? shelf.newest : ages_[age.newer].older) = age.older;
}

Misuse Pool::report(Misuse misuse) {
    if (hooks_ != nullptr) {
        hooks_->onMisuse(misuse);
    }
    return misuse;
}

} // namespace alcove
