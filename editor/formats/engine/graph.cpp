#include "formats/engine/graph.hpp"

#include "base/text.hpp"
#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::engine {

bool namesSomethingSeeThrough(std::string_view name) {
    return imports::hasWord(name,
                            "glass pane water lava web cobweb spiderweb fog smoke mist grate grille fence foliage "
                            "leaf leaves bush transparent");
}

Box3 boundsOf(const Part& part) {
    Box3 bounds;
    for (const imports::MeshPart& piece :
         part.mesh != nullptr ? std::span(part.mesh->parts) : std::span<const imports::MeshPart>()) {
        bounds.add(piece.shape.bounds());
    }
    return part.transform.box(bounds);
}

const Field* Field::find(std::string_view wanted) const {
    const auto found =
        std::ranges::find(items, lowerCase(wanted), [](const Field& item) { return lowerCase(item.name); });
    return found != items.end() ? &*found : nullptr;
}

void Graph::refuse(std::size_t limit, const char* what) const {
    throw InputError(toUtf8(file), "", fmt::format("too large: the limit is {} {}", limit, what));
}

std::size_t Graph::add(Object object, bool ignoresParent) {
    depths_.push_back(object.parent ? depths_[*object.parent] + 1 : 1);
    if (depths_.back() > limits::treeDepth) {
        refuse(limits::treeDepth, "objects inside one another");
    }
    if (objects.size() >= limits::objects) {
        refuse(limits::objects, "objects, with instances expanded");
    }
    if (object.parent) {
        const Object& parent = objects[*object.parent];
        object.frame = ignoresParent || !parent.hasPlace ? Affine() : parent.world;
        object.active = object.active && parent.active;
        object.visible = object.visible && parent.visible;
        object.moves = object.moves || parent.moves;
    }
    object.world = object.frame * object.local;
    objects.push_back(std::move(object));
    return objects.size() - 1;
}

void Graph::countParts(std::size_t count) {
    if (partCount_ += count; partCount_ > limits::parts) {
        refuse(limits::parts, "meshes, colliders and grid cells");
    }
}

void Graph::countField() {
    if (++fieldCount_ > limits::fields) {
        refuse(limits::fields, "fields of scripts");
    }
}

std::string Graph::pathOf(std::size_t object) const {
    const Object& own = objects[object];
    return own.parent ? pathOf(*own.parent) + "/" + own.name : own.name;
}

bool Graph::isWithin(std::size_t object, std::size_t ancestor) const {
    return object == ancestor || (objects[object].parent && isWithin(*objects[object].parent, ancestor));
}

Reach exponentialFogReach(double density, bool squared, FogMode mode) {
    const double thickness = std::log(100.0);
    return {(squared ? std::sqrt(thickness) : thickness) / density, mode,
            "where the scene's exponential fog, which has no cutoff, leaves less than 1%"};
}

const std::vector<Engine>& allEngines() {
    // Godot's project file is the surer sign, and its project may well have a folder called Assets.
    static const std::vector engines{godotEngine(), unityEngine()};
    return engines;
}

const Engine* engineOfScene(const Path& file) {
    const auto found =
        std::ranges::find_if(allEngines(), [&](const Engine& each) { return hasExtension(file, each.extensions); });
    return found != allEngines().end() ? &*found : nullptr;
}

} // namespace alcove::editor::engine
