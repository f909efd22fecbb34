#include "formats/importing/readers.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostSkipNotes = 200;

std::size_t textBytesOf(const Feature& feature) {
    std::size_t bytes = feature.id.size() + feature.layer.size() + feature.name.size() + feature.kind.size();
    for (const auto* names : {&feature.classes, &feature.layerClasses, &feature.hints}) {
        for (const std::string& name : *names) {
            bytes += sizeof(std::string) + name.size();
        }
    }
    for (const Property& property : feature.properties) {
        const auto* text = std::get_if<std::string>(&property.value);
        const auto* raw = std::get_if<RawJson>(&property.value);
        bytes += sizeof(Property) + property.name.size() + (text != nullptr ? text->size() : 0) +
                 (raw != nullptr ? raw->text.size() : 0);
    }
    return bytes;
}

std::vector<Vec2> pointsOf(const Feature& feature) {
    std::vector<Vec2> points = feature.footprint;
    points.push_back(feature.centre);
    for (const Shape& shape : feature.tiles ? feature.tiles->collisionShapes : feature.shapes) {
        points.insert(points.end(), shape.points.begin(), shape.points.end());
    }
    for (const Polygon& loop : feature.ground) {
        points.insert(points.end(), loop.begin(), loop.end());
    }
    if (feature.tiles) {
        Box corners;
        for (const Tiles::Cell cell : feature.tiles->cells) {
            corners.add(feature.tiles->cornerOf(cell));
        }
        points.insert(points.end(), {corners.min, corners.max});
    }
    return points;
}

} // namespace

SourceBuilder::SourceBuilder(const SourceFile& file) : file_(file) {
    map_.name = toUtf8(file.path.stem());
}

void SourceBuilder::spend(std::size_t& used, std::size_t amount, std::size_t limit, const char* what) const {
    if (amount > limit - used) {
        throw InputError(toUtf8(file_.path), "", fmt::format("too large: the limit is {} {}", limit, what));
    }
    used += amount;
}

void SourceBuilder::add(Feature feature) {
    const std::vector<Vec2> points = pointsOf(feature);
    for (const Vec2 point : points) {
        if (!(std::abs(point.x) <= limits::coordinate && std::abs(point.y) <= limits::coordinate)) {
            throw InputError(toUtf8(file_.path), feature.layer + (feature.name.empty() ? "" : "/" + feature.name),
                             fmt::format("something lies more than {} cells from the origin", limits::coordinate));
        }
    }
    spend(features_, 1, limits::features, "objects");
    spend(points_, points.size(), limits::points, "points");
    spend(filledCells_, feature.count(), limits::filledCells, "tiles");
    spend(textBytes_, textBytesOf(feature), limits::textBytes, "bytes of names and properties");
    feature.sheet = std::max<std::size_t>(map_.sheets.size(), 1) - 1;
    map_.features.push_back(std::move(feature));
}

void SourceBuilder::countCells(std::size_t count) {
    std::size_t inLayer = 0;
    spend(inLayer, count, limits::layerCells, "cells in a layer");
    spend(cells_, count, limits::totalCells, "cells in all layers together");
}

std::filesystem::path SourceBuilder::linkedPath(const std::filesystem::path& from, std::string name) {
    std::ranges::replace(name, '\\', '/');
    return (from.parent_path() / pathFromUtf8(name)).lexically_normal();
}

std::optional<std::string> SourceBuilder::readLinked(const std::filesystem::path& path) {
    std::optional<std::string> bytes = file_.readLinked ? file_.readLinked(path) : std::nullopt;
    spend(linkedBytes_, bytes ? bytes->size() : 0, limits::linkedBytes, "bytes in the files that it names");
    return bytes;
}

std::vector<std::string> SourceBuilder::listFolder(const std::filesystem::path& folder) const {
    return file_.listFolder ? file_.listFolder(folder) : std::vector<std::string>();
}

void SourceBuilder::skip(const std::string& what) {
    if (map_.skipped.size() < mostSkipNotes && std::ranges::count(map_.skipped, what) == 0) {
        map_.skipped.push_back(what);
    }
}

char firstLetterOf(std::string_view bytes) {
    using namespace std::string_view_literals;
    const std::size_t first = bytes.find_first_not_of(" \t\r\n\0\xEF\xBB\xBF\xFE\xFF"sv);
    return first == std::string_view::npos ? ' ' : bytes[first];
}

Vec2 readPointYDown(json::Node point) {
    return {point["x"].number(-limits::coordinate, limits::coordinate),
            -point["y"].number(-limits::coordinate, limits::coordinate)};
}

std::optional<Property> propertyFrom(std::string_view name, json::Node value) {
    switch (value.type()) {
    case json::Type::Null:
        return std::nullopt;
    case json::Type::Boolean:
        return Property{std::string(name), value.boolean()};
    case json::Type::Number:
        return Property{std::string(name), value.number()};
    case json::Type::Text:
        return Property{std::string(name), value.text()};
    default:
        return Property{std::string(name), RawJson{value.dump()}};
    }
}

void refuseUnknownPart(const SourceFile& file, const std::vector<std::string>& parts) {
    std::string names;
    for (const std::string& part : parts) {
        names += (names.empty() ? "; it has " : ", ") + part;
    }
    throw InputError(toUtf8(file.path), "", fmt::format("it has no level called \"{}\"{}", file.part, names));
}

} // namespace alcove::editor::imports
