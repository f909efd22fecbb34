#pragma once

#include <alcove/mesh.hpp>

namespace alcove {

/// A bounding volume hierarchy over numbered boxes. Queries allocate nothing.
class BoxTree {
public:
    BoxTree() = default;
    explicit BoxTree(std::span<const Box3> boxes) { assign(boxes); }

    /// Builds it anew. That allocates nothing for as many boxes as it has had, or has reserved room for.
    void assign(std::span<const Box3> boxes);
    void reserve(std::size_t boxes);

    Box3 bounds() const { return nodes_.empty() ? Box3() : nodes_.front().box; }

    /// Calls `visit(number)` for each item of each leaf that `reaches(const Box3&)` accepts, with all above it.
    template <class Reaches, class Visit>
    void search(Reaches&& reaches, Visit&& visit) const {
        for (std::size_t at = 0; at < nodes_.size();) {
            const Node& node = nodes_[at];
            const bool reached = reaches(node.box);
            for (std::uint32_t item = 0; reached && item < node.count; ++item) {
                visit(items_[node.link + item]);
            }
            at = reached || node.count > 0 ? at + 1 : node.link;
        }
    }

private:
    /// In depth-first order.
    struct Node {
        Box3 box;
        std::uint32_t link = 0;  ///< A leaf's first item, or else the first node that is not below this one.
        std::uint32_t count = 0; ///< Of a leaf's items; 0 for any other node.
    };

    void build(std::span<const Box3> boxes, std::span<std::uint32_t> items);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> items_;
};

} // namespace alcove
