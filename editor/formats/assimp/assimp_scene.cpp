// OBJ and FBX, through assimp. Neither can say that a face is drawn from behind, and no engine draws it so unasked.

#include "base/text.hpp"
#include "formats/assimp/fbx_gaps.hpp"
#include "formats/importing/readers.hpp"
#include "formats/scene/scene.hpp"

#include <alcove/text_file.hpp>

#include <assimp/Importer.hpp>
#include <assimp/MemoryIOWrapper.h>
#include <assimp/config.h>
#include <assimp/postprocess.h>
#include <assimp/scene.h>
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <set>

namespace alcove::editor::imports {
namespace {

constexpr int deepestAssimpNode = 256;

/// What FBX keeps among a node's properties that is no designer's.
constexpr std::string_view fbxOwnProperties =
    " UserProperties IsNull DefaultAttributeIndex InheritType RotationActive ScalingMax ScalingMin Show Visibility"
    " currentUVSet lockInfluenceWeights MaxHandle Size Look filmboxTypeID ";

/// assimp takes the spaces after a material's name for part of it, and then loses the material.
std::string withTrimmedLines(std::string_view text) {
    std::string trimmed;
    trimmed.reserve(text.size());
    for (const char letter : text) {
        while (letter == '\n' && (trimmed.ends_with(' ') || trimmed.ends_with('\t'))) {
            trimmed.pop_back();
        }
        trimmed += letter;
    }
    return trimmed;
}

/// Gives assimp the source, and the material files that it names, by way of the SourceFile.
class AssimpFiles : public Assimp::IOSystem {
public:
    AssimpFiles(const SourceFile& file, std::string mainName, std::string mainBytes, SceneBuilder& builder)
        : file_(file), builder_(builder), mainName_(std::move(mainName)) {
        files_[mainName_] = std::move(mainBytes);
    }

    bool Exists(const char* /*name*/) const override { return true; }
    char getOsSeparator() const override { return '/'; }
    void Close(Assimp::IOStream* stream) override { delete stream; }

    Assimp::IOStream* Open(const char* name, const char* /*mode*/) override {
        const auto [entry, isNew] = files_.try_emplace(name);
        if (isNew) {
            const std::filesystem::path path = SourceBuilder::linkedPath(file_.path, name);
            const auto bytes = file_.readLinked ? file_.readLinked(path) : std::nullopt;
            if (!bytes) {
                builder_.skip(fmt::format("the missing file {}: its materials are taken as opaque, which glass is not",
                                          toUtf8(path.filename())));
            }
            // assimp refuses a file of only a few bytes.
            entry->second = withTrimmedLines(sceneText(bytes.value_or(""), path) + std::string(32, '\n'));
        }
        return new Assimp::MemoryIOStream(reinterpret_cast<const std::uint8_t*>(entry->second.data()),
                                          entry->second.size());
    }

private:
    const SourceFile& file_;
    SceneBuilder& builder_;
    std::string mainName_;
    std::map<std::string, std::string> files_;
};

std::optional<Property> propertyAt(const aiMetadata& data, unsigned index) {
    const std::string name = sceneName(data.mKeys[index].C_Str());
    const void* value = data.mValues[index].mData;
    const auto number = [&](double amount) {
        return std::isfinite(amount) ? std::optional(Property{name, amount}) : std::nullopt;
    };
    switch (data.mValues[index].mType) {
    case AI_BOOL:
        return Property{name, *static_cast<const bool*>(value)};
    case AI_INT32:
        return number(*static_cast<const std::int32_t*>(value));
    case AI_FLOAT:
        return number(*static_cast<const float*>(value));
    case AI_DOUBLE:
        return number(*static_cast<const double*>(value));
    case AI_AISTRING:
        return Property{name, sceneName(static_cast<const aiString*>(value)->C_Str())};
    default:
        return std::nullopt;
    }
}

std::vector<Property> propertiesIn(const aiMetadata* data) {
    std::vector<Property> properties;
    for (unsigned index = 0; data != nullptr && index < data->mNumProperties; ++index) {
        if (auto property = propertyAt(*data, index)) {
            properties.push_back(std::move(*property));
        }
    }
    return properties;
}

double settingOr(const std::vector<Property>& properties, std::string_view name, double fallback) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    if (found == properties.end()) {
        return fallback;
    }
    const auto* flag = std::get_if<bool>(&found->value);
    const auto* number = std::get_if<double>(&found->value);
    return flag != nullptr ? static_cast<double>(*flag) : number != nullptr ? *number : fallback;
}

Affine affineOf(const aiMatrix4x4& m) {
    return {{m.a1, m.a2, m.a3, m.a4, m.b1, m.b2, m.b3, m.b4, m.c1, m.c2, m.c3, m.c4}};
}

template <class Key>
bool keysVary(const Key* keys, unsigned count) {
    return std::any_of(keys, keys + count, [&](const Key& key) { return key.mValue != keys->mValue; });
}

class AssimpReader {
public:
    AssimpReader(const SourceFile& file, SceneDetail detail)
        : file_(file), builder_(file), detail_(detail), isFbx_(hasExtension(file.path, {".fbx"})) {}

    Scene read() {
        const std::string name = isFbx_ ? "source.fbx" : "source.obj";
        Assimp::Importer importer;
        importer.SetIOHandler(
            new AssimpFiles(file_, name, isFbx_ ? withReadableVisibility(file_.bytes) : objText(), builder_));
        importer.SetPropertyBool(AI_CONFIG_IMPORT_FBX_PRESERVE_PIVOTS, false);
        importer.SetPropertyBool(AI_CONFIG_IMPORT_REMOVE_EMPTY_BONES, false);
        source_ = importer.ReadFile(name, aiProcess_Triangulate);
        if (source_ == nullptr || source_->mRootNode == nullptr) {
            builder_.fail("", fmt::format("not readable as {}: {}", isFbx_ ? "FBX" : "OBJ",
                                          sceneName(importer.GetErrorString())));
        }
        findAnimated();
        materials_ = materialsOfModels(isFbx_ ? std::string_view(file_.bytes) : "");
        // The root's own transform is left out: some versions of assimp put the axes and units there, and some do not.
        const Affine toLevel = readAxesAndUnits();
        for (const aiNode* child : std::span(source_->mRootNode->mChildren, source_->mRootNode->mNumChildren)) {
            addNode(*child, std::nullopt, toLevel, 1);
        }
        return builder_.finish();
    }

private:
    std::string objText() {
        const std::string text = sceneText(file_.bytes, file_.path);
        if (!text.ends_with('\n')) {
            builder_.skip("whatever may follow the last line, which has no end: the file may be cut short");
        }
        return withTrimmedLines(text + "\n");
    }

    Affine readAxesAndUnits() {
        const std::vector<Property> settings = propertiesIn(source_->mMetaData);
        const double metres = isFbx_ ? settingOr(settings, "UnitScaleFactor", 1) / 100 : 1;
        Affine toLevel{{}};
        const auto take = [&](std::size_t row, const std::string& name, double usual, double sign) {
            const auto column = static_cast<std::size_t>(std::clamp(settingOr(settings, name, usual), 0.0, 2.0));
            toLevel.rows.at(4 * row + column) = sign * metres * (settingOr(settings, name + "Sign", 1) < 0 ? -1 : 1);
        };
        take(0, "CoordAxis", 0, 1);
        take(1, "FrontAxis", 2, -1);
        take(2, "UpAxis", 1, 1);
        if (toLevel.determinant() == 0 || metres < 0) {
            builder_.fail("GlobalSettings", "the axes or the unit make no sense");
        }
        builder_.scene().meshToFileAxes = Affine::scaling({metres, metres, metres});
        front_ = normalized(Vec3{toLevel.rows[4], toLevel.rows[5], toLevel.rows[6]}) * -1;
        if (!isFbx_) {
            builder_.scene().guessed.emplace_back("OBJ states no unit or axes, so it is read as metres with y up");
        }
        return toLevel;
    }

    /// Exporters write keys for what stands still too.
    void findAnimated() {
        for (const aiAnimation* animation : std::span(source_->mAnimations, source_->mNumAnimations)) {
            for (const aiNodeAnim* channel : std::span(animation->mChannels, animation->mNumChannels)) {
                if (keysVary(channel->mPositionKeys, channel->mNumPositionKeys) ||
                    keysVary(channel->mRotationKeys, channel->mNumRotationKeys) ||
                    keysVary(channel->mScalingKeys, channel->mNumScalingKeys)) {
                    animated_.insert(channel->mNodeName.C_Str());
                }
            }
        }
    }

    MeshPart readPart(const aiMesh& mesh, const std::string& place) {
        MeshPart part;
        for (const aiVector3D& vertex : std::span(mesh.mVertices, mesh.mNumVertices)) {
            part.shape.vertices.push_back({vertex.x, vertex.y, vertex.z});
        }
        for (const aiFace& face : std::span(mesh.mFaces, mesh.mNumFaces)) {
            if (face.mNumIndices != 3) {
                builder_.skip(fmt::format("points or lines in \"{}\"", place));
            } else if (*std::max_element(face.mIndices, face.mIndices + 3) >= mesh.mNumVertices) {
                builder_.fail(place, "an index names a vertex that the mesh does not have");
            } else {
                part.shape.triangles.push_back({face.mIndices[0], face.mIndices[1], face.mIndices[2]});
            }
        }
        aiColor3D color(0.6F, 0.6F, 0.6F);
        if (mesh.mMaterialIndex < source_->mNumMaterials) {
            const aiMaterial& material = *source_->mMaterials[mesh.mMaterialIndex];
            ai_real opacity = 1;
            material.Get(AI_MATKEY_OPACITY, opacity);
            material.Get(AI_MATKEY_COLOR_DIFFUSE, color);
            part.material = sceneName(material.GetName().C_Str());
            if (opacity < 1 || material.GetTextureCount(aiTextureType_OPACITY) > 0) {
                part.matter.noCover = opacity < 1 ? NoCover::Blended : NoCover::Masked;
            }
        }
        if (mesh.HasBones() || mesh.mNumAnimMeshes > 0) {
            part.matter.noCover = NoCover::Moves;
        }
        part.colors.assign(detail_ == SceneDetail::Colors ? part.shape.triangles.size() : 0,
                           colorFromLinear({color.r, color.g, color.b}));
        return part;
    }

    std::size_t addMesh(const aiNode& node, const std::string& name) {
        const std::vector<unsigned> numbers(node.mMeshes, node.mMeshes + node.mNumMeshes);
        if (!meshes_.contains(numbers)) {
            SceneMesh mesh{name};
            for (const unsigned number : numbers) {
                mesh.parts.push_back(readPart(*source_->mMeshes[number], name));
            }
            meshes_[numbers] = builder_.add(std::move(mesh), name);
        }
        return meshes_.at(numbers);
    }

    /// Whether the node's materials are those that assimp gave its mesh.
    bool hasMeshMaterials(const aiNode& node, std::size_t mesh) {
        // assimp numbers the nodes that share a name, from 001.
        const std::string name = node.mName.C_Str();
        auto found = materials_.find(name);
        found = found != materials_.end() ? found : materials_.find(name.substr(0, name.size() - 3));
        const std::vector<std::int64_t> own = found != materials_.end() ? found->second : std::vector<std::int64_t>();
        const auto [first, isFirst] = meshMaterials_.try_emplace(mesh, own);
        return isFirst || (first->second == own && own != std::vector<std::int64_t>{0});
    }

    void addNode(const aiNode& node, std::optional<std::size_t> parent, const Affine& above, int depth) {
        SceneNode made{.name = sceneName(node.mName.C_Str()),
                       .parent = parent,
                       .transform = above * affineOf(node.mTransformation),
                       .properties = propertiesIn(node.mMetaData)};
        const std::string name = made.name;
        if (depth > deepestAssimpNode) {
            builder_.fail(name, fmt::format("nested too deeply: the limit is {}", deepestAssimpNode));
        }
        const Affine transform = made.transform;
        // Blender turns each node to the file's axes, and leaves it its own: z up, and the front towards -y.
        const Vec3 front = normalized(transform.direction(front_));
        made.facing = facingOf(std::abs(front.z) < 0.99 ? front : -transform.axis(1));
        if (settingOr(made.properties, "Visibility", 1) < 1 || settingOr(made.properties, "Show", 1) == 0) {
            made.matter = {NoCover::Hidden, false, false};
        } else if (animated_.contains(node.mName.C_Str())) {
            made.matter = {NoCover::Moves};
        }
        std::erase_if(made.properties, [](const Property& property) {
            return fbxOwnProperties.find(" " + property.name + " ") != std::string_view::npos;
        });
        if (node.mNumMeshes > 0) {
            made.mesh = addMesh(node, name);
            made.placements = {transform};
            if (!hasMeshMaterials(node, *made.mesh)) {
                made.matter = Matter{NoCover::UnknownMaterial}.within(made.matter);
            }
        }
        for (const aiLight* light : std::span(source_->mLights, source_->mNumLights)) {
            if (light->mName == node.mName && light->mType == aiLightSource_DIRECTIONAL) {
                builder_.skip(fmt::format("the directional light \"{}\"", name));
            } else if (light->mName == node.mName) {
                made.light = Torch();
            }
        }
        const std::size_t number = builder_.add(std::move(made), name);
        for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
            addNode(*child, number, transform, depth + 1);
        }
    }

    const SourceFile& file_;
    SceneBuilder builder_;
    SceneDetail detail_;
    bool isFbx_;
    const aiScene* source_ = nullptr;
    Vec3 front_; ///< In the file's axes.
    std::set<std::string> animated_;
    std::map<std::string, std::vector<std::int64_t>> materials_;
    std::map<std::size_t, std::vector<std::int64_t>> meshMaterials_;
    std::map<std::vector<unsigned>, std::size_t> meshes_;
};

} // namespace

Scene readAssimpScene(const SourceFile& file, SceneDetail detail) {
    return AssimpReader(file, detail).read();
}

} // namespace alcove::editor::imports
