package roadmap

import (
	"cmp"
	"context"
	"io"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
)

// PDF prints the roadmap of what a Gantt would show, and says what it could not draw.
func PDF(w io.Writer, s gantt.Subject) ([]plan.Message, error) {
	pages := []*picture.Page{pageOf(s)}
	return picture.WritePDF(w, picture.Document{Title: s.Settings.Name, Lang: s.Lang, Pages: slices.Values(pages)})
}

// SVG is PDF for an image whose text stays text.
func SVG(w io.Writer, s gantt.Subject) error {
	return picture.WriteSVG(w, picture.ImageOf(s.Settings.Name, pageOf(s)))
}

// PNG is PDF for a bitmap.
func PNG(ctx context.Context, w io.Writer, s gantt.Subject) ([]plan.Message, error) {
	return picture.WritePNG(ctx, w, picture.ImageOf(s.Settings.Name, pageOf(s)))
}

// CheckPNG warns as PNG does, and paints nothing.
func CheckPNG(s gantt.Subject) []plan.Message {
	var proof picture.Proof
	proof.Read(pageOf(s))
	return proof.Warnings()
}

func pageOf(s gantt.Subject) *picture.Page {
	r := Roadmap{Plan: s.Analysis, Baseline: s.Reference, Kept: s.KeptInWindow(), Folded: s.FoldedGroups(), Lang: s.Lang, Today: s.Today}
	if status := s.Settings.StatusDate; status != 0 {
		r.StatusDate = s.Clock(0).EndMoment(status).Day
	}
	return r.Page(cmp.Or(s.Paper, picture.Slide), headingOf(s))
}

func headingOf(s gantt.Subject) picture.Heading {
	heading := picture.Heading{Title: s.Settings.Name, Facts: append([]string{roadmapWord.In(s.Lang)}, picture.Facts(s.Analysis, s.Lang)...)}
	if s.Reference != nil {
		heading.Facts = append(heading.Facts, referenceIs.With(s.ReferenceName).In(s.Lang))
	}
	note := func(phrase *plan.Phrase, argument any) {
		heading.Notes = append(heading.Notes, phrase.With(argument).In(s.Lang))
	}
	if s.Kept != nil {
		note(&onlyMatching, plan.Quoted(s.Filter))
	}
	if s.From != 0 {
		note(&noneEndedBefore, picture.Date(s.From, s.Lang))
	}
	if s.To != 0 {
		note(&noneBegunAfter, picture.Date(s.To, s.Lang))
	}
	return heading
}
