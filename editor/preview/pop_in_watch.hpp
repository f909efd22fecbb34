#pragma once

#include <alcove/view_sight.hpp>
#include <alcove/world.hpp>

namespace alcove::editor::preview {

/// Finds the pop-ins for which the World has no event, since a released level must keep its events: props, torches
/// and landmarks, and enemies that only the camera at the end of the step sees.
class PopInWatch {
public:
    /// For the events of the step just taken. A step that `isCut` shows a new place, in which nothing appears.
    std::vector<Event> popInsAmong(const World& world, std::span<const Event> events, bool isCut);

private:
    ViewSight sight_;
};

/// Whether it is a pop-in that a player could meet in play, which is any but one after a teleport.
inline bool isMetInPlay(const Event& event) {
    return event.kind == EventKind::PopIn && event.cause != Cause::Teleport;
}

} // namespace alcove::editor::preview
