#include "formats/importing/casting.hpp"

#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostOffersListed = 40;
constexpr std::size_t mostNamesListed = 6;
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

struct Leftover {
    std::size_t count = 0;
    std::set<std::string> names;
};

} // namespace

Casting::Casting(const Source& source, const Choices& chosen, ImportReport& report)
    : source_(source), roles_(source.map.features.size()), shaped_(source.map.features.size()) {
    for (const auto& [role, selectors] : chosen) {
        cast(role, selectors, true, report);
    }
    const Choices usual = source.map.meanings.empty() ? guessChoices(source.map) : source.map.meanings;
    for (auto [role, selectors] : usual) {
        // A floor is guessed from the cells that were not guessed to be walls, so it only holds along with them.
        const bool overruled = role == Role::Floor && chosen.contains(Role::Walls) && source.map.meanings.empty();
        if (!chosen.contains(role) && !overruled) {
            selectors.resize(std::min(selectors.size(), mostGuessedSelectors));
            cast(role, selectors, false, report);
        }
    }
    for (const Feature& feature : source.map.features) {
        if (const auto role = roles_[indexOf(feature)]) {
            features_[static_cast<std::size_t>(*role)].push_back(&feature);
        }
    }
    std::ranges::sort(report.taken, {}, [](const ImportReport::Taken& taken) { return &nameOf(taken.role); });
    reportLeftovers(report);
}

std::size_t Casting::indexOf(const Feature& feature) const {
    return static_cast<std::size_t>(&feature - source_.map.features.data());
}

void Casting::cast(Role role, const std::vector<std::string>& selectors, bool chosen, ImportReport& report) {
    ImportReport::Taken taken{.role = role, .guessed = !chosen && source_.map.meanings.empty()};
    for (const std::string& selector : selectors) {
        const std::vector<std::size_t> picked = selectFeatures(source_.map, selector);
        if (picked.empty() && chosen) {
            refuseEmptySelector(source_, selector);
        }
        const std::size_t before = taken.count;
        const bool byShapes = selector == collisionShapesSelector;
        for (const std::size_t index : picked) {
            shaped_[index] = roles_[index] ? shaped_[index] && (byShapes || roles_[index] != role) : byShapes;
            if (!roles_[index]) {
                roles_[index] = role;
                taken.count += source_.map.features[index].count();
            }
        }
        if (chosen || taken.count > before) {
            taken.selectors.push_back(selector);
        }
    }
    if (!taken.selectors.empty()) {
        report.taken.push_back(std::move(taken));
    }
}

void Casting::reportLeftovers(ImportReport& report) const {
    std::map<std::pair<std::string, bool>, Leftover> leftovers;
    for (const Feature& feature : source_.map.features) {
        // A node with no mesh, class or role only holds a scene together.
        const bool isBare = !source_.map.meanings.empty() && feature.classes.empty() && feature.shapes.empty();
        if (!roles_[indexOf(feature)] && !isBare && !feature.isBlank()) {
            Leftover& leftover = leftovers[{layerNameOf(feature), feature.tiles.has_value()}];
            leftover.count += feature.count();
            leftover.names.insert(feature.classes.empty() ? feature.name : feature.classes.front());
        }
    }
    for (auto& [layer, leftover] : leftovers) {
        leftover.names.erase("");
        std::string names;
        std::size_t listed = 0;
        for (auto name = leftover.names.begin(); name != leftover.names.end() && listed <= mostNamesListed; ++name) {
            names += (listed == 0 ? ": " : ", ") + (listed == mostNamesListed ? "..." : *name);
            ++listed;
        }
        report.skipped.push_back(fmt::format(
            "{} of layer \"{}\"{}", counted(leftover.count, layer.second ? "cell" : "object"), layer.first, names));
    }
}

std::vector<Marker> Casting::markers(Role role) const {
    std::vector<Marker> found;
    for (const Feature* feature : features(role)) {
        if (found.size() + feature->count() > limits::features) {
            throw InputError(toUtf8(source_.path), feature->layer,
                             fmt::format("too many spawns, doors or lights: the limit is {}", limits::features));
        }
        if (!feature->tiles) {
            const bool hasId = !feature->id.empty() && feature->id.size() <= longestIdStem;
            found.push_back({feature, feature->centre, hasId ? feature->id : idFromPlace(feature->centre)});
            continue;
        }
        for (const Tiles::Cell cell : feature->tiles->cells) {
            const Vec2 corner = feature->tiles->cornerOf(cell);
            found.push_back({feature, corner + Vec2{0.5, -0.5} * feature->tiles->side, idFromPlace(corner)});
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
