# shellcheck shell=bash disable=SC2154  # scripts/cross-check sets the variables that this reads.

# Installs the runtime and builds the example game against it. usage: build_game NAME CMAKE_ARGUMENT...
build_game() {
    echo "Building with $1" >&2
    local options=(-G Ninja --no-warn-unused-cli --log-level=WARNING -DCMAKE_BUILD_TYPE=Release "${@:2}")
    cmake -S runtime -B "$out/$1/runtime" "${options[@]}" -DCMAKE_UNITY_BUILD=ON -DALCOVE_WARNINGS_AS_ERRORS=ON
    cmake --build "$out/$1/runtime" --parallel "$(nproc)"
    cmake --install "$out/$1/runtime" --prefix "$out/$1" >/dev/null
    cmake -S examples/cpp -B "$out/$1/game" "${options[@]}" -Dalcove_DIR="$out/$1/lib/cmake/alcove"
    cmake --build "$out/$1/game"
}

last_line() { "$@" | tr -d '\r' | tail -n 1; }

# usage: expect_same WHAT FIRST OTHER...
expect_same() {
    local other
    for other in "${@:3}"; do
        [[ $other == "$2" ]] || fail "$1 differs: ${*:2}"
    done
    echo "same      $1: $2"
}

check_runtime() {
    need_linux_build
    install_packages clang-19 libc++-19-dev libc++abi-19-dev g++-mingw-w64-x86-64-posix jq
    start_wine
    copy_json
    build_game gcc -DCMAKE_CXX_COMPILER=g++
    build_game clang -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_FLAGS=-stdlib=libc++
    build_game mingw --toolchain "$toolchains/mingw.cmake" -DCMAKE_EXE_LINKER_FLAGS=-static

    local levels=$out/levels rig level seed gcc clang windows
    rm -rf "$levels"
    "$alcove" export . --to level -o "$levels/sample.json" >/dev/null
    "$alcove" generate dungeon --project . --seed 5 --rooms 20 -o "$levels/generated.json" >/dev/null
    for rig in third-person top-down; do
        jq --arg rig $rig '.camera.rig = $rig | .fog.mode = "depth" | .spawning = {policy: "unseen", despawnDistance: 25}' \
            "$levels/generated.json" >"$levels/$rig.json"
    done
    for level in "$levels"/*.json; do
        for seed in 1 2 18446744073709551615; do
            gcc=$(last_line "$out/gcc/game/game" "$level" $seed)
            clang=$(last_line "$out/clang/game/game" "$level" $seed)
            windows=$(last_line "$wine" "$out/mingw/game/game.exe" "$level" $seed)
            expect_same "$(basename "$level"), seed $seed" "$gcc" "$clang" "$windows"
        done
    done

    # The DLL, called from C, against the hash that the tests commit to.
    local script=tests/runtime/bindings
    "$mingw-gcc-posix" -I"$out/mingw/include" $script/script.c $script/standalone/main.c \
        "$out/mingw/bin/alcove_c.dll" -o "$out/mingw/bin/script.exe"
    windows=$(last_line "$wine" "$out/mingw/bin/script.exe" $script/script-level.json)
    expect_same alcove_c.dll "$(grep -o '0x[0-9a-f]*' $script/script.hpp)" "$windows"
}

check_engines() {
    need_linux_build
    cmake --build --preset release --target alcove_c
    scripts/check-engines "$PWD/build/release/runtime/bindings/libalcove_c.so"
}
