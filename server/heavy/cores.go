package heavy

import "runtime"

// machineCores is how many cores the process may use: GOMAXPROCS, or else what the machine and the cgroup give it.
var machineCores = runtime.GOMAXPROCS(0)

// spareThreads covers the collector and one request that is being decoded, neither of which takes a turn in the queue.
const spareThreads = 2

// AddSpareThreads lets an edit start while every core is busy.
// With no thread to spare, Go takes 10 ms to notice a request and as long to make room for it. The system is much quicker.
func AddSpareThreads() { runtime.GOMAXPROCS(machineCores + spareThreads) }
