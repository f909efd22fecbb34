#include <alcove/structure_index.hpp>

namespace alcove {
namespace {

/// Whether the first `reach` of the line, from 0 to 1, passes through the box.
bool lineReaches(const Box3& box, Vec3 from, Vec3 along, double reach) {
    constexpr double rounding = 1e-7;
    double enter = 0;
    for (const auto axis : {&Vec3::x, &Vec3::y, &Vec3::z}) {
        const double low = box.min.*axis - rounding - from.*axis;
        const double high = box.max.*axis + rounding - from.*axis;
        if (along.*axis != 0) {
            const auto [first, last] = std::minmax({low / along.*axis, high / along.*axis});
            enter = std::max(enter, first);
            reach = std::min(reach, last);
        } else if (low > 0 || high < 0) {
            return false;
        }
    }
    return enter <= reach;
}

bool stopsLine(const Structure& structure, Blocking blocking, bool fromTheFront) {
    if (blocking == Blocking::Sight) {
        return structure.blocksSight && (fromTheFront || !structure.oneSided);
    }
    return blocking == Blocking::Anything || structure.blocksMovement;
}

} // namespace

StructureIndex::Placed::Placed(const Structure& placed, const NamedMesh& named) : source{&placed, &named} {
    shape.append(named.shape, placed.transform);
    std::erase_if(shape.triangles, [this](const TriangleMesh::Corners& corners) {
        const auto& at = shape.vertices;
        return std::ranges::max(corners) >= at.size() ||
               !(lengthSquared(Triangle{at[corners[0]], at[corners[1]], at[corners[2]]}.areaNormal()) > 0);
    });
    std::vector<Box3> boxes(shape.triangles.size());
    for (std::size_t face = 0; face < boxes.size(); ++face) {
        boxes[face] = shape.triangle(face).bounds();
    }
    tree = BoxTree(boxes);
}

void StructureIndex::update(const Level& level, const Level& before) {
    if (level.structures.changesSince(before.structures).empty() && level.meshes.changesSince(before.meshes).empty()) {
        return;
    }
    std::unordered_map<const Structure*, std::shared_ptr<const Placed>> known;
    if (!empty()) {
        for (const auto& placed : scene_->placed) {
            known.emplace(placed->source.structure, placed);
        }
    }
    Scene scene;
    std::vector<Box3> boxes;
    for (const auto [structure, mesh] : placedMeshes(level)) {
        std::shared_ptr<const Placed> placed = known[structure];
        if (placed == nullptr || placed->source.mesh != mesh) {
            placed = std::make_shared<const Placed>(*structure, *mesh);
        }
        if (!placed->shape.triangles.empty()) {
            boxes.push_back(placed->tree.bounds());
            scene.placed.push_back(std::move(placed));
        }
    }
    scene.tree = BoxTree(boxes);
    scene_ = boxes.empty() ? nullptr : std::make_shared<const Scene>(std::move(scene));
}

std::optional<SurfaceHit> StructureIndex::firstHit(Vec3 from, Vec3 to, Blocking blocking) const {
    const Vec3 along = to - from;
    std::optional<SurfaceHit> first;
    search([&](const Box3& box) { return lineReaches(box, from, along, first ? first->along : 1); },
           [&](const Triangle& triangle, const Structure& structure) {
               const auto share = crossing(from, to, triangle);
               if (!share || (first && *share >= first->along)) {
                   return;
               }
               const Vec3 front = normalized(triangle.areaNormal());
               const bool fromTheFront = dot(front, along) < 0;
               if (stopsLine(structure, blocking, fromTheFront)) {
                   first = SurfaceHit{*share, from + along * *share, fromTheFront ? front : -front, &structure};
               }
           });
    return first;
}

} // namespace alcove
