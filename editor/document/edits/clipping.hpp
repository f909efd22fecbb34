#pragma once

#include "document/edits/fragment.hpp"

// What the clipboard holds. As text it is a level file, so that it goes between windows and projects, and so that any
// level file's text can be pasted.

namespace alcove::editor {

struct Clipping {
    Fragment fragment;
    Catalog catalog; ///< What the things refer to, for a project that lacks it.
    std::vector<PieceKind> pieceKinds;
};

/// `source` is the level that the fragment was gathered from.
std::string clippingText(const Fragment& fragment, const Level& source);

/// Throws an InputError if the text is no level.
Clipping readClipping(std::string_view text, NewIds& ids);

/// Gives the level the catalog's entries and piece kinds that it has no id for.
void addWhatIsMissing(Level& level, const Clipping& clipping);

} // namespace alcove::editor
