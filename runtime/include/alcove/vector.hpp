#pragma once

#include <cmath>

namespace alcove {

/// A place or direction on the plan, in metres: x east, y north.
struct Vec2 {
    double x = 0;
    double y = 0;

    bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
    return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
    return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator-(Vec2 v) {
    return {-v.x, -v.y};
}
constexpr Vec2 operator*(Vec2 v, double scale) {
    return {v.x * scale, v.y * scale};
}
constexpr Vec2 operator/(Vec2 v, double divisor) {
    return {v.x / divisor, v.y / divisor};
}
constexpr Vec2& operator+=(Vec2& a, Vec2 b) {
    return a = a + b;
}
constexpr Vec2& operator-=(Vec2& a, Vec2 b) {
    return a = a - b;
}
constexpr double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

/// Positive when `b` points to the left of `a`.
constexpr double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

constexpr Vec2 leftOf(Vec2 v) {
    return {-v.y, v.x};
}
constexpr Vec2 lerp(Vec2 a, Vec2 b, double t) {
    return a + (b - a) * t;
}
constexpr double lengthSquared(Vec2 v) {
    return dot(v, v);
}
inline double length(Vec2 v) {
    return std::sqrt(lengthSquared(v));
}
inline double distance(Vec2 a, Vec2 b) {
    return length(b - a);
}

/// The zero vector stays zero.
inline Vec2 normalized(Vec2 v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

/// A place in space: z is up, and the floor is at 0.
struct Vec3 {
    double x = 0;
    double y = 0;
    double z = 0;

    constexpr Vec2 plan() const { return {x, y}; }
    bool operator==(const Vec3&) const = default;
};

constexpr Vec3 atHeight(Vec2 v, double z) {
    return {v.x, v.y, z};
}

} // namespace alcove
