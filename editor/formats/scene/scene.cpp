#include "formats/scene/scene.hpp"

#include "base/codecs.hpp"
#include "base/rounding.hpp"

#include <alcove/angles.hpp>
#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostSceneNotes = 200;

bool isFinitePoint(Vec3 point) {
    return std::isfinite(point.x + point.y + point.z);
}

bool isFiniteTransform(const Affine& transform) {
    return std::ranges::all_of(transform.rows, [](double number) { return std::isfinite(number); });
}

bool isNearOrigin(Vec3 point) {
    return Box3{{}, {}}.grown(limits::coordinate).contains(point);
}

} // namespace

void SceneBuilder::fail(const std::string& place, const std::string& cause) const {
    throw InputError(toUtf8(file_.path), place, cause);
}

std::size_t SceneBuilder::add(SceneMesh mesh, const std::string& place) {
    auto& [bounds, triangles] = boundsAndTriangles_.emplace_back();
    for (const MeshPart& part : mesh.parts) {
        if (!std::ranges::all_of(part.shape.vertices, isFinitePoint)) {
            fail(place, "a vertex holds a number that is not finite");
        }
        bounds.add(part.shape.bounds());
        triangles += part.shape.triangles.size();
    }
    if (storedTriangles_ += triangles; storedTriangles_ > limits::triangles) {
        fail(place, fmt::format("too large: the limit is {} triangles", limits::triangles));
    }
    scene_.meshes.push_back(std::move(mesh));
    return scene_.meshes.size() - 1;
}

std::size_t SceneBuilder::add(SceneNode node, const std::string& place) {
    if (placements_ += std::max<std::size_t>(1, node.placements.size()); placements_ > limits::features) {
        fail(place, fmt::format("too large: the limit is {} objects, instances included", limits::features));
    }
    if (!isFiniteTransform(node.transform) || !std::ranges::all_of(node.placements, isFiniteTransform)) {
        fail(place, "its transform holds a number that is not finite");
    }
    Box3 reach{node.transform.origin(), node.transform.origin()};
    if (node.mesh && boundsAndTriangles_[*node.mesh].second == 0) {
        node.mesh.reset();
    }
    if (node.mesh) {
        const auto& [bounds, triangles] = boundsAndTriangles_[*node.mesh];
        placedTriangles_ += triangles * node.placements.size();
        for (const Affine& placement : node.placements) {
            reach.add(placement.box(bounds));
        }
    } else {
        node.placements.clear();
    }
    if (placedTriangles_ > limits::triangles) {
        fail(place, fmt::format("too large: the limit is {} triangles, instances included", limits::triangles));
    }
    if (!isNearOrigin(reach.min) || !isNearOrigin(reach.max)) {
        fail(place, fmt::format("it reaches more than {} m from the origin", limits::coordinate));
    }
    scene_.nodes.push_back(std::move(node));
    return scene_.nodes.size() - 1;
}

void SceneBuilder::skip(const std::string& what) {
    std::vector<std::string>& notes = scene_.skipped;
    if (notes.size() <= mostSceneNotes && std::ranges::count(notes, what) == 0) {
        notes.push_back(notes.size() < mostSceneNotes ? what : "more, too many to list");
    }
}

Affine fromYUp(const Affine& transform) {
    return Affine::fromAxes(fromYUp(transform.axis(0)), fromYUp(transform.axis(2) * -1), fromYUp(transform.axis(1)),
                            fromYUp(transform.origin()));
}

double facingOf(Vec3 front) {
    return roundTo(headingOf(front.plan()), 1e-4);
}

std::string sceneName(std::string_view bytes) {
    std::string text(bytes);
    if (findInvalidUtf8(text) == std::string_view::npos) {
        return text;
    }
    // Quake's coloured letters include five bytes that the code page lacks.
    const auto isLacking = [](char byte) { return std::string_view("\x81\x8D\x8F\x90\x9D").find(byte) < 5; };
    std::ranges::replace_if(text, isLacking, '?');
    return fromWindows1252(text, "");
}

std::string sceneText(const std::string& bytes, const std::filesystem::path& file) {
    std::string text = sceneName(decodeText(bytes, toUtf8(file)));
    refuseConflictMarkers(text, toUtf8(file));
    return text;
}

Color colorFromLinear(Vec3 linear) {
    const auto display = [](double share) { return share > 0 ? std::pow(std::min(share, 1.0), 1 / 2.2) : 0; };
    return {display(linear.x), display(linear.y), display(linear.z)};
}

} // namespace alcove::editor::imports
