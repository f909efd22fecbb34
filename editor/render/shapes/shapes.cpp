#include "render/shapes/shapes.hpp"

#include <array>

namespace alcove::editor::render {

PaintedMesh meshOf(preview::Shape shape) {
    using namespace shapes;
    // In the order of the enumeration.
    constexpr std::array sculptors{skeleton, zombie,  brute, rat,      spider,      cultist, wraith, merchant, hero,
                                   barrel,   crate,   urn,   bones,    sarcophagus, statue,  column, rubble,   table,
                                   chest,    brazier, altar, campfire, portal,      torch,   sword,  box,      door,
                                   roof,     tree,    pine,  bush,     bed,         car,     lamp,   fence,    bench};
    static_assert(sculptors.size() == static_cast<std::size_t>(preview::Shape::Bench) + 1);

    MeshBuilder builder;
    sculptors[static_cast<std::size_t>(shape)](builder);
    PaintedMesh mesh = builder.take();
    if (!fillsBox(shape)) {
        fitToCylinder(mesh);
    }
    return mesh;
}

} // namespace alcove::editor::render
