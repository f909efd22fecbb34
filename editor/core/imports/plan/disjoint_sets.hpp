#pragma once

#include <cstddef>
#include <numeric>
#include <vector>

namespace alcove::editor::imports {

class DisjointSets {
public:
    explicit DisjointSets(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), std::size_t{0});
    }

    std::size_t rootOf(std::size_t item) {
        while (parents_[item] != item) {
            item = parents_[item] = parents_[parents_[item]];
        }
        return item;
    }

    /// The root of `into` stays a root.
    void join(std::size_t item, std::size_t into) { parents_[rootOf(item)] = rootOf(into); }

private:
    std::vector<std::size_t> parents_;
};

} // namespace alcove::editor::imports
