#pragma once

#include "formats/engine/engine_source.hpp"
#include "formats/engine/link.hpp"
#include "formats/engine/splices.hpp"
#include "formats/engine/write_back.hpp"

#include <functional>

// Every edit is tried on the files in memory, which are then read again. One that does not give exactly what was
// wanted is taken back and listed, so a file is never left saying something else.

namespace alcove::editor::engine {

/// A level's scene while its edits are being written into it.
struct SceneDraft {
    Link link;
    bool inShared = false;
    Source source;                                         ///< With the edits so far.
    std::shared_ptr<const imports::EngineSource> original; ///< As it is on disk.
    WriteBack plan;

    const Graph& graph() const { return source.map.engine->graph; }

    /// If `edit` throws CannotWrite, it is listed as not written.
    void attempt(const std::string& what, const std::function<void()>& edit);

    /// Adds to `into` what `write` says, and lists it. One that fails leaves nothing behind.
    void say(Splices& into, const std::string& what, const std::function<void(Splices&)>& write);

    /// The scene as it would be read with these too.
    Source tried(const Splices& splices) const;
};

void writeTableEdits(SceneDraft& draft, const Level& level);
void writeSpawnEdits(SceneDraft& draft, const Level& level);

} // namespace alcove::editor::engine
