package web

import (
	"slices"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/feed"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

const (
	historyPageSize = 25  // entries
	maxReason       = 500 // characters shown of each
)

// viewPage frames /embed with no link, so that the session opens it. The query names the panel, as in a link.
func (v *visit) viewPage() error {
	query := v.r.URL.Query()
	query.Del("t")
	query.Del(reportQuery)
	query.Set("lang", v.lang.Tag())
	return v.show("plan", "/embed/"+v.state.ID+"?"+query.Encode(), nil)
}

type historyEntry struct {
	Rank                         int
	Instant                      store.Instant
	Author, Via, Reason, Summary string
	Imported                     bool // it has a report that the user may read
	Undone                       bool
	Offer                        string // what its button does: undo, redo or nothing
}

// offerFor says what can be done with an entry, which later ones may have inverted.
func offerFor(kind store.EntryKind, inverted bool) string {
	switch {
	case kind == store.Creation, kind == store.Follow, kind == store.Undo && inverted:
		return ""
	case kind == store.Undo, inverted:
		return "redo"
	}
	return "undo"
}

func (e historyEntry) Before() int { return e.Rank - 1 }

func (v *visit) historyPage() error {
	last, err := strconv.Atoi(v.r.URL.Query().Get("to"))
	if err != nil || last < 1 || last > v.state.Rank {
		last = v.state.Rank
	}
	older := max(last-historyPageSize, 0)
	inverted, err := v.Planner.Undone(v.r.Context(), v.state, older)
	if err != nil {
		return err
	}
	earlier, err := v.Planner.At(v.r.Context(), v.state, max(older, 1))
	if err != nil {
		return err
	}
	narrator := feed.Narrator{Analysis: v.state.Analysis, Lang: v.lang, Today: v.Planner.Today(), ForPerson: true, Earlier: earlier.Schedule}
	var entries []historyEntry
	err = v.Planner.History(v.r.Context(), v.session.Caller, v.state, older, last-older, func(e store.Entry) {
		entries = append(entries, historyEntry{
			Rank: e.Rank, Instant: e.At, Author: e.Author, Via: e.Via,
			Reason: plan.Shorten(e.Reason, maxReason), Summary: narrator.Summary(e),
			Undone: inverted[e.Rank] && e.Kind != store.Undo, Imported: e.Report != "", Offer: offerFor(e.Kind, inverted[e.Rank]),
		})
		narrator.Earlier = narrator.Earlier.Apply(e.Changes)
	})
	if err != nil {
		return err
	}
	slices.Reverse(entries)
	newer := 0
	if last < v.state.Rank {
		newer = last + historyPageSize
	}
	return v.show("history", pageData{"Entries": entries, "Older": older, "Newer": newer}, nil)
}

// undoOrRedo takes the rank that the page showed, and never "the last change", which may be another by now.
func (v *visit) undoOrRedo() (outcome, error) {
	rank, err := strconv.Atoi(v.trimmedField("rank"))
	if err != nil || rank < 1 {
		return outcome{}, refuse(plan.Invalid, "bad-form")
	}
	if v.field("do") == "redo" {
		written, err := v.Planner.Redo(v.r.Context(), v.session.Caller, v.write(), rank)
		return v.wrote(written, say("done-redone")), err
	}
	written, err := v.Planner.Undo(v.r.Context(), v.session.Caller, v.write(), rank)
	return v.wrote(written, say("done-undone")), err
}

func (v *visit) versionsPage() error {
	versions, err := v.Planner.Versions(v.r.Context(), v.state)
	slices.Reverse(versions)
	return v.show("versions", versions, err)
}

func (v *visit) changeVersions() (outcome, error) {
	if version := v.field("restore"); version != "" {
		return v.restoreVersion(version)
	}
	_, err := v.Planner.SaveVersion(v.r.Context(), v.session.Caller, v.write(), v.field("name"))
	return done(say("done-version")), err
}

func (v *visit) restoreVersion(version string) (outcome, error) {
	patch := planner.Patch{Commands: []edit.Command{edit.RestoreVersion{Version: version}}}
	written, err := v.Planner.Apply(v.r.Context(), v.session.Caller, v.write(), patch)
	if err != nil {
		return outcome{}, err
	}
	if written.Unchanged {
		return done(say("nothing-to-restore")), nil
	}
	restored := v.wrote(written, say("done-restored"))
	restored.report.Undo = written.After.Rank
	return restored, nil
}
