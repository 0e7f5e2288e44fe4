package main

import "testing"

func TestAHeapGrowsLittleUnlessItIsSmallOrHuge(t *testing.T) {
	for megabytes, want := range map[int]int{0: 400, 2: 400, 16: 100, 40: 100, 64: 37, 120: 13, 160: 50, 240: 100, 1_000: 100} {
		if got := gcPercent(megabytes << 20); got != want {
			t.Errorf("%d MB: %d%%, want %d%%", megabytes, got, want)
		}
	}
}
