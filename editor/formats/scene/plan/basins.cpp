// Each cell's depth is its distance from the floor's edge, in king's moves, which keeps borders straight. Wide floor is
// what the deep cells grow back to. Water let in at the deepest cells then meets where the floor narrows, and two
// basins are one hall if they meet along most of the smaller's width.

#include "formats/scene/plan/basins.hpp"

#include "base/disjoint_sets.hpp"

#include <algorithm>
#include <map>

namespace alcove::editor::imports {
namespace {

constexpr int wideDepth = 7;
constexpr double openShareOfWidth = 0.6;
constexpr int longestPassageMouth = 24; ///< Cells. Narrow floor that meets a hall along more is its aisle.

class BasinFinder {
public:
    using Number = FloorGrid::Number;

    BasinFinder(const FloorGrid& grid, const PerCell<int>& owners, int leftOut)
        : grid_(grid), owners_(owners), leftOut_(leftOut), depths_(grid, 0), made_{{grid, -1}, {grid, 0}} {}

    Basins find() && {
        measureDepths();
        markWide();
        for (std::size_t depth = levels_.size(); depth-- > 0;) {
            flood(levels_[depth], static_cast<int>(depth) + 1);
        }
        merge();
        return std::move(made_);
    }

private:
    Number next(Number number, std::size_t way) const {
        const Number beside = number == FloorGrid::none ? number : grid_[number].openLink(way);
        return beside == FloorGrid::none || owners_[beside] == leftOut_ ? FloorGrid::none : beside;
    }

    std::array<Number, 8> around(Number number) const {
        std::array<Number, 8> found{};
        for (std::size_t way = 0; way < 4; ++way) {
            found[2 * way] = next(number, way);
            found[2 * way + 1] = next(found[2 * way], (way + 1) % 4);
        }
        return found;
    }

    /// Takes the cells around `front` for which `claim` is true.
    template <class Claim>
    std::vector<Number> grown(const std::vector<Number>& front, Claim claim) const {
        std::vector<Number> reached;
        for (const Number number : front) {
            for (const Number beside : around(number)) {
                if (beside != FloorGrid::none && claim(beside)) {
                    reached.push_back(beside);
                }
            }
        }
        return reached;
    }

    void measureDepths() {
        std::vector<Number> front;
        for (Number number = 0; number < grid_.size(); ++number) {
            if (owners_[number] != leftOut_ && std::ranges::count(around(number), FloorGrid::none) > 0) {
                depths_[number] = 1;
                front.push_back(number);
            }
        }
        while (!front.empty()) {
            levels_.push_back(std::move(front));
            const int depth = static_cast<int>(levels_.size()) + 1;
            front = grown(levels_.back(), [&](Number number) {
                const bool isNew = depths_[number] == 0;
                depths_[number] = isNew ? depth : depths_[number];
                return isNew;
            });
        }
    }

    void markWide() {
        for (Number number = 0; number < grid_.size(); ++number) {
            made_.wide[number] = depths_[number] >= wideDepth ? 1 : 0;
        }
        std::vector<Number> front = levels_.size() >= wideDepth ? levels_[wideDepth - 1] : std::vector<Number>();
        for (int step = 1; step < wideDepth; ++step) {
            front = grown(front, [&](Number number) { return std::exchange(made_.wide[number], 1) == 0; });
        }
    }

    void spread(std::vector<Number>& queue, int depth) {
        for (std::size_t index = 0; index < queue.size(); ++index) {
            for (std::size_t way = 0; way < 4; ++way) {
                const Number beside = next(queue[index], way);
                if (beside != FloorGrid::none && made_.groups[beside] < 0 && depths_[beside] == depth &&
                    made_.wide[beside] == made_.wide[queue[index]]) {
                    made_.groups[beside] = made_.groups[queue[index]];
                    queue.push_back(beside);
                }
            }
        }
        queue.clear();
    }

    void flood(const std::vector<Number>& level, int depth) {
        std::vector<Number> queue;
        for (const Number number : level) {
            for (std::size_t way = 0; way < 4 && made_.groups[number] < 0; ++way) {
                const Number beside = next(number, way);
                if (beside != FloorGrid::none && depths_[beside] > depth && made_.wide[beside] == made_.wide[number]) {
                    made_.groups[number] = made_.groups[beside];
                    queue.push_back(number);
                }
            }
        }
        spread(queue, depth);
        for (const Number number : level) {
            if (made_.groups[number] < 0) {
                made_.groups[number] = static_cast<int>(basins_.size());
                basins_.push_back({2 * depth, made_.wide[number] != 0});
                queue.push_back(number);
                spread(queue, depth);
            }
        }
    }

    using Borders = std::map<std::pair<std::size_t, std::size_t>, int>;

    Borders measureBorders() const {
        Borders borders;
        for (Number number = 0; number < grid_.size(); ++number) {
            for (std::size_t way = 0; way < 2 && made_.groups[number] >= 0; ++way) {
                const Number beside = next(number, way);
                if (beside != FloorGrid::none && made_.groups[beside] != made_.groups[number]) {
                    ++borders[std::minmax<std::size_t>(made_.groups[beside], made_.groups[number])];
                }
            }
        }
        return borders;
    }

    bool areOneHall(std::size_t first, std::size_t second, int border) const {
        const auto& [one, other] = std::tie(basins_[first], basins_[second]);
        return one.isWide && other.isWide && border >= openShareOfWidth * std::min(one.width, other.width);
    }

    /// One round over the borders as they stand between the sets. Returns whether it joined any.
    template <class Joins>
    bool mergeWhere(DisjointSets& sets, Borders& borders, Joins joins) {
        bool joined = false;
        for (const auto& [pair, length] : borders) {
            const std::size_t first = sets.rootOf(pair.first);
            const std::size_t second = sets.rootOf(pair.second);
            if (first != second && joins(first, second, length)) {
                sets.join(second, first);
                basins_[first] = {std::max(basins_[first].width, basins_[second].width),
                                  basins_[first].isWide || basins_[second].isWide};
                joined = true;
            }
        }
        for (const auto& [pair, length] : std::exchange(borders, {})) {
            if (sets.rootOf(pair.first) != sets.rootOf(pair.second)) {
                borders[std::minmax(sets.rootOf(pair.first), sets.rootOf(pair.second))] += length;
            }
        }
        return joined;
    }

    void merge() {
        DisjointSets sets(basins_.size());
        Borders borders = measureBorders();
        mergeWhere(sets, borders, [&](std::size_t first, std::size_t second, int /*border*/) {
            return !basins_[first].isWide && !basins_[second].isWide;
        });
        while (mergeWhere(sets, borders, [&](std::size_t first, std::size_t second, int border) {
            return areOneHall(first, second, border);
        })) {
        }
        mergeWhere(sets, borders, [&](std::size_t first, std::size_t second, int border) {
            return basins_[first].isWide != basins_[second].isWide && border > longestPassageMouth;
        });
        for (Number number = 0; number < grid_.size(); ++number) {
            int& group = made_.groups[number];
            group = group < 0 ? group : static_cast<int>(sets.rootOf(static_cast<std::size_t>(group)));
        }
    }

    struct Basin {
        int width = 0;
        bool isWide = false;
    };

    const FloorGrid& grid_;
    const PerCell<int>& owners_;
    int leftOut_;
    PerCell<int> depths_;
    std::vector<std::vector<Number>> levels_; ///< The cells of each depth, from 1.
    std::vector<Basin> basins_;
    Basins made_;
};

} // namespace

Basins findBasins(const FloorGrid& grid, const PerCell<int>& owners, int leftOut) {
    return BasinFinder(grid, owners, leftOut).find();
}

} // namespace alcove::editor::imports
