#include "formats/importing/casting.hpp"

#include "formats/importing/tally.hpp"
#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostOffersListed = 40;
constexpr std::size_t mostGuessedSelectors = 200;
constexpr std::size_t longestIdStem = 60;

[[noreturn]] void refuseEmptySelector(const Source& source, const std::string& selector) {
    std::string cause = fmt::format("nothing in it matches \"{}\"", selector);
    const std::vector<SelectorOffer> offers = offerSelectors(source.map);
    for (std::size_t index = 0; index < std::min(offers.size(), mostOffersListed); ++index) {
        cause += (index == 0 ? "; it has " : ", ") + offers[index].selector;
    }
    for (const std::string& skipped : source.map.skipped) {
        cause += skipped.find("missing") != std::string::npos ? "; it also uses " + skipped : "";
    }
    throw InputError(toUtf8(source.path), "", cause);
}

std::string idFromPlace(Vec2 at) {
    constexpr double placesPerCell = 100;
    const auto rounded = [](double value) { return std::round(value * placesPerCell) / placesPerCell + 0.0; };
    return fmt::format("x{}y{}", rounded(at.x), rounded(-at.y));
}

} // namespace

Casting::Casting(const Source& source, const Choices& chosen, ImportReport& report)
    : source_(source), parts_(source.map.features.size()) {
    for (const auto& [role, selectors] : chosen) {
        cast(role, selectors, true);
    }
    Choices usual = source.map.meanings.empty() ? guessChoices(source.map) : source.map.meanings;
    // A floor is guessed from the cells that were not guessed to be walls, so it only holds along with them.
    if (chosen.contains(Role::Walls) && source.map.meanings.empty()) {
        usual.erase(Role::Floor);
    }
    const auto guess = [&](Role role, std::vector<std::string> selectors) {
        selectors.resize(chosen.contains(role) ? 0 : std::min(selectors.size(), mostGuessedSelectors));
        cast(role, selectors, false);
    };
    // What is guessed to be both is a wall, which its names and properties can still make see-through.
    const auto obstacles = usual.extract(Role::Obstacles);
    for (const auto& [role, selectors] : usual) {
        guess(role, selectors);
    }
    if (obstacles) {
        guess(Role::Obstacles, obstacles.mapped());
    }
    gather(report);
}

Casting::Casting(const Source& excerpt, const Casting& whole, std::span<const std::size_t> indices,
                 ImportReport& report)
    : source_(excerpt), picks_(whole.picks_) {
    for (const std::size_t index : indices) {
        parts_.push_back(whole.parts_[index]);
    }
    gather(report);
}

std::size_t Casting::indexOf(const Feature& feature) const {
    return static_cast<std::size_t>(&feature - source_.map.features.data());
}

std::string_view Casting::chosenSelectorOf(const Feature& feature) const {
    const std::optional<std::size_t> pick = parts_[indexOf(feature)].pick;
    return pick && picks_[*pick].chosen ? std::string_view(picks_[*pick].selector) : std::string_view();
}

void Casting::cast(Role role, const std::vector<std::string>& selectors, bool chosen) {
    for (const std::string& selector : selectors) {
        const std::vector<std::size_t> picked = selectFeatures(source_.map, selector);
        if (picked.empty() && chosen) {
            refuseEmptySelector(source_, selector);
        }
        const bool byShapes = selector == collisionShapesSelector;
        for (const std::size_t index : picked) {
            Part& part = parts_[index];
            if (!part.pick) {
                part = {picks_.size(), byShapes};
            } else if (picks_[*part.pick].role == role && !byShapes) {
                part.shaped = false;
            }
        }
        picks_.push_back({role, selector, chosen});
    }
}

void Casting::gather(ImportReport& report) {
    const bool defined = !source_.map.meanings.empty();
    std::vector<std::size_t> counts(picks_.size());
    Tally leftovers;
    for (const Feature& feature : source_.map.features) {
        // A node with no mesh, class or role only holds a scene together.
        const bool isBare = defined && feature.classes.empty() && feature.shapes.empty() && !feature.tiles;
        if (const auto pick = parts_[indexOf(feature)].pick) {
            features_[static_cast<std::size_t>(picks_[*pick].role)].push_back(&feature);
            counts[*pick] += feature.count();
        } else if (!isBare && !feature.isBlank()) {
            leftovers.add(feature, feature.count());
        }
    }
    for (const RoleName& name : roleNames) {
        ImportReport::Taken taken{.role = name.role};
        for (std::size_t index = 0; index < picks_.size(); ++index) {
            if (picks_[index].role == name.role && (picks_[index].chosen || counts[index] > 0)) {
                taken.selectors.push_back(picks_[index].selector);
                taken.count += counts[index];
                taken.guessed = !picks_[index].chosen && !defined;
            }
        }
        if (!taken.selectors.empty()) {
            report.taken.push_back(std::move(taken));
        }
    }
    std::ranges::move(leftovers.lines(), std::back_inserter(report.skipped));
}

std::vector<Marker> Casting::markers(Role role) const {
    std::vector<Marker> found;
    for (const Feature* feature : features(role)) {
        if (found.size() + feature->count() > limits::features) {
            throw InputError(toUtf8(source_.path), feature->layer,
                             fmt::format("too many spawns, doors, lights or props: the limit is {}", limits::features));
        }
        if (!feature->tiles) {
            const bool hasId = !feature->id.empty() && feature->id.size() <= longestIdStem;
            found.push_back({feature, feature->centre, hasId ? feature->id : idFromPlace(feature->centre)});
            continue;
        }
        for (const Tiles::Cell cell : feature->tiles->cells) {
            found.push_back({feature, feature->tiles->centreOf(cell), idFromPlace(feature->tiles->cornerOf(cell))});
        }
    }
    return found;
}

double Casting::cellSide() const {
    std::optional<double> side;
    for (const Feature* feature : features(Role::Walls)) {
        if (feature->tiles && (!side || feature->tiles->side == 1)) {
            side = feature->tiles->side;
        }
    }
    return side.value_or(1);
}

} // namespace alcove::editor::imports
