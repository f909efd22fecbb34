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
          random_(seed, "route"), finder_(course.itinerary(), legTest()), roomsSeen_(course.level().rooms.size()),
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
        // A dash that finds its way shut looks for the key.
        while (!explore(true) && visitNext(false)) {
        }
    }

private:
    PathFinder::LegTest legTest() {
        return course_.gates().empty() ? PathFinder::LegTest() : std::bind_front(&Bot::passesGates, this);
    }

    bool passesGates(StopIndex stop, const Itinerary::Leg& leg) const {
        Vec3 from = course_.itinerary().stop(stop).at;
        for (const Vec3 to : leg.path) {
            const Segment stride{from.plan(), to.plan()};
            const auto stopsIt = [&](const Gate& gate) {
                return std::abs(gate.elevation - to.z) < course_.level().player.height && crossing(stride, gate.span) &&
                       !walker_.world().letsThrough(gate.room, gate.door, dot(stride.b - stride.a, gate.inward) > 0);
            };
            if (std::ranges::any_of(course_.gates(), stopsIt)) {
                return false;
            }
            from = to;
        }
        return true;
    }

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

    /// Visits all the final rooms, or all the other goals, and returns whether no door kept it from that. A dash ends
    /// in the first final room.
    bool explore(bool finals) {
        for (const Goal& goal : course_.goals()) {
            while (wants(goal, finals)) {
                if (!visitNext(finals)) {
                    return false;
                }
                if (!finals) {
                    backtrackByChance();
                } else if (route_ == Route::Dash) {
                    return true;
                }
            }
        }
        return true;
    }

    /// Returns whether there was a wanted goal that it could get to.
    bool visitNext(bool finals) {
        const auto isWanted = [&](StopIndex stop) { return wantedAt(stop, finals) != nullptr; };
        std::vector<StopIndex> choices = finder_.nearest(stop_, choiceSlack, isWanted);
        if (choices.empty()) {
            choices = finder_.nearest(0, choiceSlack, isWanted);
            if (choices.empty()) {
                return false;
            }
            walker_.restart();
            stop_ = 0;
        }
        const Goal& goal = *wantedAt(choices[random_.below(choices.size())], finals);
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
        return true;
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
        if (route_ != Route::Dash || (room && !course_.level().rooms[*room].key.empty())) {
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
