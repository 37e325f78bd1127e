#!/usr/bin/env bash
# Installs the packed tarball outside the checkout, and runs the demo with it in an empty folder.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

tarball=$(npm pack --silent --pack-destination "$scratch")
npm install --global --prefix "$scratch/prefix" --loglevel=error --prefer-offline --no-audit --no-fund "$scratch/$tarball"

mkdir "$scratch/empty"
cd "$scratch/empty"
result=$("$scratch/prefix/bin/earnest" demo --headless --json --home "$scratch/home")
if ! grep --quiet '"status": "verified"' <<<"$result"; then
  echo "The installed demo was not verified: $result" >&2
  exit 1
fi
echo "$tarball installs, and runs the demo."
