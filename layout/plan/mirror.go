package plan

// Mirror makes a milestone the copy of the start or the finish of a block or group in another schedule.
// Such a milestone is pinned and locked, and only its source moves it. The zero value is no mirror.
type Mirror struct {
	Schedule string // the ID of the other schedule
	Item     Ref
	Length   Minutes // the source's, while a lag is a percentage of it; otherwise 0
	AtStart  bool
	UnderWay bool // the source has started and not finished; only a mirror of its start says so
	Frozen   Freeze
}

// Freeze says why a mirror no longer follows its source.
type Freeze uint8

// The reasons.
const (
	Following    Freeze = iota
	SourceGone          // the source, or its schedule, is deleted
	SourceClosed        // whoever made the link cannot read the source
	SourceLoops         // each move came back through other schedules and moved the source again
	SourceTooFar        // following would take a block beyond the supported years
)

// FreezeNames spells each Freeze.
var FreezeNames = [...]string{"following", "deleted", "no_access", "loop", "out_of_range"}

// IsMirror reports whether the block stands for something in another schedule.
func (b *Block) IsMirror() bool { return b.Mirror.Schedule != "" }

// SameSource reports whether two mirrors stand for the same date of the same item.
func (m Mirror) SameSource(other Mirror) bool {
	return m.Schedule == other.Schedule && m.Item == other.Item && m.AtStart == other.AtStart
}

// mirrorIsSound reports whether a block is no mirror at all, or a whole one.
func (b *Block) mirrorIsSound() bool {
	const longestID = 64
	m := b.Mirror
	if !b.IsMirror() {
		return m == Mirror{}
	}
	hasSource := len(m.Schedule) <= longestID && m.Item.ID > 0 && (m.Item.Kind == KindBlock || m.Item.Kind == KindGroup)
	return hasSource && m.Length >= 0 && b.Milestone() && b.Pinned && b.Locked
}

var mirrorUnsound = Phrase{
	EN: "What follows another schedule must name its source, and be a pinned and locked milestone.",
	FR: "Ce qui suit un autre planning doit nommer sa source, et être un jalon épinglé et verrouillé.",
}

func (m *Mirror) code(c *coder) {
	c.text(&m.Schedule)
	c.ref(&m.Item)
	numbers(c, &m.Length)
	c.flags(&m.AtStart, &m.UnderWay)
	enum(c, &m.Frozen, len(FreezeNames))
}
