#pragma once

#include "preview/lens.hpp"
#include "preview/shape.hpp"

#include <alcove/piece_map.hpp>

#include <array>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

// One frame's worth of things to draw, as plain data. The play-test and the editing view fill it; render/ draws it.

namespace alcove::editor::preview {

struct Pose {
    double step = 0;   ///< How far the legs are swung, from -1 to 1.
    double strike = 0; ///< How far the weapon arm is raised, from 0 to 1.
    double flash = 0;  ///< The glow of a fresh wound, from 0 to 1.
};

/// A quaternion: x, y, z, w.
using Orientation = std::array<double, 4>;

/// A mesh, stretched to a size and stood somewhere.
struct Figure {
    Shape shape = Shape::Box;
    std::string model; ///< A glTF file to draw instead, if it can be read.
    std::optional<Color> color;
    std::optional<Surface> surface; ///< Replaces the shape's own.
    Vec3 at;                        ///< The middle of its base, or its centre if it tumbles.
    double facing = 0;
    std::optional<Orientation> tumble;
    Vec3 size{1, 1, 1};
    Pose pose;
    bool castsShadow = false;
    bool selected = false;
    bool showsThrough = false; ///< What of it is behind something is drawn as a pale shape.
};

/// A flickering point light.
struct Lamp {
    Vec3 at;
    Color color;
    double intensity = 1;
    double range = 8;
    double flicker = 0;
    double flame = 0;     ///< The height of the flame drawn there, if any.
    double floor = 0;     ///< The z of the floor that it belongs to.
    bool carried = false; ///< It moves with the player, so structures cast no shadows from it.
};

/// How walls and floors are built. Changing it rebuilds them.
struct Masonry {
    bool exact = false; ///< Walls as thin as the proofs take them, so that every gap is as wide as it really is.
    bool roofs = true;
    bool lintels = true;            ///< Over doorways.
    const Room* openRoom = nullptr; ///< Its roof is left off, to show the player under it.
    bool tinted = false;            ///< Floors take their territory's colour.
    bool distant = false;           ///< Seen from far off, so built in larger blocks.
    std::uint64_t revision = 0;     ///< Must change whenever the scene's filters change their answers.
    double top = Box3::endless;     ///< All that is higher is cut away, structures included.
    bool ground = true;             ///< If the level has any.

    bool operator==(const Masonry&) const = default;
};

/// How a structure is drawn.
struct Coat {
    double opacity = 1;             ///< At 0 it is not drawn, and only at 1 does it cast a shadow.
    std::optional<Color> floorTint; ///< For the faces that can be stood on.
    bool selected = false;

    bool operator==(const Coat&) const = default;
};

/// As in the game: what hides nothing is see-through, and what is only there to stop feet does not show.
Coat coatOf(const Structure& structure);

/// A round hole in the picture, through the walls and structures between the eye and a place.
struct Porthole {
    Vec3 centre;
    double radius = 0; ///< At `centre`. It narrows towards the eye.
    double sill = 0;   ///< What is lower than this z is left whole.
};

struct Scene {
    const LevelIndex* index = nullptr;
    Lens lens;
    Fog fog;
    Lighting lighting;
    double time = 0;
    Masonry masonry;
    std::function<bool(const Wall&)> isGone;     ///< Broken or hidden: it is not drawn and casts no shadow.
    std::function<bool(const Wall&)> isStreamed; ///< Figures stand for it.
    std::vector<Figure> figures;
    std::vector<Lamp> lamps;
    std::function<Coat(const Structure&)> coat = coatOf;
    std::optional<Porthole> porthole;
    double floor = 0; ///< The z of what is looked at. Nothing is expected close to an eye that is high above it.
    double dimBelow = -Box3::endless; ///< Lower storeys are darker.

    bool hasGround() const { return masonry.ground && masonry.top > 0 && index->level().ground; }
    bool isCutAway(Vec3 point) const;

    /// How far from the eye, on the plan, anything can show.
    double reach() const;
};

Figure figureOf(const Enemy& enemy, Vec3 feet, double facing);

/// The level's prop kind of that id or, if it has none, a stand-in of a fitting size.
PropKind propKindOf(const Catalog& catalog, std::string_view id);

/// Adds its figure, and its light if it burns or glows.
void addProp(Scene& scene, const PropKind& kind, Vec3 base, double facing, const Pose& pose = {});

/// Adds its bracket and its light.
void addTorch(Scene& scene, const Room& room, const Torch& torch);

/// Adds its figure, and its light if it is a lamp. An open door is swung about one end.
void addPiece(Scene& scene, const PieceRecord& record, bool open);

} // namespace alcove::editor::preview
