#pragma once

#include "base/numbers.hpp"

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alcove::editor::engine {

/// A value in an engine's text file, which knows where its bytes are. Copies share their members.
struct Value {
    enum class Kind { Absent, Text, List, Map };

    struct Member {
        std::string key; ///< Empty in a list.
        std::shared_ptr<const Value> value;
        std::size_t keyAt = 0;

        const Value& operator*() const { return *value; }
        const Value* operator->() const { return value.get(); }
    };

    Kind kind = Kind::Absent;
    std::string text; ///< A scalar stays text until its meaning is known. For a list, Godot's name for its type.
    std::vector<Member> members;
    std::vector<double> numbers; ///< In place of `members`, for a list of Godot's that holds nothing else.
    std::size_t begin = 0;
    std::size_t end = 0; ///< Of a scalar, and in Godot of any value.

    static Value ofText(std::string words) { return {Kind::Text, std::move(words)}; }

    bool exists() const { return kind != Kind::Absent; }
    const Member* find(std::string_view key) const;

    /// What is not there is Absent, and so are all its members.
    const Value& operator[](std::string_view key) const;
    const Value& at(std::size_t index) const;

    /// Nothing unless it is a finite number.
    std::optional<double> number() const;
    double numberOr(double fallback) const { return number().value_or(fallback); }

    /// 1 and true, or 0 and false.
    bool flagOr(bool fallback) const { return exists() ? text != "0" && text != "false" : fallback; }

    /// Replaces the member, or adds it.
    void set(std::string_view key, Value value);
};

using editor::numberIn;

/// As an engine's file would have it: short, and no finer than a float can hold near the origin.
std::string engineNumber(double number);

} // namespace alcove::editor::engine
