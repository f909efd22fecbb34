#pragma once

#include "analysis/checks/check.hpp"

#include <alcove/level_index.hpp>

#include <cstdint>
#include <memory>

namespace alcove::editor {

/// Keeps the findings of `checkLevel` current while a level is edited.
///
/// An edit rechecks only the rooms that it can affect, and a dragged spawn point only itself. Work that would not fit
/// in a frame moves to another thread, and until it ends those rooms have no findings and are not `isChecked`. Rules
/// about the whole level always run there, starting at the first `update` that brings no edit.
class LiveCheck {
public:
    explicit LiveCheck(ModelProbe whyUnreadable = {});
    ~LiveCheck();

    /// What model paths are relative to.
    void setFolder(const std::filesystem::path& folder);

    /// Call once a frame. Costs next to nothing if the level has not changed.
    void update(const Level& level, bool isTemplate = false);

    /// Blocks until the findings are complete.
    void wait();

    /// While this holds, keep calling `update`.
    bool busy() const;

    /// Always matches the level last given to `update`.
    const LevelIndex& index() const;

    /// Every finding, in `checkLevel`'s order. The pointers last until the next `update`.
    const std::vector<const Finding*>& findings() const;

    /// The findings about one room and the things in it, for drawing without a walk through the whole list.
    std::span<const Finding> findingsIn(const std::string& room) const;

    /// Until this holds, a spawn of the room with no finding must not be shown as hidden.
    bool isChecked(const std::string& room) const;

    /// How many findings of this severity are not waived.
    std::size_t count(Severity severity) const;

    /// Changes whenever the findings do.
    std::uint64_t revision() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

} // namespace alcove::editor
