#pragma once

#include <atomic>
#include <exception>

namespace alcove::editor {

/// Thrown out of long work that the user gave up on.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

/// The line between long work and whoever waits for it. Safe to use from any thread.
class Progress {
public:
    /// Called by the work, with a fraction from 0 to 1. Throws Cancelled once `cancel` has been called.
    void report(double fraction) {
        fraction_ = fraction;
        if (cancelled_) {
            throw Cancelled();
        }
    }

    double fraction() const { return fraction_; }
    void cancel() { cancelled_ = true; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

/// Work takes its Progress by pointer, and null when nobody is watching.
inline void report(Progress* progress, double fraction) {
    if (progress != nullptr) {
        progress->report(fraction);
    }
}

} // namespace alcove::editor
