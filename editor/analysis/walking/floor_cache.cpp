#include "analysis/walking/floors.hpp"

#include <alcove/random.hpp>

#include <mutex>
#include <unordered_map>

namespace alcove::editor::walking {
namespace {

class FloorCache {
public:
    std::shared_ptr<const Floors> find(std::uint64_t key) {
        const std::scoped_lock lock(mutex_);
        const auto found = floors_.find(key);
        return found != floors_.end() ? found->second : nullptr;
    }

    void keep(std::uint64_t key, const std::shared_ptr<const Floors>& floors) {
        constexpr std::size_t mostItems = 2'000'000;
        const std::scoped_lock lock(mutex_);
        if (items_ > mostItems) {
            floors_.clear();
            items_ = 0;
        }
        items_ += 1 + floors->sheets.size() + floors->drops.size();
        floors_.emplace(key, floors);
    }

private:
    std::mutex mutex_;
    std::unordered_map<std::uint64_t, std::shared_ptr<const Floors>> floors_;
    std::size_t items_ = 0;
};

} // namespace

std::shared_ptr<const Floors> floorsAmong(std::span<const Triangle> triangles, const Cells& tile, const Gait& gait) {
    Hasher content;
    content.addNumber(tile.west).addNumber(tile.south).addNumber(gait.radius);
    content.addNumber(gait.height).addNumber(gait.slope).addNumber(gait.climb);
    for (const Triangle& triangle : triangles) {
        for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
            content.addNumber(corner.x).addNumber(corner.y).addNumber(corner.z);
        }
    }
    static FloorCache cache;
    std::shared_ptr<const Floors> floors = cache.find(content.value());
    if (!floors) {
        floors = std::make_shared<const Floors>(findFloors(triangles, tile, gait));
        cache.keep(content.value(), floors);
    }
    return floors;
}

} // namespace alcove::editor::walking
