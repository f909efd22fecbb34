// No rule finds every project's spawn points, so each selector is scored: by its kind, by the words in it, and by
// whether what it picks looks the part.

#include "formats/engine/engine_source.hpp"
#include "formats/importing/words.hpp"

namespace alcove::editor::engine {
namespace {

using imports::hasWord;
using Objects = std::vector<std::size_t>;

constexpr int likelyScore = 50;  ///< The best guess is taken unasked, if it scores this.
constexpr int certainScore = 90; ///< It is taken even beside a better one.

constexpr std::string_view spawnWords = "spawn spawner spawnpoint respawn";
constexpr std::string_view besideAPoint = "volume area collider fence wall gate door light effect particle";
constexpr std::string_view playerWords = "player hero";

struct Contents {
    bool isSolid = false; ///< It, or something under it, is a collider that stays put.
    bool holdsCamera = false;
    Box3 triggerBounds;
    Box3 drawnBounds;
};

class Guesser {
public:
    explicit Guesser(const imports::SourceMap& map) : graph_(map.engine->graph), contents_(graph_.objects.size()) {
        for (std::size_t index = graph_.objects.size(); index-- > 0;) {
            noteContents(index);
        }
        for (std::size_t index = 0; index < map.features.size(); ++index) {
            std::set<std::string> selectors(map.features[index].labels.begin(), map.features[index].labels.end());
            selectors.insert("name:" + map.features[index].name);
            for (const std::string& selector : selectors) {
                if (graph_.objects[index].hasPlace && !selector.starts_with("path:")) {
                    picks_[selector].push_back(index);
                }
            }
        }
        for (const std::string& selector : taken(Role::Spawns)) {
            for (const std::size_t object : picks_.at(selector)) {
                likelySpawns_.push_back(placeOf(graph_, object));
            }
        }
    }

    /// A level has one start, but its rooms and spawn points may be of several sorts.
    std::vector<std::string> taken(Role role) const {
        std::vector<std::string> selectors;
        std::set<std::size_t> covered;
        for (const Guess& guess : ranked(role, [](const Objects&, int score) { return score >= likelyScore; })) {
            const Objects& objects = picks_.at(guess.selector);
            const bool joins =
                role == Role::Rooms || (role == Role::Spawns && (guess.score >= certainScore || areEnemies(objects)));
            const auto isNew = [&](std::size_t object) { return !isRelated(object, covered); };
            if (selectors.empty() || (joins && std::ranges::any_of(objects, isNew))) {
                selectors.push_back(guess.selector);
                covered.insert(objects.begin(), objects.end());
            }
        }
        return selectors;
    }

    template <class Wanted>
    std::vector<Guess> ranked(Role role, Wanted wanted) const {
        std::vector<Guess> guesses;
        for (const auto& [selector, objects] : picks_) {
            const int score = role == Role::Rooms   ? roomScore(selector, objects)
                              : role == Role::Start ? startScore(selector, objects)
                                                    : spawnScore(selector, objects);
            if (wanted(objects, score)) {
                guesses.push_back({selector, objects.size(), score});
            }
        }
        std::ranges::sort(guesses, [](const Guess& a, const Guess& b) {
            return std::tie(b.score, b.count, a.selector) < std::tie(a.score, a.count, b.selector);
        });
        return guesses;
    }

private:
    /// Whether it is one of the others, holds one, or is part of one.
    bool isRelated(std::size_t object, const std::set<std::size_t>& others) const {
        return others.contains(object) || std::ranges::any_of(others, [&](std::size_t other) {
                   return graph_.isWithin(object, other) || graph_.isWithin(other, object);
               });
    }

    bool areEnemies(const Objects& objects) const {
        return all(objects, [](const Object& object, const Contents& contents) {
            return !contents.holdsCamera && (object.isCharacter || (object.moves && !object.instanceOf.empty()));
        });
    }

    void noteContents(std::size_t index) {
        const Object& object = graph_.objects[index];
        Contents& own = contents_[index];
        own.holdsCamera = own.holdsCamera || object.isCamera;
        Box3 ownTriggers;
        for (const Part& part : object.parts) {
            own.isSolid = own.isSolid || (part.kind == Part::Kind::Collider && part.enabled && !object.moves);
            // Unity's triggers often have a body of their own, only so that they get its messages.
            if (part.kind != Part::Kind::Collider && part.enabled && object.active && !ridesOnSomething(object)) {
                (part.kind == Part::Kind::Trigger ? ownTriggers : own.drawnBounds)
                    .add((graph_.toLevel * object.world).box(boundsOf(part)));
            }
        }
        // Unity's collider is on the trigger itself, and Godot's shapes are under it.
        (object.parent && !object.type.empty() ? contents_[*object.parent] : own).triggerBounds.add(ownTriggers);
        if (object.parent) {
            Contents& parent = contents_[*object.parent];
            parent.isSolid = parent.isSolid || own.isSolid;
            parent.drawnBounds.add(own.drawnBounds);
            parent.holdsCamera = parent.holdsCamera || own.holdsCamera;
        }
    }

    template <class Test>
    bool all(const Objects& objects, Test test) const {
        return std::ranges::all_of(objects,
                                   [&](std::size_t index) { return test(graph_.objects[index], contents_[index]); });
    }

    static int scoreOfKind(std::string_view selector) {
        constexpr std::array<std::pair<std::string_view, int>, 6> kinds{
            {{"field:", 45}, {"children:", 35}, {"instance:", 30}, {"script:", 28}, {"group:", 25}, {"tag:", 25}}};
        const auto kind =
            std::ranges::find_if(kinds, [&](const auto& each) { return selector.starts_with(each.first); });
        return kind != kinds.end() ? kind->second : 10;
    }

    /// The field's name says more than its script's.
    static std::string_view nameIn(std::string_view selector) {
        return selector.substr((selector.starts_with("field:") ? selector.rfind('.') : selector.find(':')) + 1);
    }

    bool ridesOnSomething(const Object& object) const { return object.parent && graph_.objects[*object.parent].moves; }

    /// A marker's picture is small, and is where the marker is.
    bool isDrawnAsScenery(const Object& object, const Box3& drawn) const {
        constexpr double widestMarker = 3;
        const Box around = Box::around(graph_.toLevel.point(object.world.origin()).plan(), widestMarker / 2);
        return !drawn.empty() && !(around.contains(drawn.min.plan()) && around.contains(drawn.max.plan()));
    }

    int spawnScore(const std::string& selector, const Objects& objects) const {
        const std::string_view name = nameIn(selector);
        const bool saysSpawn = hasWord(name, spawnWords);
        const bool saysEnemy =
            hasWord(name, "enemy enemie monster mob npc robot turret skeleton zombie agent opponent");
        if (!saysSpawn && !saysEnemy &&
            !all(objects, [](const Object& object, const Contents&) { return object.isCharacter; })) {
            return 0;
        }
        const bool mayHaveShape = areEnemies(objects) || selector.starts_with("field:");
        const bool looksThePart = all(objects, [&](const Object& object, const Contents& contents) {
            const bool isScenery = contents.isSolid || isDrawnAsScenery(object, contents.drawnBounds);
            return object.parent && !ridesOnSomething(object) && !contents.holdsCamera && (mayHaveShape || !isScenery);
        });
        // A script that lists the points is on their parent, and is not one of them.
        const bool holdsPoints = all(objects, [&](const Object& object, const Contents&) {
            return std::ranges::any_of(object.records,
                                       [&](std::size_t record) { return listsObjects(graph_.records[record]); });
        });
        // The children of a spawner that marks a single point are what the editor draws it with.
        const bool arePicture =
            selector.starts_with("children:") && all(objects, [](const Object& object, const Contents&) {
                return !object.sharedFile.empty() && !object.parts.empty();
            });
        const std::array<std::pair<bool, int>, 8> signs{{{saysSpawn, 45},
                                                         {areEnemies(objects) && selector.starts_with("instance:"), 25},
                                                         {saysEnemy, 5},
                                                         {!looksThePart, -45},
                                                         {holdsPoints, -30},
                                                         {arePicture, -15},
                                                         {hasWord(name, playerWords), -45},
                                                         {hasWord(name, besideAPoint), -15}}};
        return scoreOfKind(selector) + sumOf(signs);
    }

    static int sumOf(std::span<const std::pair<bool, int>> signs) {
        int sum = 0;
        for (const auto& [holds, worth] : signs) {
            sum += holds ? worth : 0;
        }
        return sum;
    }

    static bool listsObjects(const Record& record) {
        return std::ranges::any_of(
            record.fields.items, [](const Field& field) { return !field.items.empty() && field.items.front().object; });
    }

    int roomScore(const std::string& selector, const Objects& objects) const {
        constexpr double smallestRoom = 3;
        if (!all(objects, [](const Object&, const Contents& contents) { return !contents.triggerBounds.empty(); })) {
            return 0;
        }
        const bool areRoomy = all(objects, [&](const Object&, const Contents& contents) {
            return std::min(contents.triggerBounds.size().x, contents.triggerBounds.size().y) >= smallestRoom;
        });
        const std::string_view name = nameIn(selector);
        const bool holdSpawns = all(objects, [&](const Object& object, const Contents& contents) {
            const Box plan = contents.triggerBounds.plan();
            const auto isOwn = [&](Vec3 spawn) { return spawn == graph_.toLevel.point(object.world.origin()); };
            const auto isInside = [&](Vec3 spawn) { return plan.contains(spawn.plan()); };
            return !object.isCharacter && std::ranges::any_of(likelySpawns_, isInside) &&
                   std::ranges::none_of(likelySpawns_, isOwn);
        });
        const std::array<std::pair<bool, int>, 5> signs{
            {{areRoomy, 20},
             {areRoomy && holdSpawns, 30},
             {hasWord(name, "room location zone arena encounter territory battle combat"), 28},
             {hasWord(name, "trigger"), 10},
             {hasWord(name, "switch exit portal kill death vision audio sound reverb camera volume fog probe"), -50}}};
        return std::max(1, scoreOfKind(selector) / 3 + sumOf(signs));
    }

    int startScore(const std::string& selector, const Objects& objects) const {
        const std::string_view name = nameIn(selector);
        const Object& first = graph_.objects[objects.front()];
        if (ridesOnSomething(first)) {
            return 0;
        }
        if (!hasWord(name, playerWords)) {
            const bool isTheViewer = objects.size() == 1 && first.isCharacter && contents_[objects.front()].holdsCamera;
            return isTheViewer ? likelyScore : 0;
        }
        const bool saysStart = hasWord(name, spawnWords) || hasWord(name, "start");
        const bool isAlone = imports::wordsOf(name).size() == 1 && !selector.starts_with("children:");
        return 10 + scoreOfKind(selector) / 2 + (saysStart ? 45 : 0) + (isAlone ? 36 : 0);
    }

    const Graph& graph_;
    std::vector<Contents> contents_;
    std::map<std::string, Objects> picks_;
    std::vector<Vec3> likelySpawns_;
};

} // namespace

std::vector<Guess> guessesFor(const imports::SourceMap& map, Role role) {
    return Guesser(map).ranked(role, [](const Objects&, int score) { return score > 0; });
}

std::vector<std::string> guessedSelectors(const imports::SourceMap& map, Role role) {
    return Guesser(map).taken(role);
}

std::vector<Guess> selectorsLike(const imports::SourceMap& map, std::size_t object, Role role) {
    std::vector<Guess> guesses = Guesser(map).ranked(
        role, [&](const Objects& objects, int) { return std::ranges::binary_search(objects, object); });
    const std::string alone = "path:" + map.engine->graph.pathOf(object);
    guesses.push_back({alone, objectsPicked(map, {alone}).size()});
    return guesses;
}

} // namespace alcove::editor::engine
