#include "formats/unity/unity_text.hpp"

#include <alcove/json/writer.hpp>

#include <fmt/core.h>

namespace alcove::editor::engine::unity {
namespace {

std::size_t indentAt(const TextFile& file, std::size_t line) {
    return std::min(file.bytes->find_first_not_of(' ', line), file.bytes->size()) - line;
}

const Value::Member& listMember(const TextFile& file, const Value& owner, std::string_view key) {
    const Value::Member* list = owner.find(key);
    const bool isBlock = list != nullptr && (*list)->kind == Value::Kind::List &&
                         ((*list)->members.empty() || (*file.bytes)[(*list)->begin] == '-');
    if (!isBlock) {
        throw CannotWrite(fmt::format("{} is not a list as Unity writes one", key));
    }
    return *list;
}

/// Where the lines end that are indented further than the one at `at`.
std::size_t endOfBlock(const TextFile& file, std::size_t at) {
    const std::size_t indent = indentAt(file, file.lineStart(at));
    std::size_t line = file.nextLine(at);
    while (line < file.bytes->size() && (indentAt(file, line) > indent || file.lineEnd(line) == line)) {
        line = file.nextLine(line);
    }
    return line;
}

/// Replaces all that follows a key of a block.
void replaceAfterKey(Splices& splices, const TextFile& file, const Value::Member& member, const std::string& text) {
    const std::size_t end = endOfBlock(file, member.keyAt);
    splices.replace(file, member.keyAt + member.key.size() + 1, file.lineEnd(file.lineStart(end - 1)), " " + text);
}

} // namespace

std::string yamlText(const std::string& text) {
    const bool isPlain = !text.empty() && text.front() != ' ' && text.front() != '-' && text.back() != ' ' &&
                         text.find_first_of(":#'\"{}[],&*!|>%@`?\\\r\n\t") == std::string::npos;
    return isPlain ? text : json::quote(text);
}

std::string localReference(Id id) {
    return fmt::format("{{fileID: {}}}", id);
}

std::string sourceReference(const Route& route) {
    return fmt::format("{{fileID: {}, guid: {}, type: 3}}", route.inner->id,
                       Reference(route.document->body["m_SourcePrefab"]).guid);
}

void appendItem(Splices& splices, const TextFile& file, const Value& owner, std::string_view key,
                const std::string& item) {
    const Value::Member& list = listMember(file, owner, key);
    const std::size_t last = list->members.empty() ? list.keyAt : list->members.back().keyAt;
    const std::string indent(
        list->members.empty() ? list.keyAt - file.lineStart(list.keyAt) : indentAt(file, file.lineStart(last)), ' ');
    std::string lines = indent + "- ";
    for (const char letter : item) {
        lines += letter == '\n' ? "\n" + indent + "  " : std::string(1, letter);
    }
    if (list->members.empty()) {
        splices.replace(file, list.keyAt + key.size() + 1, file.lineEnd(list.keyAt), "");
    }
    splices.insertLines(file, list->members.empty() ? file.nextLine(last) : endOfBlock(file, last), lines + "\n");
}

void removeItem(Splices& splices, const TextFile& file, const Value& owner, std::string_view key, std::size_t index) {
    const Value::Member& list = listMember(file, owner, key);
    const std::size_t at = list->members.at(index).keyAt;
    splices.replace(file, file.lineStart(at), endOfBlock(file, at), "");
    if (list->members.size() == 1) {
        splices.replace(file, list.keyAt + key.size() + 1, file.lineEnd(list.keyAt), " []");
    }
}

const Value* findOverride(const Route& route, const std::string& path) {
    const Value* last = nullptr;
    for (const Value::Member& change : route.document->body["m_Modification"]["m_Modifications"].members) {
        if ((*change)["propertyPath"].text == path &&
            keyOf(Reference((*change)["target"]).id) == keyOf(route.inner->id)) {
            last = change.value.get();
        }
    }
    return last;
}

void setOverride(Splices& splices, const Route& route, const std::string& path, const std::string& value,
                 Id reference) {
    const Value* change = findOverride(route, path);
    const Value::Member* member =
        change != nullptr ? change->find(reference != 0 ? "objectReference" : "value") : nullptr;
    if (member != nullptr) {
        replaceAfterKey(splices, *route.file, *member, reference != 0 ? localReference(reference) : value);
        return;
    }
    const bool needsQuotes = path.find_first_of("[]") != std::string::npos;
    appendItem(splices, *route.file, route.document->body["m_Modification"], "m_Modifications",
               fmt::format("target: {}\npropertyPath: {}\nvalue: {}\nobjectReference: {}", sourceReference(route),
                           needsQuotes ? "'" + path + "'" : path, value, localReference(reference)));
}

const Value& valueAt(const Value& body, std::span<const std::string> keys) {
    const Value* value = &body;
    for (const std::string& key : keys) {
        value = value->kind == Value::Kind::List ? &value->at(static_cast<std::size_t>(idIn(key))) : &(*value)[key];
    }
    return *value;
}

void setScalar(Splices& splices, const Route& route, const std::vector<std::string>& keys, const std::string& value) {
    if (route.inner != nullptr) {
        setOverride(splices, route, propertyPathOf(keys), value);
        return;
    }
    const Value& old = valueAt(route.document->body, keys);
    if (!old.number() || route.file->between(old.begin, old.end) != old.text) {
        throw CannotWrite("the file has no number for " + propertyPathOf(keys));
    }
    splices.replace(*route.file, old.begin, old.end, value);
}

} // namespace alcove::editor::engine::unity
