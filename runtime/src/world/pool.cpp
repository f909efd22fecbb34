#include <alcove/pool.hpp>
#include <alcove/random.hpp>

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
    shelves_[id].overflow = overflow;
    while (shelves_[id].size < count) {
        create(id);
    }
    return id;
}

PrefabId Pool::shelfFor(std::string_view prefab) {
    if (const auto known = findShelf(prefab)) {
        return *known;
    }
    shelvesByName_.emplace(prefab, shelfCount());
    shelves_.emplace_back().name = prefab;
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
    PoolCounters counters = shelves_[prefab].counters;
    counters.idle = shelves_[prefab].size - counters.active;
    return counters;
}

void Pool::create(PrefabId prefab) {
    Shelf& shelf = shelves_[prefab];
    const std::uint32_t index = size();
    slots_.push_back({.generation = firstGeneration_, .prefab = prefab, .newer = shelf.firstIdle});
    shelf.firstIdle = index;
    ++shelf.size;
    if (hooks_ != nullptr) {
        hooks_->onCreate(prefab, index);
    }
}

bool Pool::makeRoom(PrefabId prefab) {
    if (prefab >= shelves_.size()) {
        report(Misuse::UnknownPrefab);
        return false;
    }
    Shelf& shelf = shelves_[prefab];
    if (shelf.overflow == Overflow::Grow) {
        ++shelf.counters.grown;
        create(prefab);
        return true;
    }
    if (shelf.overflow == Overflow::Recycle && shelf.oldest != noIndex) {
        ++shelf.counters.recycled;
        shelve(shelf.oldest, true);
        return true;
    }
    ++shelf.counters.refused;
    return false;
}

Misuse Pool::report(Misuse misuse) {
    if (hooks_ != nullptr) {
        hooks_->onMisuse(misuse);
    }
    return misuse;
}

} // namespace alcove
