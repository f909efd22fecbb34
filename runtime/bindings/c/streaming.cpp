#include "binding.hpp"

using namespace alcove;
using namespace alcove::binding;

namespace {

static_assert(ALCOVE_STREAM_BROKEN == static_cast<int>(StreamEventKind::Broken));

Streamer& streamerOf(AlcoveWorld* world) {
    return world->streamer ? *world->streamer : world->streamer.emplace(world->world.level());
}

PieceIndex checkedPiece(AlcoveWorld* world, uint32_t piece) {
    return checked(piece, streamerOf(world).map().pieces().size(), "piece");
}

const PieceRecord& recordOf(AlcoveWorld* world, uint32_t piece) {
    return streamerOf(world).map().pieces()[checkedPiece(world, piece)];
}

} // namespace

int32_t alcove_stream_step(AlcoveWorld* world) {
    return guarded(world, [&](World& self) {
        streamerOf(world).step(self.player().at, self.view());
        return streamerOf(world).events().size();
    });
}

int32_t alcove_stream_event(AlcoveWorld* world, int32_t index, AlcoveStreamEvent* event) {
    return guarded(world, [&](World&) {
        const std::span events = streamerOf(world).events();
        const StreamEvent& source = events[checked(index, events.size(), "event")];
        *given(event, "event") = {static_cast<int32_t>(source.kind), source.piece, source.slot.value_or(noIndex)};
    });
}

int32_t alcove_stream_counters(AlcoveWorld* world, AlcoveStreamCounters* counters) {
    return guarded(world, [&](World&) {
        const StreamCounters& source = streamerOf(world).counters();
        const auto count = [](std::size_t number) { return static_cast<int32_t>(number); };
        *given(counters, "counters") = {count(source.pieces),    streamerOf(world).map().settings().poolSize,
                                        count(source.active),    count(source.peakActive),
                                        count(source.shortfall), count(source.missingNow)};
    });
}

int32_t alcove_piece(AlcoveWorld* world, uint32_t piece, AlcovePiece* result) {
    return guarded(world, [&](World&) {
        const PieceRecord& record = recordOf(world, piece);
        const PieceState state = streamerOf(world).stateOf(piece);
        *given(result, "result") = {
            toC3(record.at), record.facing, toC3(record.size), toC3(record.colliderSize), toC3(record.colliderCentre),
            state.open,      state.broken};
    });
}

int32_t alcove_piece_scale(AlcoveWorld* world, uint32_t piece, AlcovePoint3* scale) {
    return guarded(world, [&](World&) {
        const PieceRecord& record = recordOf(world, piece);
        const Vec3 usual = record.kind->size;
        const auto ratio = [](double size, double ofKind) { return ofKind > 0 ? size / ofKind : 1; };
        *given(scale, "scale") = {ratio(record.size.x, usual.x), ratio(record.size.y, usual.y),
                                  ratio(record.size.z, usual.z)};
    });
}

const char* alcove_piece_text(AlcoveWorld* world, uint32_t piece, int32_t which) {
    return guardedText(world, [&](World&) {
        const PieceRecord& record = recordOf(world, piece);
        const std::array<std::string_view, 4> texts{record.id, record.kind->id, record.kind->mesh,
                                                    record.kind->material};
        world->description = texts[checked(which, texts.size(), "text")];
        return world->description.c_str();
    });
}

int32_t alcove_open_piece(AlcoveWorld* world, uint32_t piece, int32_t open) {
    return guarded(world, [&](World&) { return streamerOf(world).setOpen(checkedPiece(world, piece), open != 0); });
}

int32_t alcove_damage_piece(AlcoveWorld* world, uint32_t piece, double amount) {
    return guarded(world, [&](World&) { return streamerOf(world).damage(checkedPiece(world, piece), amount); });
}
