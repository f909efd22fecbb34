#include "analysis/placement/crowd.hpp"

#include "analysis/placement/clearance.hpp"

namespace alcove::editor {

void Crowd::add(const Body& body) {
    places_.insert(Box::around(body.at, body.radius), bodies_.size());
    bodies_.push_back(body);
}

void Crowd::move(std::size_t number, Vec3 feet) {
    Body& body = bodies_.at(number);
    places_.remove(Box::around(body.at, body.radius), number);
    body.at = feet.plan();
    body.elevation = feet.z;
    places_.insert(Box::around(body.at, body.radius), number);
}

std::optional<std::size_t> Crowd::firstWithin(double gap, const Body& body, std::optional<std::size_t> ignored) const {
    std::optional<std::size_t> first;
    places_.forEach(Box::around(body.at, body.radius + std::max(gap, 0.0)), [&](std::size_t number) {
        const Body& other = bodies_[number];
        if (number != ignored && distance(other.at, body.at) < other.radius + body.radius + gap &&
            sharesHeight(body, other.elevation, other.height)) {
            first = std::min(first.value_or(number), number);
        }
    });
    return first;
}

double Crowd::distanceToNearest(Vec3 feet, double limit) const {
    double nearest = limit;
    const auto measure = [&](const Body& body) {
        nearest = std::min(nearest, distance(atHeight(body.at, body.elevation), feet));
    };
    constexpr std::size_t few = 16;
    if (bodies_.size() <= few) {
        std::ranges::for_each(bodies_, measure);
        return nearest;
    }
    for (double searched = 0; searched < nearest;) {
        searched = std::min(nearest, 2 * searched + 4);
        places_.forEach(Box::around(feet.plan(), searched), [&](std::size_t number) { measure(bodies_[number]); });
    }
    return nearest;
}

} // namespace alcove::editor
