//go:build linux

package e2e

import (
	"debug/elf"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"golang.org/x/sys/unix"
)

// One call of a method by its name, as text/template makes, has the linker keep
// every exported method in the program, which is 6 MB more to map.
func TestTheLinkerDropsUnusedMethods(t *testing.T) {
	program, err := elf.Open(binary)
	must(t, err)
	defer program.Close()
	symbols, err := program.Symbols()
	must(t, err)
	has := func(method string) bool {
		return slices.ContainsFunc(symbols, func(s elf.Symbol) bool { return s.Name == "github.com/xuri/excelize/v2.(*File)."+method })
	}
	if !has("GetCellRichText") {
		t.Fatal("a method that is used is missing: this test needs another example")
	}
	if has("AddChart") {
		t.Error("an unused method is linked: look for ReflectMethod in the output of go build -ldflags=-dumpdep")
	}
}

// BenchmarkLaunch runs the real binary on SDL's dummy driver.
func BenchmarkLaunch(b *testing.B) {
	b.Run("first-frame", func(b *testing.B) {
		b.Run("intro", func(b *testing.B) { timeFirstFrame(b, "") })
		b.Run("invaders", func(b *testing.B) { timeFirstFrame(b, "play invaders --autopilot") })
	})
	uses := []struct {
		name, line string
		lasts      time.Duration
	}{
		{"intro", "", 6 * time.Second},
		{"menu", "", 25 * time.Second},
		{"invaders", "play invaders --autopilot", 20 * time.Second},
		{"swarm", "play swarm --autopilot", 20 * time.Second},
		{"reef", "play swarm --autopilot --level 6", 20 * time.Second},
		{"drift", "play drift --autopilot", 20 * time.Second},
		{"bastion", "play bastion --autopilot", 20 * time.Second},
		{"snowfall", "play snowfall --autopilot", 20 * time.Second},
		{"attract", "--cabinet", 5 * time.Minute},
	}
	for _, use := range uses {
		b.Run("fresh/"+use.name, func(b *testing.B) { measureMemory(b, binary, use.line, use.lasts) })
		b.Run("from-disk/"+use.name, func(b *testing.B) { measureMemory(b, uncachedCopy(b), use.line, use.lasts) })
	}
}

// launch starts a program in a new folder, with a cabinet's first questions answered.
func launch(b *testing.B, program, line string, env ...string) (command *exec.Cmd, stop func()) {
	folder := b.TempDir()
	if err := os.WriteFile(filepath.Join(folder, "settings.toml"), []byte("[cabinet]\nset_up = true\n"), 0o644); err != nil {
		b.Fatal(err)
	}
	command = exec.Command(program, append(strings.Fields(line), "--data-dir", folder)...)
	command.Dir = folder
	command.Env = append([]string{"HOME=" + folder, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"}, env...)
	if err := command.Start(); err != nil {
		b.Fatal(err)
	}
	return command, func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	}
}

// timeFirstFrame has the driver save each frame as a file, and waits for one.
func timeFirstFrame(b *testing.B, line string) {
	var total time.Duration
	for b.Loop() {
		began := time.Now()
		command, stop := launch(b, binary, line, "SDL_VIDEO_DUMMY_SAVE_FRAMES=1")
		for len(glob(command.Dir, "*.bmp")) == 0 && time.Since(began) < patience {
			time.Sleep(time.Millisecond)
		}
		total += time.Since(began)
		stop()
	}
	b.ReportMetric(float64(total.Milliseconds())/float64(b.N), "ms-to-first-frame")
}

// measureMemory reports the peak, and what is resident at the end.
func measureMemory(b *testing.B, program, line string, lasts time.Duration) {
	var status []byte
	for b.Loop() {
		command, stop := launch(b, program, line)
		time.Sleep(lasts)
		status, _ = os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
		stop()
	}
	for field, unit := range map[string]string{"VmHWM": "MB-peak", "RssAnon": "MB-private", "RssFile": "MB-of-files"} {
		found := regexp.MustCompile(field + `:\s*(\d+)`).FindSubmatch(status)
		if found == nil {
			b.Fatal("the program ended early")
		}
		kb, _ := strconv.Atoi(string(found[1]))
		b.ReportMetric(float64(kb)/1024, unit)
	}
}

// uncachedCopy is the program as it is after a boot. Linux maps a file that has just been written in far larger pieces.
func uncachedCopy(b *testing.B) string {
	program, err := os.ReadFile(binary)
	if err != nil {
		b.Fatal(err)
	}
	file, err := os.OpenFile(filepath.Join(b.TempDir(), "upright"), os.O_CREATE|os.O_WRONLY|os.O_SYNC, 0o755)
	if err != nil {
		b.Fatal(err)
	}
	defer file.Close()
	if _, err := file.Write(program); err != nil {
		b.Fatal(err)
	}
	if err := unix.Fadvise(int(file.Fd()), 0, 0, unix.FADV_DONTNEED); err != nil {
		b.Fatal(err)
	}
	return file.Name()
}
