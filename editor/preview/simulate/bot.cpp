// A bot explores as a player does: it heads for one of the nearest doors that it has not been through, crosses it at
// any point of its span, walks to the middle of the room and fights. Final rooms are left until last.
// One that has dropped to where nothing more can be reached begins again from the start, as a player would.

#include "preview/simulate/bot.hpp"

#include "preview/simulate/path_finder.hpp"

#include <algorithm>

namespace alcove::editor::preview {
namespace {

/// Doors this many metres further than the nearest are as likely to be taken.
constexpr double choiceSlack = 10;

/// How many rooms back a backtracking bot may go.
constexpr std::size_t backtrackMemory = 6;

class Bot {
public:
    Bot(Walker& walker, const Course& course, Route route, std::uint64_t seed, const Assumptions& assumptions)
        : walker_(walker), course_(course), route_(route), backtrackChance_(assumptions.backtrackChance),
          random_(seed, "route"), finder_(course.itinerary()), roomsSeen_(course.level().rooms.size()),
          stopsSeen_(course.itinerary().size()) {}

    void run() {
        fight(std::nullopt);
        if (course_.itinerary().size() == 0) {
            return;
        }
        walker_.begin();
        if (route_ != Route::Dash || std::ranges::none_of(course_.goals(), &Goal::isFinal)) {
            explore(false);
        }
        explore(true);
    }

private:
    bool wants(const Goal& goal, bool finals) const {
        const bool unseen = goal.room ? !roomsSeen_[*goal.room] : route_ == Route::Tour && !stopsSeen_[goal.stop];
        return unseen && goal.isFinal == finals;
    }

    const Goal* wantedAt(StopIndex stop, bool finals) const {
        for (const Goal& goal : course_.goalsAt(stop)) {
            if (wants(goal, finals)) {
                return &goal;
            }
        }
        return nullptr;
    }

    /// Visits all the final rooms, or all the other goals. A dash ends in the first final room.
    void explore(bool finals) {
        for (const Goal& goal : course_.goals()) {
            while (wants(goal, finals)) {
                visitNext(finals);
                if (!finals) {
                    backtrackByChance();
                } else if (route_ == Route::Dash) {
                    return;
                }
            }
        }
    }

    /// Some goal must still be wanted.
    void visitNext(bool finals) {
        const auto isWanted = [&](StopIndex stop) { return wantedAt(stop, finals) != nullptr; };
        std::vector<StopIndex> choices = finder_.nearest(stop_, choiceSlack, isWanted);
        if (choices.empty()) {
            walker_.restart();
            choices = finder_.nearest(stop_ = 0, choiceSlack, isWanted);
        }
        const Goal& goal = *wantedAt(choices.at(random_.below(std::max<std::size_t>(choices.size(), 1))), finals);
        Path path = finder_.pathTo(goal.stop);
        if (goal.door != nullptr) {
            crossAnywhere(path, goal);
        }
        walker_.walk(path);
        stop_ = goal.stop;
        if (goal.room) {
            roomsSeen_[*goal.room] = true;
            goTo(*course_.standIn(*goal.room));
            history_.push_back(stop_);
        } else {
            stopsSeen_[stop_] = true;
        }
        fight(goal.room);
    }

    /// Bends a path that ends on a door, so that runs enter all along its span and not only in the middle.
    void crossAnywhere(Path& path, const Goal& goal) {
        const Vec2 place = lerp(goal.door->span.a, goal.door->span.b, random_.unit());
        const Vec3 corner = path.size() >= 2 ? path[path.size() - 2] : course_.itinerary().stop(stop_).at;
        const auto crossing = walkStraight(course_.map(), course_.itinerary().stop(goal.stop), place);
        const auto back = crossing ? walkStraight(course_.map(), *crossing, corner.plan()) : std::nullopt;
        if (back && !path.empty() && crossing->at.z == path.back().z && std::abs(back->at.z - corner.z) < 0.5) {
            path.insert(path.end() - 1, crossing->at);
        }
    }

    /// Stays where it is if there is no way.
    void goTo(StopIndex target) {
        if (finder_.reach(stop_, target)) {
            walker_.walk(finder_.pathTo(target));
            stop_ = target;
        }
    }

    void fight(std::optional<std::uint32_t> room) {
        if (route_ != Route::Dash) {
            walker_.fight(room);
        }
    }

    void backtrackByChance() {
        if (route_ == Route::Backtrack && history_.size() > 1 && random_.chance(backtrackChance_)) {
            const std::size_t back = 1 + random_.below(std::min(history_.size() - 1, backtrackMemory));
            goTo(history_[history_.size() - 1 - back]);
            fight(std::nullopt);
        }
    }

    Walker& walker_;
    const Course& course_;
    Route route_;
    double backtrackChance_;
    Random random_;
    PathFinder finder_;
    StopIndex stop_ = 0;
    std::vector<bool> roomsSeen_;
    std::vector<bool> stopsSeen_;
    std::vector<StopIndex> history_; ///< Where it fought, in order.
};

} // namespace

void walkRoute(Walker& walker, const Course& course, Route route, std::uint64_t seed, const Assumptions& assumptions) {
    Bot(walker, course, route, seed, assumptions).run();
}

} // namespace alcove::editor::preview
