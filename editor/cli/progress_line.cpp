#include "cli/progress_line.hpp"

#include <fmt/core.h>

#include <ostream>

namespace alcove::editor::cli {

ProgressLine::ProgressLine(std::ostream& terminal, const std::string& label) {
    painter_ = std::async(std::launch::async, [this, &terminal, label, stopped = stop_.get_future()] {
        constexpr std::chrono::milliseconds interval(200);
        std::string line;
        while (stopped.wait_for(interval) == std::future_status::timeout) {
            line = fmt::format("{} {:3.0f}%", label, progress_.fraction() * 100);
            terminal << line << '\r' << std::flush;
        }
        if (!line.empty()) {
            terminal << std::string(line.size(), ' ') << '\r' << std::flush;
        }
    });
}

} // namespace alcove::editor::cli
