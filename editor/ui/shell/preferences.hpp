#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

namespace alcove::editor::ui {

/// What is remembered between runs: layout, scale and recent projects. Losing it loses no work, so a file that cannot
/// be read or written is passed over.
class Preferences {
public:
    explicit Preferences(std::filesystem::path file);

    /// Writes the file, if anything has changed.
    void save();

    std::string text(const std::string& key) const;
    void setText(const std::string& key, std::string value);

    /// `fallback` if it is unset, no number, or outside the range.
    float number(const std::string& key, float fallback, float min, float max) const;
    void setNumber(const std::string& key, float value);

    /// Newest first.
    std::vector<std::filesystem::path> recentProjects() const;
    void addRecentProject(const std::filesystem::path& path);

private:
    std::filesystem::path file_;
    std::map<std::string, std::string> values_;
    bool changed_ = false;
};

} // namespace alcove::editor::ui
