package tools

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
)

type portfolioOutput struct {
	View     string `json:"view"`
	ReadOnly bool   `json:"read_only"` // the link
	shown
	Summary   string   `json:"summary"`
	Today     string   `json:"today"`
	Schedules []string `json:"schedules"` // those that most need attention first
	More      string   `json:"more,omitempty"`
	Links     []string `json:"links,omitempty"`
	MoreLinks string   `json:"more_links,omitempty"`
	PDF       string   `json:"pdf_url"`
}

// scheduleToShow gives the schedule that a call means, or nothing for the portfolio.
// A call that names none means the caller's only one. With several, and no option of a schedule's view, it means them all.
func (c *call) scheduleToShow(in showInput) (string, error) {
	if in.View == frames.PortfolioPanel {
		return "", nil
	}
	if in.Schedule != "" {
		return in.Schedule, nil
	}
	listings, err := c.planner.List(c.ctx, c.caller, false)
	switch {
	case err != nil:
		return "", err
	case len(listings) == 1:
		return listings[0].ID, nil
	case len(listings) == 0 || in.showOptions == showOptions{Editable: in.Editable}:
		return "", nil
	}
	return "", c.askWhichSchedule(listings)
}

func showPortfolio(c *call, options showOptions) (*reply, error) {
	if len(options.Filter) > maxOption {
		return nil, plan.InField("filter", plan.Refuse(plan.TooLarge, optionTooLong.With(maxOption)))
	}
	all, err := timeline.Read(c.ctx, c.portfolio, c.caller)
	if err != nil {
		return nil, err
	}
	drawer := c.across()
	drawer.Portfolio = all
	query := frames.PortfolioQuery(options.Filter)
	if options.Editable != nil && !*options.Editable {
		query.Set("editable", "false") // for the schedules that it opens
	}
	found := all.Named(options.Filter)
	out := portfolioOutput{View: frames.PortfolioPanel, ReadOnly: true, Today: all.Today.String(), Summary: c.summarizePortfolio(found, len(all.Schedules), options)}
	out.shown, err = c.showAcross(drawer, query)
	if err != nil {
		return nil, err
	}
	out.PDF, err = c.linkToPortfolioPDF(portfolioDownload{Search: options.Filter})
	if err != nil {
		return nil, err
	}
	chart := timeline.Lay(found, c.lang)
	out.Schedules = take(len(chart.Rows), 0, quota{60, 14_000}, func(i int) string { return c.portfolioLine(chart.Rows[i].Standing) })
	out.More = c.more(len(chart.Rows), len(out.Schedules), "list_schedules")
	out.Links = take(len(chart.Arrows), 0, quota{30, 5_000}, func(i int) string { return c.sayLine(chart.Arrows[i].Message) })
	out.MoreLinks = c.more(len(chart.Arrows), len(out.Links), "show_schedule view=portfolio filter=…")

	text := c.prose()
	text.line(out.Summary)
	text.line(bulleted(out.Schedules)...)
	text.line(out.More)
	text.section(&linksBetweenHeading, bulleted(out.Links))
	text.line(out.MoreLinks)
	text.line(c.say(portfolioPDF.With(out.PDF)), c.linkLine(out.shown))
	return &reply{Text: text.String(), Data: out, Meta: out.Meta}, nil
}

func (c *call) summarizePortfolio(found *timeline.Portfolio, total int, options showOptions) string {
	if total == 0 {
		return c.say(noScheduleYet.With(0, c.todayInWords()))
	}
	summary := c.say(portfolioIs.With(len(found.Schedules), found.Today,
		found.Count(portfolio.Late), found.Count(portfolio.AtRisk), found.Count(portfolio.OnTrack), found.Count(portfolio.Done)))
	if options.Filter != "" {
		summary = words(" ", summary, c.say(foundByName.With(total)))
	}
	if options != (showOptions{View: options.View, Filter: options.Filter, Editable: options.Editable}) {
		summary = words(" ", summary, c.say(onlyFilterApplies.With()))
	}
	return summary
}

func (c *call) portfolioLine(s *portfolio.Standing) string {
	health := c.sayLine(healthBecause.With(s.Health.Describe(), s.Reason))
	if s.Finish.Day == 0 {
		return words(" | ", s.ID+" "+label(s.Name), health)
	}
	next := ""
	if s.Next != nil {
		next = c.sayLine(nextMilestoneIs.With(plan.Quoted(s.Next.Label), s.Next.Date))
	}
	dates := c.say(fromTo.With(s.Start, s.Finish))
	return words(" | ", s.ID+" "+label(s.Name), dates, strconv.Itoa(s.Progress.Percent())+"%", health, next)
}
