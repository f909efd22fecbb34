#pragma once

#include <alcove/input_error.hpp>

namespace alcove::test {

/// The message of the InputError that `action` throws, or "accepted".
template <class Action>
std::string refusalOf(Action action) {
    try {
        action();
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace alcove::test
