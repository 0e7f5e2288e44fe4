package web

import (
	"slices"
	"strconv"
	"time"

	"github.com/palmaplan/palmaplan/store"
)

// historyPageSize is in entries.
const historyPageSize = 25

// viewPage frames /embed with no link, so that the session opens it. The query names the panel, as in a link.
func (v *visit) viewPage() error {
	query := v.r.URL.Query()
	query.Del("t")
	query.Set("lang", v.lang.Tag())
	return v.show("plan", "/embed/"+v.state.ID+"?"+query.Encode(), nil)
}

type historyEntry struct {
	Rank                               int
	At                                 time.Time
	Author, Via, Kind, Reason, Summary string
}

func (e historyEntry) Instant() store.Instant { return store.InstantOf(e.At) }

func (e historyEntry) Before() int { return e.Rank - 1 }

func (v *visit) historyPage() error {
	last, err := strconv.Atoi(v.r.URL.Query().Get("to"))
	if err != nil || last < 1 || last > v.state.Rank {
		last = v.state.Rank
	}
	older := max(last-historyPageSize, 0)
	var entries []historyEntry
	// One answer may hold fewer entries than a page, and always holds at least one.
	for len(entries) < last-older {
		var feed struct{ Entries []historyEntry }
		if err := v.call("get_changes_since", arguments{"rank": older + len(entries)}, &feed); err != nil {
			return err
		}
		entries = append(entries, feed.Entries...)
	}
	entries = entries[:last-older]
	slices.Reverse(entries)
	newer := 0
	if last < v.state.Rank {
		newer = last + historyPageSize
	}
	return v.show("history", arguments{"Entries": entries, "Older": older, "Newer": newer}, nil)
}

func (v *visit) undo() error { return v.done("done-undone", v.call("undo", v.fields("rank"), nil)) }

func (v *visit) versionsPage() error {
	versions, err := v.Planner.Versions(v.r.Context(), v.state)
	slices.Reverse(versions)
	return v.show("versions", versions, err)
}

func (v *visit) changeVersions() error {
	if rank := v.field("restore"); rank != "" {
		args := v.fields()
		args["commands"] = []arguments{{"op": "restore_version", "version": rank}}
		return v.done("done-restored", v.call("apply_patch", args, nil))
	}
	return v.done("done-version", v.call("save_version", v.fields("name"), nil))
}
