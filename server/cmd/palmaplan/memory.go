package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// Go lets a heap double between collections. A server's heap is mostly schedules that stay, so that would double its size for nothing.
const (
	leastGarbage = 16 << 20  // bytes
	heapGoal     = 88 << 20  // with the program itself, a server then stays within 150 MB
	hugeHeap     = 120 << 20 // beyond this many live bytes, collecting so often would cost too much time
	maxGCPercent = 400       // also scales Go's least heap, of 4 MB
)

// gcPercent is how much a heap of some live bytes may grow before the next collection.
func gcPercent(live int) int {
	garbage := max(leastGarbage, min(live, max(heapGoal-live, 2*(live-hugeHeap))))
	return min(100*garbage/max(live, 1), maxGCPercent)
}

// paceCollections sets that share anew after each collection, unless GOGC sets it.
func paceCollections() {
	if os.Getenv("GOGC") != "" {
		return
	}
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(gcPercent(int(live[0].Value.Uint64())))
	runtime.AddCleanup(new(*byte), func(struct{}) { paceCollections() }, struct{}{})
}
