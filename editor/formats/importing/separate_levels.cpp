#include "formats/importing/separate_levels.hpp"

#include "base/disjoint_sets.hpp"
#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>
#include <alcove/spatial_grid.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

using SheetGroup = std::vector<std::size_t>;

constexpr double touchingSheets = 1e-6;
constexpr double edgeProbe = 0.1; ///< How far inside a sheet its edge is tried, in cells.

/// What covers the rim of each sheet.
class Rims {
public:
    Rims(const SourceMap& source, const Casting& casting) : hasFloor_(!casting.features(Role::Floor).empty()) {
        for (const Role role : {Role::Walls, Role::Floor}) {
            for (const Feature* feature : casting.features(role)) {
                add(*feature, role, source.sheets[feature->sheet].bounds.grown(-edgeProbe * 2));
            }
        }
    }

    /// Water and pits count as open, since enemies are seen across them.
    bool isOpen(std::size_t sheet, Vec2 point) const {
        bool wall = false;
        bool floor = !hasFloor_;
        patches_.forEach({point, point}, [&](const Patch& patch) {
            if (patch.sheet == sheet && contains(patch.outline, point)) {
                (patch.role == Role::Walls ? wall : floor) = true;
            }
        });
        return floor && !wall;
    }

private:
    struct Patch {
        std::size_t sheet = 0;
        Role role = Role::Walls;
        Polygon outline;
    };

    void add(const Feature& feature, Role role, const Box& inner) {
        const auto addPatch = [&](const Box& box, const auto& outline) {
            if (!inner.contains(box.min) || !inner.contains(box.max)) {
                patches_.insert(box, {feature.sheet, role, outline(box)});
            }
        };
        for (const Shape& shape : feature.shapes) {
            addPatch(boundsOf(shape.points), [&](const Box&) { return shape.solid ? shape.points : Polygon(); });
        }
        for (std::size_t index = 0; feature.tiles && index < feature.count(); ++index) {
            addPatch(Box::around(feature.tiles->centreOf(feature.tiles->cells[index]), feature.tiles->side / 2),
                     rectangle);
        }
    }

    bool hasFloor_;
    SpatialGrid<Patch> patches_;
};

bool opensInto(const SourceMap& source, const Rims& rims, std::size_t first, std::size_t second) {
    constexpr double step = 0.5;
    const Box& a = source.sheets[first].bounds;
    const Box& b = source.sheets[second].bounds;
    const Segment shared{{std::max(a.min.x, b.min.x), std::max(a.min.y, b.min.y)},
                         {std::min(a.max.x, b.max.x), std::min(a.max.y, b.max.y)}};
    const Vec2 size = shared.b - shared.a;
    if (source.sheets[first].plane != source.sheets[second].plane || std::min(size.x, size.y) > touchingSheets) {
        return false;
    }
    const Vec2 across = size.x < size.y ? Vec2{edgeProbe, 0} : Vec2{0, edgeProbe};
    const Vec2 intoFirst = dot(a.centre() - shared.middle(), across) > 0 ? across : -across;
    const int steps = static_cast<int>(shared.length() / step);
    for (int index = 0; index < steps; ++index) {
        const Vec2 on = lerp(shared.a, shared.b, (index + 0.5) / steps);
        if (rims.isOpen(first, on + intoFirst) && rims.isOpen(second, on - intoFirst)) {
            return true;
        }
    }
    return false;
}

/// The one with a start, or else one on the main storey, comes first.
std::vector<SheetGroup> groupSheets(const SourceMap& source, const Casting& casting) {
    const std::size_t count = source.sheets.size();
    std::vector<bool> hasStart(count);
    for (const Feature* start : casting.features(Role::Start)) {
        hasStart[start->sheet] = true;
    }
    const Rims rims(source, casting);
    DisjointSets joined(count);
    SpatialGrid<std::size_t> earlier;
    for (std::size_t sheet = 0; sheet < count; ++sheet) {
        std::vector<std::size_t> near;
        earlier.forEach(source.sheets[sheet].bounds.grown(touchingSheets),
                        [&](std::size_t other) { near.push_back(other); });
        std::ranges::sort(near);
        for (const std::size_t other : near) {
            const auto [low, high] = std::minmax({joined.rootOf(sheet), joined.rootOf(other)});
            if (low != high && !(hasStart[low] && hasStart[high]) && opensInto(source, rims, sheet, other)) {
                joined.join(high, low);
                hasStart[low] = hasStart[low] || hasStart[high];
            }
        }
        earlier.insert(source.sheets[sheet].bounds, sheet);
    }
    std::vector<SheetGroup> groups(count);
    for (std::size_t sheet = 0; sheet < count; ++sheet) {
        groups[joined.rootOf(sheet)].push_back(sheet);
    }
    std::erase(groups, SheetGroup());
    const auto main = std::ranges::min_element(groups, {}, [&](const SheetGroup& group) {
        return std::pair(!hasStart[group.front()], source.sheets[group.front()].onOtherStorey);
    });
    std::rotate(groups.begin(), main, main + 1);
    return groups;
}

void moveFeature(Feature& feature, Vec2 by) {
    const auto movePoints = [by](std::vector<Vec2>& points) {
        std::ranges::for_each(points, [by](Vec2& point) { point += by; });
    };
    if (feature.tiles) {
        feature.tiles->origin += by;
    }
    feature.centre += by;
    movePoints(feature.footprint);
    std::ranges::for_each(feature.shapes, movePoints, &Shape::points);
}

Excerpt excerptOf(const Source& source, const SheetGroup& group, const std::vector<SheetGroup>& featuresOfSheets) {
    const SourceMap& whole = source.map;
    Excerpt excerpt{{source.path, source.format, {.name = whole.name, .properties = whole.properties}}};
    SourceMap& map = excerpt.source.map;
    const Vec2 back = -whole.sheets[group.front()].shift;
    for (const std::size_t index : group) {
        Sheet& sheet = map.sheets.emplace_back(whole.sheets[index]);
        sheet.bounds = {sheet.bounds.min + back, sheet.bounds.max + back};
        for (Property property : sheet.properties) {
            property.name = group.size() > 1 ? sheet.name + "." + property.name : property.name;
            setProperty(map.properties, std::move(property));
        }
        for (const std::size_t feature : featuresOfSheets[index]) {
            excerpt.features.push_back(feature);
            moveFeature(map.features.emplace_back(whole.features[feature]), back);
            map.features.back().sheet = map.sheets.size() - 1;
        }
    }
    if (std::ranges::any_of(map.sheets, [&](const Sheet& sheet) { return sheet.shift != -back; })) {
        map.guessed.emplace_back("Levels that have no place in one world are laid side by side");
    }
    return excerpt;
}

/// Moves to the front the group that has most of the sheets named. False if none has any.
bool bringForward(std::vector<SheetGroup>& groups, const SourceMap& source, const std::vector<std::string>& ids) {
    const auto sharedBy = [&](const SheetGroup& group) {
        return std::ranges::count_if(
            group, [&](std::size_t sheet) { return std::ranges::count(ids, source.sheets[sheet].id) > 0; });
    };
    const auto best = std::ranges::max_element(groups, {}, sharedBy);
    std::rotate(groups.begin(), best, best + 1);
    return sharedBy(groups.front()) > 0;
}

} // namespace

std::vector<Excerpt> separateLevels(const Source& source, const Casting& casting, const ImportOptions& options) {
    const SourceMap& map = source.map;
    std::vector<SheetGroup> groups = options.joinsLevels ? std::vector<SheetGroup>(1) : groupSheets(map, casting);
    std::vector<std::string> skipped = map.skipped;
    for (std::size_t sheet = 0; options.joinsLevels && sheet < map.sheets.size(); ++sheet) {
        if (map.sheets[sheet].onOtherStorey) {
            skipped.push_back(fmt::format("level \"{}\", which is on another storey; it can be imported alone",
                                          map.sheets[sheet].name));
        } else {
            groups.front().push_back(sheet);
        }
    }
    if (!bringForward(groups, map, options.sheets) && options.alone) {
        throw InputError(toUtf8(source.path), "", "the level that was imported from it is no longer there");
    }
    std::vector<SheetGroup> featuresOfSheets(map.sheets.size());
    for (std::size_t index = 0; index < map.features.size(); ++index) {
        featuresOfSheets[map.features[index].sheet].push_back(index);
    }
    std::vector<Excerpt> excerpts;
    for (std::size_t index = 0; index < (options.alone ? 1 : groups.size()); ++index) {
        SourceMap& part = excerpts.emplace_back(excerptOf(source, groups[index], featuresOfSheets)).source.map;
        const bool isTheWorld = index == 0 && !options.alone && (groups.size() == 1 || groups[index].size() > 1);
        part.name = isTheWorld ? map.name : part.sheets.front().name;
        part.guessed.insert(part.guessed.end(), map.guessed.begin(), map.guessed.end());
        part.skipped = skipped;
    }
    return excerpts;
}

} // namespace alcove::editor::imports
