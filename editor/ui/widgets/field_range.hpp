#pragma once

#include "ui/widgets/form.hpp"

#include <alcove/json/fields.hpp>

// A row that edits a field of the level takes its range from the level file's table, so the two cannot disagree.

namespace alcove::editor::ui {

namespace units {
inline constexpr NumberOptions metres{.step = 0.02, .unit = "m"};
inline constexpr NumberOptions farMetres{.step = 0.1, .decimals = 1, .unit = "m"};
inline constexpr NumberOptions degrees{.step = 0.5, .decimals = 0, .unit = "°"};
inline constexpr NumberOptions seconds{.step = 0.02, .unit = "s"};
inline constexpr NumberOptions speed{.decimals = 1, .unit = "m/s"};
inline constexpr NumberOptions points{.step = 0.5, .decimals = 0};
inline constexpr NumberOptions fine{.step = 0.005};
} // namespace units

template <class Member>
struct RangeFinder {
    Member wanted;
    NumberOptions& options;
    std::string_view rowKey;

    template <class Other>
    void operator()(std::string_view /*key*/, Other member, const json::Rule& rule) const {
        if constexpr (std::is_same_v<Other, Member>) {
            if (member == wanted) {
                options.min = rule.min;
                options.max = rule.max;
            }
        }
    }
};

/// `options`, with the range of that field.
template <class Record, class Value>
NumberOptions rangeOf(Value Record::* member, NumberOptions options = {}) {
    RangeFinder<Value Record::*> finder{member, options};
    json::describe(json::Of<Record>{}, finder);
    return options;
}

template <class Record>
bool numberRow(Form& form, std::string_view label, Record& record, double Record::* member,
               const NumberOptions& options = {}) {
    return form.number(label, record.*member, rangeOf(member, options));
}

} // namespace alcove::editor::ui
