#include "analysis/placement/ground_overlay.hpp"

#include "analysis/placement/clearance.hpp"
#include "analysis/placement/room_draft.hpp"

#include <chrono>

namespace alcove::editor {
namespace {

constexpr std::chrono::milliseconds overlayBudget(8);

/// Square metres times wall segments: past this, a room could take several frames.
constexpr double heavyGroundWork = 400'000;

std::optional<Enemy> bodyFor(const Level& level, const Room& room, const std::string& chosen) {
    if (const Enemy* enemy = findById(level.catalog.enemies, chosen)) {
        return *enemy;
    }
    std::optional<Enemy> largest;
    for (const Enemy* enemy : Cast::forPlacing(level.catalog, room).at({})) {
        largest = largest.value_or(*enemy);
        largest->radius = std::max(largest->radius, enemy->radius);
        largest->height = std::max(largest->height, enemy->height);
    }
    return largest;
}

bool hasHeavyGround(const LevelIndex& index, const Room& room) {
    const Box box = boundsOf(room.outline);
    double segments = 50;
    index.forEachSegment(box, [&](const WallSegment&) { ++segments; });
    return !isFlat(index, room) || box.size().x * box.size().y * segments > heavyGroundWork;
}

} // namespace

void GroundOverlay::update(const LevelIndex& index, const std::string& enemy, const Box& view, EntryViews views,
                           const std::function<bool(const Room&)>& isShown) {
    forgetAffected(index.level(), enemy, views);
    collectFromBackground();

    std::vector<const Room*> missing;
    index.forEachRoom(view, [&](const Room& room) {
        if (!grounds_.contains(room.id) && (!isShown || isShown(room))) {
            missing.push_back(&room);
        }
    });
    std::ranges::sort(missing, {}, [&](const Room* room) { return distance(room->outline.front(), view.centre()); });

    busy_ = false;
    const auto deadline = std::chrono::steady_clock::now() + overlayBudget;
    for (const Room* room : missing) {
        if (std::chrono::steady_clock::now() > deadline) {
            busy_ = true;
            break;
        }
        const std::optional<Enemy> body = bodyFor(index.level(), *room, enemy);
        if (body && hasHeavyGround(index, *room)) {
            startInBackground(index, *room, *body);
            busy_ = true;
        } else {
            grounds_[room->id] = body ? groundOf(index, *room, *body, views) : RoomGround();
        }
    }
}

const RoomGround* GroundOverlay::groundIn(const std::string& room) const {
    const auto ground = grounds_.find(room);
    return ground != grounds_.end() ? &ground->second : nullptr;
}

void GroundOverlay::forgetAffected(const Level& level, const std::string& enemy, EntryViews views) {
    AffectedRooms::Change change = affected_.update(level);
    if (change.everything || enemy != enemy_ || views != views_) {
        grounds_.clear();
        cancel();
        enemy_ = enemy;
        views_ = views;
        return;
    }
    if (!change.formerSpawns.empty()) {
        return;
    }
    for (const Room* room : change.rooms) {
        change.removed.push_back(room->id);
    }
    for (const std::string& room : change.removed) {
        grounds_.erase(room);
        if (room == backgroundRoom_) {
            cancel();
        }
    }
}

void GroundOverlay::startInBackground(const LevelIndex& index, const Room& room, const Enemy& enemy) {
    if (background_.valid()) {
        return;
    }
    backgroundRoom_ = room.id;
    progress_ = std::make_unique<Progress>();
    background_ = std::async(std::launch::async, [this, level = index.level(), structures = index.structures(), room,
                                                  enemy, views = views_, progress = progress_.get()] {
        backgroundIndex_.update(level, structures);
        return groundOf(backgroundIndex_, room, enemy, views, progress);
    });
}

void GroundOverlay::collectFromBackground() {
    if (!background_.valid() || background_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) {
        return;
    }
    std::future<RoomGround> finished = std::move(background_);
    if (!backgroundRoom_.empty()) {
        grounds_[std::exchange(backgroundRoom_, {})] = finished.get();
    }
}

void GroundOverlay::cancel() {
    backgroundRoom_.clear();
    if (progress_) {
        progress_->cancel();
    }
}

} // namespace alcove::editor
