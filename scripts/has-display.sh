#!/bin/sh
# Succeeds if a window could be seen: on a desktop, or on a console with a screen.
[ "$(uname)" != Linux ] ||
	[ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}" ] ||
	{ [ -d /dev/dri ] && grep -qsx connected /sys/class/drm/*/status; }
