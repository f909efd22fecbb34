// The encodings of a Tiled layer's cells. The layer's size says how much there must be, so compressed data is unpacked
// into a buffer of just that size and cannot swell past it.

#include "formats/tiled/tiled_node.hpp"

#include <fmt/core.h>
#include <zlib.h>
#include <zstd.h>

#include <charconv>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t bytesPerTile = 4;
constexpr std::int64_t largestTileId = 0xFFFFFFFF;

bool inflateExactly(std::string& packed, std::string& unpacked) {
    constexpr int zlibOrGzip = MAX_WBITS + 32;
    z_stream stream{};
    if (inflateInit2(&stream, zlibOrGzip) != Z_OK) {
        return false;
    }
    stream.next_in = reinterpret_cast<Bytef*>(packed.data());
    stream.avail_in = static_cast<uInt>(packed.size());
    stream.next_out = reinterpret_cast<Bytef*>(unpacked.data());
    stream.avail_out = static_cast<uInt>(unpacked.size());
    const bool whole = inflate(&stream, Z_FINISH) == Z_STREAM_END && stream.avail_out == 0;
    inflateEnd(&stream);
    return whole;
}

std::string unpackTiles(const TiledNode& place, std::string packed, const std::string& compression, std::size_t count) {
    if (compression.empty() || packed.empty()) {
        return packed;
    }
    if (compression != "zlib" && compression != "gzip" && compression != "zstd") {
        place.fail(fmt::format("the compression \"{}\" is not supported", compression));
    }
    std::string bytes(count * bytesPerTile, '\0');
    const bool whole = compression == "zstd"
                           ? ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size()) == bytes.size()
                           : inflateExactly(packed, bytes);
    if (!whole) {
        place.fail(
            fmt::format("the {} data is damaged, or does not unpack to the layer's {} cells", compression, count));
    }
    return bytes;
}

std::vector<std::uint32_t> tilesFromBase64(const TiledNode& place, std::string_view text,
                                           const std::string& compression, std::size_t count) {
    std::optional<std::string> packed = decodeBase64(text);
    if (!packed) {
        place.fail("the layer's data is not valid Base64");
    }
    const std::string bytes = unpackTiles(place, std::move(*packed), compression, count);
    std::vector<std::uint32_t> tiles((bytes.size() + bytesPerTile - 1) / bytesPerTile);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        tiles[index / bytesPerTile] |= std::uint32_t{static_cast<unsigned char>(bytes[index])}
                                       << (index % bytesPerTile * 8);
    }
    return tiles;
}

std::vector<std::uint32_t> tilesFromCsv(const TiledNode& place, std::string_view text, std::size_t count) {
    constexpr std::string_view separators = ", \t\r\n";
    std::vector<std::uint32_t> tiles;
    for (std::size_t start = text.find_first_not_of(separators);
         start != std::string_view::npos && tiles.size() <= count;) {
        const auto [end, error] = std::from_chars(&text[start], text.data() + text.size(), tiles.emplace_back());
        if (error != std::errc()) {
            place.fail(fmt::format("cell {} of the layer's data is not a tile number", tiles.size()));
        }
        start = text.find_first_not_of(separators, static_cast<std::size_t>(end - text.data()));
    }
    return tiles;
}

} // namespace

std::vector<std::uint32_t> TiledNode::tileData(const TiledNode& layer, std::size_t count) const {
    const TiledNode settings = json_ ? layer : wrap(layer.xml_.child("data"));
    const TiledNode holder = json_ || xml_ != layer.xml_ ? *this : settings;
    const std::string encoding = settings.text("encoding");
    std::vector<std::uint32_t> tiles;
    if (json_ && !json_->has("data")) {
        return tiles;
    }
    if (json_ && !(*json_)["data"].isText()) {
        for (const json::Node tile : (*json_)["data"].array()) {
            tiles.push_back(static_cast<std::uint32_t>(tile.integer(0, largestTileId)));
        }
    } else if (json_ || encoding == "base64") {
        const std::string_view data = json_ ? (*json_)["data"].view() : holder.xml_.child_value();
        tiles = tilesFromBase64(*this, data, settings.text("compression"), count);
    } else if (encoding == "csv") {
        tiles = tilesFromCsv(*this, holder.xml_.child_value(), count);
    } else if (encoding.empty()) {
        for (const pugi::xml_node tile : holder.xml_.children("tile")) {
            tiles.push_back(static_cast<std::uint32_t>(wrap(tile).integer("gid", 0, largestTileId, 0)));
        }
    } else {
        fail(fmt::format("the encoding \"{}\" is not supported", encoding));
    }
    // An infinite map's empty layer has no chunks and no cells.
    if (tiles.size() != count && !tiles.empty()) {
        fail(fmt::format("layer \"{}\" should have {} cells here, but has {}", layer.text("name"), count,
                         tiles.size() > count ? "more" : std::to_string(tiles.size())));
    }
    return tiles;
}

} // namespace alcove::editor::imports
