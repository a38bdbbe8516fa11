#!/bin/sh
# Builds SDL for Windows from Debian's source packages, as static libraries in
# PREFIX/lib, with their licences in PREFIX/licenses. scripts/windows.sh calls it.
#
#   scripts/windows-sdl.sh PREFIX
set -eu
prefix=$1
work=$prefix.work

# Debian 13 strips the MP3 decoder out of SDL_mixer, so that comes from Debian 12,
# whose FreeType is all that our two fonts need.
sources='libsdl2/trixie libsdl2-image/trixie libsdl2-ttf/trixie libsdl2-mixer/bookworm freetype/bookworm'

# The private state leaves the machine's own sources and lists alone.
fetch() {
	mkdir -p "$work/lists/partial" "$work/archives/partial"
	set -- -o "Dir::State::lists=$work/lists" -o "Dir::Cache=$work" -o APT::Sandbox::User="$(id -un)" -o Debug::NoLocking=1
	mirror=${DEBIAN_MIRROR:-}
	if [ -z "$mirror" ]; then
		apt-get -qq "$@" update || true # one broken source fails the update
		# shellcheck disable=SC2016 # apt expands it
		mirror=$(apt-get "$@" indextargets --format '$(REPO_URI)' 'Label: Debian' | head -n 1)
	fi
	if [ -z "$mirror" ]; then
		echo "None of apt's sources is a mirror of Debian. Set DEBIAN_MIRROR to the address of one." >&2
		exit 1
	fi
	for suite in bookworm trixie; do
		echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $suite main"
	done >"$work/sources.list"
	set -- -qq "$@" -o "Dir::Etc::SourceList=$work/sources.list" -o Dir::Etc::SourceParts=/dev/null
	apt-get "$@" update
	# shellcheck disable=SC2086 # the list is meant to split
	(cd "$work" && apt-get "$@" source --only-source $sources)
}

build() { # PACKAGE OPTIONS...
	package=$1
	shift
	source=$(echo "$work/$package"-[0-9]*/)
	echo "Building $(basename "$source") for Windows"
	cmake -S "$source" -B "$work/build/$package" --log-level=WARNING -Wno-dev --no-warn-unused-cli \
		-DCMAKE_SYSTEM_NAME=Windows -DCMAKE_SYSTEM_PROCESSOR=AMD64 \
		-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc \
		-DCMAKE_RC_COMPILER=x86_64-w64-mingw32-windres -DCMAKE_FIND_ROOT_PATH="$prefix" \
		-DCMAKE_FIND_ROOT_PATH_MODE_INCLUDE=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_LIBRARY=ONLY -DCMAKE_FIND_ROOT_PATH_MODE_PACKAGE=ONLY \
		-DCMAKE_BUILD_TYPE=Release -DCMAKE_C_FLAGS_RELEASE="-O2 -w -DNDEBUG -ffile-prefix-map=$work/=" -DBUILD_SHARED_LIBS=OFF \
		-DCMAKE_INSTALL_PREFIX="$prefix" -DCMAKE_INSTALL_MESSAGE=NEVER -DCMAKE_RULE_MESSAGES=OFF "$@"
	cmake --build "$work/build/$package" --target install
	cp "$source/debian/copyright" "$prefix/licenses/$package.txt"
}

off() { # OPTION_PREFIX NAMES...
	option=$1
	shift
	for name; do echo "-D${option}_$name=OFF"; done
}

rm -rf "$prefix" "$work"
mkdir -p "$prefix/licenses"
fetch
# shellcheck disable=SC2046 # the options are meant to split
{
	build libsdl2 $(off SDL SHARED TEST)
	build freetype -DFT_DISABLE_ZLIB=ON -DFT_DISABLE_BZIP2=ON -DFT_DISABLE_PNG=ON -DFT_DISABLE_HARFBUZZ=ON -DFT_DISABLE_BROTLI=ON
	build libsdl2-ttf $(off SDL2TTF SAMPLES VENDORED HARFBUZZ)
	# That leaves PNG and JPEG, and WAV, Ogg Vorbis and MP3, all by decoders in SDL's own source.
	build libsdl2-image $(off SDL2IMAGE SAMPLES VENDORED AVIF BMP GIF JXL LBM PCX PNM QOI SVG TGA TIF WEBP XCF XPM XV JPG_SAVE PNG_SAVE)
	build libsdl2-mixer $(off SDL2MIXER SAMPLES VENDORED CMD FLAC MOD MIDI OPUS)
}
rm -rf "$work"
