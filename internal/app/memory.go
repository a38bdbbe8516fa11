package app

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"sync"

	"upright/render/cache"
)

// While the heap is small it may outgrow what is in use by only a little. Collecting often
// costs little then, since a steady frame allocates nothing, and pictures have no pointers
// to follow. With a large question file it would nearly double the time to read it.
const (
	smallHeap                  = 16 << 20
	tightPercent, usualPercent = 10, 100
)

// collectEarly leaves the last word to the GOGC variable.
var collectEarly = sync.OnceFunc(func() {
	if os.Getenv("GOGC") == "" {
		paceCollector(struct{}{})
	}
})

// paceCollector runs again after each collection.
func paceCollector(struct{}) {
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	if live[0].Value.Uint64() < smallHeap {
		debug.SetGCPercent(tightPercent)
	} else {
		debug.SetGCPercent(usualPercent)
	}
	runtime.AddCleanup(new(*byte), paceCollector, struct{}{})
}

// tidyMemory is called on each frame. After a change of scenery it hands back the old
// pictures, and what it took to paint the new ones, which Go would keep for minutes.
func tidyMemory() {
	if cache.Tick() {
		go debug.FreeOSMemory()
	}
}
