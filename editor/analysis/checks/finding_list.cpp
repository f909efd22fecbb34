#include "analysis/checks/finding_list.hpp"

namespace alcove::editor {

void FindingList::setRoomFindings(RoomFindings rooms) {
    std::vector<std::string> changed;
    for (auto& [room, findings] : rooms) {
        groups_[room].fromRoomRules = std::move(findings);
        changed.push_back(room);
    }
    relist(changed);
}

void FindingList::setLevelFindings(Findings findings) {
    std::vector<std::string> changed = std::exchange(withLevelFindings_, {});
    for (const std::string& room : changed) {
        groups_[room].fromLevelRules.clear();
    }
    for (Finding& finding : findings) {
        Findings& group = groups_[roomOf(finding)].fromLevelRules;
        if (group.empty()) {
            withLevelFindings_.push_back(roomOf(finding));
            changed.push_back(roomOf(finding));
        }
        group.push_back(std::move(finding));
    }
    relist(changed);
}

void FindingList::setWaivers(const std::vector<Waiver>& waivers) {
    waivers_ = WaiverTable(waivers);
    std::vector<std::string> rooms;
    rooms.reserve(groups_.size());
    for (const auto& group : groups_) {
        rooms.push_back(group.first);
    }
    relist(rooms);
}

void FindingList::removeRooms(std::span<const std::string> rooms) {
    for (const std::string& room : rooms) {
        groups_[room].fromRoomRules.clear();
        groups_[room].fromLevelRules.clear();
    }
    relist(rooms);
    for (const std::string& room : rooms) {
        groups_.erase(room);
    }
}

std::span<const Finding> FindingList::about(const std::string& room) const {
    const auto group = groups_.find(room);
    return group != groups_.end() ? std::span(group->second.listed) : std::span<const Finding>();
}

void FindingList::relist(std::span<const std::string> rooms) {
    constexpr std::size_t mostSplices = 64;
    const bool inPlace = rooms.size() <= mostSplices;
    const std::uint64_t revisionBefore = revision_;
    for (const std::string& room : rooms) {
        Group& group = groups_[room];
        Findings listed = listingOf(group);
        if (listed == group.listed) {
            continue;
        }
        if (inPlace) {
            splice(room, listed);
        }
        group.listed = std::move(listed);
        ++revision_;
    }
    if (!inPlace && revision_ != revisionBefore) {
        rebuildOrder();
    }
}

Findings FindingList::listingOf(const Group& group) const {
    Findings listed = group.fromRoomRules;
    listed.insert(listed.end(), group.fromLevelRules.begin(), group.fromLevelRules.end());
    for (Finding& finding : listed) {
        waivers_.mark(finding);
    }
    std::ranges::sort(listed, listedBefore);
    return listed;
}

/// Within each tier a room's findings stand together, so each run is found by bisection and overwritten.
void FindingList::splice(const std::string& room, const Findings& listed) {
    using Place = std::pair<std::size_t, std::string_view>;
    const auto placeOf = [](const Finding* finding) { return Place(tierOf(*finding), roomOf(*finding)); };
    for (std::size_t tier = 0; tier < tierCount; ++tier) {
        const auto old = std::ranges::equal_range(order_, Place(tier, room), {}, placeOf);
        const auto fresh = std::ranges::equal_range(listed, tier, {}, tierOf);
        const auto first = old.begin() - order_.begin();
        counts_.at(tier) = counts_.at(tier) - old.size() + fresh.size();
        if (fresh.size() > old.size()) {
            order_.insert(old.end(), fresh.size() - old.size(), nullptr);
        } else {
            order_.erase(old.begin() + std::ssize(fresh), old.end());
        }
        std::ranges::transform(fresh, order_.begin() + first, [](const Finding& finding) { return &finding; });
    }
}

void FindingList::rebuildOrder() {
    std::array<std::vector<const Finding*>, tierCount> tiers;
    for (const auto& group : groups_) {
        for (const Finding& finding : group.second.listed) {
            tiers.at(tierOf(finding)).push_back(&finding);
        }
    }
    order_.clear();
    for (std::size_t tier = 0; tier < tierCount; ++tier) {
        order_.insert(order_.end(), tiers.at(tier).begin(), tiers.at(tier).end());
        counts_.at(tier) = tiers.at(tier).size();
    }
}

} // namespace alcove::editor
