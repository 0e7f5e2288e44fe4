// Package backup reads and writes PalmaPlan's own JSON, which holds every item of a schedule, its versions and its history.
// Items appear under their names in package plan, so that none of their fields can be left out.
package backup

import (
	"bytes"
	"cmp"
	"io"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

const formatVersion = 1

type file struct {
	PalmaPlan int
	Current   items
	Versions  []version
	Journal   []entry
	Private   map[plan.Ref]string
}

// version holds what differs from the current plan.
type version struct {
	Name    string
	Rank    int
	At      time.Time
	Differs items
}

// Write prints a schedule with its versions, journal and private data, any of which may be nil.
func Write(w io.Writer, current *plan.Schedule, versions []intake.Version, journal []intake.Entry, private map[plan.Ref]string) error {
	out := file{PalmaPlan: formatVersion, Current: itemsOf(plan.Diff(plan.Empty(), current))}
	if len(journal) > 0 {
		out.Journal = entriesOf(journal)
	}
	if len(private) > 0 {
		out.Private = private
	}
	for _, v := range versions {
		out.Versions = append(out.Versions, version{v.Name, v.Rank, v.At.UTC(), itemsOf(plan.Diff(current, v.Schedule))})
	}
	return json.MarshalWrite(w, out, json.WithMarshalers(marshalers), json.OmitZeroStructFields(true), json.Deterministic(true), jsontext.AllowInvalidUTF8(true))
}

// Read restores what Write printed.
func Read(text []byte) (*intake.Imported, error) {
	var mark struct{ PalmaPlan int }
	if err := json.Unmarshal(text, &mark); mark.PalmaPlan != formatVersion {
		if err != nil && !jsontext.Value(text).IsValid() {
			return nil, unreadable(text, err)
		}
		return nil, intake.Invalid(&notABackup)
	}
	if bytes.Count(text, []byte("{")) > maxObjects {
		return nil, intake.TooManyTasks()
	}
	var in file
	if err := json.Unmarshal(text, &in, json.WithUnmarshalers(unmarshalers), json.RejectUnknownMembers(true)); err != nil {
		return nil, unreadable(text, err)
	}
	current, err := in.Current.applyTo(plan.Empty())
	if err != nil {
		return nil, err
	}
	imported := &intake.Imported{Current: current, Private: in.Private}
	for ref := range in.Private {
		if ref.Kind != plan.KindMember && ref.Kind != plan.KindAbsence {
			return nil, intake.Invalid(&notPrivate, ref.String())
		}
	}
	if len(in.Versions) > 0 && len(current.Blocks)+len(current.Links) > maxCopiedItems/len(in.Versions) {
		return nil, plan.Refuse(plan.TooLarge, tooManyVersions.With(len(in.Versions)))
	}
	for _, v := range in.Versions {
		old, err := v.Differs.applyTo(current.Schedule)
		if err == nil && len(in.Journal) > 0 && (v.Rank < 1 || v.Rank > len(in.Journal)) {
			err = intake.Invalid(&badEntry, "Rank", v.Rank)
		}
		if err != nil {
			return nil, intake.Within(err, &inVersion, plan.Quoted(v.Name))
		}
		imported.Baselines = append(imported.Baselines, intake.Version{Name: v.Name, Schedule: old.Schedule, Rank: v.Rank, At: v.At})
	}
	if tooLongToCheck(in.Journal, current.Schedule) {
		imported.Warnings = append(imported.Warnings, journalTooLong.With(len(in.Journal)))
		return imported, nil
	}
	imported.Journal, err = unwind(in.Journal, current.Schedule)
	return imported, err
}

// These bound the memory that a small file can ask for. Each version is a state of its own.
const (
	maxObjects     = 3_000_000
	maxCopiedItems = 50_000_000
)

func unreadable(text []byte, err error) error {
	var offset int64
	switch fault := err.(type) { //nolint:errorlint // The library returns them unwrapped.
	case *json.SemanticError:
		offset = fault.ByteOffset
		if refusal, ok := fault.Err.(*plan.Refusal); ok { //nolint:errorlint // So do the unmarshalers.
			err = refusal
		}
	case *jsontext.SyntacticError:
		offset = fault.ByteOffset
	}
	if _, worded := err.(*plan.Refusal); !worded { //nolint:errorlint // As above.
		err = intake.Invalid(&damaged, plan.Shorten(err.Error(), 300))
	}
	before := string(text[:min(int(offset), len(text))])
	return intake.AtColumn(strings.Count(before, "\n")+1, len(before)-strings.LastIndexByte(before, '\n'), err)
}

func (in items) applyTo(base *plan.Schedule) (*layout.Analysis, error) {
	changes := in.changes()
	for _, change := range changes {
		if limit := cmp.Or(maxIDs[change.Ref.Kind], maxID); change.Ref.ID < 1 || change.Ref.ID > limit {
			return nil, intake.Invalid(&badID, change.Ref.String(), int(limit))
		}
	}
	draft := base.Edit()
	for _, change := range changes {
		if change.After == nil {
			draft.Remove(change.Ref)
		} else if change.Ref.Kind != plan.KindDates || draft.Block(change.Ref.ID) != nil {
			draft.Set(change.Ref, change.After)
		}
	}
	if err := draft.Check(); err != nil {
		return nil, err
	}
	a := layout.Analyze(draft.Done())
	_, err := a.CheckLinks()
	return a, err
}

// An ID is an index, so these bound the tables that a file can ask for. Calendars are indexed anew as each one is added.
const maxID = 1 << 22

var maxIDs = map[plan.Kind]plan.ID{plan.KindCalendar: 10 * plan.MaxCalendars, plan.KindHolidays: plan.MaxCalendars}
