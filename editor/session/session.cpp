#include "session/session.hpp"

#include "base/text.hpp"
#include "document/storage/kept.hpp"
#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"
#include "formats/exporting/exporter.hpp"
#include "session/autosaver.hpp"
#include "session/models.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor {
namespace {

namespace fs = std::filesystem;

bool isSamePlace(const fs::path& first, const fs::path& second) {
    std::error_code missing;
    return first == second || fs::equivalent(first, second, missing);
}

} // namespace

Session::Session(const fs::path& recoveryFolder)
    : autosaver_(std::make_unique<Autosaver>(recoveryFolder)), keptFolder_(recoveryFolder.parent_path() / "kept") {}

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
    base_.reset();
    unmerged_ = false;
    conflicts_.clear();
    folder_ = std::move(folder);
    autosaver_->clearAll();
    autosaveDue_.reset();
}

Session::Opened Session::read(const fs::path& path, Progress* progress) {
    return {std::make_shared<const Store>(Store::open(path, progress))};
}

void Session::adopt(const Opened& opened) {
    startNew(opened.store->project(), opened.store->folder());
    store_ = opened.store;
    base_ = store_->project();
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
    if (inPlace && unmerged_) {
        resolve({});
        refuseConflicts(conflicts_, toUtf8(path()));
    }
    document_.commitGesture();
    return [before = inPlace ? store_ : nullptr, given = Saved{nullptr, document_.project(), document_.version()},
            target, kind, from = folder_, isFirstSave = !store_, keptIn = keptFolder_](Progress* progress) {
        report(progress, 0);
        Saved saved = given;
        if (before) {
            saved.store = std::make_shared<const Store>(before->save(given.project));
        } else {
            Project moved = given.project;
            repointModels(moved, from, kind == Store::Kind::Folder ? target : baseFolderOf(target), isFirstSave);
            if (std::error_code ignored; fs::is_regular_file(target, ignored)) {
                keepCopyOf(target, keptIn);
            }
            saved.store = std::make_shared<const Store>(Store::create(moved, target, kind));
        }
        saved.warnings = copyModels(given.project.catalog, from, saved.store->folder());
        std::ranges::move(runStandingExports(saved.store->project(), saved.store->path()),
                          std::back_inserter(saved.warnings));
        return saved;
    };
}

void Session::finishSave(const Saved& saved) {
    store_ = saved.store;
    folder_ = store_->folder();
    base_ = saved.project;
    conflicts_.clear();
    document_.markSaved(saved.version);
    autosaver_->outdate();
    // What was saved differs if another program's changes were merged in, or a model's path was made relative.
    unmerged_ = store_->project() != saved.project;
    resolve({});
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
    autosaver_->start({document_.project(), base_, path(), folder_}, document_.version());
}

void Session::flushAutosave() {
    autosaver_->finish();
    if (owesAutosave()) {
        startAutosave();
        autosaver_->finish();
    }
}

} // namespace alcove::editor
