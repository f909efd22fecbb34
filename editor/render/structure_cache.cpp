#include "render/structure_cache.hpp"

#include <ranges>
#include <set>

namespace alcove::editor::render {
namespace {

constexpr double cellSide = 8;

Triangle placedFace(const PlacedMesh& placed, std::size_t face) {
    return placed.structure->transform.triangle(placed.mesh->shape.triangle(face));
}

/// Sums of these and whole metres are exact in floats, so no crack opens between two cells.
glm::vec3 onFineGrid(Vec3 point) {
    constexpr double steps = 4096;
    return toGlm(Vec3{std::round(point.x * steps), std::round(point.y * steps), std::round(point.z * steps)} / steps);
}

/// Tells solids from sheets with no need for welded corners: only the faces of solids cancel out, and enclose the same
/// volume whichever axis it is measured along.
class Enclosure {
public:
    void add(const Triangle& face) {
        origin_ = origin_.value_or(face.a);
        const Vec3 normal = face.areaNormal();
        const Vec3 middle = (face.a + face.b + face.c) / 3 - *origin_;
        area_ += length(normal);
        opening_ += normal;
        volumes_ += Vec3{middle.x * normal.x, middle.y * normal.y, middle.z * normal.z};
    }

    bool isClosed() const {
        constexpr double slack = 1e-6;
        const auto [least, most] = std::minmax({volumes_.x, volumes_.y, volumes_.z});
        return length(opening_) < slack * area_ && least > most * (1 - slack) && least > 0;
    }

private:
    std::optional<Vec3> origin_;
    double area_ = 0;
    Vec3 opening_;
    Vec3 volumes_;
};

void addBatches(const preview::Scene& scene, const StructureCache::Cell& cell,
                std::vector<StructureCache::Batch>& batches) {
    std::size_t first = 0;
    for (const StructureCache::Run& run : cell.runs) {
        const Structure& structure = *run.source.structure;
        const StructureCache::Batch next{&cell, scene.coat(structure), structure.oneSided, run.closed,
                                         first, run.faces.size()};
        StructureCache::Batch* last = batches.empty() ? nullptr : &batches.back();
        if (last != nullptr && last->cell == &cell && last->first + last->count == first && last->coat == next.coat &&
            last->oneSided == next.oneSided && last->closed == next.closed) {
            last->count += next.count;
        } else if (next.coat.opacity > 0) {
            batches.push_back(next);
        }
        first += next.count;
    }
}

} // namespace

StructureCache::Known StructureCache::add(const PlacedMesh& placed, Box3& changed) {
    const TriangleMesh& shape = placed.mesh->shape;
    std::map<Key, Run> runs;
    Enclosure enclosure;
    for (std::uint32_t face = 0; face < shape.triangles.size(); ++face) {
        if (std::ranges::max(shape.triangles[face]) >= shape.vertices.size()) {
            continue;
        }
        if (const Triangle triangle = placedFace(placed, face); lengthSquared(triangle.areaNormal()) > 0) {
            const Vec3 cell = (triangle.a + triangle.b + triangle.c) / (3 * cellSide);
            Run& run = runs[{std::floor(cell.x), std::floor(cell.y), std::floor(cell.z)}];
            enclosure.add(triangle);
            run.faces.push_back(face);
            run.bounds.add(triangle.bounds());
        }
    }
    Known known{placed.mesh, {}};
    for (auto& [key, run] : runs) {
        Cell& cell = cells_[key];
        cell.corner = Vec3{key[0], key[1], key[2]} * cellSide;
        cell.bounds.add(run.bounds);
        cell.stale = true;
        changed.add(run.bounds);
        run.source = placed;
        run.closed = enclosure.isClosed();
        cell.runs.push_back(std::move(run));
        known.cells.push_back(key);
    }
    return known;
}

Box3 StructureCache::catchUp(const Level& level) {
    Box3 changed;
    if (level.structures.changesSince(level_.structures).empty() && level.meshes.changesSince(level_.meshes).empty()) {
        return changed;
    }
    auto gone = std::exchange(known_, {});
    for (const PlacedMesh& placed : placedMeshes(level)) {
        if (const auto before = gone.find(placed.structure);
            before != gone.end() && before->second.mesh == placed.mesh) {
            known_.insert(gone.extract(before));
        } else {
            known_.emplace(placed.structure, add(placed, changed));
        }
    }
    std::set<Key> thinned;
    for (const Known& known : std::views::values(gone)) {
        thinned.insert(known.cells.begin(), known.cells.end());
    }
    for (const Key& key : thinned) {
        Cell& cell = cells_.at(key);
        cell.bounds = {};
        cell.stale = true;
        std::erase_if(cell.runs, [&](const Run& run) {
            const auto found = gone.find(run.source.structure);
            const bool isGone = found != gone.end() && found->second.mesh == run.source.mesh;
            (isGone ? changed : cell.bounds).add(run.bounds);
            return isGone;
        });
        if (cell.runs.empty()) {
            cells_.erase(key);
        }
    }
    level_ = level;
    return changed;
}

void StructureCache::upload(Cell& cell) {
    std::ranges::sort(cell.runs, {}, [](const Run& run) {
        const Structure& structure = *run.source.structure;
        return std::tie(structure.blocksSight, structure.oneSided, run.closed, structure.room);
    });
    std::vector<StructureVertex> corners;
    for (const Run& run : cell.runs) {
        for (const std::uint32_t face : run.faces) {
            const Triangle triangle = placedFace(run.source, face);
            const glm::vec3 normal = toGlm(normalized(triangle.areaNormal()));
            for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
                corners.push_back({onFineGrid(corner - cell.corner), normal});
            }
        }
    }
    cell.buffer.upload(corners);
    cell.stale = false;
    uploaded_ += corners.size() / 3;
}

std::vector<StructureCache::Batch> StructureCache::batches(const preview::Scene& scene, Vec3 from,
                                                           const std::function<bool(const Box3&)>& matters) {
    std::vector<Cell*> wanted;
    for (auto& [key, cell] : cells_) {
        if (matters(cell.bounds)) {
            wanted.push_back(&cell);
        }
    }
    std::ranges::sort(wanted, {}, [&](const Cell* cell) { return lengthSquared(cell->bounds.centre() - from); });
    std::vector<Batch> batches;
    for (Cell* cell : wanted) {
        if (cell->stale) {
            upload(*cell);
        }
        addBatches(scene, *cell, batches);
    }
    return batches;
}

} // namespace alcove::editor::render
