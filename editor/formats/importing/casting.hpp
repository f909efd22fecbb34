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

    /// For an excerpt of the source, which holds the features that have these indices in the whole.
    Casting(const Source& excerpt, const Casting& whole, std::span<const std::size_t> indices, ImportReport& report);

    const std::vector<const Feature*>& features(Role role) const { return features_[static_cast<std::size_t>(role)]; }
    std::vector<Marker> markers(Role role) const;

    /// Whether its tiles are walls only where their collision shapes are.
    bool usesCollisionShapes(const Feature& feature) const { return parts_[indexOf(feature)].shaped; }

    /// The selector that the user gave it its role by; empty if the role is a guess.
    std::string_view chosenSelectorOf(const Feature& feature) const;

    /// The side of the cell that --cell-size measures: that of the walls' grid, if layers differ.
    double cellSide() const;

private:
    struct Pick {
        Role role = Role::Walls;
        std::string selector;
        bool chosen = false;
    };

    struct Part {
        std::optional<std::size_t> pick;
        bool shaped = false;
    };

    std::size_t indexOf(const Feature& feature) const;
    void cast(Role role, const std::vector<std::string>& selectors, bool chosen);
    void gather(ImportReport& report);

    const Source& source_;
    std::array<std::vector<const Feature*>, roleNames.size()> features_;
    std::vector<Pick> picks_;
    std::vector<Part> parts_; ///< One for each feature.
};

} // namespace alcove::editor::imports
