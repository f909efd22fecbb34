#pragma once

#include "base/progress.hpp"

#include <future>
#include <iosfwd>
#include <string>

namespace alcove::editor::cli {

/// Shows a percentage on a terminal while work is part done, and wipes it afterwards.
class ProgressLine {
public:
    ProgressLine(std::ostream& terminal, const std::string& label);
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { stop_.set_value(); }

    Progress& progress() { return progress_; }

private:
    Progress progress_;
    std::promise<void> stop_;
    std::future<void> painter_;
};

} // namespace alcove::editor::cli
