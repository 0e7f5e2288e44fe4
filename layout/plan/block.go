package plan

// Block is a piece of work, or a milestone when it has no duration.
// Its dates are in Schedule.Dates, so that moving it leaves the block itself untouched.
type Block struct {
	// The scheduling passes read these for every block; together they fill one cache line.
	Duration    Minutes // working time, pauses excluded; it follows the dates of a block planned by work
	Calendar    ID      // 0 is the schedule's
	Constraint  Constraint
	Deadline    Time
	ActualStart Time
	ActualEnd   Time
	Progress    Fraction
	Elapsed     bool // Duration runs on a 24-hour clock
	Pinned      bool // other edits never move it
	Locked      bool // no edit changes it
	Planning    Planning
	Delay       Minutes // a levelling delay: elapsed time that it waits after its links and its constraint would let it start
	Pauses      []Pause

	ID          ID
	Line        ID
	Left        Minutes // the work still to do, where Progress does not tell it; see Remaining
	GoesOn      bool    // its work left follows Override, whatever the schedule's rule
	Opens       bool    // as a milestone, it shows the next opening instead of its predecessor's finish
	Inactive    bool    // it is kept for the record, and counts in no date, load or cost
	Accrual     Accrual
	Label       string
	SourceID    string // the key it had in an imported file
	Assignments []Assignment
	Estimate    Estimate
	Tags        []string
	Color       string // one of ColorNames, "#rrggbb", or empty for the group's
	Notes       string

	Work       Minutes // of all its people together; 0 leaves it to its assignments
	ActualWork Minutes // likewise
	Priority   int32   // up to MaxPriority; 0 stands for UsualPriority
	Series     ID      // the same in all the occurrences of a recurring block, and 0 in any other
	Repeat     Repeat  // of its series, where that is known
	FixedCost  Money
	ActualCost Money // as recorded; 0 leaves it to the work done
	Fields     []FieldValue
	Mirror     Mirror
}

// Planning says what decides how long a block lasts.
type Planning uint8

// The ways to plan a block.
const (
	ByDuration Planning = iota // it lasts its duration, on its own calendar
	ByWork                     // it lasts as long as its people need for its work
	Spanning                   // its links set both its start and its end, and it holds nothing back
)

// PlanningNames spells each Planning.
var PlanningNames = [...]string{"duration", "work", "span"}

// Levelling moves a block of a lower priority first. These are Microsoft Project's numbers.
const (
	UsualPriority = 500
	MaxPriority   = 1000
)

// ColorNames are the colours that follow the light and dark themes.
var ColorNames = [...]string{"blue", "teal", "green", "yellow", "orange", "red", "pink", "purple", "grey"}

// Pause is a stretch of working time within a block during which nobody works on it.
type Pause struct {
	After  Minutes // work done before it; rises from one pause to the next
	Length Minutes
}

// Assignment puts a member on a block.
type Assignment struct {
	Member  ID
	Percent int32 // of full time

	Work       Minutes // its own; 0 gives it its share of the block's
	ActualWork Minutes // as recorded; 0 leaves it to the block
	Overtime   Minutes // the part of its work that lies outside working time
	Delay      Minutes // working time from the block's start to its own
	Length     Minutes // the working time over which its work is spread, where its share does not tell it

	// These keep the work done with who did it when the people of a block under way change. See handover.go.
	PastWork      Minutes // what they had done by the last change
	Joined, Until Minutes // working time from the block's start to when they came, and to when they left
	FormerPercent int32   // their share until they left; 0 if they have not

	RateTable uint8    // which of the member's rates apply
	Quantity  Quantity // of a material
	Amount    Money    // of an expense
	Paid      Money    // the part of that amount which is spent, however little is done; only a file gives it
}

// Estimate is a three-point estimate of a block's duration. The zero value means none.
type Estimate struct {
	Optimistic, Likely, Pessimistic Minutes
}

// ConstraintKind is one of Microsoft Project's eight constraint types, under its own numbers.
type ConstraintKind uint8

// The constraint kinds.
const (
	AsSoonAsPossible ConstraintKind = iota
	AsLateAsPossible
	MustStartOn
	MustFinishOn
	StartNoEarlierThan
	StartNoLaterThan
	FinishNoEarlierThan
	FinishNoLaterThan
)

// ConstraintNames spells each ConstraintKind.
var ConstraintNames = [...]string{"asap", "alap", "mso", "mfo", "snet", "snlt", "fnet", "fnlt"}

// Dated reports whether the kind comes with a date.
func (k ConstraintKind) Dated() bool { return k > AsLateAsPossible }

// OnFinish reports whether the kind's date applies to the finish.
func (k ConstraintKind) OnFinish() bool {
	return k == MustFinishOn || k == FinishNoEarlierThan || k == FinishNoLaterThan
}

// Floor reports whether the kind keeps a block from being earlier than its date.
func (k ConstraintKind) Floor() bool {
	return k.Dated() && k != StartNoLaterThan && k != FinishNoLaterThan
}

// Ceiling reports whether the kind keeps a block from being later than its date.
func (k ConstraintKind) Ceiling() bool {
	return k.Dated() && k != StartNoEarlierThan && k != FinishNoEarlierThan
}

// Constraint ties a block to a date. It outranks links, unless the settings put links first.
type Constraint struct {
	Kind ConstraintKind
	At   Time
}

// Fraction is a share in millionths: fine enough to hold both a percentage and a remaining duration.
type Fraction int32

// Whole is 100%.
const Whole Fraction = 1_000_000

// FractionOf returns part over total, which must be positive.
func FractionOf(part, total int64) Fraction {
	return Fraction((part*int64(Whole) + total/2) / total)
}

// Of returns this share of a length of time.
func (f Fraction) Of(total Minutes) Minutes {
	return Minutes((int64(f)*int64(total) + int64(Whole)/2) / int64(Whole))
}

// Percent rounds the share, keeping 0 and 100 for nothing and everything.
func (f Fraction) Percent() int {
	if f <= 0 || f >= Whole {
		return int(f / (Whole / 100))
	}
	return min(max(int(f.Of(100)), 1), 99)
}

// Milestone reports whether the block takes no time.
func (b *Block) Milestone() bool { return b.Duration == 0 }

// Finished reports whether all the work is done.
func (b *Block) Finished() bool { return b.ActualEnd != 0 || b.Progress >= Whole }

// Started reports whether any work is done or under way.
func (b *Block) Started() bool { return b.ActualStart|b.ActualEnd != 0 || b.Progress > 0 }

// Status sums up the block's progress.
func (b *Block) Status() Status {
	switch {
	case b.Finished():
		return Done
	case b.Started():
		return Doing
	}
	return ToDo
}

// Fixed reports whether the block stays put when others move.
func (b *Block) Fixed() bool { return b.Pinned || b.Locked || b.Started() }

// Passive reports whether the block bears on no other date: it is inactive, or it spans others.
func (b *Block) Passive() bool { return b.Inactive || b.Planning == Spanning }

// FollowsOthers reports whether the block spans others, and nothing holds its dates where they are.
func (b *Block) FollowsOthers() bool {
	return b.Planning == Spanning && !b.Inactive && !b.Pinned && !b.Locked && !b.Finished()
}

// Length is the working time from the block's start to its end, pauses included.
func (b *Block) Length() Minutes {
	length := b.Duration
	for _, pause := range b.Pauses {
		length += pause.Length
	}
	return length
}
