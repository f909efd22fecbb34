#pragma once

#include "base/codecs.hpp"
#include "formats/importing/formats.hpp"

#include <alcove/json/tree.hpp>

// One function for each format, and what they have in common. Each throws an InputError for a file it cannot read.

namespace alcove::editor::imports {

SourceMap readWatabou(const SourceFile& file);
SourceMap readTiled(const SourceFile& file);
SourceMap readTiledWorld(const SourceFile& file);
SourceMap readLdtk(const SourceFile& file);
SourceMap readEngineSource(const SourceFile& file);
SourceMap readUvtt(const SourceFile& file);
SourceMap readSceneSource(const SourceFile& file); ///< Every 3D format.

/// Gathers a SourceMap, and refuses one that outgrows the limits.
class SourceBuilder {
public:
    explicit SourceBuilder(const SourceFile& file);

    /// To the last of the sheets.
    void add(Feature feature);

    /// Call it before making room for a layer's cells.
    void countCells(std::size_t count);

    /// `name` is as the source spells it, relative to `from`'s folder.
    static std::filesystem::path linkedPath(const std::filesystem::path& from, std::string name);
    std::optional<std::string> readLinked(const std::filesystem::path& path);

    std::vector<std::string> listFolder(const std::filesystem::path& folder) const;

    /// Once, however often it is said.
    void skip(const std::string& what);

    SourceMap& map() { return map_; }
    SourceMap finish() { return std::move(map_); }

private:
    void spend(std::size_t& used, std::size_t amount, std::size_t limit, const char* what) const;

    const SourceFile& file_;
    SourceMap map_;
    std::size_t features_ = 0;
    std::size_t cells_ = 0;
    std::size_t filledCells_ = 0;
    std::size_t points_ = 0;
    std::size_t textBytes_ = 0;
    std::size_t linkedBytes_ = 0;
};

/// The first character of a text file that is not white space, whatever its encoding.
char firstLetterOf(std::string_view bytes);

/// {"x": 1, "y": 2} with y down, as a place on the plan.
Vec2 readPointYDown(json::Node point);

/// Null is left out.
std::optional<Property> propertyFrom(std::string_view name, json::Node value);

/// Throws an InputError that lists the parts.
[[noreturn]] void refuseUnknownPart(const SourceFile& file, const std::vector<std::string>& parts);

} // namespace alcove::editor::imports
