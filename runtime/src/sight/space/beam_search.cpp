#include "sight/space/beam_search.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

constexpr double narrowestPatch = 1e-4;

/// A condition that stays this near zero all over a beam tells nothing, and neither it nor its opposite is imposed.
constexpr double noValue = 1e-9;

/// Calls `visit` with the outward normal of each plane through the eye that bounds the directions which count.
template <class Visit>
void forEachSide(const SpaceQuery& query, Visit visit) {
    if (query.wedge != nullptr) {
        visit(atHeight(leftOf(query.wedge->left), 0));
        visit(atHeight(-leftOf(query.wedge->right), 0));
    }
    if (query.frustum != nullptr) {
        std::ranges::for_each(query.frustum->outwardNormals, visit);
    }
}

} // namespace

bool SpaceQuery::counts(Vec3 eye, Vec3 target) const {
    bool inView = distance(eye.plan(), target.plan()) <= reach + reachSlack + 4 * spaceSkin;
    forEachSide(*this, [&](Vec3 outward) { inView = inView && dot(outward, target - eye) <= 0; });
    return inView;
}

void BeamSearch::warmUp() {
    program_.warmUp();
    links_.reserve(8192);
    pending_.reserve(1024);
    spent_.reserve(512);
    promising_.reserve(256);
    waiting_.reserve(1024);
}

std::optional<Sighting> BeamSearch::run(Blockers& blockers, const SpaceQuery& query) {
    blockers_ = &blockers;
    query_ = query;
    origin_ = atHeight(query.body.at, query.body.elevation);
    found_.reset();
    finished_ = false;
    stepsLeft_ = query.mostSteps;
    links_.clear();
    promising_.clear();
    waiting_.assign(1, root());
    // Breadth first, so that wide gaps are found before slits, and a hopeless corner cannot use up the steps.
    for (std::size_t next = 0; !finished_ && (!promising_.empty() || next < waiting_.size());) {
        current_ = promising_.empty() ? waiting_[next++] : promising_.back();
        if (!promising_.empty()) {
            promising_.pop_back();
        }
        examine(current_);
    }
    return found_;
}

BeamSearch::Bundle BeamSearch::root() {
    const Vec2 toEyes = query_.eyes->bounds().centre().plan() - query_.body.at;
    whole_ = BodyPatch::whole(query_.body, length(toEyes) > graze ? normalized(toEyes) : Vec2{1, 0});
    Bundle bundle{
        .node = query_.eyes->quads().size() == 1 ? none : 0, .quad = query_.eyes->quads().front(), .body = whole_};
    forEachSide(query_, [&](Vec3 outward) { bundle.chain = link({0, outward, -outward}, bundle.chain); });
    return bundle;
}

void BeamSearch::examine(const Bundle& bundle) {
    setHulls(bundle);
    if (!bundle.body.faces(eyes_, whole_)) {
        return;
    }
    way_ = normalized(centreOf(targets_.corners()) - centreOf(eyes_.corners()));
    widths_ = {.widthAtEye = eyes_.width(way_), .widthAtBody = targets_.width(way_)};
    program_.reset(eyes_.size * targets_.size);
    if (bundle.node == none && !impose({0, -bundle.quad.outward, bundle.quad.outward})) {
        return;
    }
    spent_.clear();
    for (std::uint32_t at = bundle.chain; at != none; at = links_[at].parent) {
        if (!impose(links_[at].condition)) {
            return;
        }
        if (links_[at].spent != Blocker::unnamed) {
            spent_.push_back(links_[at].spent);
        }
    }
    explore(bundle.chain, 0);
}

/// Corner lines that cross a blocker's plane the wrong way make mixes that no line is near. So a condition on one end
/// alone cuts that end's hull, where it can.
void BeamSearch::setHulls(const Bundle& bundle) {
    const bool isQuad = bundle.node == none;
    Hull quad = bundle.quad.hull();
    Column box = isQuad ? Column() : query_.eyes->node(bundle.node).column;
    Column body = bundle.body.column();
    for (std::uint32_t at = bundle.chain; at != none; at = links_[at].parent) {
        const auto& [constant, onEye, onTarget, onMoment] = links_[at].condition;
        if (onMoment != Vec3{} || (onEye != Vec3{} && onTarget != Vec3{})) {
            continue;
        }
        if (onEye == Vec3{}) {
            body.clipHeights({-onTarget, constant});
            body.clipPlan({-onTarget, constant});
        } else if (const Plane plane{-onEye, constant - dot(onEye, origin_)}; isQuad) {
            quad.clip(plane);
        } else {
            box.clipHeights(plane);
        }
    }
    targets_ = body.hull();
    eyes_ = isQuad ? quad : box.hull();
    for (Vec3& eye : eyes_.points) {
        eye -= origin_;
    }
}

void BeamSearch::explore(std::uint32_t chain, std::size_t depth) {
    MixProgram::Row mix;
    if (finished_ || !program_.solve(depth, mix)) {
        return;
    }
    const Ray ray = rayOf(mix);
    if (--stepsLeft_ < 0) {
        found_ = Sighting{ray.from, ray.to, false};
        finished_ = true;
        return;
    }
    if (depth == MixProgram::mostDepth || program_.rowCount() == MixProgram::mostRows) {
        divide(chain, ray, false);
        return;
    }

    // The lines within reach are a convex set, so a tangent cuts off this ray and none of them.
    const Vec2 onPlan = ray.to.plan() - ray.from.plan();
    if (const double reach = query_.reach + 3 * spaceSkin; length(onPlan) > reach + reachSlack) {
        const Vec3 ahead = atHeight(normalized(onPlan), 0);
        if (const Condition near{reach, ahead, -ahead}; impose(near)) {
            explore(link(near, chain), depth + 1);
        }
        return;
    }

    const auto [clear, blocker] = blockers_->trace(ray, spent_);
    if (blocker && (blocker->name != Blocker::unnamed || meetsAll(chain, ray))) {
        exploreAround(*blocker, chain, depth);
    } else if (const auto line = clear ? realLineNear(ray) : std::nullopt) {
        found_ = line;
        finished_ = true;
    } else {
        divide(chain, ray, clear);
    }
}

void BeamSearch::exploreAround(const Blocker& blocker, std::uint32_t chain, std::size_t depth) {
    const std::size_t first = pending_.size();
    const double height = blocker.plane.heightOf(origin_);
    pending_.push_back({.constant = height, .onEye = blocker.plane.normal});
    pending_.push_back({.constant = -height - blocker.thickness, .onTarget = -blocker.plane.normal});
    Vec3 a = blocker.corners.back() - origin_;
    for (const Vec3 corner : blocker.corners) {
        const Vec3 b = corner - origin_;
        const Vec3 along = normalized(blocker.clockwise ? b - a : a - b);
        if (blocker.thickness > 0) {
            const Vec3 behindIt = cross(a - blocker.plane.normal * blocker.thickness, along);
            pending_.push_back({0, -behindIt, behindIt, along});
        }
        const Vec3 moment = cross(a, along);
        pending_.push_back({0, -moment, moment, along});
        a = b;
    }

    MixProgram::Row values;
    spent_.push_back(blocker.name);
    for (std::size_t index = first, end = pending_.size(); index < end && !finished_; ++index) {
        const Condition broken = pending_[index].opposite();
        const Interval range = evaluate(broken, values);
        const double scale = std::max(range.high, -range.low);
        if (range.high <= 0 && scale > noValue) {
            continue;
        }
        const std::size_t rows = program_.rowCount();
        if (scale > noValue) {
            program_.addRow(values, scale);
        }
        explore(link(broken, chain, blocker.name), depth + 1);
        program_.keepRows(rows);
        if (scale > noValue) {
            program_.addRow(values, -scale);
        }
        chain = link(broken.opposite(), chain);
    }
    spent_.pop_back();
    pending_.resize(first);
}

void BeamSearch::divide(std::uint32_t chain, const Ray& ray, bool clear) {
    Bundle bundle = current_;
    bundle.chain = chain;
    std::vector<Bundle>& queue = clear ? promising_ : waiting_;
    const bool eyesAreReal = bundle.node == none;
    if (eyesAreReal && (clear ? ray.widthAtBody : std::max(ray.widthAtEye, ray.widthAtBody)) < narrowestPatch) {
        found_ = Sighting{ray.from, ray.to, false};
    } else if (clear ? !eyesAreReal : 2 * ray.widthAtEye > ray.widthAtBody || ray.widthAtBody < narrowestPatch) {
        divideEyes(bundle, queue);
    } else {
        std::array<BodyPatch, 12> parts;
        const std::size_t count = bundle.body.divide(parts, way_, clear);
        for (std::size_t part = 0; part < count; ++part) {
            bundle.body = parts[part];
            if (bundle.body.faces(eyes_, whole_)) {
                queue.push_back(bundle);
            }
        }
    }
}

void BeamSearch::divideEyes(Bundle bundle, std::vector<Bundle>& queue) const {
    const auto add = [&](std::size_t node, const EyeQuad& quad) {
        queue.push_back({static_cast<std::uint32_t>(node), quad, bundle.body, bundle.chain});
    };
    if (bundle.node == none) {
        for (const EyeQuad& half : bundle.quad.halves(way_)) {
            add(none, half);
        }
    } else if (const EyeTree::Node& node = query_.eyes->node(bundle.node); node.second != 0) {
        add(bundle.node + 1, {});
        add(node.second, {});
    } else {
        for (const EyeQuad& quad : query_.eyes->quads().subspan(node.first, node.count)) {
            add(none, quad);
        }
    }
}

Ray BeamSearch::rayOf(const MixProgram::Row& mix) const {
    Vec3 from;
    Vec3 to;
    std::array<double, 12> shares{};
    for (std::size_t eye = 0; eye < eyes_.size; ++eye) {
        double share = 0;
        for (std::size_t target = 0; target < targets_.size; ++target) {
            share += mix[eye * targets_.size + target];
            shares[target] += mix[eye * targets_.size + target];
        }
        from += (eyes_.points[eye] - eyes_.points[0]) * share;
    }
    for (std::size_t target = 0; target < targets_.size; ++target) {
        to += targets_.points[target] * shares[target];
    }
    return {origin_ + eyes_.points[0] + from, origin_ + to, widths_.widthAtEye, widths_.widthAtBody};
}

/// A ray between hulls may start at no eye, or end beside the body.
std::optional<Sighting> BeamSearch::realLineNear(const Ray& ray) {
    Sighting line{ray.from, ray.to};
    const Vec2 fromAxis = ray.to.plan() - query_.body.at;
    if (length(fromAxis) > whole_.radii.high) {
        line.target = atHeight(query_.body.at + normalized(fromAxis) * whole_.radii.high, ray.to.z);
    }
    if (current_.node != none) {
        std::optional<double> exit;
        const EyeTree::Node& node = query_.eyes->node(current_.node);
        for (const EyeQuad& quad : query_.eyes->quads().subspan(node.first, node.count)) {
            const auto& [a, b, c, d] = quad.corners;
            exit = std::max(
                {exit, crossing(ray.from, line.target, {a, b, c}), crossing(ray.from, line.target, {a, c, d})});
        }
        if (!exit) {
            return std::nullopt;
        }
        line.eye = lerp(ray.from, line.target, *exit);
    }
    const bool real =
        query_.counts(line.eye, line.target) && (line.target == ray.to || blockers_->isClear(line.eye, line.target));
    return real ? std::optional(line) : std::nullopt;
}

bool BeamSearch::meetsAll(std::uint32_t chain, const Ray& ray) const {
    for (; chain != none; chain = links_[chain].parent) {
        if (links_[chain].condition.at(ray.from - origin_, ray.to - origin_) < -noValue) {
            return false;
        }
    }
    return true;
}

Interval BeamSearch::evaluate(const Condition& condition, MixProgram::Row& values) const {
    Interval range;
    std::size_t column = 0;
    for (const Vec3 eye : eyes_.corners()) {
        const double base = condition.constant + dot(condition.onEye, eye);
        const Vec3 rate = condition.onTarget + cross(condition.onMoment, eye);
        for (const Vec3 target : targets_.corners()) {
            range.add(values[column++] = base + dot(rate, target));
        }
    }
    return range;
}

bool BeamSearch::impose(const Condition& condition) {
    MixProgram::Row values;
    const Interval range = evaluate(condition, values);
    if (range.low >= -noValue) {
        return true;
    }
    program_.addRow(values, std::max(range.high, -range.low));
    return range.high > 0;
}

std::uint32_t BeamSearch::link(const Condition& condition, std::uint32_t parent, std::uint32_t spent) {
    links_.push_back({condition, parent, spent});
    return static_cast<std::uint32_t>(links_.size() - 1);
}

} // namespace alcove::sight
