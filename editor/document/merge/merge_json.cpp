// JSON of which nothing is known, such as a user's own keys. An object, or a list of objects that each have an id, is
// taken apart into named members, merged as any list is, and put together again.

#include "document/merge/merger.hpp"

#include <alcove/json/tree.hpp>

namespace alcove::editor::merging {
namespace {

std::optional<std::string> idOfItem(json::Node item) {
    for (const char* key : {"id", "prefab", "enemy", "prop", "file"}) {
        if (const auto id = item.isObject() ? item.find(key) : std::nullopt; id && id->isText()) {
            return id->text();
        }
    }
    return std::nullopt;
}

std::optional<std::vector<UnknownKey>> membersOf(json::Node node) {
    if (!node.isObject() && !node.isArray()) {
        return std::nullopt;
    }
    std::vector<UnknownKey> members;
    for (const json::Node member : node) {
        const std::optional<std::string> key = node.isObject() ? std::string(member.key()) : idOfItem(member);
        if (!key) {
            return std::nullopt;
        }
        members.push_back({*key, {member.dump()}});
    }
    return members;
}

/// However it is spelt: 1.0 is 1, and an object's keys have no order.
bool isSameJson(json::Node first, json::Node second) {
    if (first.type() != second.type() || first.size() != second.size()) {
        return false;
    }
    if (first.isObject()) {
        std::unordered_map<std::string_view, json::Node> others;
        std::for_each(second.begin(), second.end(), [&](json::Node member) { others.emplace(member.key(), member); });
        return std::all_of(first.begin(), first.end(), [&](json::Node member) {
            return others.contains(member.key()) && isSameJson(member, others.at(member.key()));
        });
    }
    if (first.isArray()) {
        return std::equal(first.begin(), first.end(), second.begin(), isSameJson);
    }
    constexpr double largestExact = 0x1p53;
    const bool exact = first.isNumber() && std::abs(first.number()) < largestExact;
    return exact ? first.number() == second.number() : first.dump() == second.dump();
}

} // namespace

void Merger::mergeWhole(const RawJson* base, RawJson& ours, const RawJson& theirs) {
    const json::Tree baseTree = json::Tree::parse(base != nullptr ? base->text : "null", "");
    const json::Tree ourTree = json::Tree::parse(ours.text, "");
    const json::Tree theirTree = json::Tree::parse(theirs.text, "");
    const json::Node was = baseTree.root();
    const json::Node mine = ourTree.root();
    const json::Node other = theirTree.root();
    if (isSameJson(mine, other) || (base != nullptr && isSameJson(was, other))) {
        return;
    }
    auto members = membersOf(mine);
    const auto otherMembers = membersOf(other);
    const auto baseMembers = base != nullptr ? membersOf(was) : std::vector<UnknownKey>();
    if (!members || !otherMembers || !baseMembers || mine.type() != other.type() ||
        (base != nullptr && was.type() != mine.type())) {
        const RawJson unchanged = ours;
        mergeValue(base != nullptr && isSameJson(was, mine) ? &unchanged : base, ours, theirs);
        return;
    }
    merge(&*baseMembers, *members, *otherMembers);

    json::Writer writer;
    mine.isObject() ? writer.beginObject(json::Layout::Inline) : writer.beginArray(json::Layout::Inline);
    for (const UnknownKey& member : *members) {
        (mine.isObject() ? writer.key(member.key) : writer).raw(member.value.text);
    }
    ours.text = writer.end().finish();
    ours.text.pop_back();
}

} // namespace alcove::editor::merging
