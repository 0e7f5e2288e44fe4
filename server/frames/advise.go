package frames

import (
	"cmp"
	"encoding/json"
	"net/url"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/advise"
	"github.com/palmaplan/palmaplan/server/advise/panel"
)

// adviceKey names one of the adviser's panels in a link or the view's state. Its value is the panel's name and,
// if the request has options, a space and their JSON: forecast {"runs":1000}. Only this file writes and reads it.
const adviceKey = "advice"

// WorkloadQuery names the panel that answers a request.
func WorkloadQuery(request advise.WorkloadRequest) url.Values {
	return adviceQuery("workload", request, map[string]string{"from": request.From.String(), "to": request.To.String()})
}

// ForecastQuery names the panel that answers a request.
func ForecastQuery(request advise.ForecastRequest) url.Values {
	return adviceQuery("forecast", request, nil)
}

// StatusQuery names the panel that answers a request.
func StatusQuery(request advise.StatusRequest) url.Values {
	// A version keeps its name and rank for good, so the name alone fixes the reference, in a shorter link.
	request.Reference = cmp.Or(request.Version, request.Reference)
	request.Version = ""
	return adviceQuery("report", request, map[string]string{"reference": request.Reference})
}

// ComparisonQuery names the before/after between two ranks, with the causes that a request asks for.
func ComparisonQuery(before, after int, request advise.DelayRequest) url.Values {
	return adviceQuery("comparison", request, map[string]string{"before": strconv.Itoa(before), "after": strconv.Itoa(after)})
}

// Fix ties the panel of a query to a rank and a day, so that it shows the same figures whenever it is drawn.
// A live panel is left as it is. A before/after already names its own states.
func Fix(query url.Values, rank int, today plan.Day) {
	panel := panelOf(Opening(query, plan.English, false))
	if panel == nil || panel.live {
		return
	}
	query.Set(string(scene.KeyDay), today.String())
	if panel.body != nil {
		query.Set(string(scene.KeyAfter), strconv.Itoa(rank))
	}
}

// adviceQuery encodes a request. Shared holds the parts of it that have a key of their own, common to all panels.
func adviceQuery(name string, request any, shared map[string]string) url.Values {
	options, _ := json.Marshal(request) // it holds nothing that JSON cannot
	if string(options) != "{}" {
		name += " " + string(options)
	}
	query := url.Values{adviceKey: {name}}
	for key, value := range shared {
		if value != "" {
			query.Set(key, value)
		}
	}
	return query
}

// splitAdvice gives the name of the adviser's panel that a view shows, and the JSON of its options.
func splitAdvice(r scene.Request) (name, options string) {
	name, options, _ = strings.Cut(r.Text(adviceKey), " ")
	return name, cmp.Or(options, "{}")
}

// readAdvice decodes the panel's options into its request.
func (d *drawing) readAdvice(request any) error {
	_, options := splitAdvice(d.request)
	if json.Unmarshal([]byte(options), request) != nil {
		return plan.Refuse(plan.Invalid, noPanel.With())
	}
	return nil
}

func (d *drawing) today() plan.Day { return d.request.Day(scene.KeyToday) }

func (d *drawing) panelReader() panel.Reader {
	return panel.Reader{Lang: d.lang, Today: d.today()}
}

func (d *drawing) workload() (string, error) {
	request := advise.WorkloadRequest{Today: d.today()}
	if err := d.readAdvice(&request); err != nil {
		return "", err
	}
	// A date that cannot be read leaves that side of the window open.
	request.From, _ = plan.ParseMoment(d.request.Text(scene.KeyFrom))
	request.To, _ = plan.ParseMoment(d.request.Text(scene.KeyTo))
	load, err := advise.New(d.planner).Workload(d.ctx, d.caller, d.shown, request)
	if err != nil {
		return "", err
	}
	return d.panelReader().Workload(load.Table, load.Counted.Notes...), nil
}

func (d *drawing) forecast() (string, error) {
	request := advise.ForecastRequest{Today: d.today()}
	if err := d.readAdvice(&request); err != nil {
		return "", err
	}
	made, err := advise.New(d.planner).Forecast(d.ctx, d.caller, d.shown, request)
	if err != nil {
		return "", err
	}
	if made.Forecast == nil {
		return d.form().Leaf("p", "note", advise.NothingToForecast.In(d.lang)).String(), nil
	}
	return d.panelReader().Forecast(d.shown.Analysis, made.Forecast), nil
}

// explainDelay draws the causes that go under a comparison or an import, if there are any or a milestone was asked about.
func (d *drawing) explainDelay() error {
	if d.isImport() {
		slip, err := advise.New(d.planner).ProposalDelay(d.ctx, d.caller, d.proposal)
		if err == nil && len(slip.Causes) > 0 {
			d.delay = d.panelReader().Delay(slip)
		}
		return err
	}
	if d.panel.Name != "comparison" {
		return nil
	}
	var request advise.DelayRequest
	if err := d.readAdvice(&request); err != nil {
		return err
	}
	slip, err := advise.New(d.planner).Delay(d.ctx, d.caller, d.reference, d.shown, request)
	if err == nil && (len(slip.Causes) > 0 || request.Milestone != "") {
		d.delay = d.panelReader().Delay(slip)
	}
	return err
}
