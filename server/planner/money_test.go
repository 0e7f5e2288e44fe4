package planner

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/store"
)

// withAmounts has a block that costs 1,000: 600 of work, 300 fixed and 100 of travel. Its margin is money too.
func withAmounts(t *testing.T) (w world, link Caller) {
	w = newWorld(t, plan.New("Plan", plantest.Start))
	w.ok(w.apply(owner,
		edit.AddField{Name: "Margin", Type: "number", Money: true},
		edit.AddMember{Name: "Ada", Pay: edit.Pay{Rate: new("600/d")}}, edit.AddMember{Name: "Travel", Pay: edit.Pay{Kind: "expense"}},
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "A", BlockDetails: edit.BlockDetails{
			Members: &[]string{"Ada"}, BlockCost: edit.BlockCost{FixedCost: new("300")}, Fields: edit.FieldValues{"Margin": "42"},
		}}},
		edit.Assign{Blocks: []string{"A"}, Member: "Travel", AssignmentCost: edit.AssignmentCost{Amount: new("100")}},
	))
	return w, Caller{User: owner.User, Via: ViaView, Limit: Editor, Schedule: w.id, Link: true, Mark: "mark"}
}

// costs checks the stored cost, in this process and in another.
func (w world) costs(what string, want plan.Money) {
	w.Helper()
	for _, state := range []*State{w.state(), w.another().state()} {
		if got := cost.Total(state.Analysis); got != want*100 || len(state.Blocks[1].Fields) == 0 {
			w.Errorf("after %s, it costs %d with the fields %v; want %d", what, got, state.Blocks[1].Fields, want*100)
		}
	}
}

func TestEditsWithoutMoneyKeepTheAmounts(t *testing.T) {
	w, link := withAmounts(t)
	for _, step := range []struct {
		command edit.Command
		cost    plan.Money
	}{
		{edit.UpdateBlock{Block: "A", Label: new("B"), BlockDetails: edit.BlockDetails{Members: &[]string{"Travel", "Ada 50%"}}}, 700},
		{edit.Assign{Blocks: []string{"B"}, Member: "Travel"}, 700},
		{edit.UpdateBlock{Block: "B", BlockDetails: edit.BlockDetails{Fields: edit.FieldValues{"Zone": "North"}}}, 700},
		{edit.SetSettings{Notes: new("Why")}, 700},
		{edit.Duplicate{Item: "B", Name: "C"}, 1400},
		{edit.Delete{Items: []string{"C"}}, 700},
		{move("B", "2d"), 700},
	} {
		outcome := w.ok(w.apply(link, step.command))
		w.costs("an edit", step.cost)
		fresh, err := w.another().Open(t.Context(), link, w.id)
		w.must(err)
		if cost.Any(outcome.After.Analysis) || !identical(outcome.After, fresh) {
			t.Errorf("after %+v, the link gets %+v", step.command, outcome.After.Blocks[1])
		}
	}
	w.ok(w.Undo(t.Context(), link, Write{Schedule: w.id}, 0))
	w.ok(w.Undo(t.Context(), link, Write{Schedule: w.id}, 0))
	w.costs("undoing a deletion", 1400)
}

func TestWithoutMoneyNoAmountIsSetErasedOrGuessed(t *testing.T) {
	w, link := withAmounts(t)
	details := func(d edit.BlockDetails) edit.Command { return edit.UpdateBlock{Block: "A", BlockDetails: d} }
	for _, command := range []edit.Command{
		details(edit.BlockDetails{BlockCost: edit.BlockCost{FixedCost: new("")}}),
		details(edit.BlockDetails{BlockCost: edit.BlockCost{FixedCost: new("300")}}),
		details(edit.BlockDetails{Fields: edit.FieldValues{"Margin": "42"}}),
		details(edit.BlockDetails{Fields: edit.FieldValues{"Margin": ""}}),
		edit.AddBlock{NewBlock: edit.NewBlock{Label: "B", BlockDetails: edit.BlockDetails{Fields: edit.FieldValues{"Margin": "7"}}}},
		details(edit.BlockDetails{Members: &[]string{"Ada"}}),
		edit.AddField{Name: "Secret", Money: true},
		edit.UpdateField{Field: "Margin", Money: new(false)},
		edit.Assign{Blocks: []string{"A"}, Member: "Travel", AssignmentCost: edit.AssignmentCost{Amount: new("0")}},
		edit.UpdateProgress{Block: "A", ActualCost: new("1")},
		edit.SetSettings{Funds: edit.Funds{Currency: new("JPY")}},
	} {
		if _, err := w.apply(link, command); err == nil {
			t.Errorf("%+v is accepted", command)
		}
	}
	w.costs("refusals", 1000)
}

func TestAViewersProposalKeepsTheAmounts(t *testing.T) {
	w, _ := withAmounts(t)
	viewer := w.user("viewer", Viewer)
	state, err := w.Open(t.Context(), viewer, w.id)
	w.must(err)
	result, err := edit.Resolve(state.Analysis, []edit.Command{edit.ResizePeriod{Block: "A", Duration: "2d"}, edit.SetSettings{Notes: new("Why")}}, w.Env())
	w.must(err)
	proposal, err := w.Propose(t.Context(), viewer, state, result.After)
	w.must(err)
	if cost.Any(proposal.After.Analysis) {
		t.Error("the viewer sees a cost")
	}
	for _, command := range []edit.Command{edit.AddField{Name: "margin"}, edit.SetSettings{Funds: edit.Funds{Budget: new("5")}}} {
		result, err := edit.Resolve(state.Analysis, []edit.Command{command}, w.Env())
		w.must(err)
		w.expect("proposing money unseen", codeOf(w.Propose(t.Context(), viewer, state, result.After)), plan.Forbidden)
	}
	w.ok(w.Accept(t.Context(), owner, Write{Schedule: w.id}, proposal.ID))
	w.costs("a viewer's proposal", 1600)
}

func TestADeletedFieldStaysHiddenWhenAnotherTakesItsID(t *testing.T) {
	w, _ := withAmounts(t)
	w.ok(w.apply(owner, edit.DeleteField{Field: "Margin"}))
	w.ok(w.apply(owner, edit.AddField{Name: "Floor", Type: "number"}))
	viewer := w.user("viewer", Viewer)
	state, err := w.Open(t.Context(), viewer, w.id)
	w.must(err)
	blocks := 0
	for rank := range state.Rank {
		w.must(w.Since(t.Context(), viewer, state, rank, 1, func(entry store.Entry) {
			for _, change := range slices.DeleteFunc(entry.Changes, func(c plan.Change) bool { return c.Ref.Kind != plan.KindBlock }) {
				blocks++
				for _, item := range []plan.Item{change.Before, change.After} {
					if b, _ := item.(*plan.Block); b != nil && len(b.Fields) > 0 {
						t.Errorf("entry %d gives %v", entry.Rank, b.Fields)
					}
				}
			}
		}))
	}
	if blocks != 2 {
		t.Errorf("%d changes of the block were read", blocks)
	}
}
