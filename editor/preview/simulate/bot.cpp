// A bot explores as a player does: it heads for one of the nearest doors that it has not been through, crosses it at
// any point of its span, walks to the middle of the room and fights. Final rooms are left until last.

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
          random_(seed, "route"), finder_(course.roadmap()), roomsSeen_(course.level().rooms.size()),
          nodesSeen_(course.roadmap().size()) {}

    void run() {
        fight(std::nullopt);
        const auto leadsToFinal = [&](const Goal& goal) { return isFinal(goal); };
        if (route_ != Route::Dash || std::ranges::none_of(course_.goals(), leadsToFinal)) {
            explore(false);
        }
        explore(true);
    }

private:
    bool isFinal(const Goal& goal) const { return goal.room && course_.level().rooms[*goal.room].final; }

    bool wants(const Goal& goal, bool finals) const {
        const bool unseen = goal.room ? !roomsSeen_[*goal.room] : route_ == Route::Tour && !nodesSeen_[goal.node];
        return unseen && isFinal(goal) == finals;
    }

    const Goal* wantedAt(NodeIndex node, bool finals) const {
        for (const Goal& goal : course_.goalsAt(node)) {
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
        const std::vector<NodeIndex> choices =
            finder_.nearest(node_, choiceSlack, [&](NodeIndex node) { return wantedAt(node, finals) != nullptr; });
        const Goal& goal = *wantedAt(choices[random_.below(choices.size())], finals);
        std::vector<Vec2> path = pathTo(goal.node);
        if (goal.door != nullptr) {
            crossAnywhere(path, goal.door->span);
        }
        walker_.walk(path);
        node_ = goal.node;
        if (goal.room) {
            roomsSeen_[*goal.room] = true;
            goTo(course_.standIn(*goal.room).value_or(node_));
            history_.push_back(node_);
        } else {
            nodesSeen_[node_] = true;
        }
        fight(goal.room);
    }

    std::vector<Vec2> pathTo(NodeIndex node) const {
        return straightened(course_.index(), finder_.pathTo(node), Roadmap::walkingRadius(course_.level()));
    }

    /// Bends a path that ends on a door, so that runs enter all along its span and not only in the middle.
    void crossAnywhere(std::vector<Vec2>& path, const Segment& span) {
        const Vec2 crossing = lerp(span.a, span.b, random_.unit());
        const double radius = Roadmap::walkingRadius(course_.level());
        if (path.size() >= 2 && isWalkable(course_.index(), {path[path.size() - 2], crossing}, radius) &&
            isWalkable(course_.index(), {crossing, path.back()}, radius)) {
            path.insert(path.end() - 1, crossing);
        }
    }

    void goTo(NodeIndex target) {
        finder_.reach(node_, target);
        walker_.walk(pathTo(target));
        node_ = target;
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
    NodeIndex node_ = 0;
    std::vector<bool> roomsSeen_;
    std::vector<bool> nodesSeen_;
    std::vector<NodeIndex> history_; ///< Where it fought, in order.
};

} // namespace

void walkRoute(Walker& walker, const Course& course, Route route, std::uint64_t seed, const Assumptions& assumptions) {
    Bot(walker, course, route, seed, assumptions).run();
}

} // namespace alcove::editor::preview
