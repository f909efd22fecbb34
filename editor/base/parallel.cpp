#include "base/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <future>
#include <thread>
#include <vector>

namespace alcove::editor {

void parallelFor(std::size_t count, unsigned threads, Progress* progress,
                 const std::function<void(std::size_t)>& work) {
    const std::size_t workers =
        std::min<std::size_t>(count, threads > 0 ? threads : std::thread::hardware_concurrency());
    // Batches keep the threads off each other's cache lines, and are small enough to end together.
    const std::size_t batch = std::clamp<std::size_t>(count / 256, 1, 32);
    std::atomic<std::size_t> next = 0;

    const auto drain = [&] {
        try {
            for (std::size_t first = next.fetch_add(batch); first < count; first = next.fetch_add(batch)) {
                report(progress, static_cast<double>(first) / static_cast<double>(count));
                for (std::size_t index = first; index < std::min(count, first + batch); ++index) {
                    work(index);
                }
            }
        } catch (...) {
            next = count;
            throw;
        }
    };

    std::vector<std::future<void>> others;
    for (std::size_t worker = 1; worker < workers; ++worker) {
        others.push_back(std::async(std::launch::async, drain));
    }
    drain();
    for (std::future<void>& other : others) {
        other.get();
    }
}

} // namespace alcove::editor
