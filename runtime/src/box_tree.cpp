#include <alcove/box_tree.hpp>

#include <numeric>

namespace alcove {
namespace {

double halfSurfaceOf(const Box3& box) {
    const Vec3 size = box.size();
    return size.x * size.y + size.y * size.z + size.z * size.x;
}

/// Reorders the items into two groups that a line is least likely to meet, and returns the size of the first. A few of
/// the items stand for all, since the choice need only be good.
std::size_t divide(std::span<const Box3> boxes, std::span<std::uint32_t> items) {
    constexpr std::size_t binCount = 8;
    constexpr std::size_t samples = 32;
    const std::size_t stride = items.size() / samples + 1;
    Box3 sums;
    for (std::size_t index = 0; index < items.size(); index += stride) {
        sums.add(boxes[items[index]].min + boxes[items[index]].max);
    }
    const Vec3 spread = sums.size();
    const auto axis = std::ranges::max({&Vec3::x, &Vec3::y, &Vec3::z}, {}, [&](auto part) { return spread.*part; });
    const auto placeOf = [&](std::uint32_t item) { return boxes[item].min.*axis + boxes[item].max.*axis; };
    const double binWidth = spread.*axis / (binCount - 0.001);
    if (!(binWidth > 1e-9 && binWidth < Box3::endless)) {
        return items.size() / 2;
    }

    std::array<Box3, binCount> bins;
    std::array<double, binCount> counts{};
    for (std::size_t index = 0; index < items.size(); index += stride) {
        const double place = (placeOf(items[index]) - sums.min.*axis) / binWidth;
        const std::size_t bin = place > 0 ? static_cast<std::size_t>(place) : 0;
        bins[bin].add(boxes[items[index]]);
        ++counts[bin];
    }
    std::array<double, binCount - 1> costs{};
    Box3 low;
    Box3 high;
    double lowCount = 0;
    double highCount = 0;
    for (std::size_t bin = 0; bin + 1 < binCount; ++bin) {
        low.add(bins[bin]);
        high.add(bins[binCount - 1 - bin]);
        costs[bin] += halfSurfaceOf(low) * (lowCount += counts[bin]);
        costs[binCount - 2 - bin] += halfSurfaceOf(high) * (highCount += counts[binCount - 1 - bin]);
    }
    const double cut =
        sums.min.*axis + binWidth * static_cast<double>(std::ranges::min_element(costs) - costs.begin() + 1);

    // Without a branch, which would be mispredicted half the time.
    std::size_t first = 0;
    for (std::uint32_t& item : items) {
        const bool isLow = placeOf(item) < cut;
        std::swap(item, items[first]);
        first += isLow ? 1 : 0;
    }
    // No more lopsided than this, so that no arrangement makes the tree deep.
    return std::clamp(first, items.size() / 32 + 1, items.size() - items.size() / 32 - 1);
}

} // namespace

void BoxTree::reserve(std::size_t boxes) {
    items_.reserve(boxes);
    nodes_.reserve(2 * boxes);
}

void BoxTree::assign(std::span<const Box3> boxes) {
    nodes_.clear();
    nodes_.reserve(boxes.size() / 2);
    items_.resize(boxes.size());
    std::iota(items_.begin(), items_.end(), std::uint32_t{0});
    if (!boxes.empty()) {
        build(boxes, items_);
    }
}

void BoxTree::build(std::span<const Box3> boxes, std::span<std::uint32_t> items) {
    constexpr std::size_t leafSize = 6;
    if (items.size() <= leafSize) {
        Box3 bounds;
        for (const std::uint32_t item : items) {
            bounds.add(boxes[item]);
        }
        nodes_.push_back({bounds, static_cast<std::uint32_t>(items.data() - items_.data()),
                          static_cast<std::uint32_t>(items.size())});
        return;
    }
    const std::size_t cut = divide(boxes, items);
    const std::size_t node = nodes_.size();
    nodes_.emplace_back();
    build(boxes, items.first(cut));
    const std::size_t second = nodes_.size();
    build(boxes, items.subspan(cut));
    nodes_[node] = {nodes_[node + 1].box, static_cast<std::uint32_t>(nodes_.size())};
    nodes_[node].box.add(nodes_[second].box);
}

} // namespace alcove
