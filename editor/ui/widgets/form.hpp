#pragma once

#include <alcove/extras.hpp>
#include <alcove/vector.hpp>

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace alcove {
struct Level;
}

namespace alcove::editor::ui {

class Context;

struct NumberOptions {
    double min = -1e6;
    double max = 1e6;
    double step = 0.05; ///< Per pixel dragged.
    int decimals = 2;
    std::string_view unit;
};

// Bare fields, as wide as the next item's width, for tables and toolbars. `name` is the id and is not shown. Each
// returns whether the value changed. A number is dragged, or clicked and typed.
bool numberInput(std::string_view name, double& value, const NumberOptions& options = {});
bool integerInput(std::string_view name, int& value, int min, int max);
bool textInput(std::string_view name, std::string& value, std::string_view placeholder = {});
/// Changes the value only when the user has finished typing, with Enter or by leaving the field.
bool deferredTextInput(std::string_view name, std::string& value, std::string_view placeholder = {});
bool checkbox(std::string_view label, bool& value, bool showsLabel = true);

struct Choice {
    std::string value;
    std::string label;
};

/// A value that is not among the choices is shown as missing, and kept.
bool choiceInput(std::string_view name, std::string& value, const std::vector<Choice>& choices,
                 std::string_view placeholder = "None");

/// Draws a label in the left column, and makes the next item fill the right one.
void propertyRow(std::string_view label, std::string_view help = {});

/// Labelled rows that edit a copy of something, and then one named undo step per drag or spell of typing:
///
///     Enemy enemy = original;
///     Form form("enemy");
///     form.number("Radius", enemy.radius, {.min = 0.05, .unit = "m"});
///     form.commit(context, [&](Level& level) { *findById(level.catalog.enemies, enemy.id) = enemy; });
///
/// That step is "Change enemy radius". A dialog that edits no level leaves out `commit`. Each row returns whether it
/// changed its value.
class Form {
public:
    explicit Form(std::string subject = {}) : subject_(std::move(subject)) {}

    /// The next row's tooltip.
    Form& help(std::string_view words);
    /// The next row stands for several things that differ: it shows a dash until it is changed.
    Form& mixed(bool isMixed = true);

    bool number(std::string_view label, double& value, const NumberOptions& options = {});
    /// With a box to tick; `whenTicked` is the value that it starts from.
    bool optionalNumber(std::string_view label, std::optional<double>& value, double whenTicked,
                        const NumberOptions& options = {});
    bool optionalInteger(std::string_view label, std::optional<int>& value, int whenTicked, NumberOptions options = {});
    bool integer(std::string_view label, int& value, int min = 0, int max = 1'000'000);
    bool point(std::string_view label, Vec2& value);
    bool text(std::string_view label, std::string& value, std::string_view placeholder = {});
    /// For ids and the like: changes only when the user has finished typing.
    bool deferredText(std::string_view label, std::string& value);
    bool toggle(std::string_view label, bool& value);
    bool color(std::string_view label, Color& value);
    bool choice(std::string_view label, std::string& value, const std::vector<Choice>& choices);
    bool choiceIndex(std::string_view label, int& index, const std::vector<std::string>& labels);
    void readOnly(std::string_view label, std::string_view value);

    /// `labels` are in the order of the enum's values.
    template <class Enum>
    bool enumeration(std::string_view label, Enum& value, const std::vector<std::string>& labels) {
        int index = static_cast<int>(value);
        const bool picked = choiceIndex(label, index, labels);
        value = static_cast<Enum>(index);
        return picked;
    }

    /// The "Custom properties" section, with its heading.
    bool properties(Extras& extras);

    /// Counts a widget of the caller's own as a row called `label`. Returns `didChange`.
    bool track(std::string_view label, bool didChange);

    bool changed() const { return changedLabel_.has_value(); }

    /// If a row changed, applies `change` through `Context::editFromField`.
    void commit(Context& context, const std::function<void(Level&)>& change) const;

private:
    /// Starts a row, and returns whether it is mixed.
    bool beginRow(std::string_view label);

    std::string subject_;
    std::string help_;
    bool mixed_ = false;
    std::optional<std::string> changedLabel_;
};

} // namespace alcove::editor::ui
