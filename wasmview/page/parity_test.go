package page

import (
	"bytes"
	"fmt"
	"testing"

	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/imports/wasi_snapshot_preview1"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/layout/scene"
)

// guest is the module that the page ships, running under wazero.
type guest struct {
	*testing.T
	api.Module
}

func startGuest(t *testing.T) guest {
	t.Helper()
	runtime := wazero.NewRuntime(t.Context())
	t.Cleanup(func() { _ = runtime.Close(t.Context()) })
	wasi_snapshot_preview1.MustInstantiate(t.Context(), runtime)
	config := wazero.NewModuleConfig().WithStartFunctions("_initialize").WithSysNanotime() // the collector paces itself by the clock
	instance, err := runtime.InstantiateWithConfig(t.Context(), Module(), config)
	if err != nil {
		t.Fatal(err)
	}
	return guest{t, instance}
}

func (g guest) call(name string, args ...uint64) uint32 {
	g.Helper()
	results, err := g.ExportedFunction(name).Call(g.Context(), args...)
	if err != nil {
		g.Fatal(name, err)
	}
	if len(results) == 0 {
		return 0
	}
	return api.DecodeU32(results[0])
}

func (g guest) given(input []byte) guest {
	g.Memory().Write(g.call("reserve", uint64(len(input))), input)
	return g
}

func (g guest) draw(r scene.Request) []byte {
	size := g.given([]byte(r)).call("draw")
	answer, _ := g.Memory().Read(g.call("answer"), size)
	return answer
}

func randomRequest(d *plantest.Dice, blocks int) scene.Request {
	block := func() string { return plan.BlockRef(plan.ID(1 + d.Roll(blocks))).String() }
	r := scene.Request(fmt.Sprintf("full=1\ntoday=2027-03-10\nwidth=%d\nheight=900\nselected=%s\n", 300+d.Roll(900), block()))
	for _, choices := range [][]string{
		{"lang", "en", "fr"},
		{"zoom", "", "2", "7", "21", "49", "224", "4032"},
		{"layout", "", "", "grid", "timeline"},
		{"columns", "", "people,float:90,progress"},
		{"critical", "", "1"},
		{"only", "", "1"},
		{"folded", "", "", "g1", "all g2"},
		{"filter", "", "", "is:critical", "-status:done task", "oops:1"},
		{"gesture", "", "move 3 " + block(), "end -1 " + block(), "week 1 g1"},
		{"suppose", "", "1"},
	} {
		r = r.With(scene.Key(choices[0]), plantest.Pick(d, choices[1:]...))
	}
	return r
}

func TestWASMDrawsWhatTheServerDraws(t *testing.T) {
	wasm := startGuest(t)
	for seed := range uint64(40) {
		dice := plantest.Dice(seed)
		blocks := 10 + int(seed)*3
		base := plantest.Any(seed, blocks)
		if seed == 0 { // large enough for the collector to run, which needs the tables that the build keeps
			blocks = 20_000
			base = plantest.Large(blocks)
		}
		a := layout.Analyze(base)
		var shadow *chart.Shadow
		move := edit.MovePeriods{Blocks: []string{"b2"}, By: "3d"}
		if moved, err := edit.Resolve(a, []edit.Command{move, edit.Delete{Items: []string{"b3"}}}, edit.Env{}); err == nil && seed%3 == 1 {
			a, shadow = chart.BeforeAfter(layout.Compare(a, moved.After))
		} else if err == nil && seed%3 == 2 {
			shadow = chart.ShadowOf(a)
			a = moved.After
		}
		native := scene.New(a, shadow)
		if wasm.given(native.Encode(nil)).call("load") != 1 {
			t.Fatalf("seed %d: the module cannot read the scene", seed)
		}
		for step := range 12 {
			if moved, err := edit.Resolve(a, []edit.Command{move}, edit.Env{}); err == nil && step == 6 {
				native.Confirm(moved.Changes, 1)
				wasm.given(plan.EncodeChanges(nil, moved.Changes)).call("confirm", 1)
			}
			r := randomRequest(&dice, blocks)
			if want, got := native.Draw(r), wasm.draw(r); !bytes.Equal(got, want) {
				t.Fatalf("seed %d, for %q (if dist is stale, run `make build`):\nWASM   %.600s\nnative %.600s", seed, r, got, want)
			}
		}
	}
	if wasm.given([]byte("not a schedule")).call("load") != 0 {
		t.Error("the module took damaged data for a schedule")
	}
}

func TestALongDragDoesNotGrowTheModule(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	wasm := startGuest(t)
	wasm.given(scene.New(layout.Analyze(plantest.Chain(20_000)), nil).Encode(nil)).call("load")
	wasm.call("collect")
	for step := range 120 { // each leaves over 1 MB of garbage, beside 10 MB that live
		wasm.draw(scene.Request(fmt.Sprintf("full=1\nwidth=900\nheight=600\nzoom=49\ncritical=1\ngesture=move %d b1", 7+step)))
		wasm.call("yield")
	}
	if size := wasm.Memory().Size(); size > 70<<20 {
		t.Errorf("the memory has grown to %d bytes", size)
	}
}
