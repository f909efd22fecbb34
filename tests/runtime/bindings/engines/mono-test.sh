#!/usr/bin/env bash
# Assembles the Unity package and the Godot add-on, and plays each under Mono against a stand-in of its engine.
# usage: mono-test.sh LIBRARY
set -euo pipefail
shopt -s globstar

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

"$here/../../../../scripts/package-engines" "$1" "$scratch" >/dev/null
unity=$scratch/org.alcove.runtime
godot=$scratch/godot

# Unity would pass over a file with no .meta, and one of two that share a GUID.
test "$(find "$unity" -mindepth 1 ! -name '*.meta' | wc -l)" = "$(cat "$unity"/**/*.meta | grep '^guid: ' | sort -u | wc -l)"

compile() { mcs -warn:4 -warnaserror -codepage:utf8 "$here"/*.cs "$@"; }
compile -out:"$scratch/unity.exe" "$unity"/**/*.cs "$here"/unity/**/*.cs -define:UNITY_IOS,UNITY_EDITOR
compile -out:"$scratch/ios.exe" "$unity"/**/*.cs "$here"/unity/**/*.cs -define:UNITY_IOS,ENABLE_IL2CPP
compile -out:"$scratch/godot.exe" "$godot"/**/*.cs "$here"/godot/*.cs

LD_LIBRARY_PATH=$unity/Runtime/Plugins/Linux mono "$scratch/unity.exe" "$here/level.json"
LD_LIBRARY_PATH=$godot/addons/alcove/bin mono "$scratch/godot.exe" "$here/level.json" "$godot"

# As on iOS, the library is part of the process, and cannot be found by its name.
cp "$1" "$scratch/linked-in.so"
LD_PRELOAD=$scratch/linked-in.so mono "$scratch/ios.exe" "$here/level.json"
