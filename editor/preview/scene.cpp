#include "preview/scene.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

template <class Prefab>
Figure standingFigure(const Prefab& prefab, Vec3 base, double facing) {
    return {.shape = shapeOf(prefab),
            .model = prefab.appearance.model,
            .color = prefab.appearance.color,
            .at = base,
            .facing = facing,
            .size = {2 * prefab.radius, 2 * prefab.radius, prefab.height},
            .castsShadow = true};
}

} // namespace

double Scene::reach() const {
    return fog.mode == FogMode::Radial ? fog.cutoff : fog.cutoff * std::sqrt(1 + lengthSquared(lens.spread()));
}

bool Scene::isCutAway(Vec3 point) const {
    if (point.z > masonry.top || !porthole || point.z <= porthole->sill) {
        return point.z > masonry.top;
    }
    const Vec3 eye = lens.view().eye;
    const Vec3 axis = porthole->centre - eye;
    const double along = dot(point - eye, axis) / lengthSquared(axis);
    return along < 1 && distance(point, eye + axis * along) < porthole->radius * along;
}

Coat coatOf(const Structure& structure) {
    constexpr double glassOpacity = 0.5;
    if (structure.blocksSight) {
        return {};
    }
    const bool undrawn = std::ranges::any_of(
        structure.extras.properties, [](const Property& property) { return property == Property{"drawn", false}; });
    return {.opacity = undrawn ? 0 : glassOpacity};
}

Figure figureOf(const Enemy& enemy, Vec3 feet, double facing) {
    return standingFigure(enemy, feet, facing);
}

PropKind propKindOf(const Catalog& catalog, std::string_view id) {
    if (const PropKind* kind = findById(catalog.props, id)) {
        return *kind;
    }
    PropKind standIn{.id = std::string(id)};
    if (id == prefabs::campfire) {
        standIn.radius = 0.6;
        standIn.height = 0.5;
    } else if (id == prefabs::merchant) {
        standIn.radius = 0.5;
        standIn.height = 1.8;
    } else if (id == prefabs::portal) {
        standIn.radius = 1.1;
        standIn.height = 2.8;
    }
    return standIn;
}

void addProp(Scene& scene, const PropKind& kind, Vec3 base, double facing, const Pose& pose) {
    constexpr Color fire{1, 0.58, 0.26};
    constexpr Color portalGlow{0.25, 0.6, 1};
    Figure figure = standingFigure(kind, base, facing);
    figure.pose = pose;
    const std::size_t lampsBefore = scene.lamps.size();
    if (figure.shape == Shape::Campfire) {
        scene.lamps.push_back({base + Vec3{0, 0, kind.height + 0.2}, fire, 1.3, 9, 0.35, 1.6 * kind.radius, base.z});
    } else if (figure.shape == Shape::Brazier) {
        scene.lamps.push_back({base + Vec3{0, 0, kind.height + 0.15}, fire, 1, 6, 0.3, 1.4 * kind.radius, base.z});
    } else if (figure.shape == Shape::Portal) {
        const Vec3 middle = base + atHeight(directionOf(facing) * 0.5, kind.height / 2);
        scene.lamps.push_back({middle, portalGlow, 1.1, 9, 0.1, 0, base.z});
    }
    figure.castsShadow = scene.lamps.size() == lampsBefore;
    scene.figures.push_back(std::move(figure));
}

void addTorch(Scene& scene, const Room& room, const Torch& torch) {
    constexpr double bracket = 0.62;
    constexpr double flame = 0.42;
    const Vec2 out = directionOf(torch.facing);
    const Vec3 base = baseOf(room, torch);
    scene.figures.push_back({.shape = Shape::Torch,
                             .model = propKindOf(scene.index->level().catalog, prefabs::torch).appearance.model,
                             .at = base + atHeight(out * 0.2, torch.height - bracket - flame / 5),
                             .facing = torch.facing,
                             .size = {0.5, 0.5, bracket}});
    scene.lamps.push_back({base + atHeight(out * 0.36, torch.height), torch.color, torch.intensity, torch.range,
                           torch.flicker, flame, base.z});
}

void addPiece(Scene& scene, const PieceRecord& record, bool open) {
    constexpr Color lampLight{1, 0.82, 0.55};
    if (record.prop != nullptr) {
        addProp(scene, *record.prop, record.at, record.facing);
        return;
    }
    const PieceKind& kind = *record.kind;
    Figure figure{.shape = shapeNamed(kind.mesh).value_or(Shape::Box),
                  .color = kind.color,
                  .at = record.at,
                  .facing = record.facing,
                  .size = record.size};
    if (figure.shape == Shape::Box && kind.action == PieceAction::Open) {
        figure.shape = Shape::Door;
    } else if (figure.shape == Shape::Box || figure.shape == Shape::Roof) {
        figure.surface = surfaceNamed(kind.material);
    } else if (figure.shape == Shape::Lamp) {
        scene.lamps.push_back(
            {atHeight(record.at.plan(), record.at.z + 0.9 * record.size.z), lampLight, 1, 9, 0.05, 0, record.at.z});
    }
    if (open) {
        const Vec2 half = record.size.x >= record.size.y ? record.shape.axis * (record.size.x / 2)
                                                         : leftOf(record.shape.axis) * (record.size.y / 2);
        figure.at = atHeight(record.at.plan() - half + leftOf(half), record.at.z);
        figure.facing += 90;
    }
    scene.figures.push_back(std::move(figure));
}

} // namespace alcove::editor::preview
