// Package gantt puts a schedule's Gantt chart on paper: a table beside the screen's own geometry, under a title block.
package gantt

import (
	"context"
	"io"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
)

// Subject is a schedule to print.
type Subject struct {
	*layout.Analysis
	View
	Lang   plan.Lang
	Today  plan.Day
	Filter string // as it was typed
	Kept   []bool // by the filter, by block ID; nil keeps all
}

// View is how to show it. Its zero value shows everything, with the usual columns and the critical path.
type View struct {
	SavedAs string   // the name of the view that it comes from
	Columns []string // after the name; one that the reader may not see is left out
	Sort    string   // a column, after "-" if the last comes first
	GroupBy string   // a column
	Folded  []bool   // by group ID
	Depth   int      // how many levels of the outline show; 0 for all

	From, To   plan.Day // either may be 0
	NoCritical bool

	Reference     *layout.Analysis // drawn under the bars
	ReferenceName string
	Baseline      *layout.Analysis // what the columns of variance are measured from
	SeesMoney     bool

	Paper picture.Paper // with none, a PDF is on A4, and an image takes the room that it needs
}

// PDF prints a schedule, holding one page at a time, and says what is left out.
func PDF(w io.Writer, s Subject) ([]plan.Message, error) {
	sheet := newContent(s).onPaper()
	lacking, err := picture.WritePDF(w, picture.Document{Title: s.Settings.Name, Lang: s.Lang, Pages: sheet.pages()})
	return append(sheet.warnings(), lacking...), err
}

// SVG writes a schedule as one image, a few rows at a time.
func SVG(w io.Writer, s Subject) ([]plan.Message, error) {
	sheet := newContent(s).asImage()
	return sheet.warnings(), picture.WriteSVG(w, sheet.image())
}

// CheckSVG warns as SVG does, and draws nothing.
func CheckSVG(s Subject) []plan.Message { return newContent(s).asImage().warnings() }

// PNG paints a schedule as one image.
func PNG(ctx context.Context, w io.Writer, s Subject) ([]plan.Message, error) {
	sheet, err := withinPNG(s)
	if err != nil {
		return nil, err
	}
	lacking, err := picture.WritePNG(ctx, w, sheet.image())
	return append(sheet.warnings(), lacking...), err
}

// CheckPNG refuses and warns as PNG does, and paints nothing.
func CheckPNG(s Subject) ([]plan.Message, error) {
	sheet, err := withinPNG(s)
	if err != nil {
		return nil, err
	}
	var proof picture.Proof
	for part := range sheet.image().Parts {
		proof.Read(part)
	}
	return append(sheet.warnings(), proof.Warnings()...), nil
}

func withinPNG(s Subject) (*sheet, error) {
	sheet := newContent(s).asImage()
	width, height := sheet.size.Outer()
	if tallest := picture.TallestPNG(width); height > tallest {
		most := sheet.Slots * tallest / height
		return nil, plan.Refuse(plan.TooLarge, imageTooLarge.With(sheet.Slots, most))
	}
	return sheet, nil
}
