package frames

import (
	"net/url"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/portfolio"
)

var everyonesWorkload = plan.Phrase{EN: "Workload across schedules", FR: "Charge sur tous les plannings"}

// WorkloadAcrossQuery names the panel that answers a request.
func WorkloadAcrossQuery(request portfolio.WorkloadRequest) url.Values {
	return adviceQuery("workload", request, map[string]string{"from": request.From.String(), "to": request.To.String()})
}

func (d acrossDrawing) workload() (string, error) {
	load := d.knownLoad
	if load == nil {
		var request portfolio.WorkloadRequest
		err := d.readAdvice(&request)
		if err != nil {
			return "", err
		}
		// A date that cannot be read leaves that side of the window open.
		request.From, _ = plan.ParseMoment(d.request.Text(scene.KeyFrom))
		request.To, _ = plan.ParseMoment(d.request.Text(scene.KeyTo))
		load, err = portfolio.New(d.planner).Workload(d.ctx, d.caller, request)
		if err != nil {
			return "", err
		}
	}
	return d.panelReader().Workload(load.Table, load.Notes...), nil
}
