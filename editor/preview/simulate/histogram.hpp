#pragma once

#include <cmath>
#include <cstdint>
#include <map>

namespace alcove::editor::preview {

/// How often each whole number came up. Every statistic of an empty one is 0.
class Histogram {
public:
    void add(int value, std::int64_t times = 1) {
        if (times > 0) {
            counts_[value] += times;
            total_ += times;
            sum_ += value * times;
        }
    }

    const std::map<int, std::int64_t>& counts() const { return counts_; }
    std::int64_t total() const { return total_; }
    int min() const { return counts_.empty() ? 0 : counts_.begin()->first; }
    int max() const { return counts_.empty() ? 0 : counts_.rbegin()->first; }
    double mean() const { return total_ == 0 ? 0 : static_cast<double>(sum_) / static_cast<double>(total_); }
    int median() const { return percentile(50); }

    /// The smallest value that at least `percent` of the samples do not exceed.
    int percentile(int percent) const {
        std::int64_t seen = 0;
        for (const auto& [value, count] : counts_) {
            seen += count;
            if (seen * 100 >= total_ * percent) {
                return value;
            }
        }
        return 0;
    }

    bool operator==(const Histogram&) const = default;

private:
    std::map<int, std::int64_t> counts_;
    std::int64_t total_ = 0;
    std::int64_t sum_ = 0;
};

} // namespace alcove::editor::preview
