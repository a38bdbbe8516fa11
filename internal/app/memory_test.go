package app

import (
	"runtime"
	"runtime/metrics"
	"testing"
	"time"
)

func TestTheCollectorEasesOffWhileTheHeapIsLarge(t *testing.T) {
	t.Setenv("GOGC", "")
	collectEarly()
	for _, step := range []struct {
		held    int
		percent uint64
	}{{0, tightPercent}, {2 * smallHeap, usualPercent}, {0, tightPercent}} {
		held := make([]byte, step.held)
		percent := []metrics.Sample{{Name: "/gc/gogc:percent"}}
		hung := time.Now().Add(time.Minute)
		for metrics.Read(percent); percent[0].Value.Uint64() != step.percent; metrics.Read(percent) {
			if time.Now().After(hung) {
				t.Fatalf("with %d bytes held, the percentage stays at %d", step.held, percent[0].Value.Uint64())
			}
			runtime.GC()
		}
		runtime.KeepAlive(held)
	}
}
