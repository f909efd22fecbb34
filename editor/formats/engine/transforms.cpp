#include "formats/engine/transforms.hpp"

#include <alcove/angles.hpp>

#include <glm/gtc/quaternion.hpp>

namespace alcove::editor::engine {
namespace {

glm::dvec3 toGlm(Vec3 v) {
    return {v.x, v.y, v.z};
}
Vec3 fromGlm(glm::dvec3 v) {
    return {v.x, v.y, v.z};
}
glm::dquat toGlm(const Quaternion& q) {
    return glm::normalize(glm::dquat(q[3], q[0], q[1], q[2]));
}
Quaternion fromGlm(const glm::dquat& q) {
    return {q.x, q.y, q.z, q.w};
}
glm::dmat3 basisOf(const Affine& transform) {
    return {toGlm(transform.axis(0)), toGlm(transform.axis(1)), toGlm(transform.axis(2))};
}
Affine affineOfBasis(const glm::dmat3& basis) {
    return Affine::fromAxes(fromGlm(basis[0]), fromGlm(basis[1]), fromGlm(basis[2]));
}

} // namespace

Affine compose(const Decomposed& parts) {
    return Affine::moving(parts.position) * affineOfBasis(glm::mat3_cast(toGlm(parts.rotation))) *
           Affine::scaling(parts.scale);
}

Decomposed decompose(const Affine& transform) {
    const double mirror = transform.determinant() < 0 ? -1 : 1;
    const Vec3 scale{mirror * length(transform.axis(0)), length(transform.axis(1)), length(transform.axis(2))};
    const std::optional<Affine> unscale = inverseOf(Affine::scaling(scale));
    return {transform.origin(), fromGlm(glm::quat_cast(basisOf(unscale ? transform * *unscale : Affine()))), scale};
}

Quaternion turnAbout(Vec3 axis, double degrees) {
    const Vec2 half = directionOf(degrees / 2); // The same on every system, which std::sin is not.
    return fromGlm(glm::dquat(half.x, toGlm(normalized(axis) * half.y)));
}

Affine turningAbout(Vec3 axis, double degrees) {
    return compose({.rotation = turnAbout(axis, degrees)});
}

Quaternion product(const Quaternion& outer, const Quaternion& inner) {
    return fromGlm(toGlm(outer) * toGlm(inner));
}

std::optional<Affine> inverseOf(const Affine& transform) {
    if (!std::isnormal(transform.determinant())) {
        return std::nullopt;
    }
    return affineOfBasis(glm::inverse(basisOf(transform))) * Affine::moving(-transform.origin());
}

} // namespace alcove::editor::engine
