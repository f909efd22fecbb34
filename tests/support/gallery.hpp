#pragma once

#include <alcove/level.hpp>

namespace alcove::test {

/// Adds a solid block as a mesh and a structure of that id.
void addNamedBlock(Level& level, const std::string& id, const Box3& box);

/// Triangles only, with no ground, and no spawn points yet.
///
/// "hall", of the undead, covers (0, 0) to (12, 12) at elevation 0 and is 7 m high. Its door is from (5, 0) to (7, 0),
/// with the start outside it in the final room "porch". Stairs along the west wall rise from y = 2 to a gallery at
/// z = 3 that covers all north of y = 8. The "parapet" runs along the gallery's edge east of x = 4. Under the gallery
/// nothing hides. "loft" lies over the hall at elevation 8, with the same door, and no way up to it.
Level galleryHall();

} // namespace alcove::test
