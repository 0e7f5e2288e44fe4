package planner

import (
	"bytes"
	"errors"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/store/storetest"
)

func TestMain(m *testing.M) { storetest.Main(m) }

var owner = Local(ViaModel)

// world is a database with one schedule, and a planner on it.
type world struct {
	*testing.T
	*Planner
	path  string
	id    string
	clock *time.Time
}

func newWorld(t *testing.T, schedule *plan.Schedule) world {
	t.Helper()
	w := world{T: t, path: storetest.New(t), clock: new(time.Date(2027, 3, 1, 9, 0, 0, 0, time.UTC))}.another()
	w.id = w.ok(w.Create(t.Context(), owner, Creation{Current: schedule})).After.ID
	return w
}

// another is a second planner on the same database, sharing nothing else, as another process would be.
func (w world) another() world {
	db, err := store.Open(w.Context(), w.path)
	w.must(err)
	w.Cleanup(func() { db.Close() })
	w.Planner = New(db, func() time.Time { return *w.clock })
	return w
}

func (w world) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w world) ok(outcome *Outcome, err error) *Outcome {
	w.Helper()
	w.must(err)
	return outcome
}

func (w world) state() *State {
	w.Helper()
	state, err := w.Open(w.Context(), owner, w.id)
	w.must(err)
	return state
}

func (w world) apply(caller Caller, commands ...edit.Command) (*Outcome, error) {
	return w.Apply(w.Context(), caller, Write{Schedule: w.id}, Patch{Commands: commands})
}

func (w world) user(name string, role Role) Caller {
	w.must(w.store.Write(w.Context(), func(tx store.Tx) error {
		if err := tx.AddUser(name, name, name+"@example.com"); err != nil || role == 0 {
			return err
		}
		return tx.Grant(w.id, name, role, store.NewStamp())
	}))
	return Caller{User: name, Via: ViaModel, Limit: Owner}
}

func move(block, by string) edit.Command { return edit.MovePeriods{Blocks: []string{block}, By: by} }

// codeOf is empty for success, and the text of an error that is no refusal.
func codeOf[T any](_ T, err error) plan.Code {
	var refusal *plan.Refusal
	switch {
	case errors.As(err, &refusal):
		return refusal.Code
	case err != nil:
		return plan.Code(err.Error())
	}
	return ""
}

func (w world) expect(what string, got, want plan.Code) {
	w.Helper()
	if got != want {
		w.Errorf("%s: got %q, want %q", what, got, want)
	}
}

func identical(a, b *State) bool { return bytes.Equal(a.Encode(nil), b.Encode(nil)) }

// alike allows for IDs that were spent, which an undo never gives back.
func alike(a, b *plan.Schedule) bool {
	for _, change := range plan.Diff(a, b) {
		if change.Ref.Kind != plan.KindHolidays && (change.Before != nil || change.After != nil) {
			return false
		}
	}
	return true
}
