#!/bin/sh
# Checks that this machine can do one job, and installs what is missing where
# that is a matter of apt. The Makefile calls it.
#
#   scripts/setup.sh go|build|run|test|assets|arm|dist|windows|cabinet|emulators
set -eu

job=${1:?usage: scripts/setup.sh go|build|run|test|assets|arm|dist|windows|cabinet|emulators}
cd "$(dirname "$0")/.."

say() { printf '%s\n' "$@" >&2; }
has() { command -v "$1" >/dev/null 2>&1; }

check_go() {
	wanted=$(sed -n 's/^go //p' go.mod)
	# Inside the module, Go 1.21 and later fetch the right version by themselves.
	found=$(go version 2>/dev/null | sed -n 's/^go version \(devel \)\{0,1\}go\([0-9.]*\).*/\2/p')
	oldest=$(printf '%s\n' "$wanted" "$found" | sort -t. -k1,1n -k2,2n -k3,3n | head -n 1)
	[ "$oldest" = "$wanted" ] && return
	[ -n "$found" ] || found=$(GOTOOLCHAIN=local go env GOVERSION 2>/dev/null | sed 's/^go//')
	say "Upright needs Go $wanted or later, and this machine has ${found:-none}." \
		"A distribution's own Go is often too old. Install it from https://go.dev/dl" \
		"and put it first on the PATH:  export PATH=/usr/local/go/bin:\$PATH"
	exit 1
}

apt='' dnf='' pacman='' brew=''

# need APT DNF PACMAN BREW TEST...: notes the packages if the test fails.
need() {
	for_apt=$1 for_dnf=$2 for_pacman=$3 for_brew=$4
	shift 4
	"$@" >/dev/null 2>&1 && return
	apt="$apt $for_apt" dnf="$dnf $for_dnf" pacman="$pacman $for_pacman"
	[ "$for_brew" = - ] || brew="$brew $for_brew"
}

has_compiler() { echo '#include <stdlib.h>' | "${CC:-cc}" -E -; }

# Run-time libraries have no portable test, so they are only checked where apt is.
has_deb() { ! has apt-get || dpkg-query -W -f '${Status}' "$1" | grep -q 'ok installed'; }

check_packages() {
	case $job in
	assets)
		need vorbis-tools vorbis-tools vorbis-tools vorbis-tools has oggenc
		need lame lame lame lame has lame && return
		;;
	arm) need qemu-user qemu-user qemu-user - has qemu-aarch64 && return ;;
	cabinet)
		need mmdebstrap - - - has mmdebstrap
		need qemu-system-x86 - - - has qemu-system-x86_64
		need qemu-utils - - - has qemu-img
		need e2fsprogs - - - has mke2fs
		;;
	emulators)
		need qemu-user qemu-user qemu-user - has qemu-aarch64
		need 'wine wine64' wine wine - has wine
		need xvfb xorg-x11-server-Xvfb xorg-server-xvfb - has xvfb-run
		need xauth xorg-x11-xauth xorg-xauth - has xauth
		need xdotool xdotool xdotool - has xdotool
		need unzip unzip unzip - has unzip
		need 'libgl1 libgl1-mesa-dri' mesa-dri-drivers mesa - has_deb libgl1
		return
		;;
	dist)
		has apt-get || { say "make dist needs Debian or a relative."; exit 1; }
		need gcc-aarch64-linux-gnu - - - has aarch64-linux-gnu-gcc
		need gcc-arm-linux-gnueabihf - - - has arm-linux-gnueabihf-gcc
		;;
	windows)
		has apt-get || { say "make dist-windows needs Debian or a relative."; exit 1; }
		need gcc-mingw-w64-x86-64 - - - has x86_64-w64-mingw32-gcc
		need cmake - - - has cmake
		need dpkg-dev - - - has dpkg-source
		need debian-archive-keyring - - - has_deb debian-archive-keyring
		need zip - - - has zip
		return
		;;
	esac
	need 'gcc libc6-dev' gcc gcc - has_compiler
	need pkg-config pkgconf pkgconf pkgconf has pkg-config
	need libsdl2-dev SDL2-devel sdl2 sdl2 pkg-config --exists sdl2
	need libsdl2-mixer-dev SDL2_mixer-devel sdl2_mixer sdl2_mixer pkg-config --exists SDL2_mixer
	need libsdl2-ttf-dev SDL2_ttf-devel sdl2_ttf sdl2_ttf pkg-config --exists SDL2_ttf
	need libsdl2-image-dev SDL2_image-devel sdl2_image sdl2_image pkg-config --exists SDL2_image
	[ "$job" != build ] || return 0
	for library in libgl1-mesa-dri libegl1 libgles2; do
		need $library mesa-dri-drivers mesa - has_deb $library
	done
	[ "$job" = test ] || return 0
	[ "$(uname)" = Linux ] || return 0
	need xvfb xorg-x11-server-Xvfb xorg-server-xvfb - has Xvfb
	need xdotool xdotool xdotool - has xdotool
	need fonts-dejavu-core dejavu-sans-fonts ttf-dejavu - has_deb fonts-dejavu-core
}

install_packages() {
	[ -n "$apt" ] || return 0
	if ! has apt-get; then
		say "Some packages are missing. Install them with one of these, then run make again:" \
			"  sudo dnf install$dnf" "  sudo pacman -S --needed$pacman" "  brew install$brew"
		exit 1
	fi
	say "These packages are missing, and will be installed with apt:$apt"
	sudo=''
	if [ "$(id -u)" != 0 ]; then
		has sudo || { say "There is no sudo here. As root, run:  apt-get install$apt"; exit 1; }
		sudo=sudo
	fi
	# One broken source fails the update, yet rarely the install.
	$sudo apt-get update -qq || true
	# shellcheck disable=SC2086 # the list is meant to split
	$sudo env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $apt ||
		{ say "That did not work. As root, run:  apt-get install$apt"; exit 1; }
}

check_go
[ "$job" != go ] || exit 0
check_packages
install_packages
[ -e bin/upright ] || [ "$job" = assets ] || say "The first build compiles the SDL bindings and takes a few minutes. Later ones take seconds."
