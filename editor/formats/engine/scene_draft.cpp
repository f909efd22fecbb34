#include "formats/engine/scene_draft.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor::engine {

void SceneDraft::attempt(const std::string& what, const std::function<void()>& edit) {
    try {
        edit();
    } catch (const CannotWrite& failure) {
        plan.notWritten.push_back(what + ": " + failure.what());
    }
}

void SceneDraft::say(Splices& into, const std::string& what, const std::function<void(Splices&)>& write) {
    Splices own;
    write(own);
    into.merge(own);
    for (const Path& file : own.files()) {
        plan.changed.push_back({nameWithin(plan.project, file), what});
    }
}

Source SceneDraft::tried(const Splices& splices) const {
    Files files = source.map.engine->files;
    splices.applyTo(files);
    try {
        return loadEngineSource(graph().file, std::move(files));
    } catch (const InputError& error) {
        throw CannotWrite(std::string("the file would no longer load: ") + error.what());
    }
}

} // namespace alcove::editor::engine
