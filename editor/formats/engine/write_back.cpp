#include "formats/engine/write_back.hpp"

#include "base/diff.hpp"
#include "document/storage/safe_write.hpp"
#include "formats/engine/scene_draft.hpp"
#include "formats/importing/assembly.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/format.h>

namespace alcove::editor::engine {
namespace {

void listOtherEdits(const Level& level, WriteBack& plan) {
    const auto isOwn = [](const auto& thing) { return !thing.id.starts_with(imports::importedPrefix); };
    for (const Wall& wall : level.walls) {
        if (wall.source == WallSource::Authored) {
            plan.notWritten.push_back(fmt::format(
                "the wall {} at ({:.2f}, {:.2f}), {:.1f} m high: build it in the engine, or what it hides is in view",
                wall.id, wall.points.front().x, wall.points.front().y, wall.height));
        }
    }
    for (const Structure& structure : level.structures) {
        if (isOwn(structure)) {
            plan.notWritten.push_back(fmt::format("the structure {}: build it in the engine", structure.id));
        }
    }
    for (const Room& room : level.rooms) {
        if (const std::size_t things = room.props.size() + room.propSlots.size() + room.torches.size(); things > 0) {
            plan.notWritten.push_back(
                fmt::format("the {} props and torches in {}: place them in the engine", things, displayName(room)));
        }
    }
}

} // namespace

std::string WriteBack::diff() const {
    std::string text;
    for (const ChangedFile& file : files) {
        text += diffOf(nameWithin(project, file.path), file.before, file.after);
    }
    return text;
}

WriteBack planWriteBack(const Level& level, const Path& levelFile, bool inShared) {
    SceneDraft draft{linkOrRefuse(level, levelFile), inShared};
    draft.source = loadEngineSource(draft.link.sceneFor(levelFile));
    draft.original = draft.source.map.engine;
    draft.plan = {.project = draft.graph().project, .scene = draft.graph().file};
    writeTableEdits(draft, level);
    writeSpawnEdits(draft, level);
    listOtherEdits(level, draft.plan);
    for (const auto& [path, before] : draft.original->files.used()) {
        const auto after = draft.source.map.engine->files.used().at(path);
        if (before != nullptr && *after != *before) {
            draft.plan.files.push_back({path, *before, *after});
        }
    }
    return std::move(draft.plan);
}

void writeBack(const WriteBack& plan) {
    if (!plan.conflicts.empty()) {
        throw InputError(toUtf8(plan.scene), "",
                         fmt::format("nothing was written, because {}. Import the scene again to take its side",
                                     fmt::join(plan.conflicts, "; ")));
    }
    if (plan.files.empty()) {
        return;
    }
    const Disk disk;
    const SaveLock lock(plan.project, disk);
    std::vector<FileChange> changes;
    for (const WriteBack::ChangedFile& file : plan.files) {
        if (readFileBytes(file.path) != file.before) {
            throw InputError(toUtf8(file.path), "", "it has just changed, so nothing was written; try again");
        }
        changes.push_back({nameWithin(plan.project, file.path), [&file] { return file.after; }});
    }
    lock.write(changes);
}

} // namespace alcove::editor::engine
