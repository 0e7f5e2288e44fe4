package exchange

import (
	"context"
	"io"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
)

// ExportStatus prints a status report as a PDF. Like everything reached by a link, a link's copy names no author or reason.
func (s *Service) ExportStatus(ctx context.Context, caller planner.Caller, state *planner.State, request advise.StatusRequest, paperName string, lang plan.Lang) (Outgoing, error) {
	paper, err := picture.PaperNamed(paperName)
	if err != nil {
		return Outgoing{}, err
	}
	answer, err := advise.New(s.planner).Status(ctx, caller, state, request)
	if err != nil {
		return Outgoing{}, err
	}
	return printed(reportFile.With(answer.AsOf), state.Settings.Name, lang, panel.Pack(answer.Report, paper, lang)), nil
}

// ExportPortfolio prints the caller's schedules, or those that a search finds, as a PDF. It holds no amount.
func (s *Service) ExportPortfolio(ctx context.Context, caller planner.Caller, search, paperName string, lang plan.Lang) (Outgoing, error) {
	paper, err := picture.PaperNamed(paperName)
	if err != nil {
		return Outgoing{}, err
	}
	all, err := timeline.Read(ctx, portfolio.New(s.planner), caller)
	if err != nil {
		return Outgoing{}, err
	}
	return printed(portfolioFile.With(all.Today), timeline.Title(lang), lang, all.Print(search, paper, lang)), nil
}

func printed(name plan.Message, title string, lang plan.Lang, pages []*picture.Page) Outgoing {
	write := func(w io.Writer) ([]plan.Message, error) {
		return picture.WritePDF(w, picture.Document{Title: title, Lang: lang, Pages: slices.Values(pages)})
	}
	return Outgoing{Name: name.In(lang), MIME: "application/pdf", Write: write}
}
