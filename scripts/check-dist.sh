#!/bin/sh
# After `make dist`: each foreign build must verify every recorded test game, and
# print what this machine's build prints. `make check-dist` runs it.
set -eu
cd "$(dirname "$0")/.."
export WINEPREFIX="$PWD/dist/wine" WINEDEBUG=-all

emulate() { # QEMU ARCH TRIPLE ARGUMENTS...
	qemu=$1 root=dist/sysroot/$2 program=dist/$2/upright triple=$3
	shift 3
	"$qemu" -L "$root" -E "LD_LIBRARY_PATH=/usr/lib/$triple:/lib/$triple:/usr/lib/$triple/pulseaudio" "$program" "$@"
}

if [ ! -d "$WINEPREFIX" ]; then
	wine wineboot --init
	# Go needs this library, which Wine 8 lacks.
	printf '%s\n' '#include <windows.h>' 'BOOLEAN NTAPI SystemFunction036(void *, ULONG);' \
		'__declspec(dllexport) BOOL ProcessPrng(BYTE *to, SIZE_T size) { return SystemFunction036(to, size); }' |
		x86_64-w64-mingw32-gcc -x c -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" - -ladvapi32
fi

for game in internal/replay/testdata/*.upr; do
	expected=$("dist/$(dpkg --print-architecture)/upright" replay --verify "$game")
	for got in \
		"$(emulate qemu-aarch64 arm64 aarch64-linux-gnu replay --verify "$game")" \
		"$(emulate qemu-arm armhf arm-linux-gnueabihf replay --verify "$game")" \
		"$(wine dist/windows/upright.exe replay --verify "$game")"; do
		[ "$got" = "$expected" ] || { echo "$game gave \"$got\", not \"$expected\"" >&2; exit 1; }
	done
	echo "$expected"
done
