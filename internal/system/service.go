// Package system is a cabinet's dealings with Linux and systemd: the service, the
// console and the power.
package system

import (
	"cmp"
	"context"
	"errors"
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"time"

	"github.com/coreos/go-systemd/v22/daemon"
)

// Supervised reports whether systemd is waiting to hear from this process.
func Supervised() bool { return os.Getenv("NOTIFY_SOCKET") != "" }

// Report tells systemd that the program has started and has not hung. The status is
// shown by "systemctl status".
func Report(status string) {
	// If this is lost, the watchdog restarts the program, which is the only mend.
	_, _ = daemon.SdNotify(false, daemon.SdNotifyReady+"\n"+daemon.SdNotifyWatchdog+"\nSTATUS="+status)
}

// WaitForScreen returns when one is connected, or the context ends. The root is the machine's file system.
func WaitForScreen(ctx context.Context, root fs.FS, say func(string)) {
	const waiting = "No screen is connected. Waiting for one."
	if !hasScreen(root) {
		say(waiting)
	}
	for ctx.Err() == nil && !hasScreen(root) {
		Report(waiting)
		time.Sleep(time.Second / 2)
	}
}

// hasScreen asks what SDL will: it passes over an output whose state is unknown.
func hasScreen(root fs.FS) bool {
	outputs, _ := fs.Glob(root, "sys/class/drm/card*-*/status") // only a bad pattern is an error
	for _, output := range outputs {
		if status, _ := fs.ReadFile(root, output); string(status) == "connected\n" {
			return true
		}
	}
	return false
}

// PowerOff switches the machine off. A polkit rule lets the cabinet's user do that.
func PowerOff() error { return systemctl("poweroff") }

// OpenLoginPrompt gives the console back to the login prompt, which stops the service.
func OpenLoginPrompt() error { return systemctl("start", "--no-block", "getty@tty1.service") }

func systemctl(args ...string) error {
	out, err := exec.Command("systemctl", append([]string{"--no-ask-password"}, args...)...).CombinedOutput()
	if err != nil {
		return errors.New(cmp.Or(strings.TrimSpace(string(out)), err.Error()))
	}
	return nil
}
