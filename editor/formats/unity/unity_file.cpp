// Unity's files are not quite YAML: a document's header may end in "stripped", and %TAG is declared only once. So they
// are split at the headers, and yaml-cpp parses each document's body.

#include "formats/unity/unity_file.hpp"

#include "formats/engine/graph.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/exceptions.h>
#include <yaml-cpp/parser.h>

#include <charconv>
#include <sstream>

namespace alcove::editor::engine::unity {
namespace {

constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";

constexpr std::array readClasses{ClassId::GameObject,
                                 ClassId::Transform,
                                 ClassId::Camera,
                                 ClassId::Material,
                                 ClassId::MeshRenderer,
                                 ClassId::MeshFilter,
                                 ClassId::Mesh,
                                 ClassId::Rigidbody,
                                 ClassId::MeshCollider,
                                 ClassId::BoxCollider,
                                 ClassId::Animator,
                                 ClassId::RenderSettings,
                                 ClassId::Animation,
                                 ClassId::Script,
                                 ClassId::SphereCollider,
                                 ClassId::CapsuleCollider,
                                 ClassId::SkinnedMeshRenderer,
                                 ClassId::CharacterController,
                                 ClassId::TerrainCollider,
                                 ClassId::NavMeshAgent,
                                 ClassId::LodGroup,
                                 ClassId::Terrain,
                                 ClassId::RectTransform,
                                 ClassId::PrefabInstance,
                                 ClassId::ArticulationBody,
                                 ClassId::SceneRoots};

class ValueBuilder : public YAML::EventHandler {
public:
    ValueBuilder(const TextFile& file, std::size_t offset) : file_(file), offset_(offset) {}

    Value take() { return std::move(root_); }

    void OnDocumentStart(const YAML::Mark& /*mark*/) override {}
    void OnDocumentEnd() override {}
    void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override { OnNull(mark, anchor); }
    void OnSequenceEnd() override { close(); }
    void OnMapEnd() override { close(); }

    void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override {
        // An object may be called "null".
        const std::string_view rest = file_.between(placeOf(mark), file_.lineEnd(placeOf(mark)));
        OnScalar(mark, "", anchor, rest == "null" || rest == "Null" || rest == "NULL" ? std::string(rest) : "");
    }

    void OnScalar(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                  const std::string& text) override {
        finish({.kind = Value::Kind::Text, .text = text, .begin = placeOf(mark), .end = placeOf(mark) + text.size()});
    }

    void OnSequenceStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                         YAML::EmitterStyle::value /*style*/) override {
        open(Value::Kind::List, mark);
    }

    void OnMapStart(const YAML::Mark& mark, const std::string& /*tag*/, YAML::anchor_t /*anchor*/,
                    YAML::EmitterStyle::value /*style*/) override {
        open(Value::Kind::Map, mark);
    }

    std::size_t placeOf(const YAML::Mark& mark) const {
        return std::min(offset_ + static_cast<std::size_t>(std::max(mark.pos, 0)), file_.bytes->size());
    }

private:
    void open(Value::Kind kind, const YAML::Mark& mark) {
        if (std::ssize(open_) >= limits::valueDepth) {
            file_.fail(placeOf(mark), "nested too deeply: the limit is " + std::to_string(limits::valueDepth));
        }
        open_.push_back({.kind = kind, .begin = placeOf(mark)});
    }

    void close() {
        Value value = std::move(open_.back());
        open_.pop_back();
        finish(std::move(value));
    }

    void finish(Value value) {
        if (open_.empty()) {
            root_ = std::move(value);
            return;
        }
        std::vector<Value::Member>& members = open_.back().members;
        if (open_.back().kind == Value::Kind::List) {
            members.push_back({.keyAt = value.begin});
        } else if (members.empty() || members.back().value != nullptr) {
            members.push_back({std::move(value.text), nullptr, value.begin});
            return;
        }
        members.back().value = std::make_shared<const Value>(std::move(value));
    }

    const TextFile& file_;
    std::size_t offset_;
    std::vector<Value> open_;
    Value root_;
};

/// "--- !u!4 &123 stripped".
Document documentAt(const TextFile& file, std::size_t begin, std::size_t end) {
    Document document{.begin = begin, .end = end};
    std::istringstream header(std::string(file.between(begin, file.lineEnd(begin))));
    std::string dashes;
    std::string tag;
    std::string anchor;
    std::string flag;
    header >> dashes >> tag >> anchor >> flag;
    if (!anchor.starts_with('&')) {
        file.fail(begin, "expected a header such as \"--- !u!4 &123\"");
    }
    document.type = static_cast<ClassId>(static_cast<int>(idIn(tag.substr(std::string_view("!u!").size()))));
    document.id = idIn(anchor.substr(1));
    document.stripped = flag == "stripped";
    if (document.stripped || std::ranges::count(readClasses, document.type) > 0) {
        document.body = parseYaml(file, file.nextLine(begin), end).at(0);
        if (document.body.kind != Value::Kind::Map) {
            file.fail(begin, "this object has no fields: the file may be cut short");
        }
    }
    return document;
}

} // namespace

UnityFile::UnityFile(TextFile file) : TextFile(std::move(file)) {
    const std::string& text = *bytes;
    refuseConflictMarkers(text, toUtf8(path));
    if (text.starts_with("version https://git-lfs")) {
        throw InputError(toUtf8(path), "", "this is only a pointer of Git LFS; fetch the file with \"git lfs pull\"");
    }
    if (!std::string_view(text)
             .substr(text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0)
             .starts_with("%YAML")) {
        throw InputError(toUtf8(path), "",
                         "it is binary, or no file of Unity's. In Unity, set Edit > Project Settings > Editor > Asset "
                         "Serialization > Mode to Force Text, and save it again");
    }
    constexpr std::string_view opener = "\n--- !u!";
    for (std::size_t at = text.find(opener); at != std::string::npos;) {
        const std::size_t next = text.find(opener, at + 1);
        documents.push_back(documentAt(*this, at + 1, next == std::string::npos ? text.size() : next + 1));
        at = next;
    }
}

Value parseYaml(const TextFile& file, std::size_t begin, std::size_t end) {
    begin += file.between(begin, end).starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
    std::istringstream stream{std::string(file.between(begin, end))};
    ValueBuilder builder(file, begin);
    try {
        YAML::Parser(stream).HandleNextDocument(builder);
    } catch (const YAML::Exception& error) {
        file.fail(builder.placeOf(error.mark), error.msg);
    }
    return builder.take();
}

Reference::Reference(const Value& value) : id(idIn(value["fileID"].text)), guid(value["guid"].text) {}

Id idIn(std::string_view text) {
    Id id = 0;
    std::from_chars(text.data(), text.data() + text.size(), id);
    return id;
}

Vec3 vectorIn(const Value& value, Vec3 fallback) {
    return {value["x"].numberOr(fallback.x), value["y"].numberOr(fallback.y), value["z"].numberOr(fallback.z)};
}

Decomposed poseIn(const Value& body) {
    const Vec3 turn = vectorIn(body["m_LocalRotation"]);
    return {vectorIn(body["m_LocalPosition"]),
            {turn.x, turn.y, turn.z, body["m_LocalRotation"]["w"].numberOr(1)},
            vectorIn(body["m_LocalScale"], {1, 1, 1})};
}

} // namespace alcove::editor::engine::unity
