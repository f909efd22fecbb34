#include "session/session.hpp"

#include "base/text.hpp"
#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"
#include "formats/exporting/exporter.hpp"
#include "session/autosaver.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

/// Copies one file that lies under `from`, unless it is missing there or already under `to`.
bool copyAsset(const fs::path& relative, const fs::path& from, const fs::path& to) {
    const fs::path file = relative.lexically_normal();
    std::error_code ignored;
    if (file.empty() || file.has_root_path() || *file.begin() == ".." || !fs::is_regular_file(from / file, ignored) ||
        fs::exists(to / file, ignored)) {
        return false;
    }
    writeFileSafely(to / file, readFileBytes(from / file));
    return true;
}

void copyModel(const fs::path& model, const fs::path& from, const fs::path& to) {
    if (!copyAsset(model, from, to) || !hasExtension(model, {".gltf"})) {
        return;
    }
    const json::Tree tree = json::Tree::load(from / model);
    for (const char* list : {"buffers", "images"}) {
        for (const json::Node part : tree.root().arrayOrEmpty(list)) {
            copyAsset(model.parent_path() / pathFromUtf8(part.textOr("uri")), from, to);
        }
    }
}

/// Model paths are relative, so a project that moves takes its models along. Returns what went wrong.
std::vector<std::string> copyModels(const Catalog& catalog, const fs::path& from, const fs::path& to) {
    std::vector<std::string> warnings;
    const auto copyAll = [&](const auto& prefabs) {
        for (const auto& prefab : prefabs) {
            try {
                copyModel(pathFromUtf8(prefab.appearance.model), from, to);
            } catch (const InputError& error) {
                warnings.push_back(std::string("A model was not copied. ") + error.what());
            }
        }
    };
    if (!from.empty() && from != to) {
        copyAll(catalog.enemies);
        copyAll(catalog.props);
    }
    return warnings;
}

bool isSamePlace(const fs::path& first, const fs::path& second) {
    std::error_code missing;
    return first == second || fs::equivalent(first, second, missing);
}

} // namespace

Session::Session(const fs::path& recoveryFolder) : autosaver_(std::make_unique<Autosaver>(recoveryFolder)) {}

Session::~Session() = default;

fs::path Session::path() const {
    return store_ ? store_->path() : fs::path();
}

bool Session::isLevelFile() const {
    return store_ && store_->kind() == Store::Kind::LevelFile;
}

void Session::startNew(Project project, fs::path folder) {
    document_.reset(std::move(project));
    store_.reset();
    folder_ = std::move(folder);
    autosaver_->clear();
    autosaveDue_.reset();
}

Session::Opened Session::read(const fs::path& path, Progress* progress) {
    return {std::make_shared<const Store>(Store::open(path, progress))};
}

void Session::adopt(const Opened& opened) {
    startNew(opened.store->project(), opened.store->folder());
    store_ = opened.store;
    reportedStamp_ = store_->stamp();
}

Session::SaveWork Session::prepareSave(const fs::path& target) {
    const bool inPlace = store_ && (target.empty() || isSamePlace(target, path()));
    if (!inPlace && target.empty()) {
        throw InputError("", "", "This project has no folder yet; use Save As.");
    }
    const Store::Kind kind = hasExtension(target, {".json"}) ? Store::Kind::LevelFile : Store::Kind::Folder;
    if (!inPlace && findProjectFolder(target)) {
        throw InputError(toUtf8(target), "", "another project is already here; choose an empty folder");
    }
    if (inPlace && hasUnreportedChange()) {
        throw InputError(toUtf8(path()), "", "changed by another program; save again to replace those changes");
    }
    document_.commitGesture();
    return [before = inPlace ? store_ : nullptr, project = document_.project(), version = document_.version(), target,
            kind, from = folder_](Progress* progress) {
        report(progress, 0);
        Saved saved{
            std::make_shared<const Store>(before ? before->save(project) : Store::create(project, target, kind)),
            version};
        saved.warnings = copyModels(project.catalog, from, saved.store->folder());
        std::ranges::move(runStandingExports(project, saved.store->path()), std::back_inserter(saved.warnings));
        return saved;
    };
}

void Session::finishSave(const Saved& saved) {
    store_ = saved.store;
    folder_ = store_->folder();
    reportedStamp_ = store_->stamp();
    document_.markSaved(saved.version);
    if (!document_.modified()) {
        autosaver_->clear();
    }
}

std::vector<std::string> Session::saveAs(const fs::path& target) {
    const Saved saved = prepareSave(target)(nullptr);
    finishSave(saved);
    return saved.warnings;
}

void Session::tick(double seconds) {
    lastTick_ = seconds;
    if (autosaver_->busy()) {
        return;
    }
    autosaver_->finish();
    if (!document_.modified()) {
        autosaver_->clear();
    }
    if (!owesAutosave()) {
        autosaveDue_.reset();
    } else if (!autosaveDue_) {
        autosaveDue_ = seconds + autosaveDelay;
    } else if (seconds >= *autosaveDue_) {
        startAutosave();
    }
}

std::optional<double> Session::nextTick() const {
    constexpr double whileWriting = 0.25;
    if (autosaver_->started()) {
        return lastTick_ + whileWriting;
    }
    return owesAutosave() ? std::optional(autosaveDue_.value_or(lastTick_)) : std::nullopt;
}

bool Session::owesAutosave() const {
    return document_.modified() && !autosaver_->has(document_.version());
}

void Session::startAutosave() {
    autosaveDue_.reset();
    autosaver_->start({document_.project(), path(), folder_}, document_.version());
}

void Session::flushAutosave() {
    autosaver_->finish();
    if (owesAutosave()) {
        startAutosave();
        autosaver_->finish();
    }
}

std::vector<Recovery> Session::recoveries() const {
    std::vector<Recovery> found;
    for (const fs::path& file : abandonedAutosaves(autosaver_->folder())) {
        std::error_code ignored;
        Recovery recovery{.file = file, .written = fs::last_write_time(file, ignored)};
        try {
            const Autosave autosave = readAutosave(file);
            recovery.original = autosave.original;
            recovery.projectName = autosave.project.name;
        } catch (const InputError&) {
            recovery.projectName = toUtf8(file.filename()); // `recover` will say what is wrong with it.
        }
        found.push_back(std::move(recovery));
    }
    std::ranges::sort(found, std::greater<>(), &Recovery::written);
    return found;
}

void Session::recover(const Recovery& recovery) {
    const Autosave autosave = readAutosave(recovery.file);
    try {
        open(autosave.original);
    } catch (const InputError&) {
        startNew(autosave.project, autosave.modelFolder); // It was untitled, or the original has gone.
    }
    document_.replace("Recover unsaved work", autosave.project);
    document_.markUnsaved();
    flushAutosave();
    discard(recovery);
}

void Session::discard(const Recovery& recovery) {
    removeAutosave(recovery.file);
}

bool Session::hasUnreportedChange() {
    const std::uint64_t stamp = store_->stampNow();
    return std::exchange(reportedStamp_, stamp) != stamp && stamp != store_->stamp();
}

Session::Outside Session::checkOutside() {
    if (!store_ || !hasUnreportedChange()) {
        return Outside::Unchanged;
    }
    const bool edited = document_.modified();
    Opened opened;
    try {
        opened = read(path());
    } catch (const InputError&) {
        document_.markUnsaved(); // The document may now be the only good copy.
        throw;
    }
    if (opened.store->holds(store_->project())) {
        store_ = opened.store;
        return Outside::Unchanged;
    }
    if (edited) {
        return Outside::Conflict;
    }
    takeReloaded(opened);
    return Outside::Reloaded;
}

void Session::reload() {
    takeReloaded(read(path()));
}

void Session::takeReloaded(const Opened& opened) {
    document_.replace("Reload from disk", opened.store->project());
    finishSave({opened.store, document_.version()});
}

void Session::keepMine() {
    if (store_) {
        reportedStamp_ = store_->stampNow();
    }
    document_.markUnsaved();
}

} // namespace alcove::editor
