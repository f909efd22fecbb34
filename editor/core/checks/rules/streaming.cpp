#include "core/checks/rules/rules.hpp"
#include "core/city/streaming_checks.hpp"

namespace alcove::editor {
namespace {

void findStreamingLimits(const LevelCheck& check, Findings& findings) {
    std::ranges::move(streamingFindings(check.level), std::back_inserter(findings));
}

void resizeStreaming(Level& level, const Finding& finding) {
    fixStreaming(level, finding);
}

} // namespace

Rule streamingPoolRule() {
    return {.id = streamingBudgetRule,
            .title = "Streaming pool too small",
            .checkLevel = findStreamingLimits,
            .fixTitle = "Enlarge the streaming pool",
            .fix = resizeStreaming};
}

/// Its findings come from the same survey of the map as the pool's.
Rule streamingViewRule() {
    return {.id = streamingWindowRule,
            .title = "Camera sees past the window",
            .fixTitle = "Widen the streaming window",
            .fix = resizeStreaming};
}

} // namespace alcove::editor
