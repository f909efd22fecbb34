#pragma once

#include <cmath>
#include <concepts>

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

// Templates, so that `length({3, 4})` still means a Vec2, and a game's own operators for Vec3 take precedence.
template <class T>
concept InSpace = std::same_as<T, Vec3>;

template <InSpace V>
constexpr V operator+(V a, V b) {
    return {a.x + b.x, a.y + b.y, a.z + b.z};
}
template <InSpace V>
constexpr V operator-(V a, V b) {
    return {a.x - b.x, a.y - b.y, a.z - b.z};
}
template <InSpace V>
constexpr V operator-(V v) {
    return {-v.x, -v.y, -v.z};
}
template <InSpace V>
constexpr V operator*(V v, double scale) {
    return {v.x * scale, v.y * scale, v.z * scale};
}
template <InSpace V>
constexpr V operator/(V v, double divisor) {
    return {v.x / divisor, v.y / divisor, v.z / divisor};
}
template <InSpace V>
constexpr V& operator+=(V& a, V b) {
    return a = a + b;
}
template <InSpace V>
constexpr V& operator-=(V& a, V b) {
    return a = a - b;
}
template <InSpace V>
constexpr double dot(V a, V b) {
    return a.x * b.x + a.y * b.y + a.z * b.z;
}
template <InSpace V>
constexpr V cross(V a, V b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
template <InSpace V>
constexpr V lerp(V a, V b, double t) {
    return a + (b - a) * t;
}
template <InSpace V>
constexpr double lengthSquared(V v) {
    return dot(v, v);
}
template <InSpace V>
double length(V v) {
    return std::sqrt(lengthSquared(v));
}
template <InSpace V>
double distance(V a, V b) {
    return length(b - a);
}
template <InSpace V>
V normalized(V v) {
    const double size = length(v);
    return size > 0 ? v / size : v;
}

} // namespace alcove
