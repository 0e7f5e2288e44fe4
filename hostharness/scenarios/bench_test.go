package scenarios

import (
	"fmt"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/planner"
)

// timed is a full-screen view of a generated schedule in push mode, with the critical path on.
type timed struct {
	*view
	b *testing.B
}

func stageWith(b *testing.B, shape plantest.Shape, blocks int) *stage {
	s := newStage(b)
	created, err := s.app.Planner.Create(b.Context(), planner.Local(planner.ViaCLI), planner.Creation{Current: shape.Make(blocks)})
	must(b, err)
	s.schedule = created.After.ID
	return s
}

func newTimed(b *testing.B, shape plantest.Shape, blocks int, wasm bool, latency time.Duration) timed {
	s := stageWith(b, shape, blocks)
	s.profile.WASM = wasm
	s.profile.Latency = latency
	options := object{"critical_path": true, "from": plantest.Start.String()}
	if shape.Name == "line" { // its bars would be merged, and none could be dragged
		options["zoom"] = "hour"
	}
	v := s.show(options)
	v.fullScreen()
	v.Unwatch()
	return timed{v, b}
}

// drag reports the frames a second while the first block is dragged, the longest of them, and how many showed a new outcome.
func (v timed) drag() {
	const lasting = 3 * time.Second
	from := v.Reach(bar("b1")).Centre()
	v.Grab(from, from.Plus(60, 0))
	v.Run(`Object.assign(window, { shown: [], moves: 0, previews: 0 });
		let last, lastHint;
		requestAnimationFrame(function watch() {
			const hint = $("#hint").textContent, place = $(%s)?.style.left + hint;
			shown.push(performance.now());
			if (place !== last) moves++;
			if (hint && hint !== lastHint) previews++;
			[last, lastHint] = [place, hint];
			if (document.documentElement.dataset.dragging === "true") requestAnimationFrame(watch);
		})`, bar("b1"))
	v.Shake(from.Plus(30, 0), lasting)
	shown := browser.Get[[]float64](v.Frame, `shown`)
	// A bar rests while the pointer crosses time off.
	if moves := browser.Get[int](v.Frame, `moves`); moves < max(len(shown)/4, 2) {
		v.b.Fatalf("the bar moved in %d frames of %d", moves, len(shown))
	}
	longest := 0.0
	for i := 1; i < len(shown); i++ {
		longest = max(longest, shown[i]-shown[i-1])
	}
	v.b.ReportMetric(float64(len(shown)-1)*1000/(shown[len(shown)-1]-shown[0]), "drag-fps")
	v.b.ReportMetric(browser.Get[float64](v.Frame, `previews`)/lasting.Seconds(), "previews/s")
	v.b.ReportMetric(longest, "longest-frame-ms")
	v.Drop(from.Plus(60, 0))
	v.wantEntries(1)
}

// scroll reports the main thread's time for each wheel notch, and how many notches left blank rows.
func (v timed) scroll(notches int) {
	at, blank := v.Box("#scroller").Centre(), 0
	busy := v.Busy(func() {
		for range notches {
			v.Wheel(at, 0, 120)
			blank += browser.Get[int](v.Frame, `new Promise((done) => requestAnimationFrame(() => {
				const { left, bottom } = $("#scroller").getBoundingClientRect(), end = $("#timeline").offsetTop + parseFloat($("#timeline").style.height);
				done(Number(end > bottom + $("#scroller").scrollTop && !document.elementFromPoint(left + 100, bottom - 40).closest(".row")));
			}))`)
		}
	})
	v.b.ReportMetric(busy.Seconds()*1000/float64(notches), "notch-ms")
	v.b.ReportMetric(float64(blank), "blank-notches")
}

// press reports the time from pressing a button until the view has changed and that is drawn.
func (v timed) press(name, selector string) {
	v.b.ReportMetric(browser.Get[float64](v.Frame, `new Promise((done) => {
		const began = performance.now(), finish = () => requestAnimationFrame(() => setTimeout(() => done(performance.now() - began)));
		new MutationObserver((_, observer) => (observer.disconnect(), finish())).observe($("#stage").parentNode, { childList: true, subtree: true });
		$(%s).click();
	})`, selector), name+"-ms")
	v.settle()
}

// BenchmarkView uses every shape of schedule through the test host, with WASM.
func BenchmarkView(b *testing.B) {
	for _, shape := range plantest.Shapes[1:] {
		for _, blocks := range plantest.Sizes {
			b.Run(fmt.Sprintf("shape=%s/blocks=%d", shape.Name, blocks), func(b *testing.B) {
				v := newTimed(b, shape, blocks, true, 0)
				b.ReportMetric(browser.Get[float64](v.Frame, `performance.getEntriesByName("palmaplan:wasm")[0].startTime`), "whole-ms")
				v.drag()
				v.scroll(60)
				v.press("zoom", button("zoom-out"))
				b.ReportMetric(browser.Get[float64](v.Frame, `palmaplan.memory() / 1e6`), "wasm-MB")
				v.press("kanban", button("view")+"[data-value=kanban]")
				v.press("agenda", button("view")+"[data-value=agenda]")
				b.ReportMetric(0, "ns/op")
			})
		}
	}
}

// BenchmarkMainThread counts processor time, which other work on the machine disturbs little.
func BenchmarkMainThread(b *testing.B) {
	const edits = 30
	v := newTimed(b, plantest.Shapes[1], 1000, true, 0)
	busy := v.Busy(func() {
		for i := range edits {
			v.Run(`palmaplan.drag("b1", %s)`, 7-14*(i%2))
			v.Painted()
			v.wantRoot("pending", "0")
		}
	})
	v.wantEntries(edits)
	b.ReportMetric(busy.Seconds()*1000/edits, "edit-ms")
	v.scroll(40)
	b.ReportMetric(0, "ns/op")
}

// BenchmarkStrain drags and scrolls 10,000 blocks on a slow processor, and with server frames from a distant host.
func BenchmarkStrain(b *testing.B) {
	for _, shape := range plantest.Shapes[1:] {
		b.Run("shape="+shape.Name+"/cpu=4x-slower", func(b *testing.B) {
			v := newTimed(b, shape, 10_000, true, 0)
			v.Throttle(4)
			v.drag()
			b.ReportMetric(0, "ns/op")
		})
		b.Run("shape="+shape.Name+"/server-frames=100ms", func(b *testing.B) {
			v := newTimed(b, shape, 10_000, false, 100*time.Millisecond)
			v.drag()
			v.scroll(60)
			v.press("zoom", button("zoom-out"))
			b.ReportMetric(0, "ns/op")
		})
	}
}

// BenchmarkArranged scrolls 10,000 sorted or grouped blocks, which only the server draws, from a distant host.
func BenchmarkArranged(b *testing.B) {
	for name, kept := range map[string]string{"sorted": `"sort": "start"`, "grouped": `"group_by": "people"`} {
		b.Run(name+"/server-frames=100ms", func(b *testing.B) {
			s := stageWith(b, plantest.Shapes[1], 10_000)
			s.profile.Latency = 100 * time.Millisecond
			v := timed{s.showKept(kept, object{"from": plantest.Start.String()}), b}
			v.fullScreen()
			v.Unwatch()
			v.scroll(60)
			b.ReportMetric(0, "ns/op")
		})
	}
}
