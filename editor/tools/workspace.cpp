#include "tools/workspace.hpp"

namespace alcove::editor {

void Workspace::reset(const Level& level) {
    selection.clear();
    hidden.clear();
    locked.clear();
    cursor.reset();
    camera.focus(boundsOf(level));
}

} // namespace alcove::editor
