package frames

import (
	"context"
	"encoding/json"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Windows and small containers have no zone files.

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

// Frame is the answer to a request, as wasmview/shell/protocol.ts declares it.
type Frame struct {
	Protocol int               `json:"protocol"`
	Build    string            `json:"build"`
	CSS      string            `json:"css,omitempty"`
	Rank     int               `json:"rank"`
	Entry    string            `json:"entry"`
	MayEdit  bool              `json:"mayEdit"` // by the caller's role, which may change while a page is open
	Today    string            `json:"today"`
	Panel    *Opened           `json:"panel,omitempty"`
	Parts    map[string]string `json:"parts,omitempty"`
	Markup   string            `json:"markup,omitempty"` // of the details pane or a dialog
	Chart    json.RawMessage   `json:"chart,omitempty"`
	Grid     *Grid             `json:"grid,omitempty"`
	Cells    ReadyCells        `json:"cells,omitempty"`
	Verdict  *Verdict          `json:"verdict,omitempty"`
	URL      string            `json:"url,omitempty"`
}

// Opened is what a page's frame tells about its panel.
type Opened struct {
	Name     string            `json:"name"`
	Schedule string            `json:"schedule"`
	Editable bool              `json:"editable"`
	Local    bool              `json:"local"`
	Live     bool              `json:"live"`
	State    map[string]string `json:"state"`
	ShownAt  time.Time         `json:"shownAt,omitzero"`
}

// drawing is one request being answered.
type drawing struct {
	ctx     context.Context //nolint:containedctx // It lives as long as one request.
	planner *planner.Planner
	caller  planner.Caller
	request scene.Request
	panel   *Panel
	lang    plan.Lang

	latest     *planner.State
	shown      *planner.State     // at the rank asked for; for a proposal, the rank that it was made for
	difference *layout.Difference // for a proposal or a comparison
	proposal   *planner.Proposal
	fate       planner.Fate // of the proposal, for a page or its decision
	reference  *planner.State
	delay      string // for the page of a comparison or an import: the markup of what moved its target

	elsewhere []planner.MovedSchedule // for the page of a proposal

	knownStatus *advise.Status // see DrawKnowing
}

func newDrawing(ctx context.Context, p *planner.Planner, state *planner.State, r scene.Request) (*drawing, error) {
	if state.Clipped {
		var err error
		r, err = clippedRequest(r)
		if err != nil {
			return nil, err
		}
	}
	if !state.HasPast() {
		// The rank that a view asks for is no part of a link's subject. The view catches up when it gets a later one.
		r = r.With(scene.KeyRank, "")
	}
	state = state.About(subjectOf(r))
	if r.Day(scene.KeyToday) == 0 || r.Text(scene.KeyWant) == "today" || r.Text(scene.KeyWant) == "page" {
		r = r.With(scene.KeyToday, today(p, r.Text(scene.KeyZone)).String())
	}
	if r.Day(scene.KeyDay) != 0 {
		r = r.With(scene.KeyToday, r.Text(scene.KeyDay))
	}
	d := &drawing{ctx: ctx, planner: p, request: r, panel: panelOf(r), lang: r.Lang(), latest: state, shown: state}
	if d.panel == nil {
		return nil, plan.Refuse(plan.Invalid, noPanel.With())
	}
	d.fixOpenedReport()
	return d, d.findStates()
}

// today is the date in the host's zone, or else in the server's.
func today(p *planner.Planner, zone string) plan.Day { return dayOf(p.Now(), p, zone) }

// dayOf is the date of an instant in the host's zone, or else in the server's.
func dayOf(instant time.Time, p *planner.Planner, zone string) plan.Day {
	location, err := time.LoadLocation(zone)
	if zone == "" || err != nil {
		location = p.Now().Location()
	}
	return planner.DayOf(instant.In(location))
}

func (d *drawing) findStates() (err error) {
	r := d.request
	switch {
	case d.panel.Name == "proposal":
		proposal, err := d.planner.Proposal(d.ctx, d.latest, r.Text(scene.KeyProposal))
		if err == nil {
			d.proposal = proposal
			d.shown = proposal.Before
			d.difference = layout.Compare(proposal.Before.Analysis, proposal.After.Analysis)
		}
		return err
	case d.panel.Name == "comparison":
		before, err := d.planner.Reference(d.ctx, d.latest, r.Text(scene.KeyBefore))
		if err == nil && r.Flag(scene.KeyAfter) {
			d.shown, err = d.planner.Reference(d.ctx, d.latest, r.Text(scene.KeyAfter))
		}
		if err == nil {
			d.reference = before
			d.difference = layout.Compare(before.Analysis, d.shown.Analysis)
			d.request = r.With(scene.KeyBefore, strconv.Itoa(before.Rank)).With(scene.KeyAfter, strconv.Itoa(d.shown.Rank))
		}
		return err
	case !d.panel.live && r.Flag(scene.KeyAfter):
		d.shown, err = d.planner.At(d.ctx, d.latest, r.Number(scene.KeyAfter))
	case r.Flag(scene.KeyRank):
		d.shown, err = d.planner.At(d.ctx, d.latest, r.Number(scene.KeyRank))
	}
	if err == nil && r.Flag(scene.KeyReference) {
		d.reference, err = d.planner.Reference(d.ctx, d.latest, r.Text(scene.KeyReference))
		return plan.InField("reference", err)
	}
	return err
}

func (d *drawing) scene() *scene.Scene {
	switch {
	case d.difference != nil:
		return scene.New(chart.BeforeAfter(d.difference))
	case d.reference != nil:
		return scene.New(d.shown.Analysis, chart.ShadowOf(d.reference.Analysis))
	}
	return scene.New(d.shown.Analysis, nil)
}

func (d *drawing) gantt() (drawn []byte, err error) {
	shown := d.scene()
	shown.Arrangement, err = d.arrangement()
	if err != nil {
		return nil, err
	}
	shown.Selector = d.outside()
	return shown.Draw(d.request), nil
}

// outside tests any filter, with its terms about costs and slips.
// A proposal's slips are those that it causes. A link learns of no version but the one that its panel compares with.
func (d *drawing) outside() scene.Selector {
	if d.proposal != nil {
		return scene.NewSelector(d.planner.Outside(d.ctx, d.proposal.After, d.shown))
	}
	return scene.NewSelector(d.planner.Outside(d.ctx, d.shown.WithoutSubject(), d.reference))
}

func (d *drawing) agenda() ([]byte, error) {
	return scene.DrawAgenda(d.shown.Analysis, d.request, d.outside()), nil
}

func (d *drawing) editable() bool {
	if d.panel.Name == "agenda" && d.caller.Link { // no link may change members or absences
		return false
	}
	return d.latest.MayEdit() && !d.request.Flag(scene.KeyReadOnly) && d.panel.writes()
}

func (d *drawing) say(phrase *plan.Phrase, args ...any) string {
	return phrase.With(args...).WithoutIDs().In(d.lang)
}

// Draw answers a request about a schedule that the caller has opened. Build is the digest of the page that asks.
func Draw(ctx context.Context, p *planner.Planner, caller planner.Caller, state *planner.State, r scene.Request, build string) (*Frame, error) {
	return DrawKnowing(ctx, p, caller, state, r, build, nil)
}

// DrawKnowing is Draw for a tool that has just made the report which the request names. It may have made none.
func DrawKnowing(
	ctx context.Context, p *planner.Planner, caller planner.Caller, state *planner.State, r scene.Request, build string, report *advise.Status,
) (*Frame, error) {
	d, err := newDrawing(ctx, p, state, r)
	if err != nil {
		return nil, err
	}
	d.caller = caller
	d.knownStatus = report
	frame := &Frame{
		Protocol: page.Protocol, Build: page.Digest(), Today: d.request.Text(scene.KeyToday),
		Rank: d.shown.Rank, Entry: d.shown.Entry, MayEdit: state.MayEdit(),
	}
	want := r.Text(scene.KeyWant)
	if d.proposal != nil && (want == "page" || want == "decision") {
		if err := d.addVerdict(frame); err != nil {
			return nil, err
		}
	}
	switch want {
	case "today", "link":
	case "decision":
		if d.proposal != nil {
			f := d.form()
			d.decision(f)
			frame.Parts = map[string]string{"decision": f.String()}
		}
	case "details":
		frame.Markup, err = d.details()
	case "commands":
		frame.Markup, err = d.commands()
	case "form":
		frame.Markup, err = d.commandForm()
	case "suggestions":
		frame.Markup, err = d.suggestions()
	case "board-form":
		frame.Parts, err = d.boardForm()
	case "grid":
		frame.Grid = d.grid(true)
	case "cells":
		frame.Cells, err = d.readyCells()
	case "page":
		d.request = d.request.With(scene.KeyFull, "1").With(scene.KeyX, "")
		if err := d.markAwaited(); err != nil {
			return nil, err
		}
		frame.Panel = d.opened()
		if d.panel.chart != nil {
			frame.Grid = d.grid(false)
		}
		if build != frame.Build {
			frame.CSS = page.CSS()
		}
		err = d.content(frame)
		frame.Panel = d.opened() // drawing a report pins what it compares with
	default:
		err = d.content(frame)
	}
	return frame, err
}

func (d *drawing) opened() *Opened {
	local := d.panel.local && !d.latest.Clipped
	return &Opened{Name: d.panel.Name, Schedule: d.latest.ID, Editable: d.editable(), Local: local, Live: d.panel.live, State: keptState(d.request)}
}

// keptState gives the part of a request that the shell keeps for a page.
func keptState(r scene.Request) map[string]string {
	state := map[string]string{}
	for _, definition := range scene.Keys {
		kept := definition.Use&scene.InState != 0 && definition.Use&scene.OnePage == 0
		if kept && r.Flag(definition.Key) {
			state[string(definition.Key)] = r.Text(definition.Key)
		}
	}
	return state
}

// openingBudget is the bytes, counting the page around the chart, after which a page's frame takes no further band.
// The chart gets half of them however large the page is.
const openingBudget = 40_000

// fullFrame is the bytes, counting a style sheet too, beyond which one more band could exceed a tool's result.
const fullFrame = 70_000

// content draws the panel's chart or body, and the page around it if the frame opens one.
func (d *drawing) content(frame *Frame) (err error) {
	// The shell mounts parts in the order of their IDs, so "app" comes before those that go inside it.
	frame.Parts = map[string]string{}
	if frame.Panel != nil {
		if err := d.explainDelay(); err != nil {
			return err
		}
		if err := d.findElsewhere(); err != nil {
			return err
		}
		frame.Parts["app"] = d.page()
	}
	if d.panel.chart != nil {
		around := len(frame.Parts["app"])
		budget := fullFrame - around - len(frame.CSS)
		if frame.Panel != nil {
			budget = min(budget, max(openingBudget-around, openingBudget/2))
		}
		d.request = d.request.With(scene.KeyBudget, strconv.Itoa(max(budget, 1)))
		frame.Chart, err = d.panel.chart(d)
		return err
	}
	_, problem := d.request.Kept(d.shown.Analysis, d.outside())
	frame.Parts["name"] = text(plan.Shorten(d.shown.Settings.Name, maxLabel))
	frame.Parts["dates"] = text(scene.Summary(d.shown.Analysis, d.lang))
	frame.Parts["problem"] = text(scene.Reason(problem, d.lang))
	frame.Parts["board"], err = d.panel.body(d)
	return err
}

// JSON encodes a frame or a page, leaving its markup as short as it is.
func JSON(value any) (string, error) {
	var out strings.Builder
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return out.String(), err
}
