// Transforms stay in glTF's axes until a node is handed over. A skin's joints may lie anywhere in the file, so every
// node is located before any mesh is read.

#include "base/rounding.hpp"
#include "formats/gltf/gltf_meshes.hpp"
#include "formats/importing/readers.hpp"
#include "formats/importing/words.hpp"

#include <fmt/core.h>
#include <glm/gtc/quaternion.hpp>

#include <charconv>

namespace alcove::editor::imports {
namespace {

constexpr int deepestGltfNode = 256;

/// Sixteen numbers, column by column.
Affine gltfMatrix(const double* m) {
    return Affine::fromAxes({m[0], m[1], m[2]}, {m[4], m[5], m[6]}, {m[8], m[9], m[10]}, {m[12], m[13], m[14]});
}

Affine gltfTransform(const double* move, const double* turn, const double* size) {
    const glm::dmat3 axes = glm::mat3_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2])));
    const auto axis = [&](int index) { return Vec3{axes[index].x, axes[index].y, axes[index].z} * size[index]; };
    return Affine::fromAxes(axis(0), axis(1), axis(2), {move[0], move[1], move[2]});
}

Affine gltfTransform(json::Node node) {
    if (node.has("matrix")) {
        return gltfMatrix(gltfNumbersOr(node, "matrix", std::vector<double>(16)).data());
    }
    return gltfTransform(gltfNumbersOr(node, "translation", {0, 0, 0}).data(),
                         gltfNumbersOr(node, "rotation", {0, 0, 0, 1}).data(),
                         gltfNumbersOr(node, "scale", {1, 1, 1}).data());
}

class GltfSceneReader {
public:
    GltfSceneReader(const SourceFile& file, SceneDetail detail)
        : file_(file), builder_(file), gltf_(file, builder_), meshes_(gltf_, builder_, detail),
          states_(gltf_.model().nodes.size()) {}

    Scene read() {
        findAnimated();
        for (const json::Node index : chooseScene().arrayOrEmpty("nodes")) {
            locate(index, std::nullopt, 1);
        }
        for (const json::Node index : order_) {
            addNode(index);
        }
        return builder_.finish();
    }

private:
    struct NodeState {
        std::optional<std::size_t> number; ///< In the scene.
        std::optional<std::size_t> parent; ///< In the file.
        Affine transform;
        bool moves = false;
        bool hidden = false;
    };

    json::Node chooseScene() {
        const json::Node scenes = gltf_.root().arrayOrEmpty("scenes");
        if (scenes.size() == 0) {
            gltf_.root().fail("the file has no scene");
        }
        std::optional<json::Node> picked;
        for (const json::Node scene : scenes) {
            if (scenes.size() > 1) {
                builder_.scene().parts.push_back(scene.textOr("name"));
            }
            picked = !file_.part.empty() && scene.textOr("name") == file_.part ? scene : picked;
        }
        if (!file_.part.empty() && !picked) {
            refuseUnknownPart(file_, builder_.scene().parts);
        }
        if (!picked && scenes.size() > 1) {
            builder_.skip(counted(scenes.size() - 1, "other scene") + ", which can be imported alone");
        }
        return picked                      ? *picked
               : gltf_.root().has("scene") ? gltf_.item("scenes", gltf_.root()["scene"])
                                           : scenes.at(0);
    }

    void findAnimated() {
        for (const json::Node animation : gltf_.root().arrayOrEmpty("animations")) {
            for (const json::Node channel : animation.arrayOrEmpty("channels")) {
                if (const auto node = channel["target"].find("node")) {
                    gltf_.item("nodes", *node);
                    states_[gltfIndex(*node)].moves = true;
                } else if (const auto pointer = gltfExtension(channel["target"], "KHR_animation_pointer")) {
                    followPointer((*pointer)["pointer"].view());
                }
            }
        }
    }

    void followPointer(std::string_view pointer) {
        constexpr std::string_view nodes = "/nodes/";
        std::size_t index = states_.size();
        if (pointer.starts_with(nodes)) {
            std::from_chars(pointer.data() + nodes.size(), pointer.data() + pointer.size(), index);
        }
        if (index < states_.size()) {
            states_[index].moves = true;
        } else {
            builder_.skip(fmt::format("the animation of {}", pointer));
        }
    }

    void locate(json::Node index, std::optional<std::size_t> parent, int depth) {
        const json::Node node = gltf_.item("nodes", index);
        NodeState& state = states_[gltfIndex(index)];
        if (state.number) {
            index.fail("this node has two parents, or is its own ancestor");
        }
        if (depth > deepestGltfNode) {
            node.fail(fmt::format("nested too deeply: the limit is {}", deepestGltfNode));
        }
        const NodeState above = parent ? states_[*parent] : NodeState();
        const auto visibility = gltfExtension(node, "KHR_node_visibility");
        state = {order_.size(), parent, above.transform * gltfTransform(node), state.moves || above.moves,
                 above.hidden || (visibility && !visibility->booleanOr("visible", true))};
        order_.push_back(index);
        for (const json::Node child : node.arrayOrEmpty("children")) {
            locate(child, gltfIndex(index), depth + 1);
        }
    }

    void addNode(json::Node index) {
        const json::Node node = gltf_.item("nodes", index);
        const tinygltf::Node& parsed = gltf_.model().nodes[gltfIndex(index)];
        NodeState state = states_[gltfIndex(index)];
        SceneNode made{.name = parsed.name,
                       .parent = state.parent ? states_[*state.parent].number : std::nullopt,
                       .transform = fromYUp(state.transform)};
        made.facing = facingOf(fromYUp(state.transform.axis(2))); // glTF's front is +z.
        if (const auto mesh = node.find("mesh")) {
            gltf_.item("meshes", *mesh);
            GltfPose pose{parsed.weights.empty() ? gltf_.model().meshes[gltfIndex(*mesh)].weights : parsed.weights};
            if (node.has("skin")) {
                pose.joints = readJoints(gltf_.item("skins", node["skin"]), state.moves);
            }
            made.mesh = meshes_.add(*mesh, pose);
            // The joints alone place a skinned mesh.
            made.placements = readInstances(node, node.has("skin") ? Affine() : state.transform);
        }
        made.matter = state.hidden  ? Matter{NoCover::Hidden, false, false}
                      : state.moves ? Matter{NoCover::Moves}
                                    : Matter();
        if (const auto extras = node.find("extras"); extras && extras->isObject()) {
            for (const json::Node extra : *extras) {
                if (auto property = propertyFrom(extra.key(), extra)) {
                    made.properties.push_back(std::move(*property));
                }
            }
        }
        if (const auto light = gltfExtension(node, "KHR_lights_punctual")) {
            made.light = readLight(gltf_.item("lights", (*light)["light"]), made.name);
        }
        // Spelt out, since `path` searches the whole file.
        builder_.add(std::move(made), fmt::format("nodes[{}]", gltfIndex(index)));
    }

    std::vector<Affine> readJoints(json::Node skin, bool& moves) {
        const auto stated = skin.find("inverseBindMatrices");
        const std::vector<double> binds = stated ? gltf_.numbers(*stated, 16) : std::vector<double>();
        if (stated && binds.size() < 16 * skin["joints"].array().size()) {
            stated->fail("it has fewer matrices than the skin has joints");
        }
        gltf_.spend(skin, 16 * skin["joints"].array().size());
        std::vector<Affine> joints;
        for (const json::Node index : skin["joints"]) {
            const json::Node node = gltf_.item("nodes", index);
            const NodeState& joint = states_[gltfIndex(index)];
            moves = moves || joint.moves;
            joints.push_back((joint.number ? joint.transform : gltfTransform(node)) *
                             (stated ? gltfMatrix(&binds[16 * joints.size()]) : Affine()));
        }
        return joints;
    }

    std::vector<Affine> readInstances(json::Node node, const Affine& transform) {
        const auto instancing = gltfExtension(node, "EXT_mesh_gpu_instancing");
        if (!instancing || (*instancing)["attributes"].object().size() == 0) {
            return {fromYUp(transform)};
        }
        const json::Node attributes = (*instancing)["attributes"];
        const json::Node counter = gltf_.item("accessors", *attributes.begin());
        const auto count = static_cast<std::size_t>(counter["count"].integer());
        if (count > limits::features) {
            instancing->fail(fmt::format("too large: the limit is {} objects, instances included", limits::features));
        }
        const auto read = [&](const char* name, const std::vector<double>& usual) {
            std::vector<double> values;
            for (std::size_t copy = 0; copy < count; ++copy) {
                values.insert(values.end(), usual.begin(), usual.end());
            }
            values = attributes.has(name) ? gltf_.numbers(attributes[name], usual.size()) : values;
            if (values.size() != count * usual.size()) {
                attributes.fail("they differ in their counts");
            }
            return values;
        };
        const std::vector<double> moves = read("TRANSLATION", {0, 0, 0});
        const std::vector<double> turns = read("ROTATION", {0, 0, 0, 1});
        const std::vector<double> sizes = read("SCALE", {1, 1, 1});
        std::vector<Affine> placements(count);
        for (std::size_t copy = 0; copy < count; ++copy) {
            placements[copy] = fromYUp(transform * gltfTransform(&moves[3 * copy], &turns[4 * copy], &sizes[3 * copy]));
        }
        return placements;
    }

    std::optional<Torch> readLight(json::Node light, const std::string& name) {
        if (light.textOr("type") == "directional") {
            builder_.skip(fmt::format("the directional light \"{}\"", name));
            return std::nullopt;
        }
        const std::vector<double> linear = gltfNumbersOr(light, "color", {1, 1, 1});
        const Color color = colorFromLinear({linear[0], linear[1], linear[2]});
        Torch torch;
        torch.range = light.numberOr("range", torch.range);
        torch.color = {roundTo(color.red, 0.01), roundTo(color.green, 0.01), roundTo(color.blue, 0.01)};
        return torch;
    }

    const SourceFile& file_;
    SceneBuilder builder_;
    GltfFile gltf_;
    GltfMeshes meshes_;
    std::vector<NodeState> states_;
    std::vector<json::Node> order_; ///< The indices of the scene's nodes, parents first.
};

} // namespace

Scene readGltfScene(const SourceFile& file, SceneDetail detail) {
    return GltfSceneReader(file, detail).read();
}

} // namespace alcove::editor::imports
