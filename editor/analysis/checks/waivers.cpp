#include "analysis/checks/waivers.hpp"

namespace alcove::editor {

WaiverTable::WaiverTable(const std::vector<Waiver>& waivers) {
    for (const Waiver& waiver : waivers) {
        reasons_[{waiver.rule, waiver.subject}] = waiver.reason;
    }
}

void WaiverTable::mark(Finding& finding) const {
    const auto match = reasons_.empty() ? reasons_.end() : reasons_.find({finding.rule, finding.subject.id});
    finding.waivedBecause = match != reasons_.end() ? std::optional(match->second) : std::nullopt;
}

void waive(Level& level, const Finding& finding, const std::string& reason) {
    removeWaiver(level, finding);
    level.waivers.push_back({.rule = finding.rule, .subject = finding.subject.id, .reason = reason});
}

void removeWaiver(Level& level, const Finding& finding) {
    std::erase_if(level.waivers, [&](const Waiver& waiver) {
        return waiver.rule == finding.rule && waiver.subject == finding.subject.id;
    });
}

} // namespace alcove::editor
