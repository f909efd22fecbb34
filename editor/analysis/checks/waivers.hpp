#pragma once

#include "analysis/checks/finding.hpp"

#include <alcove/level.hpp>

#include <map>

namespace alcove::editor {

/// A level's waivers, ready to be matched against many findings.
class WaiverTable {
public:
    WaiverTable() = default;
    explicit WaiverTable(const std::vector<Waiver>& waivers);

    /// Sets or clears `waivedBecause`.
    void mark(Finding& finding) const;

private:
    std::map<std::pair<std::string, std::string>, std::string> reasons_;
};

/// Waives the finding's rule for its subject, replacing any earlier reason.
void waive(Level& level, const Finding& finding, const std::string& reason);
void removeWaiver(Level& level, const Finding& finding);

} // namespace alcove::editor
