#include <alcove/box_tree.hpp>

#include <numeric>

namespace alcove {

void BoxTree::reserve(std::size_t boxes) {
    items_.reserve(boxes);
    nodes_.reserve(boxes);
}

void BoxTree::assign(std::span<const Box3> boxes) {
    nodes_.clear();
    items_.resize(boxes.size());
    std::iota(items_.begin(), items_.end(), std::uint32_t{0});
    if (!boxes.empty()) {
        build(boxes, items_);
    }
}

void BoxTree::build(std::span<const Box3> boxes, std::span<std::uint32_t> items) {
    constexpr std::size_t leafSize = 6;
    Box3 bounds;
    Box3 centres;
    for (const std::uint32_t item : items) {
        bounds.add(boxes[item]);
        centres.add(boxes[item].centre());
    }
    if (items.size() <= leafSize) {
        nodes_.push_back({bounds, static_cast<std::uint32_t>(items.data() - items_.data()),
                          static_cast<std::uint32_t>(items.size())});
        return;
    }
    const Vec3 spread = centres.size();
    const auto axis = std::ranges::max({&Vec3::x, &Vec3::y, &Vec3::z}, {}, [&](auto part) { return spread.*part; });
    const std::size_t half = items.size() / 2;
    std::ranges::nth_element(items, items.begin() + static_cast<std::ptrdiff_t>(half), {},
                             [&](std::uint32_t item) { return boxes[item].min.*axis + boxes[item].max.*axis; });
    const std::size_t node = nodes_.size();
    nodes_.push_back({bounds});
    build(boxes, items.first(half));
    build(boxes, items.subspan(half));
    nodes_[node].link = static_cast<std::uint32_t>(nodes_.size());
}

} // namespace alcove
