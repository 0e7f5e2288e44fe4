// Package scene is the one function from a schedule and a view's state to markup.
// It runs in the page as WASM, and in the server where a host forbids that.
package scene

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Scene is a schedule being shown. It is not safe for concurrent use.
type Scene struct {
	Selector    Selector           // nil in the page
	Arrangement *chart.Arrangement // nil follows the outline; set it before the first Draw

	confirmed *layout.Analysis
	supposed  []edit.Command   // gestures shown ahead of the server's answer
	shown     *layout.Analysis // confirmed, then supposed
	shadow    *chart.Shadow

	laidOut layoutFor
	scale   drawnScale
	buffer  []byte
}

// layoutFor is a Gantt with what it was laid out for.
type layoutFor struct {
	*chart.Gantt
	key     string // see layoutKey
	window  plan.Span
	hidden  int
	matched []bool // by the filter alone
	problem error
}

// New shows a schedule over a shadow, which may be nil.
func New(a *layout.Analysis, shadow *chart.Shadow) *Scene {
	return &Scene{confirmed: a, shown: a, shadow: shadow}
}

// Confirm applies what the journal has gained, and forgets the oldest supposed gestures, which it has settled.
func (s *Scene) Confirm(changes []plan.Change, settled int) {
	s.confirmed = s.confirmed.Next(s.confirmed.Apply(changes))
	s.supposed = s.supposed[clamp(settled, 0, len(s.supposed)):]
	s.shown = s.confirmed
	for _, command := range s.supposed {
		if after, err := edit.Preview(s.shown, command); err == nil {
			s.shown = after
		}
	}
}

// layoutKey joins the values on which a layout depends.
func (r Request) layoutKey() string {
	joined := make([]byte, 0, 256)
	for _, definition := range Keys {
		if definition.Use&InLayout != 0 {
			joined = append(joined, r.Text(definition.Key)...)
			joined = append(joined, '\n')
		}
	}
	return string(joined)
}

func (s *Scene) layOut(r Request) *layoutFor {
	key := r.layoutKey()
	l := &s.laidOut
	if l.Gantt != nil && l.key == key && l.Analysis != s.shown {
		l.Gantt = l.Next(s.shown)
	}
	if l.key == key && l.Gantt != nil {
		return l
	}
	kept, problem := r.Kept(s.shown, s.Selector)
	matched := slices.Clone(kept)
	if kept != nil {
		for _, id := range existing(s.shown.Schedule, words(r.Text(KeySought)), plan.KindBlock) {
			kept[id] = true
		}
	}
	*l = layoutFor{key: key, window: r.window(subject(s.shown, s.shadow, kept)), matched: matched, problem: problem}
	options := r.options(l.window)
	options.Kept = kept
	options.Shadow = s.shadow
	options.SoughtGroups = existing(s.shown.Schedule, words(r.Text(KeySought)), plan.KindGroup)
	for _, id := range words(r.Text(KeyAwaited)) {
		ref, _ := plan.ParseRef(id)
		options.Awaited = append(options.Awaited, ref)
	}
	options.Arrangement = s.Arrangement
	options.Listed = options.Listed || s.Arrangement != nil
	options.Folded = r.Folded(s.shown.Schedule)
	if r.Flag(KeyOnly) && !options.Listed {
		axis := chart.Axis{Zoom: options.Zoom}
		onScreen := l.window
		onScreen.End = max(onScreen.End, axis.At(axis.X(onScreen.Start)+r.width()-leadIn))
		options.Kept, l.hidden = r.occupiedOnly(s.shown, s.shadow, options.Kept, onScreen)
	}
	l.Gantt = chart.NewGantt(s.shown, options)
	return l
}

func (r Request) options(window plan.Span) chart.Options {
	return chart.Options{
		Lang: r.Lang(), Today: r.Day(KeyToday), Zoom: r.zoom(window), Cover: window,
		Critical: r.Flag(KeyCritical), Listed: r.Text(KeyLayout) == "grid", People: slices.Contains(r.Columns(), "people"),
	}
}

// Draw answers a request with the JSON of a Chart, as wasmview/shell/protocol.ts declares it.
// The bytes hold until the next call.
func (s *Scene) Draw(r Request) []byte {
	f := newFrame(r, s.buffer, &s.scale)
	l := s.layOut(r)
	if l.problem == errForServer { //nolint:errorlint // The core never wraps errors.
		f.number("forServer", 1)
	}
	gantt := l.Gantt
	before := s.shown
	gesture := readGesture(gantt, r.Text(KeyGesture))
	gesture.resolve(before)
	switch {
	case gesture.after == nil:
	case r.Flag(KeySuppose):
		s.supposed = append(s.supposed, gesture.command)
		s.shown = gesture.after
		gantt = s.layOut(r).Gantt
		f.number("supposed", 1)
	default:
		gantt = gantt.Preview(gesture.after)
	}
	gesture.writeCommand(f)

	selected := existing(gantt.Schedule, words(r.Text(KeySelected)), plan.KindBlock)
	if r.Flag(KeyFull) {
		f.selection(gantt, selected)
		f.key("overlay").Strokes(gantt.LinksOf(selected), nil, gantt.Slots*chart.RowHeight)
		f.Raw(",")
	}
	if gesture.held.Kind == plan.KindBlock {
		f.inHand = gesture.held.ID
	} else if len(selected) > 0 {
		f.inHand = selected[len(selected)-1]
	}
	found := matches{s.shown, s.laidOut.matched, r.Flag(KeyCritical)}
	if step := clamp(r.Number(KeyFind), -1, 1); step != 0 {
		if id := found.beside(s.blocksInOrder(), f.inHand, step); id != 0 {
			f.text("found", plan.BlockRef(id).String())
		}
	}
	top := 0
	if !r.Flag(KeyX) {
		top = gantt.OpeningSlot(l.window, !r.Compares())
	} else if r.Flag(KeyAnchor) {
		f.anchoredAt = new(r.anchored(gantt))
	}
	f.sheet(&gantt.Sheet, l.window, top, gantt.Band)
	if r.Flag(KeyFull) {
		f.heading(gantt.Analysis)
		f.part("hint")
		if s.shown == before { // the hint ends with the drag
			f.Text(gesture.hint(f.Painter, before))
		}
		if gantt.Analysis == s.shown { // a drag leaves the count as it is
			f.part("matches").Text(found.text(f.Lang))
		}
		f.remarks(l.problem, l.hidden, gantt.Slots == 0, nothingPlanned.With())
	}
	s.buffer = f.finish()
	return s.buffer
}

// DrawAgenda answers a request as Draw does, with the members' absences.
func DrawAgenda(a *layout.Analysis, r Request, selector Selector) []byte {
	if !r.Flag(KeyZoom) && !r.Flag(KeyTo) && !r.Flag(KeyWhole) {
		r = r.With(KeyZoom, "154") // the widest view that still numbers every day
	}
	f := newFrame(r, nil, &drawnScale{})
	kept, problem := r.Kept(a, selector)
	window := r.window(withAbsences(a, subject(a, nil, nil)))
	options := r.options(window)
	options.Kept = kept
	agenda := chart.NewAgenda(a, options)
	f.sheet(&agenda.Sheet, window, 0, agenda.Band)
	if r.Flag(KeyFull) {
		f.heading(a)
		f.remarks(problem, 0, agenda.Slots == 0, noMembers.With())
	}
	return f.finish()
}

// Summary words a schedule's dates.
func Summary(a *layout.Analysis, lang plan.Lang) string {
	start, end := a.ExtentMoments(a.Extent())
	if start.Day == 0 {
		return ""
	}
	return paint.Painter{Lang: lang}.Dates(start, end)
}
