// Myers's method: `reach[d][k]` is how far into the old lines a path with d edits gets, having made k more deletions
// than insertions. Its cost grows with the square of the edits, which are few.

#include "base/diff.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <sstream>
#include <vector>

namespace alcove::editor {
namespace {

using Lines = std::vector<std::string>;

Lines linesOfText(const std::string& text) {
    Lines lines;
    std::istringstream stream(text);
    for (std::string line; std::getline(stream, line);) {
        lines.push_back(line.substr(0, line.find('\r')));
    }
    return lines;
}

using Reach = std::map<int, int>;

/// Whether the best path to diagonal `k` gets there by an insertion, given how far one edit fewer reaches.
bool inserts(const Reach& last, int k) {
    return !last.contains(k - 1) || (last.contains(k + 1) && last.at(k - 1) < last.at(k + 1));
}

std::vector<Reach> reachByEdits(const Lines& before, const Lines& after) {
    const auto oldCount = static_cast<int>(before.size());
    const auto newCount = static_cast<int>(after.size());
    std::vector<Reach> reach{{{1, 0}}};
    do {
        const Reach& last = reach.back();
        const int edits = static_cast<int>(reach.size()) - 1;
        Reach next;
        for (int k = -edits; k <= edits; k += 2) {
            int old = inserts(last, k) ? last.at(k + 1) : last.at(k - 1) + 1;
            while (old < oldCount && old - k < newCount && before[old] == after[old - k]) {
                ++old;
            }
            next[k] = old;
        }
        reach.push_back(std::move(next));
    } while (!reach.back().contains(oldCount - newCount) || reach.back().at(oldCount - newCount) < oldCount);
    return reach;
}

/// Every line of both, each after a " ", "-" or "+".
Lines markedLines(const Lines& before, const Lines& after) {
    const std::vector<Reach> reach = reachByEdits(before, after);
    Lines marked;
    auto old = static_cast<int>(before.size());
    int k = old - static_cast<int>(after.size());
    for (std::size_t edits = reach.size() - 1; edits-- > 0;) {
        const bool isInsertion = inserts(reach[edits], k);
        k += isInsertion ? 1 : -1;
        const int from = reach[edits].at(k);
        for (; old > from + (isInsertion ? 0 : 1); --old) {
            marked.push_back(" " + before[old - 1]);
        }
        old = from;
        if (edits > 0) {
            marked.push_back(isInsertion ? "+" + after[old - k] : "-" + before[old]);
        }
    }
    std::ranges::reverse(marked);
    return marked;
}

} // namespace

std::string diffOf(const std::string& name, const std::string& before, const std::string& after) {
    if (before == after) {
        return "";
    }
    constexpr std::size_t context = 3;
    const Lines marked = markedLines(linesOfText(before), linesOfText(after));
    std::vector<bool> shown(marked.size() + context + 1);
    for (std::size_t line = 0; line < marked.size(); ++line) {
        for (std::size_t near = line - std::min(line, context); marked[line][0] != ' ' && near <= line + context;
             ++near) {
            shown[near] = near < marked.size();
        }
    }
    std::string text = fmt::format("--- a/{0}\n+++ b/{0}\n", name);
    std::size_t oldLine = 1;
    std::size_t newLine = 1;
    for (std::size_t line = 0; line < marked.size();) {
        const bool isHunk = shown[line];
        const std::size_t oldStart = oldLine;
        const std::size_t newStart = newLine;
        std::string hunk;
        for (; line < marked.size() && shown[line] == isHunk; ++line) {
            oldLine += marked[line][0] != '+' ? 1 : 0;
            newLine += marked[line][0] != '-' ? 1 : 0;
            hunk += isHunk ? marked[line] + "\n" : "";
        }
        text += isHunk ? fmt::format("@@ -{},{} +{},{} @@\n{}", oldStart, oldLine - oldStart, newStart,
                                     newLine - newStart, hunk)
                       : "";
    }
    return text;
}

} // namespace alcove::editor
