#pragma once

#include <alcove/geometry.hpp>

#include <array>
#include <cmath>
#include <cstdint>
#include <unordered_map>
#include <vector>

namespace alcove {

/// Finds the items whose boxes overlap a box, and follows edits one item at a time.
///
/// A loose grid in tiers: an item is filed once, under the cell that holds its lower corner, in the finest tier whose
/// cells are as large as it is. A query therefore meets no item twice, and a very long wall costs what a short one
/// does. The order in which items are visited is unspecified.
template <class T>
class SpatialGrid {
public:
    void insert(const Box& box, const T& item) {
        if (!box.empty()) {
            const std::size_t tier = tierOf(box);
            const Vec2 size = box.size();
            tiers_[tier].longestSide = std::max({tiers_[tier].longestSide, size.x, size.y});
            tiers_[tier].cells[keyOf(box, tier)].push_back({box, item});
        }
    }

    /// `box` must be the one that the item was inserted with.
    void remove(const Box& box, const T& item) {
        if (box.empty()) {
            return;
        }
        const std::size_t tier = tierOf(box);
        auto& cells = tiers_[tier].cells;
        if (const auto cell = cells.find(keyOf(box, tier)); cell != cells.end()) {
            std::erase_if(cell->second, [&](const Entry& entry) { return entry.item == item; });
            if (cell->second.empty()) {
                cells.erase(cell);
            }
        }
    }

    /// Calls `visit(item)` for each overlap. Allocates nothing.
    template <class Visit>
    void forEach(const Box& box, Visit&& visit) const {
        for (std::size_t tier = 0; tier < tierCount && !box.empty(); ++tier) {
            if (!tiers_[tier].cells.empty()) {
                forEachInTier(tier, box, visit);
            }
        }
    }

private:
    struct Entry {
        Box box;
        T item;
    };

    struct Tier {
        std::unordered_map<std::uint64_t, std::vector<Entry>> cells;
        double longestSide = 0;
    };

    static constexpr std::size_t tierCount = 10;

    static constexpr double cellSize(std::size_t tier) { return static_cast<double>(std::uint64_t{8} << (2 * tier)); }

    static std::size_t tierOf(const Box& box) {
        const double side = std::max(box.size().x, box.size().y);
        std::size_t tier = 0;
        while (tier + 1 < tierCount && cellSize(tier) < side) {
            ++tier;
        }
        return tier;
    }

    static std::int32_t cellOf(double coordinate, std::size_t tier) {
        constexpr double furthestCell = 1e9;
        const double cell = std::floor(coordinate / cellSize(tier));
        return static_cast<std::int32_t>(std::min(furthestCell, std::max(-furthestCell, cell)));
    }

    static std::uint64_t keyOf(std::int32_t column, std::int32_t row) {
        return std::uint64_t{static_cast<std::uint32_t>(column)} << 32 | static_cast<std::uint32_t>(row);
    }

    static std::uint64_t keyOf(const Box& box, std::size_t tier) {
        return keyOf(cellOf(box.min.x, tier), cellOf(box.min.y, tier));
    }

    template <class Visit>
    static void forEachInCell(const std::vector<Entry>& entries, const Box& box, Visit& visit) {
        for (const Entry& entry : entries) {
            if (entry.box.overlaps(box)) {
                visit(entry.item);
            }
        }
    }

    template <class Visit>
    void forEachInTier(std::size_t tier, const Box& box, Visit& visit) const {
        constexpr double rounding = 1e-6;
        const auto& [cells, longestSide] = tiers_[tier];
        const std::int32_t west = cellOf(box.min.x - longestSide - rounding, tier);
        const std::int32_t south = cellOf(box.min.y - longestSide - rounding, tier);
        const std::int32_t east = cellOf(box.max.x, tier);
        const std::int32_t north = cellOf(box.max.y, tier);

        if ((east - west + 1.0) * (north - south + 1.0) > static_cast<double>(cells.size())) {
            for (const auto& cell : cells) {
                forEachInCell(cell.second, box, visit);
            }
            return;
        }
        for (std::int32_t column = west; column <= east; ++column) {
            for (std::int32_t row = south; row <= north; ++row) {
                if (const auto cell = cells.find(keyOf(column, row)); cell != cells.end()) {
                    forEachInCell(cell->second, box, visit);
                }
            }
        }
    }

    std::array<Tier, tierCount> tiers_;
};

} // namespace alcove
