#!/bin/sh
# Runs the game with the given arguments, or films it if there is no display.
# Only SDL can really tell, so this goes by what the game says.
set -u
cd "$(dirname "$0")/.."
notes=$(mktemp -d)
trap 'rm -rf "$notes"' EXIT

{ { bin/upright "$@" 2>&1 >&3; echo $? >"$notes/status"; } | tee "$notes/errors" >&2; } 3>&1
if grep -q '^upright: no display' "$notes/errors"; then
	echo "There is no display here, so here is a film of the game instead."
	bin/upright demo invaders --out demo.gif
else
	exit "$(cat "$notes/status")"
fi
