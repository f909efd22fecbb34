#include "binding.hpp"

using namespace alcove;
using namespace alcove::binding;

Vec3 SnappingHost::snapBody(const Body& body) {
    const Vec3 feet = atHeight(body.at, body.elevation);
    if (snap == nullptr) {
        return feet;
    }
    AlcoveBody asked{toC3(feet), body.radius, body.height};
    snap(user, &asked);
    const auto [x, y, z] = asked.feet;
    return std::isfinite(x + y + z) ? Vec3{x, y, z} : feet;
}

int32_t alcove_set_snap(AlcoveWorld* world, AlcoveSnap snap, void* user) {
    return guarded(world, [&](World&) {
        world->host.snap = snap;
        world->host.user = user;
    });
}

int32_t alcove_set_lens(AlcoveWorld* world, double fov, double aspect) {
    return guarded(world, [&](World& self) {
        if (!(fov >= 1 && fov <= 179)) {
            throw std::invalid_argument("fov must be from 1 to 179");
        }
        if (!(aspect >= 0.01 && aspect <= 100)) {
            throw std::invalid_argument("aspect must be from 0.01 to 100");
        }
        if (fov == self.level().camera.fov && aspect == self.level().camera.aspect) {
            return;
        }
        Level edited = self.level();
        edited.camera.fov = fov;
        edited.camera.aspect = aspect;
        self.applySettings(edited);
        if (world->streamer) {
            world->streamer->setCamera(edited.camera, edited.fog);
        }
    });
}
