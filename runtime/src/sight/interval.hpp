#pragma once

#include <algorithm>
#include <limits>
#include <optional>

namespace alcove::sight {

/// Empty until something is added.
struct Interval {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    double middle() const { return (low + high) / 2; }
    double size() const { return high - low; }

    void add(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
};

/// One end of a segment, relative to a line.
struct BesideLine {
    double along = 0;
    double side = 0;
};

/// The stretch of the line that the segment comes within `margin` of.
inline std::optional<Interval> stretchWithin(double margin, BesideLine a, BesideLine b) {
    if (std::min(a.side, b.side) > margin || std::max(a.side, b.side) < -margin) {
        return std::nullopt;
    }
    Interval stretch;
    for (const double side : {-margin, margin}) {
        const double fraction = a.side == b.side ? side / margin : (a.side - side) / (a.side - b.side);
        stretch.add(a.along + (b.along - a.along) * std::clamp(fraction, 0.0, 1.0));
    }
    return stretch;
}

} // namespace alcove::sight
