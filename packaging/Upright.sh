#!/bin/sh
# A "ports" launcher for RetroPie and Batocera. Copy it to roms/ports. It runs
# roms/ports/upright/upright if that is there, and else the installed program.
# Select and Start together come back to the front end.
folder="$(dirname "$0")/upright"
if [ -x "$folder/upright" ]; then
	exec "$folder/upright" --fullscreen --data-dir "$folder/data" "$@"
fi
exec upright --fullscreen "$@"
