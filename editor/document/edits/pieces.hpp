#pragma once

#include <alcove/level.hpp>

#include <string_view>

namespace alcove::editor {

/// The pieces that lie within the room's bounds or its eaves: what moves with a building.
std::vector<const Piece*> piecesOfRooms(const Level& level, std::span<const Room* const> rooms);

/// Also turns streaming on, without which no piece would be shown.
void addPiece(Level& level, Piece piece);

/// The district that covers the point, or null.
const District* districtAt(const Level& level, Vec2 point);

/// The streaming tile that holds the point.
Box tileAt(const Level& level, Vec2 point);

/// Moves the area into the district, and gives the rooms whose middles are in it the district's territory.
/// With no such district the area is left in none, and its rooms keep their territories.
void paintDistrict(Level& level, std::string_view district, const Box& area);

/// The district's rooms follow, but for those that had been given another territory than its old one.
void setDistrictTerritory(Level& level, std::string_view district, const std::string& territory);

} // namespace alcove::editor
