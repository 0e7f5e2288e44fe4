package chart

import (
	"math/bits"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Sheet is what every chart against time has: an axis, and slots of RowHeight from top to bottom.
type Sheet struct {
	Axis
	Lang  plan.Lang
	Today plan.Day
	Slots int

	clock *plan.Clock
}

// Region is a part of a sheet.
type Region struct {
	First, Count int // slots
	Window       Run
	Crowd        int     // a slot with more bars than this in the window shows them merged; 0 never merges, as on paper
	Apart        plan.ID // a block that keeps its bar in a crowd
}

// Band is what a region holds. Its y counts from the region's first slot.
type Band struct {
	Rows   []Row
	Bars   []Bar
	Links  []Link
	Crowds []Crowd
}

// Row is a slot's entry in the grid.
type Row struct {
	Ref        plan.Ref // a group, line or member; in an Arrangement, also a block or a heading
	Block      plan.ID  // the line's block, if it has just one; in a table, the slot's
	Y, Depth   int
	Name       string // empty on a line's further lanes, as are the dates
	Within     string // the name of the group around it
	Color      string
	Start, End plan.Moment
	Duration   string
	Percent    int
	People     string
	Folded     bool
	Milestone  bool
	NamesLine  bool // Name is the line's own, and not its block's label
}

// Traits are what sets a bar apart.
type Traits uint16

// The traits, in the order of TraitNames.
const (
	Milestone Traits = 1 << iota
	Critical
	Finished
	Locked
	Violated // it starts or ends earlier than a link allows
	AtRisk   // someone who works on it is away
	Late     // it misses its deadline or breaks its constraint
	Changed
	Added
	Removed
	Away // an absence in the agenda
	Inactive
	Spanning
	Mirror  // it stands for something in another schedule
	Frozen  // it no longer follows that
	Awaited // another schedule waits for it
)

// TraitNames spells each trait, from the lowest bit.
var TraitNames = [...]string{
	"milestone", "critical", "finished", "locked", "violated", "at-risk", "late", "changed", "added", "removed", "away", "inactive", "spanning",
	"mirror", "frozen", "awaited",
}

// Warnings are the traits that stand for a risk.
const Warnings = Violated | AtRisk | Late | Frozen

// Marked are the traits that put a mark of MarkWidth after the bar.
const Marked = Warnings | Awaited

// MarkWidth is the room for a mark.
const MarkWidth = 17

// Marks counts the bar's marks.
func (t Traits) Marks() int { return bits.OnesCount16(uint16(t & Marked)) }

// Bar is a block, an absence, or a group's bracket.
type Bar struct {
	Run
	Ref         plan.Ref
	Y           int // the top of its slot
	Traits      Traits
	Color       string // one of plan.ColorNames, or "#rrggbb"
	Percent     int
	Filled      int // the percentage of its width that is drawn as done
	Name        string
	Start, End  plan.Moment
	Label       Run   // where the name goes; narrower than the name if there is no more room
	Inside      bool  // the label is on the bar
	Lettered    Run   // what no link may cross: its marks and its name. It ends no earlier than the bar
	Pauses      []Run // with its wait
	Shadow      Run   // its place in the other state, if it has one
	Deadline    int
	HasDeadline bool
}

// Crowd is bars too many to tell apart.
type Crowd struct {
	Y    int
	Runs []Run
}

// Point is a place in pixels.
type Point struct {
	X, Y int
}

// LinkClass says how a link is drawn.
type LinkClass uint8

// The link classes, in the order of LinkClassNames.
const (
	QuietLink LinkClass = iota
	FarLink             // one end of a link whose other end is screens away
	CriticalLink
	ViolatedLink
)

// LinkClassNames spells each LinkClass.
var LinkClassNames = [...]string{"quiet", "far", "critical", "violated"}

// Link is a path of horizontal and vertical steps, with an arrowhead at its last point.
type Link struct {
	Class  LinkClass
	Points []Point
	Breaks []Break // in its first step, which is the only one to cross rows, from its start onwards
}

// Break is where a link passes behind a label, and is not drawn.
type Break struct {
	From, To Point
}
