#include "tools/workspace.hpp"

#include "document/ids.hpp"
#include "tools/on_show.hpp"

namespace alcove::editor {

void BrushModel::add(const TriangleMesh& faces, const Structure& like) {
    auto part = std::ranges::find(parts, like, &Part::like);
    if (part == parts.end()) {
        part = parts.insert(part, {{.id = idFromName(name)}, like});
    }
    part->mesh.shape.append(faces);
    bounds.add(faces.bounds());
}

void Workspace::reset(const Level& level) {
    selection.clear();
    hidden.clear();
    locked.clear();
    cursor.reset();
    camera.focus(frameOf(level));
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
