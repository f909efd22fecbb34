// Godot 3 itself, headless, is the referee of what is read and of what is written.

#include "formats/engine/projects.hpp"
#include "support/outside_tools.hpp"

#include <alcove/text_file.hpp>

#include <sstream>

namespace alcove::test {
namespace {

constexpr const char* listPlaces = R"(extends SceneTree

func show(path, place):
	var numbers = PoolStringArray()
	for vector in [place.basis.x, place.basis.y, place.basis.z, place.origin]:
		numbers.append("%f %f %f" % [vector.x, vector.y, vector.z])
	print("PLACE ", numbers.join(" "), " ", path)

func visit(node, path, above):
	var place = above * node.transform if node is Spatial else Transform()
	if node is Spatial:
		show(path, place)
	if node is GridMap:
		for c in node.get_used_cells():
			var at = node.map_to_world(c.x, c.y, c.z)
			show("cell of " + path, place * Transform(Basis(), at))
	for child in node.get_children():
		visit(child, path + "/" + child.name, place)

func _init():
	ResourceLoader.set_abort_on_missing_resources(false)
	var root = load(OS.get_cmdline_args()[-1].trim_prefix("--scene=")).instance()
	visit(root, root.name, Transform())
	quit()
)";

std::multimap<std::string, Affine> placesInGodot(const ProjectCopy& project, const std::string& scene) {
    writeBytes(project / "list_places.gd", listPlaces);
    writeBytes(project / "project.godot", "config_version=4\n");
    // After a script's error, Godot would run for ever.
    const ToolRun run = runTool({"timeout", "60", "env", "HOME=" + toUtf8(project / "home"), "godot3-server", "--path",
                                 toUtf8(project / ""), "-s", "list_places.gd", "--scene=res://" + scene});
    std::multimap<std::string, Affine> places;
    std::istringstream lines(run.output);
    for (std::string line; std::getline(lines, line);) {
        std::istringstream words(line);
        if (std::string word; words >> word && word == "PLACE") {
            std::array<Vec3, 4> axes;
            for (Vec3& axis : axes) {
                words >> axis.x >> axis.y >> axis.z;
            }
            std::getline(words >> std::ws, word);
            places.emplace(word, Affine::fromAxes(axes[0], axes[1], axes[2], axes[3]));
        }
    }
    EXPECT_FALSE(places.empty()) << run.output;
    return places;
}

void expectGodotAgrees(const ProjectCopy& project, const std::string& scene) {
    const auto source = engine::loadEngineSource(project / scene);
    const engine::Graph& graph = source.map.engine->graph;
    std::map<std::string, const engine::Object*> ours;
    for (std::size_t object = 0; object < graph.objects.size(); ++object) {
        ours[graph.pathOf(object)] = &graph.objects[object];
    }
    for (const auto& [path, place] : placesInGodot(project, scene)) {
        if (path.starts_with("cell of ")) {
            const engine::Object& grid = *ours.at(path.substr(8));
            const auto isThere = [&, at = place.origin()](const engine::Part& part) {
                return distance(grid.world.point(part.transform.origin()), at) < 0.002;
            };
            EXPECT_TRUE(std::ranges::any_of(grid.parts, isThere)) << path;
            continue;
        }
        ASSERT_TRUE(ours.contains(path)) << path;
        for (const Vec3 point : {Vec3{}, Vec3{1, 2, 3}}) {
            EXPECT_THAT(ours.at(path)->world.point(point), isNear(place.point(point))) << path;
        }
    }
}

void expectGodotLoadsOurEdits(const ProjectCopy& project, const std::string& scene, const ImportOptions& options) {
    Level level = project.import(scene, options).level;
    double step = 0;
    for (const auto& [path, place] : spawnPlaces(level)) {
        spawnOf(level, path).at += Vec2{step += 0.125, -0.5};
    }
    EXPECT_THAT(applyEdits(level).notWritten, testing::IsEmpty());
    const auto places = placesInGodot(project, scene);
    for (const auto& [path, place] : spawnPlaces(level)) {
        ASSERT_TRUE(places.contains(path)) << path;
        EXPECT_THAT(places.find(path)->second.origin(), isNear(Vec3{place.x, place.z, -place.y})) << path;
    }
}

class RealGodot : public testing::Test {
protected:
    void SetUp() override {
        if (!hasTool("godot3-server")) {
            GTEST_SKIP() << "needs godot3-server";
        }
    }
};

TEST_F(RealGodot, AgreesOnEveryNodeAndLoadsWhatWasWritten) {
    const ProjectCopy project("godot3");
    expectGodotAgrees(project, "yard.tscn");
    expectGodotLoadsOurEdits(project, "yard.tscn", {.choices = {{Role::Spawns, {"group:enemy_spawn"}}}});
}

TEST_F(RealGodot, AgreesOnARealLevel) {
    const std::filesystem::path folder = sharedFolder() / "engines/godot/fps-tutorial-godot3";
    if (!exists(folder)) {
        GTEST_SKIP() << "needs " << folder;
    }
    const ProjectCopy project(folder);
    const std::string scene = "assets/Ruin_Level_Objects/Ruins_Level.tscn";
    expectGodotAgrees(project, scene);
    expectGodotLoadsOurEdits(project, scene,
                             {.choices = {{Role::Spawns, {"children:Spawn_Points", "instance:Turret"}}}});
}

} // namespace
} // namespace alcove::test
