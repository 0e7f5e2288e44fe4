package heavy

import (
	"runtime/debug"
	"testing"
)

func TestAnEditEndsCollectingSooner(t *testing.T) {
	const usual = 120
	defer debug.SetGCPercent(debug.SetGCPercent(usual))
	want := func(when string, percent int) {
		t.Helper()
		if got := debug.SetGCPercent(percent); got != percent {
			t.Errorf("%s, the heap may grow by %d%%, not %d%%", when, got, percent)
		}
	}

	stopFirst := CollectSooner()
	stopSecond := CollectSooner()
	stopFirst()
	want("while one import remains", frugalPercent)
	CollectAsUsual()
	want("after an edit", usual)
	stopSecond()
	want("after both imports", usual)

	stop := CollectSooner()
	want("during the next import", frugalPercent)
	stop()
	want("after it", usual)
}
