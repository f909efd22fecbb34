#include "tools/put_away.hpp"

#include "document/edits/objects.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>

namespace alcove::editor {
namespace {

constexpr std::array putAwaySets{std::pair("hidden", &Workspace::hidden), std::pair("locked", &Workspace::locked)};

} // namespace

std::string putAwayText(const Workspace& workspace) {
    if (workspace.hidden.empty() && workspace.locked.empty()) {
        return "";
    }
    json::Writer writer;
    writer.beginObject(json::Layout::Inline);
    for (const auto& [name, set] : putAwaySets) {
        writer.key(name).beginArray();
        for (const ObjectRef& object : workspace.*set) {
            writer.beginArray().number(static_cast<int>(object.kind)).text(object.id).text(object.room).end();
        }
        writer.end();
    }
    return writer.end().finish();
}

void restorePutAway(Workspace& workspace, const Level& level, const std::string& text) {
    if (text.empty()) {
        return;
    }
    const json::Tree tree = json::Tree::parse(text, "preferences.json");
    for (const auto& [name, set] : putAwaySets) {
        for (const json::Node entry : tree.root().arrayOrEmpty(name)) {
            const ObjectRef object{static_cast<ObjectKind>(entry.at(0).integer()), entry.at(1).text(),
                                   entry.at(2).text()};
            if (extrasOf(level, workspace.locator, object) != nullptr) {
                (workspace.*set).insert(object);
            }
        }
    }
}

} // namespace alcove::editor
