#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <utility>

namespace alcove {

/// A running 64-bit digest that is the same on every platform. Not for security.
class Hasher {
public:
    Hasher& add(std::uint64_t word) {
        state_ = scramble(state_ + word + goldenRatio);
        return *this;
    }

    /// Adding zero makes -0 and +0 hash alike.
    Hasher& addNumber(double number) { return add(std::bit_cast<std::uint64_t>(number + 0.0)); }

    Hasher& addText(std::string_view text) {
        for (const char letter : text) {
            add(static_cast<unsigned char>(letter));
        }
        return add(text.size());
    }

    std::uint64_t value() const { return state_; }

private:
    // The constants are SplitMix64's.
    static constexpr std::uint64_t goldenRatio = 0x9e3779b97f4a7c15;

    static constexpr std::uint64_t scramble(std::uint64_t word) {
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

    std::uint64_t state_ = 0;
};

/// Seeded numbers that are the same with every standard library, which <random>'s distributions are not.
class Random {
public:
    explicit Random(std::uint64_t seed = 0) { origin_.add(seed); }

    /// A stream of its own for one named thing, so that its draws do not depend on what was drawn elsewhere.
    Random(std::uint64_t seed, std::string_view name) { origin_.add(seed).addText(name); }

    std::uint64_t next() { return Hasher(origin_).add(drawn_++).value(); }

    /// In [0, 1).
    double unit() { return static_cast<double>(next() >> 11) * 0x1p-53; }

    double uniform(double low, double high) { return low + (high - low) * unit(); }
    bool chance(double probability) { return unit() < probability; }

    /// In [0, count); `count` must be positive.
    std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }

    /// Both ends inclusive; `low` if the range is empty.
    int between(int low, int high) {
        return high <= low ? low : low + static_cast<int>(below(static_cast<std::size_t>(high - low) + 1));
    }

    /// An index in [0, count), in proportion to `weightOf(index)`; nothing if no weight is positive.
    template <class WeightOf>
    std::optional<std::size_t> weighted(std::size_t count, WeightOf weightOf) {
        double total = 0;
        for (std::size_t index = 0; index < count; ++index) {
            const double weight = weightOf(index);
            total += weight > 0 ? weight : 0;
        }
        double remaining = unit() * total;
        std::optional<std::size_t> chosen;
        for (std::size_t index = 0; index < count && remaining >= 0; ++index) {
            if (const double weight = weightOf(index); weight > 0) {
                chosen = index;
                remaining -= weight;
            }
        }
        return chosen;
    }

    template <class Items>
    void shuffle(Items& items) {
        for (std::size_t count = items.size(); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

private:
    Hasher origin_;
    std::uint64_t drawn_ = 0;
};

} // namespace alcove
