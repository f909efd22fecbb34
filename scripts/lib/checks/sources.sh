# shellcheck shell=bash disable=SC2154  # scripts/cross-check sets the variables that this reads.

# A unity file lends each source its neighbours' includes, so only this shows one that is missing. libc++ is the library
# that macOS has. Nothing is linked, since Debian's libraries are built with GCC's.
compile_each_source_alone() {
    install_packages "${build_packages[@]}" clang-19 libc++-19-dev libc++abi-19-dev jq
    cmake -S . -B "$out/alone" -G Ninja --log-level=WARNING -DCMAKE_CXX_COMPILER=clang++-19 \
        -DCMAKE_CXX_FLAGS=-stdlib=libc++ -DALCOVE_WARNINGS_AS_ERRORS=ON >/dev/null
    cmake --build "$out/alone" --target alcove_generated
    jq -j '.[] | select(.file | endswith(".cpp")) | .command + " -fsyntax-only\u0000"' "$out/alone/compile_commands.json" |
        xargs -0 -n 1 -P "$(nproc)" sh -c
}

# On Linux these files are empty, so scripts/lint sees nothing in them.
tidy_windows_sources() {
    install_packages "${lint_packages[@]}" "${build_packages[@]}" "${windows_packages[@]}"
    build_windows_libraries
    local standard=/usr/lib/gcc/$mingw/12-posix/include/c++ file
    for file in $(git grep -l '#include <windows.h>' -- '*.cpp'); do
        clang-tidy-22 --quiet "$file" -- --target="$mingw" -std=c++20 -Ieditor -Itests -Iruntime/include \
            -isystem "$standard" -isystem "$standard/$mingw" -isystem "$ALCOVE_WINDOWS_PREFIX/include"
    done
}

check_sources() {
    tidy_windows_sources
    compile_each_source_alone
}
