package scene

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	bandSlots  = 5  // just over a wheel notch: scrolling mounts one small tile at a time, and has frames left to draw ahead
	maxBands   = 64 // of a request
	leadIn     = 16 // pixels shown before the window
	windowStep = 512

	bandBudget = 24_000 // bytes; a band that is larger merges its bars
)

// frame writes a JSON object: numbers, then "tiles", then "parts", which is markup by element ID.
type frame struct {
	paint.Painter
	request   Request
	columns   []string
	lastScale *drawnScale
	inPart    bool
	inHand    plan.ID // the block being dragged, or else the last selected

	anchoredAt *chart.Point // the scroll position that the request's anchor calls for
}

func newFrame(r Request, buffer []byte, lastScale *drawnScale) *frame {
	painter := paint.Painter{Writer: &paint.Writer{Bytes: buffer[:0]}, Lang: r.Lang(), Today: r.Day(KeyToday)}
	f := &frame{Painter: painter, request: r, columns: r.Columns(), lastScale: lastScale}
	f.Raw("{")
	return f
}

func (f *frame) key(name string) *paint.Writer { return f.Raw(`"`).Raw(name).Raw(`":`) }

func (f *frame) number(name string, n int) { f.key(name).Number("", n).Raw(",") }

func (f *frame) text(name, value string) { f.key(name).Raw(`"`).More(value).Raw(`",`) }

// part starts the markup of an element.
func (f *frame) part(id string) *paint.Writer {
	if f.inPart {
		f.Raw(`",`)
	}
	f.inPart = true
	return f.key(id).Raw(`"`)
}

func (f *frame) finish() []byte {
	if f.inPart {
		f.Raw(`"`)
	}
	return f.Raw("}}").Bytes
}

// sheet writes a chart's measures, its tiles and its scale. A request with no x is opening the view:
// it gets the bands that show from the top slot, at the start of the window.
func (f *frame) sheet(sheet *chart.Sheet, window plan.Span, top int, draw func(chart.Region) chart.Band) {
	r := f.request
	start := max(sheet.X(window.Start)-leadIn, 0)
	if r.Text(KeyLayout) == "grid" { // a table opens on its names
		start = 0
	}
	width := max(sheet.Width, start+r.width())
	x := r.Number(KeyX) - sheet.Left
	bands := r.bands()
	slotsShown := clamp(r.Number(KeyHeight), 0, 4000) / chart.RowHeight
	if !r.Flag(KeyX) {
		x = start
		top = clamp(top, 0, max(sheet.Slots-slotsShown, 0))
		bands = bandsShowing(top, slotsShown)
	}
	if at := f.anchoredAt; at != nil {
		x = at.X
		bands = bandsShowing(at.Y/chart.RowHeight, slotsShown)
		f.number("anchoredX", sheet.Left+at.X)
		f.number("anchoredY", at.Y)
	}
	// The drawn pixels reach beyond the view, and change only now and then as it scrolls.
	drawn := chart.Run{X: max(clamp(x, 0, width)/windowStep-1, 0) * windowStep}
	drawn.W = min((r.width()/windowStep+4)*windowStep, width-drawn.X)

	f.number("left", sheet.Left)
	f.number("width", width)
	f.number("height", sheet.Slots*chart.RowHeight)
	f.number("row", chart.RowHeight)
	f.number("band", bandSlots*chart.RowHeight)
	f.number("zoom", int(sheet.Zoom))
	f.number("closer", int(sheet.Zoom.Closer()))
	f.number("farther", int(sheet.Zoom.Farther()))
	f.number("snap", int(sheet.Zoom.Unit())*int(sheet.Zoom)*1000/plan.MinutesPerWeek)
	f.number("startX", sheet.Left+start)
	f.number("startY", top*chart.RowHeight)
	f.number("todayX", sheet.Left+sheet.X(sheet.Today.Midnight()))
	f.number("drawnFrom", sheet.Left+drawn.X)
	f.number("drawnTo", sheet.Left+drawn.Right())
	f.text("opened", window.Start.Day().String())
	f.text("closed", (window.End - 1).Day().String())

	f.tiles(sheet, bands, drawn, draw)
	f.key("parts").Raw("{")
	if r.Flag(KeyFull) {
		f.scale(sheet, drawn)
	}
}

// bands lists those that the request asks for.
func (r Request) bands() []int {
	asked := words(r.Text(KeyBands))
	bands := make([]int, min(len(asked), maxBands))
	for i := range bands {
		bands[i] = number(asked[i])
	}
	return bands
}

// bandsShowing lists the bands that cover some slots, of which the first and last may show only in part.
func bandsShowing(firstSlot, slots int) []int {
	bands := make([]int, slots/bandSlots+2)
	for i := range bands {
		bands[i] = firstSlot/bandSlots + i
	}
	return bands
}

// tiles writes the bands that the sheet has, until the request's budget is spent.
func (f *frame) tiles(sheet *chart.Sheet, bands []int, drawn chart.Run, draw func(chart.Region) chart.Band) {
	f.key("tiles").Raw("[")
	budget := f.request.Number(KeyBudget)
	separator := ""
	for _, index := range bands {
		if budget != 0 && len(f.Bytes) >= budget {
			break
		}
		if index < 0 || index*bandSlots >= sheet.Slots {
			continue
		}
		f.Raw(separator)
		separator = ","
		f.tile(index, chart.Region{First: index * bandSlots, Count: bandSlots, Window: drawn, Crowd: 64, Apart: f.inHand}, draw)
	}
	f.Raw("],")
}

// drawnScale is the markup of a sheet's scale and backdrop, which most edits leave as they are.
type drawnScale struct {
	sheet           chart.Sheet
	over            chart.Run
	tiers, backdrop string
}

func (f *frame) scale(sheet *chart.Sheet, over chart.Run) {
	if last := f.lastScale; last.sheet != *sheet || last.over != over {
		var tiers, backdrop paint.Writer
		scale := sheet.Scale(over)
		tiers.Scale(scale)
		backdrop.Backdrop(scale, sheet.Slots*chart.RowHeight)
		*last = drawnScale{*sheet, over, tiers.String(), backdrop.String()}
	}
	f.part("scale").Raw(f.lastScale.tiers)
	f.part("backdrop").Raw(f.lastScale.backdrop)
}

// tile writes a band. While that is too large, it draws it again with more of its bars merged.
func (f *frame) tile(index int, region chart.Region, draw func(chart.Region) chart.Band) {
	before := len(f.Bytes)
	f.band(index, draw(region))
	for len(f.Bytes)-before > bandBudget && region.Crowd > 1 {
		f.Bytes = f.Bytes[:before]
		region.Crowd /= 4
		f.band(index, draw(region))
	}
}

// band writes a JSON array: the index, the rows, the bars and the strokes.
func (f *frame) band(index int, band chart.Band) {
	shown := f.request.Text(KeyLayout)
	f.Number("[", index).Raw(`,"`)
	if shown != "timeline" {
		f.Rows(band.Rows, paint.Grid{Columns: f.columns, First: index * bandSlots, Alone: shown == "grid"})
	}
	if shown == "grid" {
		band = chart.Band{}
	}
	f.Raw(`","`)
	f.Bars(band)
	f.Raw(`",`).Strokes(band.Links, band.Crowds, bandSlots*chart.RowHeight)
	f.Raw("]")
}

// selection writes which selected items are deleted, hidden or started, and where the last block is or which groups hide it.
func (f *frame) selection(g *chart.Gantt, blocks []plan.ID) {
	if ids := words(f.request.Text(KeySelected)); ids != nil {
		f.text("gone", idsWhere(ids, func(ref plan.Ref) bool { return g.Get(ref) == nil }))
		f.text("unseen", idsWhere(ids, func(ref plan.Ref) bool { return g.SlotOf(ref) < 0 }))
		f.text("started", idsWhere(ids, func(ref plan.Ref) bool {
			return ref.Kind == plan.KindBlock && g.Get(ref) != nil && g.Blocks[ref.ID].Started()
		}))
	}
	if blocks == nil {
		return
	}
	last := blocks[len(blocks)-1]
	if slot := g.SlotOf(plan.BlockRef(last)); slot >= 0 {
		f.number("selectedX", g.Left+g.X(g.Dates[last].Start))
		f.number("selectedY", slot*chart.RowHeight)
	}
	folded := ""
	for _, group := range g.FoldedOver(last) {
		folded += " " + plan.GroupRef(group).String()
	}
	f.text("foldedOver", folded)
}

func (f *frame) heading(a *layout.Analysis) {
	f.part("name").Text(plan.Shorten(a.Settings.Name, 200))
	f.part("dates").Text(Summary(a, f.Lang))
}

// remarks say why rows are missing.
func (f *frame) remarks(problem error, hidden int, empty bool, nothing plan.Message) {
	f.part("problem").Text(Reason(problem, f.Lang))
	f.part("hidden")
	if hidden > 0 {
		f.Text(moreLines.With(hidden).In(f.Lang))
	}
	f.part("empty")
	switch {
	case !empty:
	case hidden > 0:
		f.Text(nothingInWindow.In(f.Lang))
	case f.request.Flag(KeyFilter):
		f.Text(NothingMatches.In(f.Lang))
	default:
		f.Text(nothing.In(f.Lang))
	}
}

// Reason words a refusal of the core. It is empty for nil.
func Reason(err error, lang plan.Lang) string {
	if refusal, ok := err.(*plan.Refusal); ok { //nolint:errorlint // The core never wraps errors.
		return refusal.Message.WithoutIDs().In(lang)
	}
	return ""
}
