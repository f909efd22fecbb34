# shellcheck shell=bash disable=SC2154  # scripts/cross-check sets the variables that this reads.

check_wine_tests() {
    build_for_windows
    start_wine
    run_tests_in_wine build/windows
}

# Wine kills a program that has ended but is not gone half a second later, which a stalled machine brings about. Tests
# that were killed are run once more; any other failure stands. usage: run_tests_in_wine BUILD_FOLDER
run_tests_in_wine() {
    local log=$out/wine-tests.log failures
    local ctest=(ctest --test-dir "$1" --parallel "$(nproc)" --output-on-failure --no-tests=error)
    "${ctest[@]}" --label-exclude render | tee "$log" && return

    failures=$(sed -n '/^The following tests FAILED/,$ s/^\t//p' "$log")
    if grep -qvF '(Subprocess killed)' <<<"$failures"; then
        fail "the tests failed under Wine; the whole log is $log"
    fi
    echo "Running the tests that were killed once more" >&2
    "${ctest[@]}" --rerun-failed
}

# Reads a file of each kind and writes one of each kind, in the current folder. usage: write_everything PROGRAM...
write_everything() {
    local file format scene
    # Findings make a command exit with 1.
    run() { "${program[@]}" "$@" || (($? == 1)) || fail "${program[*]} $* failed"; }
    local program=("$@")

    for format in level gltf tiled csv; do
        run export sample --to $format -o "sample-$format.out"
    done
    run export sample --axes unity -o sample-unity.json
    run fix sample -o fixed.json
    run check sample --json | grep -v '"seconds"' >check.json
    run simulate sample --runs 5 --csv simulated.csv
    run generate dungeon --project sample --seed 5 --rooms 30 -o dungeon.json
    run generate city --seed 3 -o city.json
    for file in keep.tmx keep.tmj castle.world world.ldtk tavern.dd2vtt vault.json hall.gltf court.obj terrace.fbx yard.map; do
        run import "maps/$file" --scatter -o "imported-$file.json"
    done
    for scene in godot/keep.tscn godot3/yard.tscn unity/Assets/Scenes/Keep.unity; do
        run import "engines/$scene" -o "imported-${scene##*/}.json"
        sed -i 's|"project": "[^"]*/engines/|"project": "|' "imported-${scene##*/}.json" # Where this copy lies.
        run fix "engines/$scene" --in-place --shared
    done
    printf 'Territory,Enemy,Weight\nundead,skeleton,7\n' >table.csv
    run tables sample --from table.csv
}

check_wine_bytes() {
    need_linux_build
    build_for_windows alcove
    start_wine
    local system folder windows=$PWD/build/windows/bin/alcove.exe
    rm -rf "$out/bytes"
    for system in linux windows; do
        folder=$out/bytes/$system/地下\ 迷宮
        mkdir -p "$folder/sample"
        cp -R alcove-project.json assets territories "$folder/sample"
        cp -R tests/formats/importing/fixtures "$folder/maps"
        cp -R tests/formats/engine/fixtures "$folder/engines"
    done
    touch "$out/bytes/started"
    export ALCOVE_CONFIG_DIR=$out/bytes/settings
    (cd "$out"/bytes/linux/* && write_everything "$alcove") >"$out/bytes/linux.log" 2>&1 &
    (cd "$out"/bytes/windows/* && write_everything "$wine" "$windows") >"$out/bytes/windows.log" 2>&1
    wait $!
    unset ALCOVE_CONFIG_DIR
    diff --recursive --brief "$out/bytes/linux" "$out/bytes/windows" || fail "Windows and Linux wrote different bytes"
    echo "same      $(find "$out/bytes/linux" -type f -newer "$out/bytes/started" | wc -l) files written"
}
