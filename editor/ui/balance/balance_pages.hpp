#pragma once

#include "ui/balance/balance_state.hpp"

#include <span>

namespace alcove::editor::ui {

/// One view of a simulation's report.
struct BalancePage {
    const char* title;
    void (*draw)(Context&, const BalanceResult&);
};

std::span<const BalancePage> balancePages();

} // namespace alcove::editor::ui
