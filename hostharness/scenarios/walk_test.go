package scenarios

import (
	"encoding/json"
	"flag"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

var (
	firstWalk = flag.Uint64("walk-seed", 1, "the seed of the first random walk")
	walks     = flag.Uint64("walks", 1, "how many random walks to take under each engine")
)

// walk is a user who makes the gestures of walk_gestures_test.go at random, without waiting for the view.
// The seed fixes the choices, but not which answer arrives first.
type walk struct {
	*view
	*rand.Rand
	origin browser.Point // of the view, in the tab
	named  int
}

func TestARandomWalkEndsWithThePageEqualToTheDatabase(t *testing.T) {
	seeds := map[string]uint64{}
	for seed := *firstWalk; seed < *firstWalk+*walks; seed++ {
		seeds[fmt.Sprint("seed ", seed)] = seed
	}
	variants(t, seeds, func(s *stage, seed uint64) {
		s.screen.Height = 1400 // every row stays in the page
		s.profile.Latency = time.Duration(seed%3) * 40 * time.Millisecond
		w := &walk{view: s.show(nil), Rand: rand.New(rand.NewPCG(seed, 0))}
		w.fullScreen()
		inTab, inView := w.Box("#toolbar"), browser.Get[browser.Box](w.Frame, `$("#toolbar").getBoundingClientRect().toJSON()`)
		w.origin = browser.Point{X: inTab.X - inView.X, Y: inTab.Y - inView.Y}
		wire := &wire{losses: rand.New(rand.NewPCG(seed, 1)), ranks: map[string][]int{}, heard: map[string]bool{}}
		s.host.Lose(wire.lossy)

		// Each gesture comes twice, so that a single walk tries them all.
		names := slices.Repeat(slices.Sorted(maps.Keys(gestures)), 2)
		w.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
		for _, name := range names {
			if w.IntN(4) == 0 {
				w.writeAsSomeoneElse()
			}
			s.t.Log(name)
			gestures[name](w)
			w.clickIfShown(button("try-again"))
		}

		s.host.Lose(wire.sound)
		browser.Eventually(s.t, func() error {
			w.clickIfShown(button("try-again"))
			return holds(w.root("pending") == "0", "edits are still queued")
		})
		w.showEverything()
		w.wantPageAsStored()
		s.host.Lose(nil)
		wire.wantEachWriteOnce(w.view)
	})
}

// wire is between the view and the server. It loses some answers, and notes what each write did.
type wire struct {
	losses *rand.Rand
	lost   int
	ranks  map[string][]int // by request ID: the rank in each answer
	heard  map[string]bool  // by request ID: an answer reached the view
}

func (w *wire) lossy(call hostharness.Answered) bool { return w.carry(call, w.losses.IntN(7) == 0) }

func (w *wire) sound(call hostharness.Answered) bool { return w.carry(call, false) }

func (w *wire) carry(call hostharness.Answered, isLost bool) bool {
	var arguments struct {
		ID string `json:"request_id"`
	}
	_ = json.Unmarshal(call.Arguments, &arguments) // the server has read them
	data, _ := call.Result.StructuredContent.(object)
	if number, written := data["rank"].(json.Number); written && arguments.ID != "" && data["unchanged"] != true {
		rank, _ := number.Int64() // any other number gives a rank that the journal lacks
		w.ranks[arguments.ID] = append(w.ranks[arguments.ID], int(rank))
	}
	if isLost {
		w.lost++
	} else {
		w.heard[arguments.ID] = true
	}
	return isLost
}

// wantEachWriteOnce checks that the view's entries in the journal are those of its request IDs, one each.
func (w *wire) wantEachWriteOnce(v *view) {
	v.t.Helper()
	var answered, journalled []int
	for id, ranks := range w.ranks {
		if len(slices.Compact(slices.Clone(ranks))) > 1 {
			v.t.Errorf("the request %s was written at the ranks %v", id, ranks)
		}
		answered = append(answered, ranks[0])
	}
	slices.Sort(answered)
	for _, entry := range v.journal() {
		if entry.Via == string(planner.ViaView) {
			journalled = append(journalled, entry.Rank)
		}
	}
	if !slices.Equal(answered, journalled) || len(answered) == 0 || w.lost == 0 {
		v.t.Errorf("the view's requests wrote %v, and the journal has %v, with %d answers lost", answered, journalled, w.lost)
	}
	// A write that is given up, or sent again under another ID, leaves its first ID unanswered.
	for id := range w.ranks {
		if !w.heard[id] {
			v.t.Errorf("the view never got the answer to %s", id)
		}
	}
	v.t.Logf("%d writes, %d answers lost", len(answered), w.lost)
}

// writeAsSomeoneElse makes a change that the view has yet to hear of. It may be refused, as the view's may.
func (w *walk) writeAsSomeoneElse() {
	w.t.Helper()
	blocks := slices.DeleteFunc(slices.Clone(w.stored().Blocks), func(b *plan.Block) bool { return b == nil })
	command := object{"op": "add_block", "label": w.newName(), "duration": "4d"}
	if len(blocks) > 3 {
		block := plan.BlockRef(pick(w, blocks...).ID).String()
		command = pick(w, command,
			object{"op": "move_periods", "blocks": []string{block}, "by": pick(w, "2d", "-1d")},
			object{"op": "update_block", "block": block, "label": w.newName()},
			object{"op": "delete", "items": []string{block}})
	}
	encoded, err := json.Marshal(w.about(object{"commands": []object{command}}))
	must(w.t, err)
	result := w.app.Tools.Call(w.t.Context(), planner.Local(planner.ViaCLI), "apply_patch", encoded)
	w.t.Log("someone else: ", command, result.IsError)
}

// wantPageAsStored compares the rank, the rows, and each bar's name, dates and progress with the replayed journal.
func (v *view) wantPageAsStored() {
	v.t.Helper()
	v.wantRoot("rank", fmt.Sprint(len(v.journal())))
	stored := v.stored()
	var bars []string
	for id, block := range stored.Blocks {
		if block != nil {
			ref := plan.BlockRef(plan.ID(id)).String()
			bars = append(bars, fmt.Sprint(ref, " ", block.Label, " ", datesOf(stored, ref), " ", block.Finished()))
		}
	}
	slices.Sort(bars)
	v.WaitEqual(strings.Join(bars, "\n"), `$$(".bar").map(bar =>
		[bar.dataset.id, bar.querySelector(".label").textContent, bar.dataset.start, bar.dataset.end, bar.matches(".finished")].join(" ")).sort().join("\n")`)
	v.WaitEqual(outlineOf(stored), shownOutline)
	v.WaitEqual(0, `$$(".draft, .typed, .moving, #drafts *, #stalled *").length`)
}

func pick[T any](w *walk, among ...T) T { return among[w.IntN(len(among))] }

func (w *walk) newName() string {
	w.named++
	return fmt.Sprint("N", w.named)
}

// anyOf gives the place of one of the elements that can be pressed just now.
func (w *walk) anyOf(selector string) (browser.Box, bool) {
	w.t.Helper()
	boxes := browser.Get[[]browser.Box](w.Frame, `$$(%s).flatMap(item => { const box = item.getBoundingClientRect();
		return item.contains(document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2)) ? [box.toJSON()] : [] })`, selector)
	choice := w.Uint32() // drawn in any case, so that the page does not shift the later choices
	if len(boxes) == 0 {
		return browser.Box{}, false
	}
	box := boxes[int(choice)%len(boxes)]
	box.X += w.origin.X
	box.Y += w.origin.Y
	return box, true
}

func (w *walk) clickIfShown(selector string, modifiers ...browser.Modifier) bool {
	w.t.Helper()
	box, found := w.anyOf(selector)
	if found {
		w.ClickAt(box.Centre(), 1, modifiers...)
	}
	return found
}

// appears waits a moment for something that a gesture should bring, and that another writer may have prevented.
func (w *walk) appears(selector string) bool {
	w.t.Helper()
	for range 20 {
		if w.Shows(selector) {
			return true
		}
		time.Sleep(50 * time.Millisecond)
	}
	return false
}
