#pragma once

#include "ui/context.hpp"

#include <imgui.h>

#include <optional>
#include <vector>

namespace alcove::editor::ui {

/// Short messages that go away by themselves. They take no clicks.
class Toasts {
public:
    void add(std::string message, Tone tone, double now);

    /// Stacks them upwards from a point, centred on it.
    void draw(ImVec2 foot, double now);

    /// When the next one runs out.
    std::optional<double> nextChange() const;

private:
    struct Toast {
        std::string message;
        Tone tone = Tone::Plain;
        double until = 0;
    };

    std::vector<Toast> toasts_;
};

} // namespace alcove::editor::ui
