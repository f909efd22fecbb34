#include "preview/pop_in_watch.hpp"

#include <algorithm>

namespace alcove::editor::preview {

std::vector<Event> PopInWatch::popInsAmong(const World& world, std::span<const Event> events, bool isCut) {
    std::vector<Event> popIns;
    std::optional<View> view;
    for (std::size_t index = 0; index < events.size() && !isCut; ++index) {
        const Event& event = events[index];
        const Entity& entity = event.entity;
        const bool isReported = index + 1 < events.size() && events[index + 1].kind == EventKind::PopIn;
        if (event.kind != EventKind::Spawned || event.cause == Cause::Host || isReported) {
            continue;
        }
        view = view ? view : world.view();
        if (sight_.sees(world.index(), *view, {entity.at, entity.radius, entity.height, entity.elevation})) {
            popIns.push_back(
                {.kind = EventKind::PopIn, .cause = event.cause, .time = event.time, .entity = entity, .view = *view});
        }
    }
    return popIns;
}

} // namespace alcove::editor::preview
