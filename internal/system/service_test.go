package system

import (
	"context"
	"io/fs"
	"net"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
)

// lateScreen is connected once it has been looked at a few times.
type lateScreen struct {
	fstest.MapFS
	looks *int
}

func (s lateScreen) ReadFile(name string) ([]byte, error) {
	*s.looks++
	if *s.looks > 3 {
		return []byte("connected\n"), nil
	}
	return fs.ReadFile(s.MapFS, name)
}

func TestWaitingForAScreenIsSaidOnceAndFeedsTheWatchdog(t *testing.T) {
	path := filepath.Join(t.TempDir(), "notify")
	systemd, err := net.ListenPacket("unixgram", path)
	if err != nil {
		t.Skip(err)
	}
	defer systemd.Close()
	t.Setenv("NOTIFY_SOCKET", path)

	var said []string
	root := lateScreen{fstest.MapFS{"sys/class/drm/card1-HDMI-A-1/status": {Data: []byte("disconnected\n")}}, new(int)}
	WaitForScreen(t.Context(), root, func(line string) { said = append(said, line) })
	if len(said) != 1 || *root.looks != 4 {
		t.Fatalf("it said %q, and looked %d times", said, *root.looks)
	}
	message := make([]byte, 200)
	n, _, _ := systemd.ReadFrom(message)
	if got := string(message[:n]); !strings.HasPrefix(got, "READY=1\nWATCHDOG=1\nSTATUS=No screen") {
		t.Errorf("systemd heard %q", got)
	}
}

func TestWaitingForAScreenCanBeStopped(t *testing.T) {
	t.Setenv("NOTIFY_SOCKET", "")
	ctx, stop := context.WithCancel(t.Context())
	WaitForScreen(ctx, fstest.MapFS{}, func(string) { stop() })
	if ctx.Err() == nil {
		t.Error("it did not wait")
	}
}
