#pragma once

// In metres. Each is far larger than rounding error. Their order matters:
// graze < eyeInset < bodySkin, so that things which touch on paper are cleanly apart in the search.

namespace alcove::sight {

/// A line that passes this close to a wall touches it.
inline constexpr double graze = 1e-6;

/// An eye stays this far inside its zone, and so off the jambs and walls around it.
inline constexpr double eyeInset = 1e-5;

/// A body that pokes no further than this through a wall stands flush against it.
inline constexpr double bodySkin = 2e-5;

/// A line may be this much longer than the reach, so that a body exactly at the reach counts as seen.
inline constexpr double reachSlack = 1e-4;

/// Triangles this near to one plane are merged into it. Meshes come as floats, which round by about this much.
inline constexpr double flatness = 4e-5;

/// Among triangles, this takes the place of both `eyeInset` and `bodySkin`, since merging moves them.
inline constexpr double spaceSkin = 1.5e-4;

/// The level format closes gaps narrower than this.
inline constexpr double closedGap = 1e-3;

/// A line that passes nearer than this to the end of a wall is moved to the middle of its gap.
inline constexpr double goodClearance = 0.05;

} // namespace alcove::sight
