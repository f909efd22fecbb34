#pragma once

#include "formats/importing/import.hpp"

namespace alcove::editor::imports {

/// One object, or one cell of a kind of tile.
struct Marker {
    const Feature* feature = nullptr;
    Vec2 at;
    std::string id; ///< The source's own, or else made from its place.
};

/// Which of a source's features play which role.
class Casting {
public:
    /// Roles that the user chose come first, then those that the format defines or that are guessed. What was taken and
    /// what was left goes into the report. A chosen selector that picks nothing is an InputError.
    Casting(const Source& source, const Choices& chosen, ImportReport& report);

    const std::vector<const Feature*>& features(Role role) const { return features_[static_cast<std::size_t>(role)]; }
    std::vector<Marker> markers(Role role) const;

    /// Whether its tiles are walls only where their collision shapes are.
    bool usesCollisionShapes(const Feature& feature) const { return shaped_[indexOf(feature)]; }

    /// The side of the cell that --cell-size measures: that of the walls' grid, if layers differ.
    double cellSide() const;

private:
    std::size_t indexOf(const Feature& feature) const;
    void cast(Role role, const std::vector<std::string>& selectors, bool chosen, ImportReport& report);
    void reportLeftovers(ImportReport& report) const;

    const Source& source_;
    std::array<std::vector<const Feature*>, roleNames.size()> features_;
    std::vector<std::optional<Role>> roles_;
    std::vector<bool> shaped_;
};

} // namespace alcove::editor::imports
