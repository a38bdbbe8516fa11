//go:build linux

package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkLaunch times the real binary up to its first frame, which SDL's dummy
// driver saves as a file, and reads its peak resident memory once the intro is playing.
func BenchmarkLaunch(b *testing.B) {
	for _, line := range []string{"", "play invaders --autopilot"} {
		b.Run("upright "+line, func(b *testing.B) {
			var firstFrame time.Duration
			var peakKB int
			for b.Loop() {
				folder := b.TempDir()
				command := exec.Command(binary, strings.Fields(line)...)
				command.Dir, command.Env = folder, []string{"HOME=" + folder, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy", "SDL_VIDEO_DUMMY_SAVE_FRAMES=1"}
				began := time.Now()
				if err := command.Start(); err != nil {
					b.Fatal(err)
				}
				for len(glob(folder, "*.bmp")) == 0 && time.Since(began) < patience {
					time.Sleep(time.Millisecond)
				}
				firstFrame += time.Since(began)
				time.Sleep(5 * time.Second)
				status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", command.Process.Pid))
				kb, _ := strconv.Atoi(string(regexp.MustCompile(`VmHWM:\s*(\d+)`).FindSubmatch(status)[1]))
				peakKB = max(peakKB, kb)
				_ = command.Process.Kill()
				_ = command.Wait()
			}
			b.ReportMetric(float64(firstFrame.Milliseconds())/float64(b.N), "ms-to-first-frame")
			b.ReportMetric(float64(peakKB)/1024, "MB-resident")
		})
	}
}
