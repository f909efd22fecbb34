// A step has four parts.
//  1. If the player has left the window's middle tile by more than the margin, the window moves: its pieces are listed
//     afresh as candidates, and the objects of pieces outside it are released.
//  2. Each candidate gets a need. It wants an object if it is in view or beside the player. One that has an object and
//     is within the margin of that may linger, so that a shaking camera reassigns nothing.
//  3. If that is more than the pool holds, lingerers lose first, and then the furthest.
//  4. Losers release, then winners are assigned, both in the candidates' order, which is the same on every platform.

#include <alcove/pool.hpp>
#include <alcove/streaming.hpp>
#include <alcove/view_volume.hpp>

#include <tuple>

namespace alcove {
namespace {

constexpr double highestStep = 0.3; // A collider that ends below this is walked over...
constexpr double headroom = 1.8;    // ...and one that starts above this, under.
constexpr std::size_t actionsBetweenSteps = 256;

} // namespace

TileRange windowAround(const StreamingSettings& settings, Vec2 player) {
    constexpr double furthestTile = 1e8;
    const auto firstTile = [&](double coordinate) {
        const double tile = std::floor(coordinate / settings.tileSize - (settings.window - 1) / 2.0);
        return static_cast<int>(std::min(furthestTile, std::max(-furthestTile, tile)));
    };
    const int west = firstTile(player.x);
    const int south = firstTile(player.y);
    return {west, south, west + settings.window - 1, south + settings.window - 1};
}

class Streamer::State {
public:
    explicit State(std::shared_ptr<const PieceMap> pieceMap)
        : map(std::move(pieceMap)), camera(map->level().camera), fog(map->level().fog), states(map->pieces().size()),
          pieces_(map->pieces()), places_(pieces_.size(), noIndex),
          capacity_(std::min(pieces_.size(), static_cast<std::size_t>(map->settings().poolSize))),
          shelf_(pool_.warm("piece", static_cast<int>(capacity_), Overflow::Refuse)) {
        counters.pieces = pieces_.size();
        objects.reserve(capacity_);
        events.reserve(3 * capacity_ + actionsBetweenSteps);
        pending_.reserve(events.capacity());
        candidates_.reserve(pieces_.size());
        ranks_.reserve(pieces_.size());
    }

    void step(Vec2 player, const View& view) {
        const ViewVolume volume(camera, fog, view, map->lowest(), map->highest());
        follow(player);
        counters.shortfall = 0;
        if (weigh(player, volume) > capacity_) {
            ration(player);
        }
        deal();
        counters.missingNow = countMissing(volume);
        counters.missingFrames += counters.missingNow > 0 ? 1 : 0;
        counters.peakActive = std::max(counters.peakActive, counters.active);
        counters.peakShortfall = std::max(counters.peakShortfall, counters.shortfall);
        ++counters.steps;
        events.swap(pending_);
        pending_.clear();
    }

    void reset() {
        while (!objects.empty()) {
            release(objects.back().piece);
        }
        std::fill(states.begin(), states.end(), PieceState{});
        window = {};
        counters = {.pieces = pieces_.size()};
    }

    void setOpen(PieceIndex piece, bool open) {
        states[piece].open = open;
        if (hasObject(piece)) {
            PieceObject& object = objects[places_[piece]];
            counters.colliders -= object.collides() ? 1 : 0;
            object.open = open;
            counters.colliders += object.collides() ? 1 : 0;
        }
        announce(open ? StreamEventKind::Opened : StreamEventKind::Closed, piece);
    }

    void shatter(PieceIndex piece) {
        states[piece].broken = true;
        announce(StreamEventKind::Broken, piece);
        if (hasObject(piece)) {
            release(piece);
        }
    }

    std::shared_ptr<const PieceMap> map;
    CameraSettings camera;
    Fog fog;
    std::vector<PieceState> states;
    std::vector<PieceObject> objects;
    std::vector<StreamEvent> events;
    TileRange window;
    StreamCounters counters;

private:
    enum class Need { Wanted, Lingering, None };

    struct Candidate {
        Box bounds;
        PieceIndex piece = 0;
        Need need = Need::None;
        bool inView = false;
    };

    struct Rank {
        Need need = Need::None;
        double distance = 0;
        std::size_t candidate = 0;

        bool operator<(const Rank& other) const {
            return std::tie(need, distance, candidate) < std::tie(other.need, other.distance, other.candidate);
        }
    };

    bool hasObject(PieceIndex piece) const { return places_[piece] != noIndex; }

    void follow(Vec2 player) {
        const StreamingSettings& settings = map->settings();
        const Box home = Box::around(map->boundsOf(window).centre(), settings.tileSize / 2 + settings.margin);
        if (!window.empty() && home.contains(player)) {
            return;
        }
        window = windowAround(settings, player);
        for (std::size_t place = objects.size(); place-- > 0;) {
            if (!objects[place].record->tiles.overlaps(window)) {
                release(objects[place].piece);
            }
        }
        candidates_.clear();
        map->forEachIn(window,
                       [&](PieceIndex piece) { candidates_.push_back({pieces_[piece].shape.bounds(), piece}); });
    }

    /// Returns how many candidates need an object.
    std::size_t weigh(Vec2 player, const ViewVolume& volume) {
        const StreamingSettings& settings = map->settings();
        Box relevant = Box::around(player, nearPlayer);
        relevant.add(volume.footprint());
        relevant = relevant.grown(settings.margin);

        std::size_t needy = 0;
        for (Candidate& candidate : candidates_) {
            candidate.need = Need::None;
            candidate.inView = false;
            if ((settings.releaseUnseen && !candidate.bounds.overlaps(relevant)) || states[candidate.piece].broken) {
                continue;
            }
            const Block& shape = pieces_[candidate.piece].shape;
            candidate.inView = volume.touches(shape);
            if (candidate.inView || !settings.releaseUnseen || shape.distanceTo(player) <= nearPlayer) {
                candidate.need = Need::Wanted;
            } else if (hasObject(candidate.piece) && (volume.touches(shape, settings.margin) ||
                                                      shape.distanceTo(player) <= nearPlayer + settings.margin)) {
                candidate.need = Need::Lingering;
            }
            needy += candidate.need == Need::None ? 0 : 1;
        }
        return needy;
    }

    void ration(Vec2 player) {
        ranks_.clear();
        for (std::size_t index = 0; index < candidates_.size(); ++index) {
            if (const Candidate& candidate = candidates_[index]; candidate.need != Need::None) {
                ranks_.push_back({candidate.need, pieces_[candidate.piece].shape.distanceTo(player), index});
            }
        }
        const auto firstLoser = ranks_.begin() + static_cast<std::ptrdiff_t>(capacity_);
        std::nth_element(ranks_.begin(), firstLoser, ranks_.end());
        for (auto loser = firstLoser; loser != ranks_.end(); ++loser) {
            counters.shortfall += loser->need == Need::Wanted ? 1 : 0;
            candidates_[loser->candidate].need = Need::None;
        }
    }

    void deal() {
        for (const Candidate& candidate : candidates_) {
            if (candidate.need == Need::None && hasObject(candidate.piece)) {
                release(candidate.piece);
            }
        }
        for (const Candidate& candidate : candidates_) {
            if (candidate.need == Need::Wanted && !hasObject(candidate.piece)) {
                assign(candidate.piece);
            }
        }
    }

    std::size_t countMissing(const ViewVolume& volume) const {
        std::size_t missing = 0;
        if (counters.shortfall > 0) {
            for (const Candidate& candidate : candidates_) {
                missing += candidate.inView && candidate.need == Need::None ? 1 : 0;
            }
        }
        if (const TileRange shown = map->tilesUnder(volume.footprint()); !shown.empty() && !window.contains(shown)) {
            map->forEachIn(shown, [&](PieceIndex piece) {
                const PieceRecord& record = pieces_[piece];
                const bool outside = !record.tiles.overlaps(window);
                missing += outside && !states[piece].broken && volume.touches(record.shape) ? 1 : 0;
            });
        }
        return missing;
    }

    void assign(PieceIndex piece) {
        const std::uint32_t slot = pool_.spawn(shelf_).index;
        places_[piece] = static_cast<std::uint32_t>(objects.size());
        objects.push_back({slot, piece, &pieces_[piece], states[piece].open, pool_.usesAt(slot) - 1});
        counters.colliders += objects.back().collides() ? 1 : 0;
        ++counters.active;
        ++counters.assignments;
        announce(StreamEventKind::Assigned, piece);
    }

    void release(PieceIndex piece) {
        announce(StreamEventKind::Released, piece);
        PieceObject& object = objects[places_[piece]];
        counters.colliders -= object.collides() ? 1 : 0;
        --counters.active;
        pool_.despawn(pool_.handleAt(object.slot));
        object = objects.back();
        places_[object.piece] = places_[piece];
        places_[piece] = noIndex;
        objects.pop_back();
    }

    void announce(StreamEventKind kind, PieceIndex piece) {
        pending_.push_back(
            {kind, piece, hasObject(piece) ? std::optional(objects[places_[piece]].slot) : std::nullopt});
    }

    std::span<const PieceRecord> pieces_;
    std::vector<std::uint32_t> places_; ///< For each piece, where its object is in `objects`.
    std::size_t capacity_;
    Pool pool_;
    PrefabId shelf_;
    std::vector<Candidate> candidates_;
    std::vector<Rank> ranks_;
    std::vector<StreamEvent> pending_;
};

Streamer::Streamer(const Level& level) : Streamer(std::make_shared<const PieceMap>(level)) {}
Streamer::Streamer(std::shared_ptr<const PieceMap> map) : state_(std::make_unique<State>(std::move(map))) {}
Streamer::Streamer(Streamer&&) noexcept = default;
Streamer& Streamer::operator=(Streamer&&) noexcept = default;
Streamer::~Streamer() = default;

void Streamer::step(Vec2 player, const View& view) {
    state_->step(player, view);
}

void Streamer::setCamera(const CameraSettings& camera, const Fog& fog) {
    state_->camera = camera;
    state_->fog = fog;
}

void Streamer::reset() {
    state_->reset();
}

const PieceMap& Streamer::map() const {
    return *state_->map;
}

TileRange Streamer::window() const {
    return state_->window;
}

const StreamCounters& Streamer::counters() const {
    return state_->counters;
}

std::span<const PieceObject> Streamer::objects() const {
    return state_->objects;
}

std::span<const StreamEvent> Streamer::events() const {
    return state_->events;
}

PieceState Streamer::stateOf(PieceIndex piece) const {
    return piece < state_->states.size() ? state_->states[piece] : PieceState{};
}

bool Streamer::setOpen(PieceIndex piece, bool open) {
    if (piece >= map().pieces().size() || map().pieces()[piece].kind->action != PieceAction::Open ||
        stateOf(piece).broken) {
        return false;
    }
    if (stateOf(piece).open != open) {
        state_->setOpen(piece, open);
    }
    return true;
}

bool Streamer::damage(PieceIndex piece, double amount) {
    if (piece >= map().pieces().size() || !map().pieces()[piece].breakable() || stateOf(piece).broken) {
        return false;
    }
    const PieceRecord& record = map().pieces()[piece];
    state_->states[piece].damage += std::max(0.0, amount);
    if (stateOf(piece).damage < record.kind->health) {
        return false;
    }
    // A wall stands or falls whole, so that what is shown and what blocks always agree.
    for (const PieceIndex part :
         record.wall != nullptr ? map().piecesOf(*record.wall) : std::span<const PieceIndex>(&piece, 1)) {
        state_->shatter(part);
    }
    return true;
}

bool Streamer::isBroken(const Wall& wall) const {
    if (!wall.breakable) {
        return false;
    }
    const std::span<const PieceIndex> parts = map().piecesOf(wall);
    return !parts.empty() && stateOf(parts.front()).broken;
}

std::optional<double> Streamer::sweep(const Segment& path, double radius, double elevation) const {
    std::optional<double> first;
    map().forEachIn(map().tilesUnder(boundsOf(path).grown(radius)), [&](PieceIndex piece) {
        const PieceRecord& record = map().pieces()[piece];
        if (!record.hasCollider() || stateOf(piece).open || stateOf(piece).broken) {
            return;
        }
        const Block collider = record.collider();
        const double above = collider.centre.z - elevation;
        if (above + collider.half.z < highestStep || above - collider.half.z > headroom) {
            return;
        }
        const std::array<Vec2, 4> corners = collider.corners();
        for (std::size_t side = 0; side < corners.size(); ++side) {
            const std::optional<double> touch = sweepDisc(path, radius, edgeOf(corners, side));
            if (touch && (!first || *touch < *first)) {
                first = touch;
            }
        }
    });
    return first;
}

} // namespace alcove
