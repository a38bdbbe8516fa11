package doctor

import (
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"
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
