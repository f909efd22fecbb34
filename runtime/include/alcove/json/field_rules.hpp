#pragma once

#include <alcove/level_io.hpp>

#include <array>
#include <functional>
#include <type_traits>

// The vocabulary of the field lists in fields.hpp.

namespace alcove::json {

enum class Presence {
    Optional, ///< Left out when it has its default value.
    Always,   ///< May be missing, but is always written, so that a game need not know its default.
    Required, ///< If it is text, it may not be empty either.
};

/// What a field may hold. The range applies to every number in it.
struct Rule {
    double min = -limits::amount;
    double max = limits::amount;
    Presence presence = Presence::Optional;
    std::size_t minItems = 0;
    std::string_view rowKey; ///< For a table: what its rows call their prefab.
    int since = 1;           ///< In a file of an older version, a key of this name is the user's own.
};

namespace rules {

inline constexpr double smallest = 0.001;

inline constexpr Rule anything;
inline constexpr Rule place{-limits::coordinate, limits::coordinate};
inline constexpr Rule offset{-limits::size, limits::size};
inline constexpr Rule extent{0, limits::size};
inline constexpr Rule positiveExtent{smallest, limits::size};
inline constexpr Rule amount{0, limits::amount};
inline constexpr Rule count{0, limits::count};
inline constexpr Rule fraction{0, 1};
inline constexpr Rule growth{-1, 10};

constexpr Rule always(Rule rule = {}) {
    rule.presence = Presence::Always;
    return rule;
}

constexpr Rule required(Rule rule = {}, std::size_t minItems = 0) {
    rule.presence = Presence::Required;
    rule.minItems = minItems;
    return rule;
}

constexpr Rule since2(Rule rule = {}) {
    rule.since = 2;
    return rule;
}

constexpr Rule tableOf(std::string_view rowKey) {
    Rule rule;
    rule.rowKey = rowKey;
    return rule;
}

} // namespace rules

template <class T>
struct Of {};

/// Stands in for a pointer to member: the file has the catalog's fields at its top level.
template <class T>
struct InCatalog {
    explicit InCatalog(T Catalog::* catalogMember) : member(catalogMember) {}

    auto& operator()(auto& level) const { return level.catalog.*member; }

    T Catalog::* member;
};

/// The same for a mesh, whose vertices and triangles lie beside its id.
template <class T>
struct InShape {
    explicit InShape(T TriangleMesh::* shapeMember) : member(shapeMember) {}

    auto& operator()(auto& mesh) const { return mesh.shape.*member; }

    T TriangleMesh::* member;
};

// Each enumeration's words, in the order of its values.
using Word = std::string_view;

constexpr std::array<Word, 3> wordsOf(Of<Rig>) {
    return {"first-person", "third-person", "top-down"};
}
constexpr std::array<Word, 2> wordsOf(Of<FogMode>) {
    return {"radial", "depth"};
}
constexpr std::array<Word, 2> wordsOf(Of<SpawnPolicy>) {
    return {"any", "unseen"};
}
constexpr std::array<Word, 3> wordsOf(Of<TerritoryKind>) {
    return {"combat", "campfire", "safe"};
}
constexpr std::array<Word, 3> wordsOf(Of<Overflow>) {
    return {"grow", "refuse", "recycle"};
}
constexpr std::array<Word, 4> wordsOf(Of<WallSource>) {
    return {"authored", "outline", "prop", "template"};
}
constexpr std::array<Word, 3> wordsOf(Of<StructureSource>) {
    return {"authored", "room", "template"};
}
constexpr std::array<Word, 5> wordsOf(Of<FixtureKind>) {
    return {"stairs", "ramp", "platform", "pit", "opening"};
}
constexpr std::array<Word, 3> wordsOf(Of<DoorWay>) {
    return {"both", "in", "out"};
}
constexpr std::array<Word, 3> wordsOf(Of<Orders>) {
    return {"wait", "hunt", "patrol"};
}
constexpr std::array<Word, 2> wordsOf(Of<RoomLock>) {
    return {"none", "until-cleared"};
}
constexpr std::array<Word, 2> wordsOf(Of<PieceAction>) {
    return {"none", "open"};
}

template <class Enum>
constexpr Word wordFor(Enum value) {
    return wordsOf(Of<Enum>{})[static_cast<std::size_t>(value)];
}

// Small structs that are written as lists of a fixed length.
constexpr std::array<double Vec2::*, 2> partsOf(Of<Vec2>) {
    return {&Vec2::x, &Vec2::y};
}
constexpr std::array<double Vec3::*, 3> partsOf(Of<Vec3>) {
    return {&Vec3::x, &Vec3::y, &Vec3::z};
}
constexpr std::array<double Color::*, 3> partsOf(Of<Color>) {
    return {&Color::red, &Color::green, &Color::blue};
}
constexpr std::array<double HeightRange::*, 2> partsOf(Of<HeightRange>) {
    return {&HeightRange::low, &HeightRange::high};
}
constexpr std::array<Vec2 Segment::*, 2> partsOf(Of<Segment>) {
    return {&Segment::a, &Segment::b};
}
constexpr std::array<Vec2 Box::*, 2> partsOf(Of<Box>) {
    return {&Box::min, &Box::max};
}

template <class T>
concept Tuple = requires { partsOf(Of<T>{}); };

template <class T>
concept Maybe = std::is_same_v<T, std::optional<typename T::value_type>>;

template <class T>
concept List =
    std::is_same_v<T, std::vector<typename T::value_type>> || std::is_same_v<T, SharedList<typename T::value_type>>;

/// A mesh's vertices or triangles, or a transform: one list of bare numbers. Match this before List.
template <class T>
concept Packed = std::is_same_v<T, std::vector<Vec3>> || std::is_same_v<T, std::vector<TriangleMesh::Corners>> ||
                 std::is_same_v<T, Affine>;

/// A struct that is written as an object.
template <class T>
concept Record = requires(T record) { record.extras; };

} // namespace alcove::json
