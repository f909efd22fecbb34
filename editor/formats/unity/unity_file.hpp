#pragma once

#include "formats/engine/splices.hpp"
#include "formats/engine/transforms.hpp"
#include "formats/engine/value.hpp"

#include <cstdint>

namespace alcove::editor::engine::unity {

using Id = std::int64_t;

/// Unity's numbers for the classes that matter here.
enum class ClassId {
    Object = 0,
    GameObject = 1,
    Transform = 4,
    Camera = 20,
    Material = 21,
    MeshRenderer = 23,
    MeshFilter = 33,
    Mesh = 43,
    Rigidbody = 54,
    MeshCollider = 64,
    BoxCollider = 65,
    Animator = 95,
    RenderSettings = 104,
    Animation = 111,
    Script = 114,
    SphereCollider = 135,
    CapsuleCollider = 136,
    SkinnedMeshRenderer = 137,
    CharacterController = 143,
    TerrainCollider = 154,
    NavMeshAgent = 195,
    LodGroup = 205,
    Terrain = 218,
    RectTransform = 224,
    PrefabInstance = 1001,
    ArticulationBody = 171741748,
    SceneRoots = 1660057539,
};

/// One object of a scene, prefab or asset.
struct Document {
    ClassId type{};
    Id id = 0;
    bool stripped = false; ///< Only a handle for an object inside an instance.
    std::size_t begin = 0;
    std::size_t end = 0;
    Value body; ///< Absent for a class that is not among those above, which saves parsing particles and the like.
};

/// Throws an InputError if the file is binary, or is not Unity's YAML.
struct UnityFile : TextFile {
    explicit UnityFile(TextFile file);

    std::vector<Document> documents;
};

/// The one YAML document between two offsets.
Value parseYaml(const TextFile& file, std::size_t begin, std::size_t end);

/// {fileID: 7, guid: ...}. With no guid it is within the same file.
struct Reference {
    explicit Reference(const Value& value);

    Id id = 0;
    std::string guid;

    bool isBuiltIn() const { return guid.starts_with("0000000000000000"); }
};

Id idIn(std::string_view text);
Vec3 vectorIn(const Value& value, Vec3 fallback = {});

/// Of a Transform.
Decomposed poseIn(const Value& body);

} // namespace alcove::editor::engine::unity
