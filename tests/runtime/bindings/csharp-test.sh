#!/usr/bin/env bash
# Builds the C# binding and plays it under Mono, in a decimal-point and a decimal-comma locale.
# usage: csharp-test.sh LIBRARY_FOLDER
set -euo pipefail

here=$(cd "$(dirname "$0")" && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

mcs -warn:4 -warnaserror -codepage:utf8 -out:"$scratch/BindingTest.exe" \
    "$here"/../../../runtime/bindings/csharp/*.cs "$here/csharp/BindingTest.cs"
localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8"

hash=$(grep -o '0x[0-9a-f]*' "$here/script.hpp")
export LD_LIBRARY_PATH=$1
env LC_ALL=C.UTF-8 mono "$scratch/BindingTest.exe" "$here/script-level.json" "$hash" .
env LOCPATH="$scratch" LC_ALL=de_DE.UTF-8 mono "$scratch/BindingTest.exe" "$here/script-level.json" "$hash" ,
