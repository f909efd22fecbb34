#pragma once

#include "analysis/checks/runner.hpp"
#include "analysis/checks/waivers.hpp"

#include <array>
#include <map>

namespace alcove::editor {

/// All of a level's findings in list order, in a form where one room's can be replaced without touching the rest.
class FindingList {
public:
    using RoomFindings = std::vector<std::pair<std::string, Findings>>;

    void setRoomFindings(RoomFindings rooms);
    void setLevelFindings(Findings findings);
    void setWaivers(const std::vector<Waiver>& waivers);

    /// Forgets everything about these rooms.
    void removeRooms(std::span<const std::string> rooms);

    const std::vector<const Finding*>& all() const { return order_; }
    std::span<const Finding> about(const std::string& room) const;
    const Findings& fromRoomRules(const std::string& room) { return groups_[room].fromRoomRules; }
    std::size_t countOfTier(std::size_t tier) const { return counts_.at(tier); }
    std::uint64_t revision() const { return revision_; }

private:
    struct Group {
        Findings fromRoomRules;
        Findings fromLevelRules;
        Findings listed; ///< Both, marked and sorted.
    };

    void relist(std::span<const std::string> rooms);
    Findings listingOf(const Group& group) const;
    void splice(const std::string& room, const Findings& listed);
    void rebuildOrder();

    std::map<std::string, Group> groups_; ///< By room; "" holds the findings about no room.
    std::vector<std::string> withLevelFindings_;
    WaiverTable waivers_;
    std::vector<const Finding*> order_;
    std::array<std::size_t, tierCount> counts_{};
    std::uint64_t revision_ = 0;
};

} // namespace alcove::editor
