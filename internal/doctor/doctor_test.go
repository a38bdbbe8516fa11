package doctor

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"upright/internal/host"
)

func TestDataFolderInRAMIsFound(t *testing.T) {
	const overlayRoot = "tmpfs-root /media/root-rw tmpfs rw 0 0\noverlayroot / overlay rw,lowerdir=/media/root-ro,upperdir=/media/root-rw/overlay,workdir=/w 0 0\n"
	for mounts, want := range map[string]Verdict{
		"/dev/mmcblk0p2 / ext4 rw 0 0\ntmpfs /nowhere/up tmpfs rw 0 0\n":           Fine,
		"/dev/mmcblk0p2 / ext4 rw 0 0\ntmpfs /nowhere/up\\040right tmpfs rw 0 0\n": Fault,
		overlayRoot: Fault,
		overlayRoot + "/dev/mmcblk0p3 /nowhere/up\\040right ext4 rw 0 0\n": Fine,
		"overlay / overlay rw,lowerdir=/lower,upperdir=/upper/data 0 0\n":  Doubt,
	} {
		if got := Lasting(fstest.MapFS{"proc/mounts": {Data: []byte(mounts)}}, "/nowhere/up right/data"); got.Verdict != want {
			t.Errorf("%s gave %+v", mounts, got)
		}
	}
}

// forbidding lists its files, and lets nobody open one.
type forbidding struct{ fstest.MapFS }

func (forbidding) Open(string) (fs.File, error) { return nil, fs.ErrPermission }

func TestMissingInputGroupIsNamed(t *testing.T) {
	devices := fstest.MapFS{"dev/input/event0": {}}
	if got := InputAccess(forbidding{devices}); got.Verdict != Fault || !strings.Contains(got.Mend, "adduser $USER input") {
		t.Errorf("got %+v", got)
	}
	if got := InputAccess(devices); got.Verdict != Fine {
		t.Errorf("got %+v", got)
	}
}

func TestAMutedMixerIsFound(t *testing.T) {
	control := func(name, state string) string {
		return "Simple mixer control '" + name + "',0\n  Limits: Playback 0 - 74\n  Mono:\n  Front Left: Playback " + state + "\n  Front Right: Playback " + state + "\n"
	}
	const on, muted, down = "54 [73%] [-20.00dB] [on]", "54 [73%] [-20.00dB] [off]", "0 [0%] [-74.00dB] [on]"
	for listing, want := range map[string]string{
		"":                       "", // as on a Pi's HDMI
		control("Master", on):    "",
		control("Master", muted): "Master",
		control("Master", on) + control("PCM", down):      "PCM",
		control("Master", on) + control("Speaker", muted): "",
		control("Mic", muted) + control("Speaker", muted): "Speaker",
	} {
		if got := silentControl(listing); got != want {
			t.Errorf("got %q for\n%s", got, listing)
		}
	}
}

func TestTheConsolesModeIsTheGamesOwn(t *testing.T) {
	display := host.Display{Driver: "KMSDRM", Console: true, RefreshRate: 75, Mode: host.Mode{W: 3840, H: 2160, Hz: 30}}
	if got := describeDisplay(display); got.Verdict != Doubt || !strings.Contains(got.Text, "3840x2160@30") {
		t.Errorf("got %+v", got)
	}
}
