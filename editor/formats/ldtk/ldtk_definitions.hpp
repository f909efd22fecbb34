#pragma once

#include "formats/importing/readers.hpp"

namespace alcove::editor::imports {

/// What a project's definitions say of its layers, IntGrid values and tiles. Only entities and levels have fields in
/// LDtk, so `height`, `blocksSight` and `blocksMovement` are read from the free text that these do have.
class LdtkDefinitions {
public:
    LdtkDefinitions() = default;
    explicit LdtkDefinitions(json::Node definitions);

    // Each gives a feature with its names and properties, and nothing of where it is.
    Feature ofLayer(const std::string& layer) const;
    Feature ofValue(const std::string& layer, int value) const;
    Feature ofTile(const std::string& layer, std::int64_t tileset, std::int64_t tile) const;

    bool describesTile(std::int64_t tileset, std::int64_t tile) const { return tiles_.contains({tileset, tile}); }

private:
    struct Facts {
        std::string name;
        std::vector<std::string> classes;
        std::vector<Property> properties;
    };

    void readTileset(json::Node tileset);
    void readLayer(json::Node layer);
    const Facts* tileShowing(json::Node rectangle) const;
    static void apply(Feature& feature, const Facts& facts);

    struct TileGrid {
        double pitch = 1;
        double padding = 0;
        double columns = 1;
    };

    std::map<std::int64_t, TileGrid> grids_;
    std::map<std::pair<std::int64_t, std::int64_t>, Facts> tiles_;
    std::map<std::string, Facts> layers_;
    std::map<std::pair<std::string, std::int64_t>, Facts> values_;
};

} // namespace alcove::editor::imports
