#include "formats/engine/transforms.hpp"
#include "formats/godot/godot_scene.hpp"

#include <fmt/format.h>

namespace alcove::editor::engine::godot {
namespace {

using Numbers = std::vector<double>;

Numbers numbersOfTransform(const Affine& transform) {
    const auto& r = transform.rows;
    return {r[0], r[1], r[2], r[4], r[5], r[6], r[8], r[9], r[10], r[3], r[7], r[11]};
}

Affine reposed(const Affine& local, const Repose& pose) {
    return Affine::moving(pose.position) * turningAbout(pose.axis, pose.degrees) * Affine::moving(-local.origin()) *
           local;
}

std::string transformText(const GodotFile& file, const Affine& transform) {
    std::vector<std::string> numbers;
    std::ranges::transform(numbersOfTransform(transform), std::back_inserter(numbers), engineNumber);
    return file.isGodot3 ? fmt::format("Transform( {} )", fmt::join(numbers, ", "))
                         : fmt::format("Transform3D({})", fmt::join(numbers, ", "));
}

/// Only those that differ, so that the others keep their spelling.
void replaceNumbers(Splices& splices, const GodotFile& file, const Value& list, const Numbers& numbers) {
    std::size_t at = file.bytes->find('(', list.begin) + 1;
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        const std::size_t begin = file.bytes->find_first_not_of(", \t\r\n", at);
        at = file.bytes->find_first_of(",) \t\r\n", begin);
        if (engineNumber(list.numbers[index]) != engineNumber(numbers[index])) {
            splices.replace(file, begin, at, engineNumber(numbers[index]));
        }
    }
}

void removeListItem(Splices& splices, const GodotFile& file, const Value& list, std::size_t index) {
    const bool isLast = index + 1 == list.members.size();
    splices.replace(file, isLast && index > 0 ? list.at(index - 1).end : list.at(index).begin,
                    isLast ? list.at(index).end : list.at(index + 1).begin, "");
}

const Value& valueUnder(const Value& value, std::span<const std::string> keys) {
    const Value& items = itemsOf(value);
    if (keys.empty()) {
        return items;
    }
    const auto index = items.kind == Value::Kind::List ? numberIn(keys.front()) : std::nullopt;
    return valueUnder(index ? items.at(static_cast<std::size_t>(*index)) : items[keys.front()], keys.subspan(1));
}

class GodotScribe : public Scribe {
public:
    explicit GodotScribe(std::shared_ptr<const GodotScene> scene)
        : scene_(std::move(scene)), file_(*scene_->file), nodes_(scene_->nodes) {}

    void move(Splices& splices, std::size_t object, const Repose& pose, bool inShared) const override {
        const Node& node = nodes_[object];
        const GodotFile& file = inShared ? sharedFile(node, "transform") : file_;
        const Section* section = node.sectionIn(file);
        const Affine local = reposed(localTransformOf(node), pose);
        for (const char* key : {"position", "translation"}) {
            if (node[key].exists()) {
                if (node.property(key).file != &file || node[key].numbers.size() != 3 || pose.degrees != 0) {
                    throw CannotWrite("its place is typed in parts; save the scene in Godot first");
                }
                replaceNumbers(splices, file, node[key], {pose.position.x, pose.position.y, pose.position.z});
                return;
            }
        }
        if (section != nullptr && section->properties["transform"].numbers.size() == local.rows.size()) {
            replaceNumbers(splices, file, section->properties["transform"], numbersOfTransform(local));
        } else {
            addProperty(splices, file, object, "transform = " + transformText(file, local));
        }
    }

    void setNumber(Splices& splices, const FieldPlace& field, double number, bool inShared) const override {
        editField(splices, field, inShared, [&](Splices& edits, const GodotFile& file, const Value& value) {
            if (!value.number()) {
                throw CannotWrite("the file has no number for " + field.keys.front());
            }
            const std::string text = engineNumber(number);
            const bool wasReal = value.text.find('.') != std::string::npos;
            edits.replace(file, value.begin, value.end,
                          wasReal && text.find('.') == std::string::npos ? text + ".0" : text);
        });
    }

    void add(Splices& splices, std::size_t like, const std::string& name, const Repose& pose,
             const std::vector<FieldPlace>& lists) const override {
        const Node& node = nodes_[like];
        if (!node.parent) {
            throw CannotWrite("a scene can have only one root");
        }
        const Section* own = node.owner.file == &file_ ? node.sectionIn(file_) : nullptr;
        std::string text = fmt::format("\n[node name={}", godotText(name));
        if (own == nullptr || own->header["type"].exists()) {
            text += " type=" + godotText(node.type);
        }
        text += " parent=" + godotText(pathFrom(nodes_, 0, *node.parent));
        std::vector<std::string> groups;
        std::ranges::transform(node.groups, std::back_inserter(groups), godotText);
        if (!groups.empty()) {
            text += fmt::format(" groups=[{}]", fmt::join(groups, ", "));
        }
        for (const char* key : {"node_paths", "instance"}) {
            if (own != nullptr && own->header[key].exists()) {
                text += fmt::format(" {}={}", key, textOf(file_, own->header[key]));
            }
        }
        text += "]\ntransform = " + transformText(file_, reposed(localTransformOf(node), pose)) + "\n";
        for (const Value::Member& property :
             own != nullptr ? std::span(own->properties.members) : std::span<const Value::Member>()) {
            if (property.key != "transform" && property.key != "position" && property.key != "translation" &&
                property.key != "unique_name_in_owner") {
                text += std::string(file_.between(property.keyAt, property->end)) + "\n";
            }
        }
        splices.insertLines(file_, endOfNodes(), text);
        makeEditable(splices, *node.parent);
        for (const FieldPlace& item : lists) {
            joinList(splices, item, name);
        }
    }

    void remove(Splices& splices, std::size_t object, const std::vector<FieldPlace>& items) const override {
        for (const FieldPlace& item : items) {
            editField(splices, listOf(item), false, [&](Splices& edits, const GodotFile& file, const Value& list) {
                removeListItem(edits, file, list, static_cast<std::size_t>(numberIn(item.keys.back()).value_or(0)));
            });
        }
        if (nodes_[object].owner.file != &file_ || object == 0) {
            if (items.empty()) {
                throw CannotWrite("Godot cannot remove a node that comes from another scene");
            }
            return;
        }
        const std::string path = pathFrom(nodes_, 0, object);
        const auto isUnder = [&](const std::string& other) { return other == path || other.starts_with(path + "/"); };
        for (std::size_t index = 1; index < file_.sections.size(); ++index) {
            const Section& section = file_.sections[index];
            const Value& header = section.header;
            if (&section == nodes_[object].sectionIn(file_) || isUnder(header["parent"].text) ||
                isUnder(header["from"].text) || isUnder(header["to"].text) ||
                (section.tag == "editable" && isUnder(header["path"].text))) {
                splices.replace(file_, file_.nextLine(file_.sections[index - 1].end), file_.nextLine(section.end), "");
            }
        }
    }

private:
    using FieldEdit = std::function<void(Splices&, const GodotFile&, const Value&)>;

    static std::string_view textOf(const GodotFile& file, const Value& value) {
        return file.between(value.begin, value.end);
    }
    static FieldPlace listOf(const FieldPlace& item) { return {item.record, {item.keys.begin(), item.keys.end() - 1}}; }

    /// The scene that the value now comes from, or else the one that adds the node.
    const GodotFile& sharedFile(const Node& node, std::string_view key) const {
        const GodotFile* setter = node.property(key).file;
        const GodotFile* file = setter != nullptr && node.instanceOf.empty() ? setter : node.owner.file;
        return file != nullptr ? *file : file_;
    }

    std::size_t endOfNodes() const {
        return file_.nextLine(std::find_if(file_.sections.rbegin(), file_.sections.rend(), [](const Section& each) {
                                  return each.tag == "node";
                              })->end);
    }

    /// Without this, Godot drops a change to an instance's child the next time that it saves.
    void makeEditable(Splices& splices, std::size_t node) const {
        if (nodes_[node].owner.root == 0 && nodes_[node].owner.file != nullptr) {
            return;
        }
        for (auto above = nodes_[node].parent; above && *above != 0; above = nodes_[*above].parent) {
            const std::string path = pathFrom(nodes_, 0, *above);
            const auto marksIt = [&](const Section& section) {
                return section.tag == "editable" && section.header["path"].text == path;
            };
            if (!nodes_[*above].instanceOf.empty() && std::ranges::none_of(file_.sections, marksIt)) {
                splices.insertLines(file_, file_.bytes->size(), "\n[editable path=" + godotText(path) + "]\n",
                                    Splices::Turn::Last);
            }
            if (nodes_[*above].owner.root == 0 && nodes_[*above].owner.file != nullptr) {
                break;
            }
        }
    }

    void addProperty(Splices& splices, const GodotFile& file, std::size_t index, const std::string& line) const {
        const Node& node = nodes_[index];
        if (const Section* section = node.sectionIn(file)) {
            // A script's own properties must come after the script.
            const bool goesFirst = line.starts_with("transform ") && !section->properties.members.empty();
            splices.insertLines(file,
                                goesFirst ? file.lineStart(section->properties.members.front().keyAt)
                                          : file.nextLine(section->end),
                                line + "\n");
            return;
        }
        const std::string header = fmt::format("\n[node name={} parent={}]\n", godotText(node.name),
                                               godotText(pathFrom(nodes_, 0, *node.parent)));
        splices.insertLines(file_, endOfNodes(), header + line + "\n", Splices::Turn::Later);
        makeEditable(splices, index);
    }

    /// An inherited property is overridden as a whole, so the edit is made to a copy of it.
    void editField(Splices& splices, const FieldPlace& field, bool inShared, const FieldEdit& edit) const {
        const GodotScene::Source& source = scene_->records[field.record];
        const std::string& key = field.keys.front();
        const Property property = source.node ? nodes_[*source.node].property(key) : source.resource.property(key);
        if (property.value == nullptr || !property.value->exists()) {
            throw CannotWrite("the file does not set " + key + ", so its script's default holds");
        }
        const Value& value = valueUnder(*property.value, std::span(field.keys).subspan(1));
        if (!source.node || inShared || property.file == &file_) {
            edit(splices, *property.file, value);
            return;
        }
        if (textOf(*property.file, *property.value).find("Resource(") != std::string_view::npos) {
            throw CannotWrite(key + " is inherited, and names resources of the scene that it comes from");
        }
        Splices toCopy;
        edit(toCopy, *property.file, value);
        Files copy;
        copy.replace(property.file->path, *property.file->bytes);
        toCopy.applyTo(copy);
        const std::string& edited = *copy.read(property.file->path);
        const std::size_t after = property.file->bytes->size() - property.value->end;
        addProperty(splices, file_, *source.node,
                    key + " = " + edited.substr(property.value->begin, edited.size() - after - property.value->begin));
    }

    void joinList(Splices& splices, const FieldPlace& item, const std::string& name) const {
        editField(splices, listOf(item), false, [&](Splices& edits, const GodotFile& file, const Value& list) {
            const std::string& path = valueUnder(list, std::span(item.keys).last(1)).at(0).text;
            const std::size_t end = list.members.back()->end;
            edits.replace(file, end, end, ", NodePath(" + godotText(path.substr(0, path.rfind('/') + 1) + name) + ")");
        });
    }

    std::shared_ptr<const GodotScene> scene_;
    const GodotFile& file_;
    const std::vector<Node>& nodes_;
};

} // namespace

std::shared_ptr<const Scribe> scribeFor(std::shared_ptr<const GodotScene> scene) {
    return std::make_shared<GodotScribe>(std::move(scene));
}

} // namespace alcove::editor::engine::godot
