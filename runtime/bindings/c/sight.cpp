#include "binding.hpp"

#include <alcove/level_io.hpp>
#include <alcove/sight.hpp>

using namespace alcove;
using namespace alcove::binding;

namespace {

Body bodyFromC(const AlcoveBody* body) {
    const Vec3 feet = finite(&given(body, "body")->feet, "the body");
    for (const double size : {body->radius, body->height}) {
        if (!(size > 0 && size <= limits::size)) {
            throw std::invalid_argument("the body needs a radius and a height above 0");
        }
    }
    return {feet.plan(), body->radius, body->height, feet.z};
}

View viewFromC(const AlcoveView& view) {
    if (!std::isfinite(view.yaw + view.pitch)) {
        throw std::invalid_argument("the view's yaw and pitch must be finite");
    }
    return {finite(&view.eye, "the eye"), view.yaw, view.pitch};
}

} // namespace

int32_t alcove_floor_below(AlcoveWorld* world, const AlcovePoint3* point, double* elevation) {
    return guarded(world, [&](World& self) {
        const std::optional<double> floor = self.index().floorBelow(finite(point, "point"));
        *given(elevation, "elevation") = floor.value_or(0);
        return floor.has_value();
    });
}

int32_t alcove_view(AlcoveWorld* world, AlcoveView* view) {
    return guarded(world, [&](World& self) {
        const View current = self.view();
        *given(view, "view") = {toC3(current.eye), current.yaw, current.pitch};
    });
}

int32_t alcove_sees(AlcoveWorld* world, const AlcoveView* view, const AlcoveBody* body) {
    return guarded(world, [&](World& self) {
        return world->sight.sees(self.index(), view != nullptr ? viewFromC(*view) : self.view(), bodyFromC(body));
    });
}

int32_t alcove_is_hidden(AlcoveWorld* world, uint32_t room, const AlcoveBody* body, AlcoveSightLine* line) {
    return guarded(world, [&](World& self) {
        const Room& judged = self.level().rooms[checked(room, self.level().rooms.size(), "room")];
        const std::optional<SightLine> worst = RoomSight(self.index(), judged).worstLine(bodyFromC(body));
        if (worst && line != nullptr) {
            const auto door =
                worst->door != nullptr ? static_cast<uint32_t>(worst->door - judged.doors.data()) : noIndex;
            *line = {toC3(worst->eye), toC3(worst->target), door, worst->proven};
        }
        return !worst;
    });
}
