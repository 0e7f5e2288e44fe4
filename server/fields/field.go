// Package fields is the one table of an item's properties. The description of changes, tools' lines, sheets' columns,
// merging, the details pane, copying and redaction all read it, so that a new property needs no code in any of them.
// Dates and links follow rules of their own, and are written by hand wherever they appear.
package fields

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Field is one property of one kind of item. Every zero value is the cautious choice: a row with only a name,
// a label and a model is hidden from filtered links, and a before/after lists a change to it.
type Field struct {
	Name  string      // as tools and sheets spell it
	Label plan.Phrase // in lower case, for use within a sentence

	// Model names the fields of the item's struct that store it. It is empty for a value that is computed.
	Model []string
	Type  Type
	// Custom is the definition of a field that a schedule adds. Such a field has no Model.
	Custom *plan.CustomField
	// Print reads a value that is more than the first field of Model as it stands.
	Print func(a *layout.Analysis, item plan.Item) Value

	SetBy     string   // the command that sets it, with an argument of this Name
	Audience  Audience // who may see it
	NotCopied bool     // a duplicate starts without it

	Change       Telling
	QuietWhenNew bool        // adding an item says nothing of it
	Cleared      plan.Phrase // for a Flag: what its item becomes when it is cleared

	Tools     Detail
	ToolLine  *plan.Phrase // how a tool's line words the value, {0}; by default, it follows the label
	ToolLimit int          // characters of it that tools give; by default, as many as of a name

	Column *Column // nil unless a sheet has a column that holds just this value

	PaneHeading *plan.Phrase // nil unless the details pane lists it
	PaneText    *plan.Phrase // for a Flag: what the pane says while it is set

	indexes []int // of Model in the item's struct
}

// Type says how a value is stored, printed and compared.
type Type uint8

// The types.
const (
	Text       Type = iota // a string of one line
	Paragraphs             // a string of any number of lines
	Color                  // a string that plan.ValidColor accepts
	List                   // a []string
	Flag                   // a bool
	Percent                // an int32
	Count                  // an int32 that is 0 for none
	StartDate              // a plan.Time at which something may start
	EndDate                // a plan.Time by which something ends
	Money                  // a plan.Money, printed in the main unit of the schedule's currency
	Day                    // a plan.Day, or a custom field's date
	Number                 // a custom field's number, which plan.CompareNumbers orders
	Reference              // the plan.ID of another item; it needs a Print
	Structure              // holds the model together; without a Print, a before/after only says that it changed
)

// IsDate reports whether values of the type are dates.
func (t Type) IsDate() bool { return t == StartDate || t == EndDate || t == Day }

// Audience is who reads a schedule, from the most trusted to the least.
type Audience int8

// The audiences.
const (
	MoneyHolders Audience = iota - 1 // owners and editors, and the links that they make with money
	WholePlan                        // those who may read all of the schedule
	Everyone                         // also the holder of a link that a filter limits
)

// Telling is how a before/after tells that a field changed.
type Telling uint8

// The ways to tell a change.
const (
	Listed    Telling = iota // with its old and new values
	Counted                  // by how many items it changed in
	Reordered                // as a move within the item's group
	Untold                   // something else tells it, such as the block's move
)

// Detail says which of the tools' answers give a field.
type Detail uint8

// The levels of detail.
const (
	NotInTools Detail = iota // or they word it by hand, as they do a name
	InOutline                // every line about the item
	InFull                   // only the item's full description
)

// Column is a field's place in a sheet. A sheet that we write heads it with the field's Name.
type Column struct {
	// Its other headings, best first and separated by commas: in English, and in languages that write the day before the month.
	English, DayFirst string
	Width             float64 // in characters; 0 for the usual width
}
