#include "preview/shape.hpp"
#include "ui/catalog/catalog_panels.hpp"
#include "ui/catalog/entry_list.hpp"
#include "ui/catalog/turntable.hpp"
#include "ui/context.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/level.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

// The panels for enemies and for props, which differ only in their stats.

namespace alcove::editor::ui {

namespace {

void drawStats(Form& form, Enemy& enemy) {
    heading("Body");
    numberRow(form.help("Sight is judged against an upright cylinder of this size."), "Radius", enemy, &Enemy::radius,
              units::metres);
    numberRow(form, "Height", enemy, &Enemy::height, units::metres);
    heading("In the play-test");
    numberRow(form, "Health", enemy, &Enemy::health, units::points);
    numberRow(form, "Speed", enemy, &Enemy::speed, units::speed);
    numberRow(form.help("Per attack."), "Damage", enemy, &Enemy::damage, units::points);
}

void drawStats(Form& form, PropKind& prop) {
    heading("Body");
    numberRow(form, "Radius", prop, &PropKind::radius, units::metres);
    numberRow(form, "Height", prop, &PropKind::height, units::metres);
    numberRow(form.help("Above 0, it can be broken."), "Health", prop, &PropKind::health, units::points);
    form.toggle("Blocks movement", prop.blocksMovement);
    form.help("Hides spawns, where you placed it yourself.").toggle("Gives cover", prop.cover);
    if (prop.cover && prop.health > 0) {
        wrappedText("A prop that can be broken proves nothing hidden.", colors::warning, Font::Small);
    }
}

void browseForModel(Context& context, const ObjectRef& prefab) {
    const auto chosen = [prefab](Context& later, const std::filesystem::path& file) {
        const std::filesystem::path relative = file.lexically_relative(later.projectFolder());
        const std::string model = toUtf8((relative.empty() ? file : relative).generic_u8string());
        later.edit("Change model", [&](Level& level) {
            if (prefab.kind == ObjectKind::Enemy) {
                findById(level.catalog.enemies, prefab.id)->appearance.model = model;
            } else {
                findById(level.catalog.props, prefab.id)->appearance.model = model;
            }
        });
    };
    browseFiles(context, {.title = "Choose a glTF model",
                          .extensions = {".glb", ".gltf"},
                          .suggestion = context.projectFolder(),
                          .chosen = chosen});
}

void drawAppearance(Context& context, Form& form, const ObjectRef& prefab, Appearance& appearance) {
    heading("Look");
    std::vector<Choice> shapes{{"", "Automatic"}};
    for (const std::string_view name : preview::shapeNames()) {
        shapes.push_back({std::string(name), std::string(name)});
    }
    form.choice("Shape", appearance.shape, shapes);

    propertyRow("Model", "A glTF file, relative to the project, drawn instead of the shape.");
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - scaled(2));
    form.track("Model", deferredTextInput("Model", appearance.model, "None"));
    ImGui::SameLine(0, scaled(2));
    if (iconButton(icons::folderOpen, "Choose a model")) {
        browseForModel(context, prefab);
    }

    bool tinted = appearance.color.has_value();
    if (form.toggle("Own colour", tinted)) {
        appearance.color = tinted ? std::optional(Color{}) : std::nullopt;
    }
    if (appearance.color) {
        form.color("Colour", *appearance.color);
    }
}

template <class Prefab>
void drawPrefabs(Context& context, EntryList list, std::vector<Prefab> Catalog::* prefabs) {
    const std::vector<Prefab>& all = context.level().catalog.*prefabs;
    for (const Prefab& each : all) {
        list.rows.push_back({each.id, displayName(each), fmt::format("{:.1f} m tall", each.height), list.icon,
                             each.appearance.color ? toImColor(*each.appearance.color) : colors::muted});
    }
    const std::optional<std::size_t> open = drawEntryList(context, list);
    if (!open) {
        return;
    }

    Prefab prefab = all[*open];
    const ObjectRef reference{list.kind, prefab.id, {}};
    const IdScope scope(prefab.id);
    Form form(list.noun);
    heading(list.kind == ObjectKind::Enemy ? "Enemy" : "Prop");
    form.text("Name", prefab.name, prefab.id);
    drawIdRow(context, reference);
    drawTurntable(context, prefab);
    drawStats(form, prefab);
    drawAppearance(context, form, reference, prefab.appearance);
    form.properties(prefab.extras);
    form.commit(context, [&](Level& level) {
        if (Prefab* target = findById(level.catalog.*prefabs, prefab.id)) {
            *target = prefab;
        }
    });
}

} // namespace

void drawEnemies(Context& context) {
    drawPrefabs(context, {ObjectKind::Enemy, "enemy", icons::bug, "Add one, then put it in a territory's table."},
                &Catalog::enemies);
}

void drawProps(Context& context) {
    drawPrefabs(context,
                {ObjectKind::PropKind, "prop", icons::cube,
                 "Add one, then place it with the prop brush or put it in a territory's table."},
                &Catalog::props);
}

} // namespace alcove::editor::ui
