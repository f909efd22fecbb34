#pragma once

#include <alcove/json/field_rules.hpp>

// The level file: one list of fields for each struct, in the order in which they are written. Reading, writing,
// validation and the JSON Schema all follow from these lists. Every record also has its extras.

namespace alcove::json {

// Settings

void describe(Of<PlayerSettings>, auto& field) {
    using namespace rules;
    field("start", &PlayerSettings::start, place);
    field("elevation", &PlayerSettings::elevation, since2(place));
    field("facing", &PlayerSettings::facing, anything);
    field("radius", &PlayerSettings::radius, always(extent));
    field("height", &PlayerSettings::height, since2(positiveExtent));
    field("stepHeight", &PlayerSettings::stepHeight, since2(extent));
    field("maxSlope", &PlayerSettings::maxSlope, since2({0, 89}));
    field("speed", &PlayerSettings::speed, always(amount));
    field("entryDepth", &PlayerSettings::entryDepth, always(extent));
    field("slowestFrameRate", &PlayerSettings::slowestFrameRate, since2({1, 1000}));
    field("health", &PlayerSettings::health, amount);
    field("damage", &PlayerSettings::damage, amount);
}

void describe(Of<CameraSettings>, auto& field) {
    using namespace rules;
    field("rig", &CameraSettings::rig, always());
    field("eyeHeight", &CameraSettings::eyeHeight, always(positiveExtent));
    field("eyeRange", &CameraSettings::eyeRange, since2(positiveExtent));
    field("fov", &CameraSettings::fov, always({1, 179}));
    field("aspect", &CameraSettings::aspect, always({0.01, 100}));
    field("height", &CameraSettings::height, positiveExtent);
    field("boomLength", &CameraSettings::boomLength, extent);
    field("shoulderOffset", &CameraSettings::shoulderOffset, offset);
    field("yawRange", &CameraSettings::yawRange, Rule{0, 360});
    field("pitch", &CameraSettings::pitch, Rule{5, 90});
    field("heading", &CameraSettings::heading, anything);
}

void describe(Of<Fog>, auto& field) {
    using namespace rules;
    field("cutoff", &Fog::cutoff, always({smallest, limits::coordinate}));
    field("mode", &Fog::mode, always());
    field("start", &Fog::start, always(amount));
    field("color", &Fog::color, always(fraction));
}

void describe(Of<Lighting>, auto& field) {
    using namespace rules;
    field("sunColor", &Lighting::sunColor, always(fraction));
    field("sunIntensity", &Lighting::sunIntensity, always(amount));
    field("sunHeading", &Lighting::sunHeading, always());
    field("sunElevation", &Lighting::sunElevation, always({-90, 90}));
    field("ambient", &Lighting::ambient, always(amount));
}

void describe(Of<Spawning>, auto& field) {
    using namespace rules;
    field("policy", &Spawning::policy, always());
    field("retryInterval", &Spawning::retryInterval, amount);
    field("shortAfter", &Spawning::shortAfter, amount);
    field("despawnDistance", &Spawning::despawnDistance, amount);
    field("dressAhead", &Spawning::dressAhead, since2());
    field("mostAlive", &Spawning::mostAlive, since2({1, limits::count}));
    field("depth", &Spawning::depth, since2(count));
    field("difficulty", &Spawning::difficulty, since2({0.1, 10}));
    field("countGrowth", &Spawning::countGrowth, since2(growth));
    field("healthGrowth", &Spawning::healthGrowth, since2(growth));
}

// Rooms and walls

void describe(Of<Door>, auto& field) {
    using namespace rules;
    field("id", &Door::id, required());
    field("span", &Door::span, required(place));
    field("elevation", &Door::elevation, since2(place));
    field("exitOnly", &Door::exitOnly, since2());
    field("way", &Door::way, since2());
    field("key", &Door::key, since2());
}

void describe(Of<Spawn>, auto& field) {
    using namespace rules;
    field("id", &Spawn::id, required());
    field("at", &Spawn::at, required(place));
    field("elevation", &Spawn::elevation, since2(place));
    field("facing", &Spawn::facing, anything);
    field("allowed", &Spawn::allowed, anything);
    field("patrol", &Spawn::patrol, since2(place));
}

void describe(Of<Prop>, auto& field) {
    using namespace rules;
    field("id", &Prop::id, required());
    field("kind", &Prop::kind, always());
    field("at", &Prop::at, required(place));
    field("elevation", &Prop::elevation, since2(place));
    field("facing", &Prop::facing, anything);
    field("drawn", &Prop::drawn, since2());
}

void describe(Of<Note>, auto& field) {
    using namespace rules;
    field("id", &Note::id, required());
    field("text", &Note::text, always());
    field("at", &Note::at, required(place));
    field("elevation", &Note::elevation, place);
    field("facing", &Note::facing, anything);
}

void describe(Of<PropSlot>, auto& field) {
    using namespace rules;
    field("id", &PropSlot::id, required());
    field("at", &PropSlot::at, required(place));
    field("elevation", &PropSlot::elevation, since2(place));
    field("facing", &PropSlot::facing, anything);
}

void describe(Of<Torch>, auto& field) {
    using namespace rules;
    field("id", &Torch::id, required());
    field("at", &Torch::at, required(place));
    field("elevation", &Torch::elevation, since2(place));
    field("facing", &Torch::facing, anything);
    field("height", &Torch::height, always(extent));
    field("range", &Torch::range, always(extent));
    field("intensity", &Torch::intensity, amount);
    field("flicker", &Torch::flicker, amount);
    field("color", &Torch::color, fraction);
}

void describe(Of<Fixture>, auto& field) {
    using namespace rules;
    field("id", &Fixture::id, required());
    field("kind", &Fixture::kind, required());
    field("at", &Fixture::at, required(place));
    field("elevation", &Fixture::elevation, place);
    field("facing", &Fixture::facing, anything);
    field("size", &Fixture::size, always(positiveExtent));
    field("height", &Fixture::height, always(positiveExtent));
}

void describe(Of<RoomWindow>, auto& field) {
    using namespace rules;
    field("id", &RoomWindow::id, required());
    field("span", &RoomWindow::span, required(place));
    field("sill", &RoomWindow::sill, always(extent));
    field("height", &RoomWindow::height, always(positiveExtent));
}

void describe(Of<WaveCue>, auto& field) {
    using namespace rules;
    field("livingAtMost", &WaveCue::livingAtMost, count);
    field("area", &WaveCue::area, place);
    field("elevation", &WaveCue::elevation, place);
    field("signal", &WaveCue::signal, anything);
}

void describe(Of<Wave>, auto& field) {
    using namespace rules;
    field("id", &Wave::id, required());
    field("territory", &Wave::territory, anything);
    field("enemies", &Wave::enemies, anything);
    field("when", &Wave::when, anything);
    field("delay", &Wave::delay, amount);
    field("spawns", &Wave::spawns, anything);
    field("orders", &Wave::orders, anything);
}

void describe(Of<Instance>, auto& field) {
    using namespace rules;
    field("template", &Instance::roomTemplate, required());
    field("at", &Instance::at, always(place));
    field("turn", &Instance::turn, anything);
    field("mirrored", &Instance::mirrored, anything);
    field("closedSockets", &Instance::closedSockets, anything);
}

void describe(Of<Room>, auto& field) {
    using namespace rules;
    field("id", &Room::id, required());
    field("name", &Room::name, anything);
    field("territory", &Room::territory, anything);
    field("final", &Room::final, anything);
    field("corridor", &Room::corridor, since2());
    field("enemies", &Room::enemies, since2());
    field("orders", &Room::orders, since2());
    field("lock", &Room::lock, since2());
    field("key", &Room::key, since2());
    field("accepts", &Room::accepts, since2());
    field("instance", &Room::instance, anything);
    field("elevation", &Room::elevation, since2(place));
    field("height", &Room::height, since2(positiveExtent));
    field("outline", &Room::outline, required(place, 3));
    field("wallHeight", &Room::wallHeight, extent);
    field("roof", &Room::roof, extent);
    field("floor", &Room::floor, since2());
    field("ceiling", &Room::ceiling, since2());
    field("doors", &Room::doors, anything);
    field("windows", &Room::windows, since2());
    field("fixtures", &Room::fixtures, since2());
    field("spawns", &Room::spawns, anything);
    field("waves", &Room::waves, since2());
    field("props", &Room::props, anything);
    field("propSlots", &Room::propSlots, anything);
    field("torches", &Room::torches, anything);
    field("notes", &Room::notes, since2());
}

void describe(Of<Wall>, auto& field) {
    using namespace rules;
    field("id", &Wall::id, required());
    field("points", &Wall::points, required(place, 2));
    field("solid", &Wall::solid, anything);
    field("elevation", &Wall::elevation, since2(place));
    field("height", &Wall::height, always(extent));
    field("blocksSight", &Wall::blocksSight, anything);
    field("blocksMovement", &Wall::blocksMovement, anything);
    field("breakable", &Wall::breakable, anything);
    field("room", &Wall::room, anything);
    field("source", &Wall::source, anything);
}

void describe(Of<NamedMesh>, auto& field) {
    using namespace rules;
    field("id", &NamedMesh::id, required());
    field("derived", &NamedMesh::derived, anything);
    field("vertices", InShape{&TriangleMesh::vertices}, required(place));
    field("triangles", InShape{&TriangleMesh::triangles}, required({0, limits::meshVertices}));
}

void describe(Of<Structure>, auto& field) {
    using namespace rules;
    field("id", &Structure::id, required());
    field("mesh", &Structure::mesh, required());
    field("transform", &Structure::transform, place);
    field("blocksSight", &Structure::blocksSight, anything);
    field("blocksMovement", &Structure::blocksMovement, anything);
    field("oneSided", &Structure::oneSided, anything);
    field("room", &Structure::room, anything);
    field("source", &Structure::source, anything);
}

void describe(Of<RoomTemplate>, auto& field) {
    using namespace rules;
    field("id", &RoomTemplate::id, required());
    field("name", &RoomTemplate::name, anything);
    field("floorWeight", &RoomTemplate::floorWeight, amount);
    field("room", &RoomTemplate::room, required());
    field("walls", &RoomTemplate::walls, anything);
    field("structures", &RoomTemplate::structures, since2());
    field("meshes", &RoomTemplate::meshes, since2());
}

// The catalog

void describe(Of<Appearance>, auto& field) {
    using namespace rules;
    field("shape", &Appearance::shape, anything);
    field("model", &Appearance::model, anything);
    field("color", &Appearance::color, fraction);
}

void describe(Of<Enemy>, auto& field) {
    using namespace rules;
    field("id", &Enemy::id, required());
    field("name", &Enemy::name, anything);
    field("radius", &Enemy::radius, always(positiveExtent));
    field("height", &Enemy::height, always(positiveExtent));
    field("health", &Enemy::health, always(amount));
    field("speed", &Enemy::speed, always(amount));
    field("damage", &Enemy::damage, amount);
    field("appearance", &Enemy::appearance, anything);
}

void describe(Of<PropKind>, auto& field) {
    using namespace rules;
    field("id", &PropKind::id, required());
    field("name", &PropKind::name, anything);
    field("radius", &PropKind::radius, always(extent));
    field("height", &PropKind::height, always(extent));
    field("health", &PropKind::health, amount);
    field("cover", &PropKind::cover, anything);
    field("blocksMovement", &PropKind::blocksMovement, anything);
    field("appearance", &PropKind::appearance, anything);
}

void describe(Of<TableRow>, auto& field) {
    using namespace rules;
    field(field.rowKey, &TableRow::prefab, required());
    field("weight", &TableRow::weight, always(amount));
    field("growth", &TableRow::growth, since2(growth));
}

void describe(Of<Density>, auto& field) {
    using namespace rules;
    field("min", &Density::min, always(count));
    field("max", &Density::max, always(count));
}

void describe(Of<Territory>, auto& field) {
    using namespace rules;
    field("id", &Territory::id, required());
    field("name", &Territory::name, anything);
    field("kind", &Territory::kind, always());
    field("density", &Territory::density, always());
    field("enemies", &Territory::enemies, always(tableOf("enemy")));
    field("propDensity", &Territory::propDensity, anything);
    field("props", &Territory::props, tableOf("prop"));
    field("color", &Territory::color, fraction);
    field("floorWeight", &Territory::floorWeight, amount);
    field("minDepth", &Territory::minDepth, fraction);
    field("maxDepth", &Territory::maxDepth, fraction);
}

void describe(Of<PoolSettings>, auto& field) {
    using namespace rules;
    field("prefab", &PoolSettings::prefab, required());
    field("warmUp", &PoolSettings::warmUp, always(count));
    field("overflow", &PoolSettings::overflow, always());
}

// Streaming

void describe(Of<StreamingSettings>, auto& field) {
    using namespace rules;
    field("tileSize", &StreamingSettings::tileSize, always({1, limits::size}));
    field("window", &StreamingSettings::window, always({1, 999}));
    field("margin", &StreamingSettings::margin, always(extent));
    field("poolSize", &StreamingSettings::poolSize, always(count));
    field("releaseUnseen", &StreamingSettings::releaseUnseen, always());
    field("wallsAndProps", &StreamingSettings::wallsAndProps, always());
    field("buildingChunks", &StreamingSettings::buildingChunks, always(count));
    field("limbs", &StreamingSettings::limbs, always(count));
    field("environmentBits", &StreamingSettings::environmentBits, always(count));
}

void describe(Of<PieceKind>, auto& field) {
    using namespace rules;
    field("id", &PieceKind::id, required());
    field("name", &PieceKind::name, anything);
    field("mesh", &PieceKind::mesh, anything);
    field("material", &PieceKind::material, anything);
    field("color", &PieceKind::color, always(fraction));
    field("size", &PieceKind::size, always(extent));
    field("colliderSize", &PieceKind::colliderSize, extent);
    field("colliderCentre", &PieceKind::colliderCentre, offset);
    field("action", &PieceKind::action, anything);
    field("health", &PieceKind::health, amount);
    field("roof", &PieceKind::roof, anything);
}

void describe(Of<Piece>, auto& field) {
    using namespace rules;
    field("id", &Piece::id, required());
    field("kind", &Piece::kind, always());
    field("at", &Piece::at, required(place));
    field("facing", &Piece::facing, anything);
    field("scale", &Piece::scale, extent);
    field("wall", &Piece::wall, anything);
}

void describe(Of<District>, auto& field) {
    using namespace rules;
    field("id", &District::id, required());
    field("name", &District::name, anything);
    field("territory", &District::territory, anything);
    field("color", &District::color, fraction);
    field("areas", &District::areas, place);
}

// The level

void describe(Of<Waiver>, auto& field) {
    using namespace rules;
    field("rule", &Waiver::rule, required());
    field("subject", &Waiver::subject, anything);
    field("reason", &Waiver::reason, always());
}

void describe(Of<Level>, auto& field) {
    using namespace rules;
    field("name", &Level::name, always());
    field("ground", &Level::ground, since2());
    field("player", &Level::player, always());
    field("camera", &Level::camera, always());
    field("fog", &Level::fog, always());
    field("lighting", &Level::lighting, always());
    field("spawning", &Level::spawning, always());
    field("enemies", InCatalog{&Catalog::enemies}, always());
    field("props", InCatalog{&Catalog::props}, anything);
    field("territories", InCatalog{&Catalog::territories}, always());
    field("safeTerritory", InCatalog{&Catalog::safeTerritory}, anything);
    field("pools", InCatalog{&Catalog::pools}, always());
    field("templates", InCatalog{&Catalog::templates}, anything);
    field("rooms", &Level::rooms, always());
    field("walls", &Level::walls, always());
    field("structures", &Level::structures, since2());
    field("waivers", &Level::waivers, anything);
    field("streaming", &Level::streaming, anything);
    field("pieceKinds", &Level::pieceKinds, anything);
    field("districts", &Level::districts, anything);
    field("pieces", &Level::pieces, anything);
    field("meshes", &Level::meshes, since2());
}

} // namespace alcove::json
