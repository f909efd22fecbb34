#pragma once

#include "formats/unity/unity_assets.hpp"

namespace alcove::editor::engine::unity {

/// Null for an id that is none of Unity's six.
Mesh builtInMesh(Id id);

// Each has a part for each material, and is null if its data is compressed, elsewhere or damaged.
Mesh proBuilderMesh(const Value& script);
Mesh storedMesh(const Value& mesh);

inline bool isProBuilder(const Value& script) {
    return script["m_Positions"].exists() && script["m_Faces"].exists();
}

/// Of a box, sphere or capsule collider, or a character controller, on an object with that transform.
Part primitiveCollider(ClassId type, const Value& collider, const Affine& world);

/// Nothing if the material is missing.
std::optional<Look> lookOfMaterial(const Reference& material, Assets& assets);

} // namespace alcove::editor::engine::unity
