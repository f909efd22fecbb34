#pragma once

#include "sight/scene.hpp"
#include "sight/space/blockers.hpp"
#include "sight/space/mix_program.hpp"
#include "sight/space/patches.hpp"

// The search behind every verdict on sight in a level with height.
//
// A beam is a patch of eyes, a patch of the body, and conditions on the line from p in one to q in the other. Passing
// on one side of an edge, starting or ending on one side of a plane, and pointing into the screen are all linear in p
// for a fixed q, and in q for a fixed p. So every line of the beam is a mix of the lines between the patches' corners,
// and the value of a condition on it is the same mix of its values on those.
//
// A linear program looks for a mix that meets every condition. If there is none, the beam holds no line. Otherwise the
// mix's ray is cast. If that is clear it is the answer. If not, the beam is split into the parts that each break one of
// the conditions for meeting the polygon in the way. When no beam is left, no line is: a proof.
//
// Not every mix is a line, and a hull is more than its patch. Where that leaves a ray which settles nothing, a patch is
// divided. A beam that is undecided at a hair's width, or when the steps run out, leaves the verdict unproven.

namespace alcove::sight {

/// Can any of the eyes see any point of a body that holds none of them?
struct SpaceQuery {
    const EyeTree* eyes = nullptr;
    Body body;
    double reach = 0;
    const Wedge* wedge = nullptr;     ///< If set, only lines that point this way count.
    const Frustum* frustum = nullptr; ///< Likewise.
    int mostSteps = 30'000;

    bool counts(Vec3 eye, Vec3 target) const;
};

class BeamSearch {
public:
    void warmUp();

    /// A clear line if there is one, or else a line in doubt. Nothing means hidden.
    std::optional<Sighting> run(Blockers& blockers, const SpaceQuery& query);

private:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// Met where it is positive. Points are relative to the body's feet.
    struct Condition {
        double constant = 0;
        Vec3 onEye;
        Vec3 onTarget;
        Vec3 onMoment;

        Condition opposite() const { return {-constant, -onEye, -onTarget, -onMoment}; }
        double at(Vec3 p, Vec3 q) const { return constant + dot(onEye, p) + dot(onTarget + cross(onMoment, p), q); }
    };

    /// Beams share the conditions that they got from the same ancestor.
    struct Link {
        Condition condition;
        std::uint32_t parent = none;
        std::uint32_t spent = Blocker::unnamed; ///< The blocker that this condition keeps the beam out of.
    };

    struct Bundle {
        std::uint32_t node = none; ///< Of the eye tree, or else the eyes are `quad`.
        EyeQuad quad;
        BodyPatch body;
        std::uint32_t chain = none;
    };

    Bundle root();
    void examine(const Bundle& bundle);
    void setHulls(const Bundle& bundle);
    void explore(std::uint32_t chain, std::size_t depth);
    void exploreAround(const Blocker& blocker, std::uint32_t chain, std::size_t depth);
    void divide(std::uint32_t chain, const Ray& ray, bool clear);
    void divideEyes(Bundle bundle, std::vector<Bundle>& queue) const;

    Ray rayOf(const MixProgram::Row& mix) const;
    std::optional<Sighting> realLineNear(const Ray& ray);
    bool meetsAll(std::uint32_t chain, const Ray& ray) const;

    /// Fills in the condition's values on the corner lines, and returns their range.
    Interval evaluate(const Condition& condition, MixProgram::Row& values) const;

    /// Adds it to the program. False if no line of the beam meets it.
    bool impose(const Condition& condition);
    std::uint32_t link(const Condition& condition, std::uint32_t parent, std::uint32_t spent = Blocker::unnamed);

    Blockers* blockers_ = nullptr;
    SpaceQuery query_;
    Vec3 origin_;
    BodyPatch whole_;
    Bundle current_;
    Hull eyes_;
    Hull targets_;
    Vec3 way_;
    Ray widths_;
    MixProgram program_;
    std::vector<Link> links_;
    std::vector<Condition> pending_;
    std::vector<std::uint32_t> spent_;
    std::vector<Bundle> promising_; ///< Their ray was clear, so they go first.
    std::vector<Bundle> waiting_;
    std::optional<Sighting> found_;
    bool finished_ = false;
    int stepsLeft_ = 0;
};

} // namespace alcove::sight
