#pragma once

#include <alcove/extras.hpp>
#include <alcove/mesh.hpp>

#include <string>

namespace alcove {

/// Triangles in their own space, which any number of structures can place.
struct NamedMesh {
    std::string id;
    TriangleMesh shape;
    bool derived = false; ///< The editor made it for a derived structure, and rebuilds it with that.
    Extras extras;

    bool operator==(const NamedMesh&) const = default;
};

/// Where a structure came from. The editor rebuilds all but `Authored` ones whenever their room changes.
enum class StructureSource { Authored, Room, Template };

/// A mesh standing in the level. One whose mesh is missing blocks nothing.
struct Structure {
    std::string id;
    std::string mesh;
    Affine transform; ///< Into the level's space, whatever its room's elevation.
    bool blocksSight = true;
    bool blocksMovement = true;
    bool oneSided = false; ///< It hides only from an eye in front of it.
    std::string room;      ///< The room that it moves and is stored with, if any.
    StructureSource source = StructureSource::Authored;
    Extras extras;

    bool operator==(const Structure&) const = default;
};

} // namespace alcove
