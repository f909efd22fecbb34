#pragma once

#include <alcove/encounter.hpp>

namespace alcove::editor {

/// Which enemies a room can bring, and onto which points. The catalog and the room must outlive it.
class Cast {
public:
    /// The room's own draw, or a wave's.
    struct Draw {
        const Wave* wave = nullptr;
        std::string source; ///< What to call its table or list.
        std::vector<const Enemy*> enemies;
        Density density;
    };

    /// A template draws from every territory that it may be given.
    Cast(const Catalog& catalog, const Room& room, bool isTemplate = false);

    /// For moving or adding points, which in a room that has no territory yet should suit any.
    static Cast forPlacing(const Catalog& catalog, const Room& room, bool isTemplate = false);

    /// Only those that have an enemy, in order.
    std::span<const Draw> draws() const { return draws_; }
    bool empty() const { return draws_.empty(); }

    // Each enemy once.
    std::vector<const Enemy*> at(const Spawn& spawn, const Draw& draw) const;
    std::vector<const Enemy*> at(const Spawn& spawn) const;

    /// Without the waves', which wait until they are unseen and so need no proof.
    std::vector<const Enemy*> onWaking(const Spawn& spawn) const;

private:
    std::span<const Wave> waves_;
    std::vector<Draw> draws_;
};

/// Whether the generator may give the template's room that territory.
bool accepts(const Room& room, const Territory& territory);

} // namespace alcove::editor
