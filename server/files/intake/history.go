package intake

import (
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Version is a named earlier state.
type Version struct {
	Name     string
	Schedule *plan.Schedule
	Rank     int       // in the journal, where there is one
	At       time.Time // when it was saved, if that is known
}

// SavedVersion is a version to export. Its state is loaded when its turn comes, so that a file's versions are never all in memory.
type SavedVersion struct {
	Name string
	Rank int
	At   time.Time
	Load func() (*plan.Schedule, error)
}

// Entry is one step of a schedule's history.
type Entry struct {
	At                time.Time
	Author, Via, Kind string
	Reverts           int // the rank that an undo or redo inverts
	Reason            string
	Import            *ImportReport // nil unless it imports a file
	Changes           []plan.Change
}

// ImportReport is what the history keeps of an import, already worded.
type ImportReport struct {
	File      string
	Reading   []plan.Phrase // how it was read
	Dropped   []plan.Phrase // or approximated
	Conflicts []plan.Phrase // each with the side that was taken
	Missing   []plan.Phrase // the items that the file does not have, and that stayed
}
