package layout

import (
	"math"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// This file is the one shortcut to the link rule. With dates kept as offsets on a calendar, a link is an addition.
// Both passes, levelling's grid and the forecast take it from here, and each has a test that holds it equal to
// the rule and a benchmark that shows what it saves: see layout/README.md.

// Offsets are a block's start and end, in working minutes from the origin of a clock.
type Offsets struct {
	Start, End plan.Minutes
}

// Offsets that bound nothing, with room to add a length to them.
const (
	noFloor   plan.Minutes = math.MinInt32 / 2
	noCeiling plan.Minutes = math.MaxInt32 / 2
)

// OffsetLink is a link whose lag is working time on its successor's calendar.
type OffsetLink struct {
	From int32 // the predecessor's node
	Lag  plan.Minutes
	Type plan.LinkType
}

// EarliestStart is the first start that the link allows a successor of some length.
func (l OffsetLink) EarliestStart(predecessor Offsets, length plan.Minutes) plan.Minutes {
	required := predecessor.End
	if l.Type.FromStart() {
		required = predecessor.Start
	}
	if l.Type.ToFinish() {
		required -= length
	}
	return required + l.Lag
}

// lower lowers the predecessor's limits to what leaves the successor at the given offsets.
func (l OffsetLink) lower(limits *Offsets, successor Offsets) {
	allowed := successor.Start
	if l.Type.ToFinish() {
		allowed = successor.End
	}
	if l.Type.FromStart() {
		limits.Start = min(limits.Start, allowed-l.Lag)
	} else {
		limits.End = min(limits.End, allowed-l.Lag)
	}
}

// GivesExactEnd reports whether offsets are enough to tell the instant at which the successor ends.
// A finish held by Monday morning keeps that instant, though Friday evening has the same offset.
// Only the end of a predecessor that was itself placed by offsets is sure not to be a morning.
func (l OffsetLink) GivesExactEnd(predecessorByOffsets bool) bool {
	return l.Type != plan.SF && (l.Type != plan.FF || predecessorByOffsets)
}

// fitsOffsets reports whether a block's dates are just a start and a set length on its calendar.
// Every use of the shortcut asks this first. A rule that dates some blocks otherwise must exclude them here.
func fitsOffsets(b *plan.Block) bool {
	return !b.Elapsed && b.Delay == 0 && b.Planning != plan.ByWork && b.ActualStart|b.ActualEnd == 0 && b.Progress <= 0
}

// lagIsOffset reports whether an edge's lag is working time on its successor's calendar.
func (e edge) lagIsOffset(sameCalendar bool) bool {
	return !e.lagged() || e.unit() == plan.WorkingLag || e.unit() == plan.PredecessorLag && sameCalendar
}

func (p *pass) offsetLink(e edge) OffsetLink {
	return OffsetLink{From: e.other, Lag: plan.Minutes(p.lagAmount(e)), Type: e.kind()}
}

// OffsetLinks gives the links into a block as additions on its calendar.
// It reports false if the block or any of those links needs the full rule.
func (t *Trial) OffsetLinks(n int32) ([]OffsetLink, bool) {
	p := &t.pass
	if !p.isBlock(n) || !fitsOffsets(p.Blocks[n]) {
		return nil, false
	}
	links := make([]OffsetLink, 0, len(p.in.of(n)))
	for _, e := range p.in.of(n) {
		if !p.isBlock(e.other) || !e.lagIsOffset(p.clockAt(e.other) == p.clockAt(n)) {
			return nil, false
		}
		links = append(links, p.offsetLink(e))
	}
	return links, true
}

// scale says what a node's dates are counted in: instants, or offsets on one calendar.
type scale int32

const inInstants scale = 0

func offsetsOn(calendar plan.ID) scale { return scale(calendar) + 1 }

func (s scale) calendar() plan.ID { return plan.ID(s - 1) }

// scaleOf is what a pass may count a block's dates in. A milestone needs instants, since it may sit in time off.
func (p *pass) scaleOf(b *plan.Block) scale {
	if p.instantsOnly || b.Duration == 0 || !fitsOffsets(b) { // calling Milestone would keep this from being inlined
		return inInstants
	}
	return offsetsOn(b.Calendar)
}

// scaledDates are a node's dates on either scale. The two share their fields, to keep a pass's table small.
type scaledDates struct {
	scale      scale
	start, end int32
}

func datesInInstants(span plan.Span) scaledDates {
	return scaledDates{inInstants, int32(span.Start), int32(span.End)}
}

func datesInOffsets(s scale, start, end plan.Minutes) scaledDates {
	return scaledDates{s, int32(start), int32(end)}
}

// offsets reads dates whose scale is a calendar.
func (d scaledDates) offsets() Offsets { return Offsets{plan.Minutes(d.start), plan.Minutes(d.end)} }

// instants reads dates on either scale.
func (p *pass) instants(d scaledDates) plan.Span {
	if d.scale == inInstants {
		return plan.Span{Start: plan.Time(d.start), End: plan.Time(d.end)}
	}
	return p.Clock(d.scale.calendar()).SpanAt(plan.Minutes(d.start), plan.Minutes(d.end-d.start))
}

// isAddition reports whether a pass may take the shortcut along an edge, given the scales of its two ends.
func (e edge) isAddition(one, other scale) bool {
	return one == other && one != inInstants && e.lagIsOffset(true) && OffsetLink{Type: e.kind()}.GivesExactEnd(true)
}
