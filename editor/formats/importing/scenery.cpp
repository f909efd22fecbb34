#include "formats/importing/scenery.hpp"

#include "formats/importing/substance.hpp"
#include "formats/importing/words.hpp"

namespace alcove::editor::imports {
namespace {

// How sure it is that a tile covers what lies under it. Any tile covers a sea that fills the map's bottom layer.
constexpr int anyTile = 0;
constexpr int firmGround = 1;
constexpr int bridgeDeck = 2;

int firmnessOf(const Feature& feature) {
    std::string names = layerNameOf(feature) + " " + feature.name;
    for (const std::string& name : feature.classes) {
        names += " " + name;
    }
    if (hasWord(names, "bridge dock pier plank")) {
        return bridgeDeck;
    }
    return hasWord(names, "ground floor grass land island terrain path road sand dirt platform wall rock") ? firmGround
                                                                                                           : anyTile;
}

bool showsNoCover(const Feature& feature) {
    const Substance substance = substanceOf(feature, Role::Walls, false);
    return substance.seeThrough || substance.height < obstacleHeight;
}

Box boxOfCell(const Tiles& tiles, Tiles::Cell cell) {
    return Box::around(tiles.centreOf(cell), tiles.side / 2);
}

} // namespace

Scenery::Scenery(const SourceMap& source) : source_(source) {
    std::vector<const Feature*> clear;
    std::vector<const Feature*> opaque;
    for (const Feature& feature : source.features) {
        if (feature.tiles && !feature.isBlank()) {
            (showsNoCover(feature) ? clear : opaque).push_back(&feature);
        }
    }
    int lowest = std::numeric_limits<int>::max();
    for (const Feature* feature : clear) {
        const Tiles& tiles = *feature->tiles;
        seeThroughAreas_[{feature->sheet, tiles.order}] +=
            static_cast<double>(tiles.cells.size()) * tiles.side * tiles.side;
        lowest = std::min(lowest, tiles.order);
    }
    for (const Feature* feature : opaque) {
        if (feature->tiles->order > lowest && !isCollisionMarker(*feature)) {
            const Paving paving{feature->tiles->order, firmnessOf(*feature)};
            for (const Tiles::Cell cell : feature->tiles->cells) {
                pavings_.insert(boxOfCell(*feature->tiles, cell), paving);
            }
        }
    }
    for (const Feature* feature : clear) {
        for (const Tiles::Cell cell : feature->tiles->cells) {
            if (!isPaved(*feature, cell)) {
                seeThrough_.insert(boxOfCell(*feature->tiles, cell), boxOfCell(*feature->tiles, cell));
            }
        }
    }
}

bool Scenery::isBackdrop(const Feature& feature) const {
    constexpr double mostOfSheet = 0.9;
    const auto area = seeThroughAreas_.find({feature.sheet, feature.tiles->order});
    if (area == seeThroughAreas_.end() || feature.sheet >= source_.sheets.size()) {
        return false;
    }
    const Vec2 size = source_.sheets[feature.sheet].bounds.size();
    return area->second >= mostOfSheet * size.x * size.y;
}

bool Scenery::isPaved(const Feature& feature, Tiles::Cell cell) const {
    const int needed = isBackdrop(feature) ? anyTile : feature.tiles->isPicture ? firmGround : bridgeDeck;
    bool paved = false;
    pavings_.forEach(Box::around(feature.tiles->centreOf(cell), 0), [&](const Paving& paving) {
        paved = paved || (paving.order > feature.tiles->order && paving.firmness >= needed);
    });
    return paved;
}

std::vector<Polygon> Scenery::seeThroughCellsIn(const Box& box) const {
    std::vector<Polygon> cells;
    seeThrough_.forEach(box, [&](const Box& cell) { cells.push_back(rectangle(cell)); });
    return cells;
}

} // namespace alcove::editor::imports
