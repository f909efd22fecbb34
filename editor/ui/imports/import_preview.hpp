#pragma once

#include "formats/importing/import.hpp"

#include "ui/plan_canvas.hpp"

namespace alcove::editor::ui {

/// A small plan of what an import would make, which can be zoomed and dragged.
class ImportPreview {
public:
    ImportPreview() = default;
    explicit ImportPreview(const Level& level);

    /// `message`, if not empty, is shown over it.
    void draw(ImVec2 size, std::string_view message, ImU32 messageColor);

private:
    struct Patch {
        Polygon corners;
        std::vector<std::array<std::size_t, 3>> triangles;
        ImU32 color = 0;
    };

    void followMouse(const PlanCanvas& canvas);
    void drawLevel(const PlanCanvas& canvas) const;

    Level level_;
    Box bounds_;
    std::vector<Patch> patches_;
    double zoom_ = 1;
    Vec2 pan_;
};

} // namespace alcove::editor::ui
