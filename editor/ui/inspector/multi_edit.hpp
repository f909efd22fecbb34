#pragma once

#include "ui/widgets/field_range.hpp"

#include <algorithm>
#include <functional>
#include <vector>

namespace alcove::editor::ui {

/// Rows that edit one field of several things at once. A row shows a dash while they differ, and changing it leaves
/// their other fields alone.
template <class T>
class MultiEdit {
public:
    MultiEdit(Form& form, std::vector<const T*> things) : form_(form), things_(std::move(things)) {}

    const std::vector<const T*>& things() const { return things_; }
    Form& form() { return form_; }

    /// `row(value)` draws the row and returns whether it changed the value.
    template <class Value, class Row>
    void field(Value T::* member, Row row) {
        Value value = things_.front()->*member;
        form_.mixed(std::ranges::any_of(things_, [&](const T* thing) { return thing->*member != value; }));
        if (row(value)) {
            change = [member, value](T& thing) { thing.*member = value; };
        }
    }

    void number(std::string_view label, double T::* member, const NumberOptions& options) {
        field(member, [&](double& value) { return form_.number(label, value, rangeOf(member, options)); });
    }

    void optionalNumber(std::string_view label, std::optional<double> T::* member, double whenTicked) {
        field(member, [&](std::optional<double>& value) {
            return form_.optionalNumber(label, value, whenTicked, rangeOf(member, units::metres));
        });
    }

    void toggle(std::string_view label, bool T::* member) {
        field(member, [&](bool& value) { return form_.toggle(label, value); });
    }

    void choice(std::string_view label, std::string T::* member, const std::vector<Choice>& choices) {
        field(member, [&](std::string& value) { return form_.choice(label, value, choices); });
    }

    /// What is to be done to each thing; empty if no row changed.
    std::function<void(T&)> change;

private:
    Form& form_;
    std::vector<const T*> things_;
};

} // namespace alcove::editor::ui
