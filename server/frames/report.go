package frames

import (
	"cmp"
	"context"
	"strconv"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/panel"
	"github.com/palmaplan/palmaplan/server/planner"
)

// statusRequest reads what the report's panel asks.
func (d *drawing) statusRequest() (advise.StatusRequest, error) {
	request := advise.StatusRequest{Reference: d.request.Text(scene.KeyReference), Today: d.today()}
	if d.panel.Name != "report" {
		return request, plan.Refuse(plan.Invalid, noPanel.With())
	}
	if d.reportsOnTodayOnly() {
		request.Reference = strconv.Itoa(d.shown.Rank)
	}
	err := d.readAdvice(&request)
	return request, err
}

func (d *drawing) reportsOnTodayOnly() bool {
	return !d.shown.HasPast() && !d.request.Flag(scene.KeyReference)
}

func (d *drawing) status() (*advise.Status, error) {
	if d.knownStatus != nil {
		return d.knownStatus, nil
	}
	request, err := d.statusRequest()
	if err != nil {
		return nil, err
	}
	return advise.New(d.planner).Status(d.ctx, d.caller, d.shown, request)
}

func (d *drawing) report() (string, error) {
	answer, err := d.status()
	if err != nil {
		return "", err
	}
	reader := d.panelReader()
	if d.latest.MayComment() && !d.request.Flag(scene.KeyReadOnly) {
		latest, err := d.planner.LatestCommentary(d.ctx, d.caller, d.latest)
		if err != nil {
			return "", err
		}
		reader.Author = &panel.Author{Draft: cmp.Or(answer.Commentary, latest), MaxText: planner.MaxCommentary}
	}
	if d.reportsOnTodayOnly() {
		return reader.ReportOfToday(answer.Report), nil
	}
	if d.request.Flag(scene.KeyBack) { // a tool's report is pinned already
		for key, values := range StatusQuery(answer.Fixed) {
			d.request = d.request.With(scene.Key(key), values[0])
		}
	}
	return reader.Report(answer.Report), nil
}

// Comment saves the commentary of the report that a view shows. It gives the request for that report with its commentary.
func Comment(ctx context.Context, p *planner.Planner, caller planner.Caller, state *planner.State, r scene.Request, text string) (scene.Request, error) {
	d, err := newDrawing(ctx, p, state, r)
	if err != nil {
		return r, err
	}
	request, err := d.statusRequest()
	if err != nil {
		return r, err
	}
	request.Commentary, err = p.SaveCommentary(ctx, caller, state, request.Commentary, text)
	return r.With(adviceKey, adviceQuery("report", request, nil).Get(adviceKey)), err
}

// ShownReport gives the state and the request that make the very report that a view shows.
// The state has a past only if the view's link opens that report's.
func ShownReport(ctx context.Context, p *planner.Planner, caller planner.Caller, state *planner.State, r scene.Request) (*planner.State, advise.StatusRequest, error) {
	d, err := newDrawing(ctx, p, state, r)
	if err != nil {
		return nil, advise.StatusRequest{}, err
	}
	d.caller = caller
	answer, err := d.status()
	if err != nil {
		return nil, advise.StatusRequest{}, err
	}
	return d.shown, answer.Fixed, nil
}
