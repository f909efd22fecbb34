#include "formats/exporting/axes.hpp"

#include "base/rounding.hpp"

#include <alcove/angles.hpp>
#include <alcove/input_error.hpp>

namespace alcove::editor {

Vec3 Axes::position(Vec3 place) const {
    return tidy(fromLevel().point(place));
}

double Axes::yawOfTurn(double turn) const {
    return wrapDegrees(turn * yawSign);
}

std::array<double, 4> Axes::quaternion(double yaw) const {
    const Vec2 half = directionOf(yaw / 2);
    return {up.x * half.y, up.y * half.y, up.z * half.y, half.x};
}

std::span<const Axes> engineAxes() {
    static constexpr std::array engines{
        Axes{"unity", "Unity", 1, {1, 0, 0}, {0, 0, 1}, {0, 1, 0}, 90, -1, true},
        Axes{"godot", "Godot", 1, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}, 90, 1},
        Axes{"unreal", "Unreal", 100, {1, 0, 0}, {0, -1, 0}, {0, 0, 1}, 0, -1},
    };
    return engines;
}

const Axes& axesNamed(std::string_view id) {
    std::string choices;
    for (const Axes& axes : engineAxes()) {
        if (axes.id == id) {
            return axes;
        }
        choices.append(choices.empty() ? "" : ", ").append(axes.id);
    }
    throw InputError("", "", "there are no axes called \"" + std::string(id) + "\"; the choices are: " + choices);
}

} // namespace alcove::editor
