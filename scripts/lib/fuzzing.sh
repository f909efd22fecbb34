# shellcheck shell=bash
# What each libFuzzer target starts from, and how it is run.

# shellcheck disable=SC2034  # Read by scripts/fuzz.
fuzz_flags="-O1 -gline-tables-only -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all"
fuzz_flags+=" -D_GLIBCXX_ASSERTIONS"

# Appends a file to an input, under the name that a reader will ask for; see tests/fuzz/harness.hpp.
linked_file() {
    printf '\n%%%%%s\n' "$1"
    cat "$2"
}

fuzz_seed() {
    local maps=tests/formats/importing/fixtures file
    case $1 in
    watabou) cat "$maps/vault.json" ;;
    ldtk) cat "$maps/world.ldtk" ;;
    uvtt) cat "$maps/tavern.dd2vtt" ;;
    gltf) cat "$maps/hall.gltf" ;;
    quake) cat "$maps/yard.map" ;;
    unity) cat tests/formats/engine/fixtures/unity/Assets/Prefabs/Hall.prefab ;;
    godot) cat tests/formats/engine/fixtures/godot/hall.tscn ;;
    city_options) cat assets/city.json ;;
    tiled_xml | tiled_json)
        if [[ $1 == tiled_xml ]]; then cat "$maps/keep.tmx"; else cat "$maps/keep.tmj"; fi
        linked_file keep.tsx "$maps/keep.tsx"
        linked_file ogre.tx "$maps/ogre.tx"
        ;;
    tiled_world)
        cat "$maps/castle.world"
        for file in keep.tmx keep.tmj keep.tsx ogre.tx; do
            linked_file "$file" "$maps/$file"
        done
        ;;
    project)
        for file in alcove-project.json territories/undead.json assets/{enemies,props,pools}.json \
            assets/templates/shrine.json assets/levels/crypt/{level,rooms/hearth,rooms/archive}.json; do
            linked_file "$file" "$file"
        done
        ;;
    *) cat "tests/fuzz/seeds/$1".* ;;
    esac
}

run_fuzzer() {
    local name=$1 seconds=$2
    local corpus=build/fuzz/corpus/$name log=build/fuzz/$name.log words=build/fuzz/$name.dict
    mkdir -p "$corpus" build/fuzz/findings
    fuzz_seed "$name" >"$corpus/seed"
    # The words that the readers look for are the short quoted strings in their source.
    grep -rhoE '"[A-Za-z_-]{2,24}"' editor/formats runtime/include/alcove/json |
        sort -u >"$words"

    local result=passed
    "build/fuzz/tests/fuzz/fuzz_$name" "$corpus" -dict="$words" -max_total_time="$seconds" -max_len=16384 -timeout=60 \
        -rss_limit_mb=2048 -print_final_stats=1 -artifact_prefix="build/fuzz/findings/$name-" >"$log" 2>&1 ||
        result="FAILED, see $log"
    echo "$name: $(sed -n 's/^stat::number_of_executed_units: *//p' "$log") executions, $result"
    [[ $result == passed ]]
}
