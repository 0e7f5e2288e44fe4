package edit_test

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
)

// twin runs one story twice: with a successor inside its source's schedule, and with that successor in another.
type twin struct {
	inside, upstream, downstream *layout.Analysis
}

func resolveWith(a, upstream *layout.Analysis, commands ...edit.Command) (*layout.Analysis, error) {
	env := edit.Env{Today: plantest.Start, Upstream: func(string) (edit.Upstream, error) { return edit.Upstream{ID: "up", Analysis: upstream}, nil }}
	result, err := edit.Resolve(a, commands, env)
	if err != nil {
		return a, err
	}
	return result.After, nil
}

// changeSource runs a command on both copies of the source, and has the mirror follow. It does nothing if either refuses.
func (w *twin) changeSource(t *testing.T, command edit.Command) {
	inside, err := resolveWith(w.inside, nil, command)
	upstream, otherErr := resolveWith(w.upstream, nil, command)
	if err != nil || otherErr != nil {
		return
	}
	wanted := edit.FollowSources{}
	for _, b := range layout.Mirrors(w.downstream.Schedule) {
		reflection, dated := upstream.Reflect(b.Mirror, w.downstream.NeedsLength(b.ID))
		if !dated { // the link would freeze
			return
		}
		wanted[b.ID] = reflection
	}
	downstream, err := resolveWith(w.downstream, nil, wanted)
	if err != nil {
		t.Fatal(err)
	}
	*w = twin{inside, upstream, downstream}
}

// agreesUpstream is false once the successor has moved its own source, as it may one that is as late as possible,
// or has been linked around a source that became inactive, which would take other blocks across.
func (w *twin) agreesUpstream() bool {
	for id, dates := range w.upstream.Dates {
		if w.inside.Dates[id] != dates {
			return false
		}
	}
	return len(w.inside.Links) == len(w.upstream.Links)+1
}

func TestALinkAcrossSchedulesGivesTheDatesOfALinkWithinOne(t *testing.T) {
	compared := 0
	for seed := range uint64(1500) {
		dice := plantest.Dice(seed)
		start := layout.Analyze(plantest.Any(seed, 12))
		block := plan.BlockRef(plan.ID(1 + dice.Roll(12))).String()
		source := block
		if groups := len(start.Groups) - 1; groups > 0 && dice.OneIn(4) {
			source = plan.GroupRef(plan.ID(1 + dice.Roll(groups))).String()
		}
		calendar := plan.Ref{Kind: plan.KindCalendar, ID: plan.ID(1 + dice.Roll(len(start.Calendars)-1))}.String()
		add := edit.AddBlock{NewBlock: edit.NewBlock{Label: "Successor", BlockDetails: edit.BlockDetails{Calendar: &calendar}}}
		add.Duration = plantest.Pick(&dice, "3d", "0", "5h", "2ed")
		link := edit.AddLink{From: source, To: "Successor", Type: plantest.Pick(&dice, plan.LinkTypeNames[:]...)}
		link.Lag = plantest.Pick(&dice, "", "2d", "-4h", "3ed", "50%", "-25%", "150e%")
		w := twin{upstream: start}
		var err, acrossErr error
		w.inside, err = resolveWith(start, nil, add, link)
		link.FromSchedule = "up"
		w.downstream, acrossErr = resolveWith(start, start, add, link)
		if err != nil || acrossErr != nil { // such as an empty group
			continue
		}
		successor := start.NextID(plan.KindBlock)
		var last edit.Command
		for range 5 {
			if !w.agreesUpstream() {
				break
			}
			compared++
			if within, across := w.inside.Dates[successor], w.downstream.Dates[successor]; within != across {
				t.Fatalf("seed %d, after %+v, %+v: %v within one schedule, %v across two", seed, last, link, within, across)
			}
			days := strconv.Itoa(dice.Roll(12)-3) + "d"
			deactivate := edit.UpdateBlock{Block: block}
			deactivate.Inactive = new(dice.OneIn(2))
			last = plantest.Pick[edit.Command](&dice,
				edit.MovePeriods{Blocks: []string{source}, By: days}, edit.ResizePeriod{Block: block, Duration: days},
				edit.UpdateProgress{Block: block, Percent: new(plantest.Pick(&dice, 40, 100))},
				deactivate)
			w.changeSource(t, last)
		}
	}
	if compared < 4000 {
		t.Errorf("only %d states were compared", compared)
	}
}
