#include "document/edits/clipping.hpp"

#include "document/derive.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/references.hpp"
#include "document/project.hpp"

#include <alcove/level_io.hpp>

namespace alcove::editor {
namespace {

// What a fragment knows and a level does not is kept in properties.
constexpr const char* storeyProperty = "copied from storey";
constexpr const char* restsProperty = "rests on floor";
constexpr const char* holderProperty = "only its contents";

template <class Value>
Value propertyOf(const Extras& extras, std::string_view name) {
    const auto property = std::ranges::find(extras.properties, name, &Property::name);
    const Value* value = property != extras.properties.end() ? std::get_if<Value>(&property->value) : nullptr;
    return value != nullptr ? *value : Value();
}

/// In the order in which entries can refer to one another.
void takeUsedEntries(Level& level, const Catalog& whole) {
    const auto take = [&](ObjectKind kind, auto list) {
        for (const auto& entry : whole.*list) {
            const ObjectRef thing{kind, entry.id, {}};
            if (!usesInLayout(level, thing).empty() || !usesInCatalog(level.catalog, thing).empty()) {
                (level.catalog.*list).push_back(entry);
            }
        }
    };
    take(ObjectKind::Template, &Catalog::templates);
    take(ObjectKind::Territory, &Catalog::territories);
    take(ObjectKind::Enemy, &Catalog::enemies);
    take(ObjectKind::PropKind, &Catalog::props);
}

} // namespace

std::string clippingText(const Fragment& fragment, const Level& source) {
    Level level{.name = "Clipboard"};
    level.extras.properties = {{storeyProperty, fragment.storey}, {restsProperty, fragment.followsFloor}};
    std::ranges::copy(fragment.rooms, std::back_inserter(level.rooms));
    for (Room holder : fragment.contents) {
        holder.outline = findById(source.rooms, holder.id)->outline;
        holder.extras.properties = {{holderProperty, true}};
        level.rooms.push_back(std::move(holder));
    }
    for (const auto* drafts : {&fragment.walls, &fragment.roomWalls.taken}) {
        std::ranges::transform(*drafts, std::back_inserter(level.walls), &WallDraft::wall);
    }
    for (const auto* pieces : {&fragment.pieces, &fragment.attachedPieces}) {
        std::ranges::copy(*pieces, std::back_inserter(level.pieces));
    }
    std::ranges::copy_if(source.pieceKinds, std::back_inserter(level.pieceKinds), [&](const PieceKind& kind) {
        return std::ranges::find(level.pieces, kind.id, &Piece::kind) != level.pieces.end();
    });
    for (const auto* structures : {&fragment.structures, &fragment.roomStructures}) {
        std::ranges::copy(*structures, std::back_inserter(level.structures));
    }
    level.meshes = fragment.meshes;
    level.meshes.eraseIf([&](const NamedMesh& mesh) {
        return std::ranges::find(level.structures, mesh.id, &Structure::mesh) == level.structures.end();
    });
    takeUsedEntries(level, source.catalog);
    return levelToText(level);
}

Clipping readClipping(std::string_view text, NewIds& ids) {
    const Level level = parseLevel(text, "The clipboard");
    Selection all;
    for (const Room& room : level.rooms) {
        if (propertyOf<bool>(room.extras, holderProperty)) {
            forEachContent(room, [&](ObjectKind kind, const auto& item) { all.insert({kind, item.id, room.id}); });
        } else {
            all.insert(roomRef(room.id));
        }
    }
    std::ranges::for_each(level.walls, [&](const Wall& wall) { all.insert(wallRef(wall.id)); });
    std::ranges::for_each(level.structures, [&](const Structure& placed) { all.insert(structureRef(placed.id)); });
    std::ranges::for_each(level.pieces, [&](const Piece& piece) { all.insert({ObjectKind::Piece, piece.id, {}}); });

    Clipping clipping{gather(LevelIndex(level), Locator(), all, ids), level.catalog, level.pieceKinds};
    clipping.fragment.storey = propertyOf<double>(level.extras, storeyProperty);
    clipping.fragment.followsFloor = propertyOf<bool>(level.extras, restsProperty);
    return clipping;
}

void addWhatIsMissing(Level& level, const Clipping& clipping) {
    mergeCatalog(level.catalog, clipping.catalog);
    for (const PieceKind& kind : clipping.pieceKinds) {
        if (!indexOfId(level.pieceKinds, kind.id)) {
            level.pieceKinds.push_back(kind);
        }
    }
}

} // namespace alcove::editor
