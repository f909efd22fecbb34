#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace alcove::editor {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count = 0) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    }

    /// A new item, in a set of its own.
    std::size_t add() { return parents_.emplace_back(parents_.size()); }

    std::size_t rootOf(std::size_t item) {
        while (parents_[item] != parents_[parents_[item]]) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return parents_[item];
    }

    /// The root of `into` stays a root.
    void join(std::size_t item, std::size_t into) { parents_[rootOf(item)] = rootOf(into); }

private:
    std::vector<std::size_t> parents_;
};

} // namespace alcove::editor
