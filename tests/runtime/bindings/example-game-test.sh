#!/usr/bin/env bash
# Builds examples/cpp outside the checkout, against an installed runtime and a fetched one, and plays the exported sample
# in both. usage: example-game-test.sh BUILD_FOLDER ALCOVE COMPILER [COMPILER_FLAGS]
set -euo pipefail

checkout=$(cd "$(dirname "$0")/../../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
export CXX=$3 CXXFLAGS=${4:-}

cp -r "$checkout/examples/cpp" "$scratch/game"
"$2" export "$checkout" --to level -o "$scratch/level.json"

# usage: play NAME CMAKE_ARGUMENT...
play() {
    cmake -S "$scratch/game" -B "$scratch/$1" -G Ninja --no-warn-unused-cli -DCMAKE_UNITY_BUILD=ON \
        -DCMAKE_DISABLE_FIND_PACKAGE_{PkgConfig,glfw3,OpenGL,fmt}=ON "${@:2}"
    cmake --build "$scratch/$1"
    "$scratch/$1/game" "$scratch/level.json" 7 >"$scratch/$1.log"
}

cmake --install "$1" --component runtime --prefix "$scratch/first-prefix"
mv "$scratch/first-prefix" "$scratch/prefix"
play installed -DCMAKE_PREFIX_PATH="$scratch/prefix" -DCMAKE_DISABLE_FIND_PACKAGE_nlohmann_json=ON

# A repository of the files as they are now, committed or not, with only what a game should need.
git init -q -b main "$scratch/repository"
cp -r "$checkout/CMakeLists.txt" "$checkout/runtime" "$scratch/repository"
git -C "$scratch/repository" add .
git -C "$scratch/repository" -c user.name=test -c user.email= -c commit.gpgSign=false commit -q -m Runtime
play fetched -DALCOVE_GIT_URL="file://$scratch/repository"

grep -m 1 ' spawned at ' "$scratch/installed.log"
grep -m 1 ' is cleared' "$scratch/installed.log"
grep 'state hash' "$scratch/installed.log"
cmp "$scratch/installed.log" "$scratch/fetched.log"
