#pragma once

#include <alcove/box_tree.hpp>
#include <alcove/level.hpp>

#include <memory>

namespace alcove {

/// Which triangles a line can meet.
enum class Blocking {
    Sight,    ///< Those that hide something from an eye at the line's start.
    Movement, ///< Those that are solid, from either side.
    Anything,
};

struct SurfaceHit {
    double along = 0; ///< From 0 at the line's start to 1 at its end.
    Vec3 at;
    Vec3 normal; ///< A unit vector, on the side that the line came from.
    const Structure* structure = nullptr;
};

/// The triangles of a level's structures, in the level's space. Copies share them.
class StructureIndex {
public:
    /// Places again only the structures that the edit from `before` touched.
    void update(const Level& level, const Level& before);

    bool empty() const { return scene_ == nullptr; }
    Box3 bounds() const { return empty() ? Box3() : scene_->tree.bounds(); }

    /// Calls `visit(const Triangle&, const Structure&)` for each triangle whose box overlaps `box`, in no fixed order.
    template <class Visit>
    void forEach(const Box3& box, Visit&& visit) const {
        const auto reaches = [&box](const Box3& other) { return box.overlaps(other); };
        search(reaches, [&](const Triangle& triangle, const Structure& structure) {
            if (reaches(triangle.bounds())) {
                visit(triangle, structure);
            }
        });
    }

    /// The same for each triangle whose box `reaches(const Box3&)` would accept, and for some others near those.
    template <class Reaches, class Visit>
    void search(Reaches&& reaches, Visit&& visit) const {
        if (empty()) {
            return;
        }
        scene_->tree.search(reaches, [&](std::uint32_t number) {
            const Placed& placed = *scene_->placed[number];
            placed.tree.search(
                reaches, [&](std::uint32_t face) { visit(placed.shape.triangle(face), *placed.source.structure); });
        });
    }

    std::optional<SurfaceHit> firstHit(Vec3 from, Vec3 to, Blocking blocking) const;

private:
    struct Placed {
        Placed(const Structure& placed, const NamedMesh& named);

        PlacedMesh source;
        TriangleMesh shape; ///< Without the triangles that have no area.
        BoxTree tree;
    };

    struct Scene {
        std::vector<std::shared_ptr<const Placed>> placed;
        BoxTree tree;
    };

    std::shared_ptr<const Scene> scene_;
};

} // namespace alcove
