package web

import (
	"errors"
	"html/template"
	"mime"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
	"github.com/palmaplan/palmaplan/store"
)

// maxHomeLinks is how many links between schedules the home page draws and lists.
const maxHomeLinks = 1_000

func (v *visit) portfolio() *portfolio.Service { return portfolio.New(v.Planner) }

func (v *visit) homePage() error {
	all, err := timeline.Read(v.r.Context(), v.portfolio(), v.session.Caller)
	if err != nil {
		return err
	}
	deleted, err := v.Planner.List(v.r.Context(), v.session.Caller, true)
	if err != nil {
		return err
	}
	search := strings.TrimSpace(v.r.URL.Query().Get("q"))
	deleted = slices.DeleteFunc(deleted, func(listing store.Listing) bool { return !timeline.Finds(search, listing.Name) })
	chart := timeline.Lay(all.Named(search), v.lang)
	var tally, drawn paint.Writer
	chart.Tally(&tally)
	chart.Markup(&drawn, timeline.Surface{
		OpenRow:  func(w *paint.Writer, row timeline.Row) { w.Open("a").Attr("href", "/schedules/"+row.ID) },
		Prefix:   func(row timeline.Row) string { return say("role-" + row.Role.String()).In(v.lang) },
		MaxLinks: maxHomeLinks,
	})
	return v.show("home", pageData{
		"Search": search, "Total": len(all.Schedules), "Found": len(chart.Rows), "Deleted": deleted,
		"Tally": template.HTML(tally.String()), "Chart": template.HTML(drawn.String()), // the writer has escaped every text
	}, nil)
}

// portfolioFile gives the home page's chart as a PDF.
func (v *visit) portfolioFile() error {
	query := v.r.URL.Query()
	file, err := v.Exchange.ExportPortfolio(v.r.Context(), v.session.Caller, strings.TrimSpace(query.Get("q")), query.Get("paper"), v.lang)
	if err != nil {
		return err
	}
	header := v.w.Header()
	header.Set("Content-Type", file.MIME)
	header.Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": file.Name}))
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	_, _ = file.Write(v.w) // it only fails once the client has gone
	return nil
}

func (v *visit) changeSchedules() (outcome, error) {
	write := planner.Write{Schedule: v.trimmedField("schedule"), Request: v.request()}
	if write.Schedule == "" {
		return outcome{}, refuse(plan.Invalid, "bad-form")
	}
	switch v.field("do") {
	case "delete":
		return v.deleteSchedule(write)
	case "purge":
		return v.purge(write.Schedule)
	case "restore":
		_, err := v.Planner.SetDeleted(v.r.Context(), v.session.Caller, write, false)
		return done(say("done-undeleted")), err
	}
	return outcome{}, refuse(plan.Invalid, "bad-form")
}

func (v *visit) deleteSchedule(write planner.Write) (outcome, error) {
	state, err := v.Planner.Open(v.r.Context(), v.session.Caller, write.Schedule)
	if err != nil {
		return outcome{}, err
	}
	access, err := v.Planner.Access(v.r.Context(), state)
	if err != nil {
		return outcome{}, err
	}
	var others, links []string
	for _, holder := range access.Holders {
		if holder.User != v.session.User.ID {
			others = append(others, holder.Name)
		}
	}
	for _, share := range access.Shares {
		links = append(links, share.Name)
	}
	err = v.ask(question{
		title: say("ask-delete", plan.Quoted(state.Settings.Name)),
		facts: slices.Concat([]plan.Message{say("delete-help")}, counted("ends-holders", others), counted("stops-shares", links)),
		yes:   say("do-delete"),
		back:  "/schedules/" + state.ID + "/versions",
	})
	if err != nil {
		return outcome{}, err
	}
	written, err := v.Planner.SetDeleted(v.r.Context(), v.session.Caller, write, true)
	return v.wrote(written, say("done-deleted")), err
}

func (v *visit) purge(schedule string) (outcome, error) {
	listing, err := v.Planner.Purgeable(v.r.Context(), v.session.Caller, schedule)
	if err != nil {
		return outcome{}, err
	}
	name := plan.Quoted(listing.Name)
	err = v.ask(question{title: say("ask-purge", name), facts: []plan.Message{say("ends-schedule"), say("purge-limits")}, yes: say("purge")})
	if err != nil {
		return outcome{}, err
	}
	err = v.Planner.Purge(v.r.Context(), v.session.Caller, listing.ID)
	if errors.Is(err, planner.ErrPurgeUnfinished) { // the schedule is gone, so a repeat must not try again
		return outcome{report: &report{Problem: worded(planner.ErrPurgeUnfinished.Message)}}, nil
	}
	return done(say("done-purged", name)), err
}

func (v *visit) newPage() error { return v.show("new", v.Planner.Today().String(), nil) }

func (v *visit) create() (outcome, error) {
	start, err := v.startField()
	if err != nil {
		return outcome{}, err
	}
	blank, err := v.Planner.Blank(planner.BlankSpec{Name: v.field("name"), Start: start, Holidays: v.trimmedField("holidays"), Mode: v.trimmedField("mode")})
	if err != nil {
		return outcome{}, err
	}
	created, err := v.Planner.Create(v.r.Context(), v.session.Caller, planner.Creation{Current: blank.Schedule, Request: v.request()})
	if err != nil {
		return outcome{}, err
	}
	return outcome{address: "/schedules/" + created.After.ID}, nil
}
