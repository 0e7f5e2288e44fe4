package heavy

import (
	"runtime/debug"
	"sync"
)

// frugalPercent is how far the heap may outgrow what is live, where Go's default is 100.
const frugalPercent = 15

var frugality struct {
	sync.Mutex
	holders      int
	inForce      bool
	usualPercent int
}

// CollectSooner keeps garbage small until stop is called, for work that holds much memory and would otherwise take twice that.
func CollectSooner() (stop func()) {
	frugality.Lock()
	defer frugality.Unlock()
	if frugality.holders == 0 {
		frugality.usualPercent = debug.SetGCPercent(frugalPercent)
		frugality.inForce = true
	}
	frugality.holders++
	return func() {
		frugality.Lock()
		defer frugality.Unlock()
		frugality.holders--
		if frugality.holders == 0 {
			endFrugality()
		}
	}
}

// CollectAsUsual ends CollectSooner early, because a collector that never pauses takes the core that is left for edits.
// The memory limit still holds.
func CollectAsUsual() {
	frugality.Lock()
	defer frugality.Unlock()
	endFrugality()
}

func endFrugality() {
	if frugality.inForce {
		debug.SetGCPercent(frugality.usualPercent)
		frugality.inForce = false
	}
}
