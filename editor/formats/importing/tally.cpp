#include "formats/importing/tally.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace alcove::editor::imports {

void Tally::add(const Feature& feature, std::size_t count, const std::string& remark) {
    if (count == 0) {
        return;
    }
    Entry& entry = entries_[{layerNameOf(feature), feature.tiles.has_value(), remark}];
    entry.count += count;
    if (const std::string& name = feature.classes.empty() ? feature.name : feature.classes.front(); !name.empty()) {
        entry.names.insert(name);
    }
}

std::vector<std::string> Tally::lines() const {
    constexpr std::size_t mostNamesListed = 6;
    std::vector<std::string> lines;
    for (const auto& [key, entry] : entries_) {
        const auto& [layer, isTiles, remark] = key;
        std::string names;
        std::size_t listed = 0;
        for (auto name = entry.names.begin(); name != entry.names.end() && listed <= mostNamesListed; ++name) {
            names += (listed == 0 ? ": " : ", ") + (listed == mostNamesListed ? "..." : *name);
            ++listed;
        }
        lines.push_back(fmt::format("{} of layer \"{}\"{}{}", counted(entry.count, isTiles ? "cell" : "object"), layer,
                                    names, remark));
    }
    return lines;
}

} // namespace alcove::editor::imports
