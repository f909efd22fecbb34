#include "tools/workspace.hpp"

namespace alcove::editor {

void Workspace::reset(const Level& level) {
    selection.clear();
    hidden.clear();
    locked.clear();
    cursor.reset();
    camera.focus(boundsOf(level));
    storeys = storeysOf(level);
    storey = storeys[storeyAt(storeys, startOf(level).value_or(Vec3()).z)];
}

void Workspace::showStorey(const Level& level, double elevation) {
    storeys = storeysOf(level, elevation);
    storey = storeys[storeyAt(storeys, elevation)];
    storey.elevation = elevation;
}

const Storey* Workspace::storeyBelow() const {
    const std::size_t index = storeyAt(storeys, storey.elevation);
    return index > 0 ? &storeys[index - 1] : nullptr;
}

} // namespace alcove::editor
