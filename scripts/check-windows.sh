#!/bin/sh
# Tries the Windows zip under Wine, beside this machine's build of the same
# commit. It needs a display to itself. scripts/check-dist.sh calls it.
#
#   scripts/check-windows.sh GO-WINRES NATIVE-PROGRAM
set -eu
winres=$(realpath "$1") native=$(realpath "$2")
cd "$(dirname "$0")/.."
top=$PWD work=$PWD/dist/check-windows
version=$("$native" --version | cut -d' ' -f2)
export WINEPREFIX="$top/dist/wine" WINEDEBUG=-all
# The mix goes to a file, so no sound card is needed.
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw
unset SDL_VIDEODRIVER WAYLAND_DISPLAY

fail() {
	echo "FAIL  $*" >&2
	exit 1
}

check() { # CLAIM COMMAND...
	claim=$1
	shift
	"$@" >/dev/null || fail "$claim"
	echo "ok    $claim"
}

same() { # CLAIM GOT WANTED
	[ "$2" = "$3" ] || fail "$1: got \"$2\", not \"$3\""
	echo "ok    $1"
}

# The limit is only there to end a hang.
eventually() { # COMMAND...
	for _ in $(seq 600); do
		"$@" && return
		sleep 0.2
	done
	return 1
}

run() { timeout 120 wine "$@"; }
upright() { run upright.exe --data-dir data "$@"; }
status() { "$@" >/dev/null 2>&1 && echo 0 || echo $?; }
shown() { xdotool search --onlyvisible --name "$1"; }
gone() { ! shown "$1"; }

press() { # TITLE KEY
	xdotool windowfocus "$(shown "$1")"
	xdotool key "$2"
}

prepare() {
	if [ ! -d "$WINEPREFIX" ]; then
		wine wineboot --init
		# Go needs this library, which Wine 8 lacks.
		printf '%s\n' '#include <windows.h>' 'BOOLEAN NTAPI SystemFunction036(void *, ULONG);' \
			'__declspec(dllexport) BOOL ProcessPrng(BYTE *to, SIZE_T size) { return SystemFunction036(to, size); }' |
			x86_64-w64-mingw32-gcc -x c -shared -o "$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll" - -ladvapi32
	fi
	rm -rf "$work"
	unzip -q "dist/upright_${version}_windows.zip" -d "$work"
	cd "$work"
}

check_contents() {
	for licence in libsdl2 libsdl2-image libsdl2-mixer libsdl2-ttf freetype mingw-w64 github.com_veandco_go-sdl2; do
		check "the zip has the licence of $licence" test -s "licenses/$licence.txt"
	done
	"$winres" extract --xml-manifest --dir resources upright.exe
	check "the manifest asks for real pixels" grep '>PerMonitorV2' resources/app.manifest
	check "the manifest asks for no console" grep '>detached</consoleAllocationPolicy>' resources/app.manifest
	check "there is an icon" test -s resources/APP_0000.ico
	check "the file's version is $version" grep -F "\"ProductVersion\": \"$version\"" resources/winres.json
	check "a DualSense has a mapping" grep -a '030000004c050000e60c000000000000,PS5 Controller,a:' upright.exe
	check "a DualSense has SDL's own driver" grep -a 'DualSense Wireless Controller' upright.exe
	upright doctor >doctor.txt 2>&1 || fail "doctor: $(cat doctor.txt)"
	check "SDL is 2.32" grep 'with SDL 2\.32\.' doctor.txt
	same "OpenGL opens at the first try" "$(grep -c 'falling back' doctor.txt)" 0
}

check_command_line() {
	for game in "$top"/internal/replay/testdata/*.upr; do
		same "$(basename "$game") verifies" "$(upright replay --verify "$game")" "$("$native" replay --verify "$game")"
	done
	printf '130\n20 right\nfire\n' >moves.txt
	"$native" sim invaders <moves.txt >wanted.txt
	# shellcheck disable=SC2002 # the pipe is what is tested
	same "sim plays between two pipes" "$(cat moves.txt | upright sim invaders)" "$(cat wanted.txt)"
	same "a failure exits with 1" "$(status upright replay --verify missing.upr)" 1
	same "wrong usage exits with 2" "$(status upright no-such-command)" 2
	same "a game that a script starts reports to the script" "$(upright play no-such-game 2>&1)" "$("$native" play no-such-game 2>&1)"

	# cmd waits for a console program even at its prompt, and for no other kind.
	x86_64-w64-mingw32-objdump -p upright.exe >header.txt
	check "it is a console program" grep 'Subsystem.*Windows CUI' header.txt
	printf '%s\r\n' '@echo off' \
		'upright.exe sim invaders <moves.txt >redirected.txt' \
		'upright.exe play no-such-game' \
		'echo %errorlevel% >code.txt' \
		'exit 0' >script.bat
	check "a batch file in a console of its own runs to its end" run start /wait cmd /c script.bat
	check "cmd redirects both ways" cmp redirected.txt wanted.txt
	check "cmd sees the exit code" grep '^2 ' code.txt
}

check_offscreen() {
	# The first ten bytes of a GIF end with its size.
	"$native" demo invaders --out wanted.gif >/dev/null
	same "demo runs without a warning" "$(upright demo invaders 2>&1)" "Wrote demo.gif"
	check "the film is of the right size" cmp -n 10 demo.gif wanted.gif
	check "the film is not blank" test "$(wc -c <demo.gif)" -gt "$(($(wc -c <wanted.gif) / 2))"
	upright bench --quick --json >bench.json || fail "bench"
	check "bench measures the shaders" grep '"tube":' bench.json
	same "bench has a clock that can time a frame" "$(grep -cE '"frame_us": ?0,' bench.json)" 0
}

audible() { [ -n "$(tr -d '\0' <sound.raw | head -c 1 | od -An)" ]; }

# "start" gives a program a new console, as a double click does.
check_double_click() {
	console='upright\.exe'
	run start upright.exe sim invaders
	check "a command that prints keeps its console" eventually shown "$console"
	wineserver --kill
	eventually gone "$console" >/dev/null

	run start upright.exe
	check "a double click opens the game" eventually shown '^Upright$'
	check "and leaves no console" eventually gone "$console"
	press '^Upright$' alt+F4
	check "Alt+F4 closes it" eventually gone '^Upright$'

	SDL_VIDEODRIVER=none run start /wait upright.exe &
	check "a failure to start opens a message box" eventually shown '^Upright cannot run$'
	press '^Upright cannot run$' Return
	wait $! && code=0 || code=$?
	same "and exits with 1 when that is closed" "$code" 1
}

# Snowfall has sounds in WAV and MP3, and music in Ogg. One that will not load gives a warning.
check_sound() {
	: >sound.raw
	upright play snowfall --autopilot 2>warnings.txt &
	check "a game makes sound" eventually audible
	press '^Upright$' alt+F4
	check "it exits with 0 when its window is closed" wait $!
	same "and has given no warning" "$(grep '^upright:' warnings.txt)" ""
}

trap 'wineserver --kill || true' EXIT # it ends only what runs in our own prefix
prepare
check_contents
check_command_line
check_offscreen
check_double_click
check_sound
