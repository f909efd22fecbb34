#pragma once

#include <alcove/vector.hpp>

// Angles are degrees, counter-clockwise from east. These functions use only arithmetic that IEEE 754 fixes to
// the last bit, unlike <cmath>'s trigonometry, so every platform computes the same state hash.

namespace alcove {

/// The unit vector (cos, sin). Exact at multiples of 90.
Vec2 directionOf(double degrees);

/// In (-180, 180]; 0 for the zero vector.
double headingOf(Vec2 direction);

double tangentOf(double degrees);

/// The same angle in (-180, 180].
double wrapDegrees(double degrees);

Vec2 rotated(Vec2 v, double degrees);

} // namespace alcove
