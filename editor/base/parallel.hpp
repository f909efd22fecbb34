#pragma once

#include "base/progress.hpp"

#include <cstddef>
#include <functional>

namespace alcove::editor {

/// Calls `work(index)` once for each index in [0, count), on `threads` threads, or on every core if that is 0.
/// The first exception stops the rest and is thrown again here.
void parallelFor(std::size_t count, unsigned threads, Progress* progress, const std::function<void(std::size_t)>& work);

} // namespace alcove::editor
