package frames

import (
	"strconv"

	"github.com/palmaplan/palmaplan/layout/scene"
)

// reportNames are the adviser's panels that the view opens by itself.
var reportNames = []string{"workload", "forecast", "report"}

// offersReports is false under a filtered link, since every report is about the whole schedule.
func (d *drawing) offersReports() bool {
	return d.panel.live && !d.latest.Clipped || d.isOpenedReport()
}

func (d *drawing) isOpenedReport() bool {
	return d.request.Flag(scene.KeyBack) && d.request.Flag(adviceKey)
}

// fixOpenedReport does for a report that the view opens what Fix does for a tool's. A link can go back to no rank.
func (d *drawing) fixOpenedReport() {
	if !d.isOpenedReport() || d.request.Flag(scene.KeyDay) {
		return
	}
	d.request = d.request.With(scene.KeyDay, d.request.Text(scene.KeyToday))
	if d.latest.HasPast() {
		d.request = d.request.With(scene.KeyAfter, strconv.Itoa(d.latest.Rank))
	}
}

func (f form) reportsMenu() {
	f.box("dialog", "reports").Attr("aria-label", reportsWord.In(f.lang))
	for _, name := range reportNames {
		f.button(button{action: "report", value: name, icon: name, label: panelWords[name], worded: "always"})
	}
	f.Close()
}
