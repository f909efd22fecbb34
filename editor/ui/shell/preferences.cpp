#include "ui/shell/preferences.hpp"

#include "base/numbers.hpp"
#include "document/storage/storage.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

constexpr std::size_t recentProjectCount = 8;

std::string recentKey(std::size_t index) {
    return fmt::format("recent.{}", index);
}

} // namespace

Preferences::Preferences(std::filesystem::path file) : file_(std::move(file)) {
    try {
        const json::Tree tree = json::Tree::load(file_);
        for (const json::Node entry : tree.root().object()) {
            values_[std::string(entry.key())] = entry.text();
        }
    } catch (const InputError&) {
        values_.clear();
    }
}

void Preferences::save() {
    if (!changed_) {
        return;
    }
    json::Writer writer;
    writer.beginObject();
    for (const auto& [key, value] : values_) {
        writer.key(key).text(value);
    }
    try {
        writeFileSafely(file_, writer.end().finish());
        changed_ = false;
    } catch (const InputError&) {
        changed_ = false; // Tried again after the next change.
    }
}

std::string Preferences::text(const std::string& key) const {
    const auto found = values_.find(key);
    return found == values_.end() ? std::string() : found->second;
}

void Preferences::setText(const std::string& key, std::string value) {
    if (text(key) != value) {
        values_[key] = std::move(value);
        changed_ = true;
    }
}

float Preferences::number(const std::string& key, float fallback, float min, float max) const {
    const auto value = static_cast<float>(numberIn(text(key)).value_or(fallback));
    return value >= min && value <= max ? value : fallback;
}

void Preferences::setNumber(const std::string& key, float value) {
    setText(key, fmt::format("{}", value));
}

std::vector<std::filesystem::path> Preferences::recentProjects() const {
    std::vector<std::filesystem::path> paths;
    for (std::size_t index = 0; index < recentProjectCount; ++index) {
        if (const std::string path = text(recentKey(index)); !path.empty()) {
            paths.push_back(pathFromUtf8(path));
        }
    }
    return paths;
}

void Preferences::addRecentProject(const std::filesystem::path& path) {
    std::vector<std::filesystem::path> paths = recentProjects();
    std::erase(paths, path);
    paths.insert(paths.begin(), path);
    for (std::size_t index = 0; index < std::min(paths.size(), recentProjectCount); ++index) {
        setText(recentKey(index), toUtf8(paths[index]));
    }
}

} // namespace alcove::editor::ui
