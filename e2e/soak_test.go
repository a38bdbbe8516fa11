//go:build linux

package e2e

import (
	"flag"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"upright/gamestate/game"
)

var soakFor = flag.Duration("soak", 0, "how long to pester the real binary")

type usage struct{ kilobytes, threads, files int }

func (p *process) usage() (u usage) {
	status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	must(p.t, err)
	for line := range strings.Lines(string(status)) {
		_, _ = fmt.Sscanf(line, "VmRSS: %d", &u.kilobytes)
		_, _ = fmt.Sscanf(line, "Threads: %d", &u.threads)
	}
	files, _ := os.ReadDir(fmt.Sprintf("/proc/%d/fd", p.Process.Pid))
	u.files = len(files)
	return u
}

func TestSoak(t *testing.T) {
	if *soakFor == 0 {
		t.Skip("needs -soak")
	}
	// Random keys could type a league's address, so whatever is sent comes here.
	trap := httptest.NewServer(http.NotFoundHandler())
	defer trap.Close()
	d, folder, random := newDesktop(t, 640, 480), t.TempDir(), game.Rand(1)
	// A cabinet has no Quit, and with no PATH it cannot shut this machine down.
	must(t, os.WriteFile(folder+"/settings.toml", []byte("[cabinet]\nset_up = true\nservice_button_only = true"), 0o644))
	p := d.open(upright(t, "--cabinet", "--data-dir", folder).with("PATH=", "HTTP_PROXY="+trap.URL, "HTTPS_PROXY="+trap.URL))

	keys := strings.Fields("Left Right Up Down Down space space space Return Shift_L r 1 2 5")
	var samples []usage
	for end := time.Now().Add(*soakFor); time.Now().Before(end); samples = append(samples, p.usage()) {
		var script []string
		for range 30 {
			key := keys[random.Below(len(keys))]
			script = append(script, "keydown", key, "sleep", "0.08", "keyup", key)
		}
		script = append(script, "mousemove", strconv.Itoa(random.Below(640)), strconv.Itoa(random.Below(480)), "click", "1")
		if random.OneIn(6) {
			script = append(script, "key", "Escape", "sleep", "0.1", "key", "Down", "sleep", "0.1", "key", "Return")
		}
		d.do(script...)
	}
	middle, last := samples[len(samples)/2], samples[len(samples)-1]
	t.Logf("%+v in the middle, and %+v at the end", middle, last)
	if last.kilobytes > middle.kilobytes+30_000 || last.threads > middle.threads+4 || last.files > middle.files+2 {
		t.Error("it grows")
	}
	must(t, p.Process.Signal(syscall.SIGTERM))
	p.exits(0)
}
