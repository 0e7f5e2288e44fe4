package frames

import (
	"net/url"
	"reflect"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise"
)

func TestAPanelsRequestSurvivesALinkAndTheViewsState(t *testing.T) {
	workload := advise.WorkloadRequest{Daily: true, Members: []string{"m1", "R&D = \"all\"?\n"}, Others: advise.Others{ByName: true}}
	forecast := advise.ForecastRequest{Runs: new(500), Seed: new(0), Shorter: new(0), Longer: new(40)}
	for _, c := range []struct {
		panel      string
		query      url.Values
		want, read any
	}{
		{"workload", WorkloadQuery(workload), &workload, new(advise.WorkloadRequest)},
		{"forecast", ForecastQuery(forecast), &forecast, new(advise.ForecastRequest)},
		{"forecast", ForecastQuery(advise.ForecastRequest{}), new(advise.ForecastRequest), new(advise.ForecastRequest)},
	} {
		link, err := url.ParseQuery(c.query.Encode())
		if err != nil {
			t.Fatal(err)
		}
		d := &drawing{request: Opening(link, plan.English, false)}
		if panel := panelOf(d.request); panel == nil || panel.Name != c.panel {
			t.Errorf("%s does not open the %s", c.query, c.panel)
		}
		if err := d.readAdvice(c.read); err != nil || !reflect.DeepEqual(c.read, c.want) {
			t.Errorf("%s gives %+v, %v", c.query, c.read, err)
		}
	}
}

func TestUnreadableOptionsAreRefused(t *testing.T) {
	d := &drawing{request: Opening(url.Values{adviceKey: {`forecast {"runs":"many"}`}}, plan.English, false)}
	if d.readAdvice(new(advise.ForecastRequest)) == nil {
		t.Error("a text was taken for a number of runs")
	}
}
