#include "analysis/placement/contour.hpp"

namespace alcove::editor {
namespace {

struct GridPlace {
    int column = 0;
    int row = 0;
};

class Contourer {
public:
    Contourer(const PointGrid& grid, const std::function<Vec2(Vec2, Vec2)>& edgeBetween)
        : grid_(grid), edgeBetween_(edgeBetween), edges_(2 * grid.flags.size()) {}

    std::vector<Polygon> run() {
        for (int row = 0; row + 1 < grid_.rows; ++row) {
            int runStart = 0;
            for (int column = 0; column < grid_.columns; ++column) {
                // Whole squares side by side are drawn as one.
                if (column + 1 < grid_.columns && addUnlessWhole(column, row)) {
                    continue;
                }
                if (runStart < column) {
                    polygons_.push_back(rectangle({grid_.point(runStart, row), grid_.point(column, row + 1)}));
                }
                runStart = column + 1;
            }
        }
        return std::move(polygons_);
    }

private:
    bool isIn(GridPlace place) const { return grid_.at(place.column, place.row); }
    Vec2 pointAt(GridPlace place) const { return grid_.point(place.column, place.row); }

    Vec2 edgeOn(GridPlace inside, GridPlace outside) {
        const std::size_t lower =
            grid_.place(std::min(inside.column, outside.column), std::min(inside.row, outside.row));
        std::optional<Vec2>& known = edges_[2 * lower + (inside.row == outside.row ? 0 : 1)];
        if (!known) {
            known = edgeBetween_(pointAt(inside), pointAt(outside));
        }
        return *known;
    }

    /// Returns whether the square is whole. Each run of flagged corners makes a polygon of its own, so two opposite
    /// corners are never joined across what may be a gap.
    bool addUnlessWhole(int column, int row) {
        const std::array<GridPlace, 4> corners{
            {{column, row}, {column + 1, row}, {column + 1, row + 1}, {column, row + 1}}};
        const auto corner = [&](std::size_t index) { return corners[index % 4]; };
        for (std::size_t before = 0; before < 4; ++before) {
            if (isIn(corner(before)) || !isIn(corner(before + 1))) {
                continue;
            }
            Polygon& polygon = polygons_.emplace_back(1, edgeOn(corner(before + 1), corner(before)));
            std::size_t next = before + 1;
            for (; isIn(corner(next)); ++next) {
                polygon.push_back(pointAt(corner(next)));
            }
            polygon.push_back(edgeOn(corner(next - 1), corner(next)));
        }
        return std::ranges::all_of(corners, [&](GridPlace place) { return isIn(place); });
    }

    const PointGrid& grid_;
    const std::function<Vec2(Vec2, Vec2)>& edgeBetween_;
    std::vector<std::optional<Vec2>> edges_;
    std::vector<Polygon> polygons_;
};

} // namespace

PointGrid::PointGrid(const Box& box, double spacing)
    : origin(box.min), step(spacing), columns(static_cast<int>(box.size().x / step) + 2),
      rows(static_cast<int>(box.size().y / step) + 2), flags(place(0, rows)) {}

void PointGrid::fill(std::span<const Vec2> polygon) {
    const auto firstFrom = [this](double offset, int count) {
        return static_cast<int>(std::clamp(std::ceil(offset / step), 0.0, static_cast<double>(count)));
    };
    std::vector<std::pair<int, int>> crossings;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const Vec2 a = edgeOf(polygon, index).a - origin;
        const Vec2 b = edgeOf(polygon, index).b - origin;
        for (int row = firstFrom(std::min(a.y, b.y), rows); row < firstFrom(std::max(a.y, b.y), rows); ++row) {
            crossings.emplace_back(row, firstFrom(a.x + (b.x - a.x) * (row * step - a.y) / (b.y - a.y), columns));
        }
    }
    std::ranges::sort(crossings);
    for (std::size_t index = 1; index < crossings.size(); index += 2) {
        const auto [row, from] = crossings[index - 1];
        std::fill_n(flags.data() + place(from, row), crossings[index].second - from, std::uint8_t{1});
    }
}

std::vector<Polygon> contourOf(const PointGrid& grid, const std::function<Vec2(Vec2, Vec2)>& edgeBetween) {
    return Contourer(grid, edgeBetween).run();
}

} // namespace alcove::editor
