#include "document/document.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/outlines.hpp"
#include "tools/actions.hpp"
#include "tools/encounter_actions.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

/// Collects corners click by click, and makes something of them.
class PathTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        const Vec2 corner = nextCorner(context, pointer);
        if (closes(corner)) {
            finish(context, true);
        } else if (!corners_.empty() && distance(corner, corners_.back()) < pointer.reach / 2) {
            finish(context, false);
        } else if (!crossesPath(corner)) {
            corners_.push_back(corner);
        }
    }

    bool key(const ToolContext& context, ToolKey key) override {
        if (corners_.empty() || (key != ToolKey::Confirm && key != ToolKey::Back)) {
            return false;
        }
        if (key == ToolKey::Confirm) {
            finish(context, false);
        } else {
            corners_.pop_back();
        }
        return true;
    }

    bool busy() const override { return !corners_.empty(); }
    void cancel(const ToolContext& /*context*/) override { corners_.clear(); }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const Vec2 corner = nextCorner(context, pointer);
        if (corners_.empty()) {
            return {previewHandle(corner, PreviewTone::Accent)};
        }
        const bool isAllowed = closes(corner) ? isSoundOutline(corners_) : !crossesPath(corner);
        Preview shapes{previewLine(corners_), previewLine({corners_.back(), corner}, toneFor(isAllowed))};
        if (closes(corner) && isAllowed) {
            shapes.push_back(previewArea(corners_));
        }
        for (const Vec2 placed : corners_) {
            shapes.push_back(previewHandle(placed));
        }
        shapes.push_back(previewHandle(corner, toneFor(isAllowed)));
        shapes.push_back(previewLabel(pointer.at, metresText(distance(corners_.back(), corner))));
        return shapes;
    }

protected:
    /// Returns whether it could; otherwise the drawing goes on.
    virtual bool make(const ToolContext& context, const std::vector<Vec2>& corners, bool closed) = 0;

private:
    Vec2 nextCorner(const ToolContext& context, const Pointer& pointer) const {
        if (corners_.size() >= 3 && distance(pointer.at, corners_.front()) <= pointer.reach) {
            return corners_.front();
        }
        if (!pointer.shift || corners_.empty()) {
            return snapToCorner(context, pointer);
        }
        const Vec2 way = directionOf(roundTo(headingOf(pointer.at - corners_.back()), 45));
        const Vec2 step = way / std::max(std::abs(way.x), std::abs(way.y));
        const double steps = dot(pointer.at - corners_.back(), step) / lengthSquared(step);
        return tidy(corners_.back() + step * roundTo(steps, snapStep(context, pointer)));
    }

    bool closes(Vec2 corner) const { return corners_.size() >= 3 && corner == corners_.front(); }

    bool crossesPath(Vec2 corner) const {
        for (std::size_t edge = 0; edge + 2 < corners_.size(); ++edge) {
            if (distance(edgeOf(corners_, edge), Segment{corners_.back(), corner}) < touching) {
                return true;
            }
        }
        return false;
    }

    void finish(const ToolContext& context, bool closed) {
        if (make(context, corners_, closed)) {
            corners_.clear();
        }
    }

    std::vector<Vec2> corners_;
};

class PolygonTool : public PathTool {
public:
    std::string hint(const ToolContext& context) const override {
        if (context.document.showsTemplate()) {
            return "A template is one room: reshape it with the select tool";
        }
        return busy() ? "Click the first corner or press Enter to finish    Backspace: take one back    Shift: straight"
                      : "Click the room's corners one by one    Alt: no snapping";
    }

private:
    bool make(const ToolContext& context, const std::vector<Vec2>& corners, bool /*closed*/) override {
        const bool isAllowed = isSoundOutline(corners) && !context.document.showsTemplate();
        if (isAllowed) {
            addRoom(context, corners);
        }
        return isAllowed;
    }
};

class WallTool : public PathTool {
public:
    std::string hint(const ToolContext& /*context*/) const override {
        return busy() ? "Double-click or Enter: finish    Click the first point: a solid obstacle    Shift: straight"
                      : "Click the wall's points one by one    Alt: no snapping";
    }

private:
    bool make(const ToolContext& context, const std::vector<Vec2>& corners, bool closed) override {
        const bool isAllowed = closed ? isSoundOutline(corners) : corners.size() >= 2;
        if (isAllowed) {
            addWall(context, corners, closed);
        }
        return isAllowed;
    }
};

class RailingTool : public PathTool {
public:
    std::string hint(const ToolContext& /*context*/) const override {
        return busy() ? "Double-click or Enter: finish    Backspace: take one back    Shift: straight"
                      : "Click the railing's points one by one    Along a room's wall, it takes the wall's place";
    }

private:
    bool make(const ToolContext& context, const std::vector<Vec2>& corners, bool closed) override {
        if (corners.size() < 2) {
            return false;
        }
        std::vector<Vec2> points = corners;
        if (closed) {
            points.push_back(corners.front());
        }
        addRailing(context, std::move(points));
        return true;
    }
};

class PatrolTool : public PathTool {
public:
    std::string hint(const ToolContext& /*context*/) const override {
        return busy() ? "Double-click or Enter: finish    Backspace: take one back"
                      : "Click a spawn point, and then the places that its enemy walks to";
    }

private:
    bool make(const ToolContext& context, const std::vector<Vec2>& corners, bool /*closed*/) override {
        return corners.size() >= 2 && addPatrol(context, corners);
    }
};

class AmbushTool : public PathTool {
public:
    std::string hint(const ToolContext& /*context*/) const override {
        return busy() ? "Click the first corner or press Enter to finish    Backspace: take one back"
                      : "Click the area's corners. It is for the wave that you are editing, or else for a new one";
    }

private:
    bool make(const ToolContext& context, const std::vector<Vec2>& corners, bool /*closed*/) override {
        return isSoundOutline(corners) && addAmbush(context, corners);
    }
};

} // namespace

std::unique_ptr<Tool> makePatrolTool() {
    return std::make_unique<PatrolTool>();
}
std::unique_ptr<Tool> makeAmbushTool() {
    return std::make_unique<AmbushTool>();
}
std::unique_ptr<Tool> makeRailingTool() {
    return std::make_unique<RailingTool>();
}
std::unique_ptr<Tool> makePolygonTool() {
    return std::make_unique<PolygonTool>();
}
std::unique_ptr<Tool> makeWallTool() {
    return std::make_unique<WallTool>();
}

} // namespace alcove::editor
