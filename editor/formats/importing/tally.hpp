#pragma once

#include "formats/importing/source_map.hpp"

#include <set>
#include <tuple>

namespace alcove::editor::imports {

/// Counts features by layer, for the report.
class Tally {
public:
    /// Features with different remarks are counted apart.
    void add(const Feature& feature, std::size_t count, const std::string& remark = {});

    /// Such as `12 cells of layer "Ground": Lava, Water`, each followed by its remark.
    std::vector<std::string> lines() const;

private:
    struct Entry {
        std::size_t count = 0;
        std::set<std::string> names;
    };

    std::map<std::tuple<std::string, bool, std::string>, Entry> entries_;
};

} // namespace alcove::editor::imports
