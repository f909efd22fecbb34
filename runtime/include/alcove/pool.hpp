#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include <alcove/catalog.hpp>

namespace alcove {

inline constexpr std::uint32_t noIndex = std::numeric_limits<std::uint32_t>::max();

/// One life of one pooled object. It is worthless, and harmless, once that object has been despawned.
struct Handle {
    std::uint32_t index =
        noIndex;                  ///< The object: small, dense and the same in every life. Index your own arrays by it.
    std::uint32_t generation = 0; ///< Opaque, and different from run to run.

    explicit operator bool() const { return index != noIndex; }
    bool operator==(const Handle&) const = default;
};

/// A shelf's number: they count up from 0 as they are made.
using PrefabId = std::uint32_t;

/// A mistake by the caller. The pool reports it and changes nothing.
enum class Misuse { None, DoubledDespawn, StaleHandle, ForeignHandle, UnknownPrefab };

struct PoolCounters {
    int active = 0;
    int idle = 0;
    int peak = 0;            ///< The most that were active at once.
    int grown = 0;           ///< Objects made during play because the shelf was empty.
    std::int64_t reused = 0; ///< Spawns of an object that had been spawned before.
    std::int64_t refused = 0;
    std::int64_t recycled = 0;

    bool operator==(const PoolCounters&) const = default;
};

/// Where the owner of the real objects hears about them. A hook must not spawn or despawn.
class PoolHooks {
public:
    virtual ~PoolHooks() = default;

    /// A new object, at warm-up or on growth. Indices arrive in order, from 0.
    virtual void onCreate(PrefabId /*prefab*/, std::uint32_t /*index*/) {}
    virtual void onSpawn(Handle /*handle*/) {}

    /// `recycled` if the object is being taken for a newer spawn. The handle is good until the hook returns.
    virtual void onDespawn(Handle /*handle*/, bool /*recycled*/) {}
    virtual void onMisuse(Misuse /*misuse*/) {}
};

/// Lends out objects, from one shelf per prefab, in constant time and without allocating unless a shelf grows.
///
/// It keeps the books only; the objects are the owner's, found by `Handle::index`.
class Pool {
public:
    /// `hooks` may be null, and must otherwise outlive the pool.
    explicit Pool(PoolHooks* hooks = nullptr);
    Pool(Pool&&) = default;
    Pool& operator=(Pool&&) = default;
    Pool(const Pool&) = delete;
    Pool& operator=(const Pool&) = delete;
    ~Pool() = default;

    /// Makes or updates the prefab's shelf, and fills it until it owns `count` objects. Shelves never shrink.
    PrefabId warm(std::string_view prefab, int count, Overflow overflow = Overflow::Grow);

    /// The prefab's shelf, made empty and growing if it has none yet.
    PrefabId shelfFor(std::string_view prefab);
    std::optional<PrefabId> findShelf(std::string_view prefab) const;

    /// A null handle if the shelf refuses, has nothing to recycle, or does not exist.
    Handle spawn(PrefabId prefab);
    Misuse despawn(Handle handle);

    bool isActive(Handle handle) const {
        return handle.index < slots_.size() && slots_[handle.index].generation == handle.generation &&
               isLent(handle.generation);
    }

    /// What is wrong with the handle, or `Misuse::None` if it is active.
    Misuse diagnose(Handle handle) const;

    /// How many objects there are, active or idle. Every index is below this.
    std::uint32_t size() const { return static_cast<std::uint32_t>(slots_.size()); }

    /// The object's current handle; null while it is idle.
    Handle handleAt(std::uint32_t index) const {
        return isLent(slots_[index].generation) ? Handle{index, slots_[index].generation} : Handle{};
    }

    PrefabId prefabAt(std::uint32_t index) const { return slots_[index].prefab; }

    /// How many times the object has been spawned.
    std::uint32_t usesAt(std::uint32_t index) const { return (slots_[index].generation - firstGeneration_ + 1) / 2; }

    PrefabId shelfCount() const { return static_cast<PrefabId>(shelves_.size()); }
    const std::string& nameOf(PrefabId prefab) const { return shelves_[prefab].name; }
    Overflow overflowOf(PrefabId prefab) const { return shelves_[prefab].overflow; }
    PoolCounters counters(PrefabId prefab) const;

private:
    struct Slot {
        std::uint32_t generation = 0;
        PrefabId prefab = 0;
    };

    /// A slot's place in its shelf's list of active objects, which only a recycling shelf keeps.
    struct Age {
        std::uint32_t older = noIndex;
        std::uint32_t newer = noIndex;
    };

    /// Used objects wait in a ring. With a stack, despawns and spawns would all wait on one counter.
    struct Shelf {
        std::vector<std::uint32_t> ring;
        std::uint64_t ringMask = 0; ///< The ring's size, a power of two, less one.
        std::uint64_t taken = 0;    ///< From the ring, ever: the number of reuses.
        std::uint64_t returned = 0;
        bool plain = false; ///< There are neither hooks to call nor ages to keep.
        Overflow overflow = Overflow::Grow;
        std::uint32_t oldest = noIndex;
        std::uint32_t newest = noIndex;
        std::vector<std::uint32_t> objects; ///< In order of making, and of first use.
        std::size_t used = 0; ///< How many have ever been spawned. None is while another waits, so this is the peak.
        int grown = 0;
        std::int64_t refused = 0;
        std::int64_t recycled = 0;
        std::string name;
    };

    /// A generation goes up at each spawn and each despawn, from an even start.
    static bool isLent(std::uint32_t generation) { return generation % 2 == 1; }

    void create(PrefabId prefab);
    static void widenRing(Shelf& shelf);
    Handle lend(std::uint32_t index) { return {index, ++slots_[index].generation}; }
    Handle reuse(Shelf& shelf) { return lend(shelf.ring[shelf.taken++ & shelf.ringMask]); }
    void putBack(Shelf& shelf, Handle handle);
    Handle spawnInFull(PrefabId prefab);
    void despawnInFull(Handle handle, bool recycled);

    /// Lends a used, a new or a recycled object; null if the shelf refuses.
    Handle take(PrefabId prefab);
    void addAsNewest(Shelf& shelf, std::uint32_t index);
    void removeFromAges(Shelf& shelf, std::uint32_t index);
    Misuse report(Misuse misuse);

    PoolHooks* hooks_;
    std::uint32_t firstGeneration_; ///< Differs from pool to pool, which is how a foreign handle is known.
    std::vector<Slot> slots_;
    std::vector<Age> ages_;
    std::vector<Shelf> shelves_;
    std::map<std::string, PrefabId, std::less<>> shelvesByName_;
};

// The common case is inline and short: a used object, on a shelf with nobody to tell.

inline Handle Pool::spawn(PrefabId prefab) {
    if (prefab < shelves_.size()) [[likely]] {
        if (Shelf& shelf = shelves_[prefab]; shelf.plain && shelf.taken != shelf.returned) [[likely]] {
            return reuse(shelf);
        }
    }
    return spawnInFull(prefab);
}

inline Misuse Pool::despawn(Handle handle) {
    if (!isActive(handle)) [[unlikely]] {
        return report(diagnose(handle));
    }
    if (Shelf& shelf = shelves_[slots_[handle.index].prefab]; shelf.plain) [[likely]] {
        putBack(shelf, handle);
    } else {
        despawnInFull(handle, false);
    }
    return Misuse::None;
}

inline void Pool::putBack(Shelf& shelf, Handle handle) {
    slots_[handle.index].generation = handle.generation + 1;
    shelf.ring[shelf.returned++ & shelf.ringMask] = handle.index;
}

} // namespace alcove
