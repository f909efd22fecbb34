#pragma once

#include "cli/command.hpp"

namespace alcove::editor::cli {

inline Option pathOption() {
    return {.names = "PATH", .help = "A project folder or a level file", .required = true};
}

inline Option scenePathOption() {
    return {.names = "PATH",
            .help = "A project folder or a level file; or a scene, prefab or folder of Unity's or Godot's",
            .required = true};
}

inline Option levelOption() {
    return {.names = "--level", .help = "Which of a project's levels; the first if left out"};
}

inline Option levelOutputOption() {
    return {.names = "-o,--output", .help = "The level file to write", .required = true};
}

} // namespace alcove::editor::cli
