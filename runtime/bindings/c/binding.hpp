#pragma once

#include <alcove/alcove.h>
#include <alcove/streaming.hpp>
#include <alcove/view_sight.hpp>
#include <alcove/world.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

// What every function of the C API is made of: the guard that lets no exception out, and the conversions.

namespace alcove::binding {

/// Lends the World the game's AlcoveSnap.
struct SnappingHost final : WorldHost {
    AlcoveSnap snap = nullptr;
    void* user = nullptr;

    Vec3 snapBody(const Body& body) override;
};

} // namespace alcove::binding

struct AlcoveWorld {
    AlcoveWorld(const alcove::Level& level, std::uint64_t seed) : world(level, seed, &host) {}

    alcove::binding::SnappingHost host;
    alcove::World world;
    std::span<const alcove::Event> events;
    alcove::ViewSight sight;
    std::optional<alcove::Streamer> streamer;
    std::string description;
    std::array<char, 1024> error{}; ///< Not a string, so that reporting a lack of memory needs none.
};

namespace alcove::binding {

/// Cuts a message that is too long between two characters, not inside one.
inline void copyMessage(std::string_view message, char* buffer, std::size_t size) {
    if (buffer == nullptr || size == 0) {
        return;
    }
    std::size_t length = std::min(message.size(), size - 1);
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0) == 0x80) {
        --length;
    }
    buffer[message.copy(buffer, length)] = '\0';
}

template <class Result, class Call>
Result caught(Result failure, char* error, std::size_t errorSize, Call call) noexcept {
    try {
        return call();
    } catch (const std::exception& exception) {
        copyMessage(exception.what(), error, errorSize);
    } catch (...) {
        copyMessage("unknown error", error, errorSize);
    }
    return failure;
}

/// Runs `call(World&)`, and returns its count or flag, or 0 if it returns nothing.
template <class Call>
std::int32_t guarded(AlcoveWorld* self, Call call) noexcept {
    if (self == nullptr) {
        return ALCOVE_ERROR;
    }
    return caught<std::int32_t>(ALCOVE_ERROR, self->error.data(), self->error.size(), [&] {
        if constexpr (std::is_void_v<decltype(call(self->world))>) {
            call(self->world);
            return std::int32_t{0};
        } else {
            return static_cast<std::int32_t>(call(self->world));
        }
    });
}

template <class Call>
const char* guardedText(AlcoveWorld* self, Call call) noexcept {
    const char* text = nullptr;
    guarded(self, [&](World& world) { text = call(world); });
    return text;
}

template <class T>
T* given(T* pointer, const char* name) {
    if (pointer == nullptr) {
        throw std::invalid_argument(std::string(name) + " is NULL");
    }
    return pointer;
}

template <class T>
std::span<const T> givenList(const T* items, std::int32_t count, const char* name) {
    if (count < 0) {
        throw std::invalid_argument(std::string(name) + " has a negative count");
    }
    return {count == 0 ? items : given(items, name), static_cast<std::size_t>(count)};
}

inline std::uint32_t checked(std::int64_t index, std::size_t count, const char* what) {
    if (index < 0 || index >= static_cast<std::int64_t>(count)) {
        throw std::out_of_range("there is no " + std::string(what) + " number " + std::to_string(index));
    }
    return static_cast<std::uint32_t>(index);
}

inline Vec2 fromC(AlcovePoint point) {
    return {point.x, point.y};
}
inline AlcovePoint toC(Vec2 point) {
    return {point.x, point.y};
}
inline Handle fromC(AlcoveHandle handle) {
    return {static_cast<std::uint32_t>(handle), static_cast<std::uint32_t>(handle >> 32)};
}
inline AlcoveHandle toC(Handle handle) {
    return AlcoveHandle{handle.generation} << 32 | handle.index;
}

inline AlcovePoint3 toC3(Vec3 point) {
    return {point.x, point.y, point.z};
}

inline Vec3 finite(const AlcovePoint3* point, const char* name) {
    if (!std::isfinite(given(point, name)->x + point->y + point->z)) {
        throw std::invalid_argument(std::string(name) + " is not a finite place");
    }
    return {point->x, point->y, point->z};
}

} // namespace alcove::binding
