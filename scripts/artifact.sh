#!/usr/bin/env bash
# Unpacks one npm package into .tools/artifacts/NAME, without its dependencies or scripts, unless it is there.
# This is how tests get other people's compiled contracts, which are never committed.
# Usage: scripts/artifact.sh NAME PACKAGE@VERSION
set -euo pipefail

target=$(cd "$(dirname "$0")/.." && pwd)/.tools/artifacts/$1
[[ $(cat "$target/.installed" 2>/dev/null) == "$2" ]] && exit 0

mkdir -p "$(dirname "$target")"
scratch=$(mktemp -d "$target.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
tar -xzf "$scratch/$(cd "$scratch" && npm pack --silent "$2")" -C "$scratch"
echo "$2" >"$scratch/package/.installed"
rm -rf "$target"
mv "$scratch/package" "$target"
