#pragma once

#include "sight/space/panels.hpp"

namespace alcove::sight {

/// A line that stands for a beam, and how wide the beam is at each end.
struct Ray {
    Vec3 from;
    Vec3 to;
    double widthAtEye = 1;
    double widthAtBody = 1;

    double widthAt(double along) const { return widthAtEye * (1 - along) + widthAtBody * along + closedGap; }
};

struct Obstruction {
    bool clear = false;
    std::optional<Blocker> blocker; ///< A line can be stopped and yet have none to offer.
};

/// Finds what stops a line, and chooses among those the polygon that hides the most around it.
///
/// A line that meets no triangle and yet passes too near an edge is given a fin: a strip along the edge that faces it.
class Blockers {
public:
    void warmUp();

    /// Forgets all earlier lines. Those to come must stay within the box.
    void reset(const Surfaces& surfaces, const Box& box);

    bool isClear(Vec3 from, Vec3 to);

    /// Offers no blocker that is named in `spent`.
    Obstruction trace(const Ray& ray, std::span<const std::uint32_t> spent);

private:
    struct Hit {
        Triangle triangle;
        double along = 0;
        bool oneSided = false;
        double promise = 0; ///< Its area as the ray sees it, over that of the beam.
    };

    struct Choice {
        const Ray& ray;
        std::span<const std::uint32_t> spent;
        std::uint32_t panel = Panels::none;
        double shelter = 0;
        bool metSpent = false;
    };

    /// The last few panels of some kind.
    template <std::size_t Size>
    struct Recent {
        std::array<std::uint32_t, Size> panels{};
        std::size_t added = 0;

        std::span<const std::uint32_t> all() const { return {panels.data(), std::min(added, Size)}; }

        void add(std::uint32_t panel) {
            if (panel != Panels::none && std::ranges::find(all(), panel) == all().end()) {
                panels[added++ % Size] = panel;
            }
        }
    };

    void findHits(Vec3 from, Vec3 to);
    void consider(Choice& choice, std::uint32_t panel) const;
    void considerFlat(Choice& choice);
    void considerRough(Choice& choice);
    std::optional<Blocker> finFor(Vec3 from, Vec3 to);

    const Surfaces* surfaces_ = nullptr;
    Panels panels_;
    std::vector<Hit> hits_;
    Recent<12> good_;
    Recent<32> rough_;
    std::size_t roughWait_ = 0;
    std::array<Vec3, 4> fin_;
};

} // namespace alcove::sight
