package tools

import (
	"maps"
	"net/url"
	"strconv"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func init() {
	register(definition{
		Name: "show_schedule", Title: plan.Phrase{EN: "Show the schedule", FR: "Afficher le planning"}, Effect: reads, OpensView: true,
		Description: "Show the user a live, editable Gantt, kanban or agenda, or the portfolio of all schedules. It scrolls away, so show it again after a turn's last edit. " +
			"Also gives a summary with risks, and a one-hour link in case no view appears. To read the plan yourself, use get_schedule.",
	}, showSchedule)
}

type showOptions struct {
	View         string `json:"view,omitempty" enum:"gantt,kanban,agenda,update,portfolio"`
	NamedView    string `json:"named_view,omitempty" jsonschema:"from save_view"`
	Filter       string `json:"filter,omitempty" jsonschema:"as in find_items" as:"filter"`
	Zoom         string `json:"zoom,omitempty" enum:"hour,day,week,month,quarter,year"`
	From         string `json:"from,omitempty" jsonschema:"first date shown" as:"first"`
	To           string `json:"to,omitempty" jsonschema:"last date shown" as:"last"`
	Panel        string `json:"panel,omitempty" enum:"grid,timeline,both"`
	CriticalPath *bool  `json:"critical_path,omitempty" jsonschema:"highlight it"`
	Reference    string `json:"reference,omitempty" jsonschema:"a version, rank or date to draw as shadows"`
	Editable     *bool  `json:"editable,omitempty" jsonschema:"true: the link edits too; false: the view only reads"`
}

// query names the panel that the options ask for.
func (o showOptions) query() url.Values {
	query := url.Values{}
	for key, value := range map[string]string{
		"view": o.View, "filter": o.Filter, "zoom": o.Zoom, "from": o.From, "to": o.To, "panel": o.Panel, "reference": o.Reference,
	} {
		if value != "" {
			query.Set(key, value)
		}
	}
	for key, value := range map[string]*bool{"critical_path": o.CriticalPath, "editable": o.Editable} {
		if value != nil {
			query.Set(key, strconv.FormatBool(*value))
		}
	}
	return query
}

// queryFor adds what the named view keeps, where the options themselves say nothing.
func (o showOptions) queryFor(state *planner.State) (url.Values, error) {
	if o.NamedView == "" {
		return o.query(), nil
	}
	view, err := edit.FindView(state.Settings, o.NamedView)
	if err != nil {
		return nil, plan.InField("named_view", err)
	}
	query := frames.QueryOfView(view)
	maps.Copy(query, o.query())
	return query, nil
}

type showInput struct {
	Schedule string `json:"schedule,omitempty" jsonschema:"ID or name"`
	showOptions
	moneyArg
}

type moneyArg struct {
	Money bool `json:"money,omitempty" jsonschema:"the link shows costs too"`
}

type showOutput struct {
	ScheduleID  string      `json:"schedule_id"`
	Name        string      `json:"name"`
	View        string      `json:"view"`
	Options     showOptions `json:"options"`
	Rank        int         `json:"rank"`
	ReadOnly    bool        `json:"read_only"`     // the link
	UserCanEdit bool        `json:"user_can_edit"` // in the view
	shown
	overview
}

// maxOption bounds each option in bytes, so that the link stays usable and the result within its size.
const maxOption = 1_000

func showSchedule(c *call, in showInput) (*reply, error) {
	schedule, err := c.scheduleToShow(in)
	if err != nil {
		return nil, err
	}
	if schedule == "" {
		return showPortfolio(c, in.showOptions)
	}
	state, err := c.open(schedule)
	if err != nil {
		return nil, err
	}
	c.linkMoney = in.Money
	in.Reference, err = c.versionOrRank(state, in.Reference, "since")
	if err == nil && in.Reference == "" {
		in.Reference, err = c.referenceForSlips(state, in.Filter)
	}
	if err == nil && in.Reference != "" {
		c.reference, err = c.planner.Reference(c.ctx, state, in.Reference)
	}
	if err != nil {
		return nil, plan.InField("reference", err)
	}
	query, err := in.queryFor(state)
	if err != nil {
		return nil, err
	}
	in.Filter = query.Get("filter")
	for _, key := range []string{"filter", "from", "to", "reference"} {
		if len(query.Get(key)) > maxOption {
			return nil, plan.InField(key, plan.Refuse(plan.TooLarge, optionTooLong.With(maxOption)))
		}
	}
	out := showOutput{ScheduleID: state.ID, Name: state.Settings.Name, View: "gantt", Options: in.showOptions, Rank: state.Rank, overview: c.overview(state)}
	if in.View != "" {
		out.View = in.View
	}
	if err := c.describeOptions(state, in.showOptions, &out.overview); err != nil {
		return nil, err
	}
	out.shown, err = c.show(state, query)
	if err != nil {
		return nil, err
	}
	out.ReadOnly = !out.editable
	out.UserCanEdit = state.MayEdit() && query.Get("editable") != "false"
	if out.UserCanEdit && out.ReadOnly && c.hasView {
		out.Summary = words(" ", out.Summary, onlyTheLinkReads.In(c.lang))
	}
	if in.Filter != "" {
		out.Summary = words(" ", out.Summary, c.say(linkOpensAll.With()))
	}
	text := c.prose()
	out.write(text)
	text.line(c.linkLine(out.shown))
	return &reply{Text: text.String(), Data: out, Meta: out.Meta}, nil
}

// describeOptions adds to a summary what a filter and a reference show.
func (c *call) describeOptions(state *planner.State, options showOptions, o *overview) error {
	if options.Filter != "" {
		selected, err := c.selectBlocks(state, options.Filter)
		if err != nil {
			return err
		}
		o.Summary += " " + c.say(filterKeeps.With(len(selected)))
		if len(selected) == 0 {
			o.Summary = words(" ", o.Summary, c.whyNone(state, options.Filter))
		}
	}
	if reference := c.reference; reference != nil {
		if finish := reference.Finish().String(); finish != "" {
			o.Summary += " " + c.sayLine(referenceFinish.With(nameRank(options.Reference, reference.Rank), finish))
		}
	}
	return nil
}

// shown is what every tool that opens a panel returns about it.
type shown struct {
	ShownAt   string   `json:"shown_at"`
	URL       string   `json:"url,omitempty"` // none for a link's holder
	ExpiresAt string   `json:"expires_at,omitempty"`
	Meta      mcp.Meta `json:"-"` // the first frame, unless the client has no view

	editable bool // through the link
}

// shownAtLayout has milliseconds, by which views tell which of them is the newest.
const shownAtLayout = "2006-01-02T15:04:05.000Z07:00"

// show gives the link to the panel that a query names, and its first frame. The link only reads unless the query says editable=true.
func (c *call) show(state *planner.State, query url.Values) (shown, error) {
	now := c.planner.Now().UTC()
	view := shown{ShownAt: now.Format(shownAtLayout), editable: query.Get("editable") == "true" && state.MayEdit()}
	if err := frames.Check(query); err != nil {
		return view, err
	}
	frames.Fix(query, state.Rank, c.today())
	c.locator = frames.Locator(state.ID, query)
	if !c.embedded() {
		address, expiry, err := c.panelLink(state, query, view.editable)
		if err != nil {
			return view, err
		}
		view.URL = address
		view.ExpiresAt = expiry.UTC().Format(time.RFC3339)
	}
	if c.hasView {
		frame, err := c.firstFrame(state, query, now)
		if err != nil {
			return view, err
		}
		view.Meta = mcp.Meta{"palmaplan/view": frame}
	}
	return view, nil
}

func (w wording) linkLine(view shown) string {
	if view.editable {
		return w.sayIf(&editableLink, view.URL)
	}
	return w.sayIf(&readOnlyLink, view.URL)
}
