#pragma once

#include <memory>
#include <string>
#include <vector>

namespace alcove::editor {

/// A regular expression in Perl's syntax, as Qt programs write them. Matching gives up rather than run without end.
class Pattern {
public:
    explicit Pattern(const std::string& expression);

    /// Why the expression cannot be used; empty if it can.
    const std::string& fault() const { return fault_; }

    /// For each match, what its groups captured.
    std::vector<std::vector<std::string>> capturesIn(const std::string& text) const;

private:
    std::shared_ptr<void> compiled_;
    std::string fault_;
};

} // namespace alcove::editor
