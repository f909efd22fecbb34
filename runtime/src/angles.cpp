#include <alcove/angles.hpp>

#include <numbers>

namespace alcove {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

/// Taylor series, good to the last digit or two within 45 degrees of zero.
Vec2 smallDirection(double degrees) {
    const double angle = degrees * radiansPerDegree;
    const double square = angle * angle;
    double cosine = 1;
    double sineOverAngle = 1;
    for (int order = 18; order > 0; order -= 2) {
        cosine = 1 - cosine * square / (order * (order - 1));
        sineOverAngle = 1 - sineOverAngle * square / (order * (order + 1));
    }
    return {cosine, sineOverAngle * angle};
}

/// The angle in degrees whose tangent is `slope`, for slopes from 0 to 1.
double smallHeading(double slope) {
    // Halving the angle twice makes the series converge in a dozen terms.
    for (int halving = 0; halving < 2; ++halving) {
        slope /= 1 + std::sqrt(1 + slope * slope);
    }
    double series = 0;
    for (int order = 23; order > 0; order -= 2) {
        series = 1.0 / order - series * slope * slope;
    }
    return 4 * series * slope / radiansPerDegree;
}

} // namespace

double wrapDegrees(double degrees) {
    const double wrapped = std::fmod(degrees, 360);
    if (wrapped > 180) {
        return wrapped - 360;
    }
    return wrapped <= -180 ? wrapped + 360 : wrapped;
}

Vec2 directionOf(double degrees) {
    const double wrapped = wrapDegrees(degrees);
    const double quarters = std::floor(wrapped / 90 + 0.5);
    const Vec2 small = smallDirection(wrapped - 90 * quarters);
    if (quarters == 0) {
        return small;
    }
    // Subtracting from zero, where negating would do, keeps -0 out of saved files.
    if (quarters == 1) {
        return {0 - small.y, small.x};
    }
    return quarters == -1 ? Vec2{small.y, 0 - small.x} : Vec2{} - small;
}

double headingOf(Vec2 direction) {
    const double across = std::abs(direction.x);
    const double up = std::abs(direction.y);
    if (across == 0 && up == 0) {
        return 0;
    }
    const double inQuadrant = up <= across ? smallHeading(up / across) : 90 - smallHeading(across / up);
    const double inHalf = direction.x < 0 ? 180 - inQuadrant : inQuadrant;
    return direction.y < 0 ? wrapDegrees(-inHalf) : inHalf;
}

double tangentOf(double degrees) {
    const Vec2 direction = directionOf(degrees);
    return direction.y / direction.x;
}

Vec2 rotated(Vec2 v, double degrees) {
    const Vec2 turn = directionOf(degrees);
    return turn * v.x + leftOf(turn) * v.y;
}

} // namespace alcove
