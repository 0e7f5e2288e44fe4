package plan

// Item is one entry of a schedule's tables: a pointer to one of the structs of this file, a *Block,
// a *Calendar, a *Holidays, or a Span. An item never changes once it is in a schedule: put a copy.
type Item interface {
	code(c *coder)
}

// Mode says what an edit does to the blocks that follow the edited one.
type Mode uint8

// The modes.
const (
	Push   Mode = iota // successors move later, only as far as needed
	Auto               // successors also come back
	Manual             // nothing else moves
)

// ModeNames spells each Mode.
var ModeNames = [...]string{"push", "auto", "manual"}

// OutOfSequence says what the work left of a block does when the block has started before its links allow.
type OutOfSequence uint8

// The rules for work out of sequence.
const (
	Retained OutOfSequence = iota // it waits for its unfinished predecessors
	Override                      // it goes on
)

// OutOfSequenceNames spells each OutOfSequence.
var OutOfSequenceNames = [...]string{"retained", "override"}

// Settings holds what applies to a whole schedule.
type Settings struct {
	Name       string
	Start      Time // where a block with no date and no predecessor starts
	Calendar   ID   // for blocks that name none
	Mode       Mode
	StatusDate Time // progress is reported up to here
	Deadline   Time
	Notes      string
	Primavera  bool // schedules by Primavera P6's rules where they differ from Microsoft Project's

	OutOfSequence OutOfSequence

	FromFinish       bool    // the deadline is the finish, and the start follows from it
	LinksFirst       bool    // links outrank constraints, which then only lower float
	OpenEndsCritical bool    // a block with no successor has no float
	CriticalFloat    Minutes // the most float that a critical block has
	LongestPath      bool    // the critical blocks are those that drive the finish, whatever their float

	Currency string // an ISO 4217 code, or empty
	Budget   Money
	Fields   []CustomField
	Views    []View

	RetiredField ID // the highest ID of a deleted custom field, so that no later one takes it
}

// EndsAtDeadline reports whether the schedule is planned backward from its deadline.
func (s *Settings) EndsAtDeadline() bool { return s.FromFinish && s.Deadline != 0 }

// OrderStep separates the Order of neighbours, leaving room to put something between them.
const OrderStep = 1024

// Group holds lines and other groups. Its dates are those of its blocks.
type Group struct {
	ID        ID
	Parent    ID
	Order     int32 // among the groups and lines of the same parent
	Name      string
	SourceID  string // the key it had in an imported file
	NotBefore Time   // binds the start of every block inside
	Deadline  Time   // caps the late finish of every block inside
	Color     string
	Notes     string
	PinnedEnd Time  // see Pinned
	FixedCost Money // beside the costs of what it holds
	Fields    []FieldValue

	Assignments []Assignment // its own, for as long as it lasts; see layout.Analysis.OwnWork
}

// Pinned reports whether the group has dates of its own, from NotBefore to PinnedEnd, like Microsoft Project's manual summary.
// Links into it then move nothing, and links out of it leave from those dates.
func (g *Group) Pinned() bool { return g.PinnedEnd != 0 && g.NotBefore != 0 }

// Line is a row of the chart. With no name, it is named after its first block.
type Line struct {
	ID     ID
	Group  ID
	Order  int32 // among the groups and lines of the same parent
	Name   string
	Member ID // works on the blocks of this line that have no assignment
}

// LinkType says which end of the predecessor holds which end of the successor.
type LinkType uint8

// The link types: finish or start of the predecessor, then start or finish of the successor.
const (
	FS LinkType = iota
	SS
	FF
	SF
)

// LinkTypeNames spells each LinkType.
var LinkTypeNames = [...]string{"FS", "SS", "FF", "SF"}

// FromStart reports whether the link leaves from the predecessor's start.
func (t LinkType) FromStart() bool { return t == SS || t == SF }

// ToFinish reports whether the link holds the successor's finish.
func (t LinkType) ToFinish() bool { return t == FF || t == SF }

// LagUnit says what a lag counts.
type LagUnit uint8

// The lag units.
const (
	WorkingLag        LagUnit = iota // working minutes on the successor's calendar
	ElapsedLag                       // minutes on a 24-hour clock
	PercentLag                       // percent of the predecessor's working time
	PredecessorLag                   // working minutes on the predecessor's calendar, as Primavera counts
	ElapsedPercentLag                // as many minutes as PercentLag, on a 24-hour clock
)

// Percent reports whether the unit is a share of the predecessor's working time.
func (u LagUnit) Percent() bool { return u == PercentLag || u == ElapsedPercentLag }

// Elapsed reports whether the unit always runs on a 24-hour clock.
func (u LagUnit) Elapsed() bool { return u == ElapsedLag || u == ElapsedPercentLag }

// Lag delays a link; a negative one is a lead.
type Lag struct {
	Amount int32
	Unit   LagUnit
}

// Link joins two blocks or groups. A link into a group holds its start, never its finish.
type Link struct {
	ID       ID
	From, To Ref
	Type     LinkType
	Lag      Lag
}

// Member is someone who does work. E-mail addresses are kept outside the model.
type Member struct {
	ID       ID
	Name     string
	Capacity int32 // percent of full time; above 100 for a team or a pool of equipment
	Role     string
	SourceID string
	Kind     MemberKind
	Unit     string   // of a material, such as "m3"
	Rates    []Rate   // by table, then by rising date
	Calendar ID       // 0 is the schedule's
	Week     [7]Hours // Monday first; with no hours at all, it is the calendar's

	// Person is the ID of the installation's person that they are, if any. That person's name is then copied to
	// PersonName, and their capacity, week and absences to the member's own.
	Person, PersonName string
}

// Absence is a member's time away, both days included. Its reason is kept outside the model.
type Absence struct {
	ID          ID
	Member      ID
	First, Last Day
}

// Status is how far an action or a block has got.
type Status uint8

// The statuses.
const (
	ToDo Status = iota
	Doing
	Done
)

// StatusNames spells each Status.
var StatusNames = [...]string{"todo", "doing", "done"}

// Action is a checklist entry of a block, shown as a kanban card.
type Action struct {
	ID     ID
	Block  ID
	Order  int32 // among the block's actions
	Label  string
	Status Status
	Member ID
	Due    Day
}
