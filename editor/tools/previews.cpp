#include "tools/previews.hpp"

#include "document/edits/motion.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

double inCentimetres(double length) {
    return roundTo(length, 0.01);
}

} // namespace

std::string metresText(double length) {
    return fmt::format("{:g} m", inCentimetres(length));
}
std::string metresText(Vec2 size) {
    return fmt::format("{:g} × {}", inCentimetres(size.x), metresText(size.y));
}

} // namespace alcove::editor
