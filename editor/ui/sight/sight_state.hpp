#pragma once

#include "analysis/checks/finding.hpp"
#include "analysis/checks/fix_all.hpp"
#include "analysis/placement/fix.hpp"
#include "analysis/placement/ground_overlay.hpp"
#include "base/text.hpp"
#include "ui/context.hpp"

#include <imgui.h>

namespace alcove::editor::ui {

/// A fix that is drawn on the plan and waits for the designer's word. It lapses when the document changes.
struct FixPreview {
    FixOptions options;
    std::set<FindingKey> otherwise; ///< The findings whose row the designer has switched.
    FixAllPlan plan;
    std::uint64_t revision = 0;
};

struct SightState {
    bool showsLines = true;
    bool showsHiddenGround = false;
    bool showsDoorViews = false;
    std::string enemy; ///< Whose ground is shown; empty for each room's largest.
    GroundOverlay overlay;
    std::optional<FixPreview> preview;
};

ImU32 colorOf(const Finding& finding);
const char* iconOf(const Finding& finding);

// sight_actions.cpp
void showStoreyOf(Context& context, const std::string& room, double z);
void goTo(Context& context, const Finding& finding);
bool canFix(const Finding& finding);
void startFix(Context& context, const Finding& finding);
/// Of `options.spawns` or, with none, of every finding.
void previewFix(Context& context, FixOptions options, std::set<FindingKey> otherwise = {});

/// The style of cover that is tried first, if the designer has chosen one.
inline constexpr const char* coverStylePreference = "cover.style";
std::optional<CoverStyle> chosenCoverStyle(Context& context);

void applyPreviewedFix(Context& context);
void askToWaive(Context& context, const Finding& finding);
void startScatter(Context& context, std::vector<std::string> rooms, bool addCover);

// sight_overlays.cpp
void drawGround(Context& context, const PlanCanvas& canvas);
void drawSightLines(Context& context, const PlanCanvas& canvas);
void drawFixPreview(Context& context, const PlanCanvas& canvas);

// hiding_views.cpp
void drawWhatHidesSelection(Context& context);
void drawStoppedLines(Context& context, const PlanCanvas& canvas);

// problems_panel.cpp and fix_review.cpp
void drawProblems(Context& context);
void drawFixReview(Context& context, const FixPreview& preview);

} // namespace alcove::editor::ui
