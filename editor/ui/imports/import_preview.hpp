#pragma once

#include "analysis/storeys.hpp"
#include "formats/importing/import.hpp"

#include "ui/plan_canvas.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor::ui {

/// A small plan of what an import would make, a storey at a time, which can be zoomed and dragged.
class ImportPreview {
public:
    ImportPreview() = default;
    explicit ImportPreview(const Level& level);

    /// `message`, if not empty, is shown over it.
    void draw(ImVec2 size, std::string_view message, ImU32 messageColor,
              const std::function<void(const PlanCanvas&)>& overlay = {});

private:
    struct Patch {
        Polygon corners;
        std::vector<std::array<std::size_t, 3>> triangles;
        ImU32 color = 0;
    };

    /// What is drawn of one storey.
    struct Sheet {
        Storey storey;
        std::vector<Patch> patches;
        std::vector<Segment> walls;
        std::vector<Segment> screens; ///< Those that hide nothing, and ledges.
    };

    Sheet sheetOf(const LevelIndex& index, const Storey& storey);
    void drawStoreyChoice(float width);
    void followMouse(const PlanCanvas& canvas);
    void drawLevel(const PlanCanvas& canvas) const;

    Level level_;
    Box bounds_;
    std::vector<Sheet> sheets_;
    std::size_t shown_ = 0;
    double zoom_ = 1;
    Vec2 pan_;
};

} // namespace alcove::editor::ui
