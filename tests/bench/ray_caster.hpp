#pragma once

#include <alcove/level.hpp>

#if __has_include(<embree4/rtcore.h>)
#include <embree4/rtcore.h>
#else
#include <embree3/rtcore.h>
#endif

namespace alcove::test {

/// A level's walls and triangles in Embree, on one thread.
class RayCaster {
public:
    explicit RayCaster(const Level& level) : scene_(rtcNewScene(device())) {
        std::vector<Vec3> quads;
        const RoomElevations elevations(level);
        for (const Wall& wall : level.walls) {
            const double base = elevations.of(wall);
            const double top = base + wall.height;
            for (std::size_t index = 0; wall.givesCover() && index < wall.segmentCount(); ++index) {
                const auto [a, b] = wall.segment(index);
                quads.insert(quads.end(), {atHeight(a, base), atHeight(b, base), atHeight(b, top), atHeight(a, top)});
            }
        }
        std::array<std::vector<Vec3>, 2> triangles;
        for (const auto [structure, mesh] : placedMeshes(level)) {
            std::vector<Vec3>& corners = triangles.at(structure->oneSided ? 1 : 0);
            for (std::size_t index = 0; structure->blocksSight && index < mesh->shape.triangles.size(); ++index) {
                const auto [a, b, c] = structure->transform.triangle(mesh->shape.triangle(index));
                corners.insert(corners.end(), {a, b, c});
            }
        }
        attach(quads, 4, nullptr);
        attach(triangles[0], 3, nullptr);
        attach(triangles[1], 3, ignoreBacks);
        rtcCommitScene(scene_);
    }

    RayCaster(const RayCaster&) = delete;
    RayCaster& operator=(const RayCaster&) = delete;
    ~RayCaster() { rtcReleaseScene(scene_); }

    bool isClear(Vec3 eye, Vec3 target) const {
        RTCRay ray{.org_x = static_cast<float>(eye.x),
                   .org_y = static_cast<float>(eye.y),
                   .org_z = static_cast<float>(eye.z),
                   .dir_x = static_cast<float>(target.x - eye.x),
                   .dir_y = static_cast<float>(target.y - eye.y),
                   .dir_z = static_cast<float>(target.z - eye.z),
                   .tfar = 1,
                   .mask = ~0U};
#if RTC_VERSION_MAJOR >= 4
        rtcOccluded1(scene_, &ray);
#else
        RTCIntersectContext context;
        rtcInitIntersectContext(&context);
        rtcOccluded1(scene_, &context, &ray);
#endif
        return ray.tfar >= 0;
    }

    /// Starting it is no part of any timing.
    static RTCDevice device() {
        static RTCDevice only = rtcNewDevice("threads=1");
        return only;
    }

private:
    static void ignoreBacks(const RTCFilterFunctionNArguments* call) {
        const RTCRay ray = rtcGetRayFromRayN(call->ray, call->N, 0);
        const RTCHit hit = rtcGetHitFromHitN(call->hit, call->N, 0);
        if (ray.dir_x * hit.Ng_x + ray.dir_y * hit.Ng_y + ray.dir_z * hit.Ng_z > 0) {
            call->valid[0] = 0;
        }
    }

    void attach(std::span<const Vec3> corners, std::size_t sides, RTCFilterFunctionN filter) {
        if (corners.empty()) {
            return;
        }
        RTCGeometry faces = rtcNewGeometry(device(), sides == 4 ? RTC_GEOMETRY_TYPE_QUAD : RTC_GEOMETRY_TYPE_TRIANGLE);
        auto* places = static_cast<float*>(rtcSetNewGeometryBuffer(faces, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                                                   3 * sizeof(float), corners.size()));
        auto* indices = static_cast<unsigned*>(
            rtcSetNewGeometryBuffer(faces, RTC_BUFFER_TYPE_INDEX, 0, sides == 4 ? RTC_FORMAT_UINT4 : RTC_FORMAT_UINT3,
                                    sides * sizeof(unsigned), corners.size() / sides));
        for (std::size_t index = 0; index < corners.size(); ++index) {
            places[3 * index] = static_cast<float>(corners[index].x);
            places[3 * index + 1] = static_cast<float>(corners[index].y);
            places[3 * index + 2] = static_cast<float>(corners[index].z);
            indices[index] = static_cast<unsigned>(index);
        }
        rtcSetGeometryOccludedFilterFunction(faces, filter);
        rtcCommitGeometry(faces);
        rtcAttachGeometry(scene_, faces);
        rtcReleaseGeometry(faces);
    }

    RTCScene scene_;
};

} // namespace alcove::test
