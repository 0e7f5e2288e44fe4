package frames

import (
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/cells"
)

// A query names a panel and its options as show_schedule does. It follows the token in a link.

var (
	zoomNames = plan.ZoomNames[:]
	zooms     = []chart.Zoom{chart.Hour, chart.Day, chart.Week, chart.Month, chart.Quarter, chart.Year}
	layouts   = []string{"grid", "timeline", "both"}
)

// linkKeys mean the same in a query and in a view's state.
func linkKeys() []scene.Key {
	var keys []scene.Key
	for _, definition := range scene.Keys {
		if definition.Use&scene.InLink != 0 {
			keys = append(keys, definition.Key)
		}
	}
	return keys
}

func withLinkKeys(r scene.Request, query url.Values) scene.Request {
	for _, key := range linkKeys() {
		r = r.With(key, strings.ReplaceAll(query.Get(string(key)), "\n", " "))
	}
	return r
}

// Check refuses a query that names no panel, or has an option that cannot be read.
func Check(query url.Values) error {
	var views []string
	for _, panel := range Panels {
		if panel.live {
			views = append(views, panel.Name)
		}
	}
	for i, key := range []string{"view", "zoom", "panel"} {
		allowed := [][]string{views, zoomNames, layouts}[i]
		value := query.Get(key)
		inPixels := key == "zoom" && plan.IsZoom(value) // as a named view may have it
		if value != "" && !inPixels && !slices.Contains(allowed, value) {
			return plan.InField(key, plan.Refuse(plan.Invalid, notAnOption.With(plan.Quoted(value), allowed)))
		}
	}
	var dates [2]plan.Moment
	for i, key := range []string{"from", "to"} {
		date, err := plan.ParseMoment(query.Get(key))
		if err != nil && query.Get(key) != "" {
			return plan.InField(key, err)
		}
		dates[i] = date
	}
	if dates[1].Day != 0 && dates[1].Day < dates[0].Day {
		return plan.InField("to", plan.Refuse(plan.Invalid, windowReversed.With(dates[1], dates[0])))
	}
	_, err := layout.ParseFilter(query.Get("filter"))
	return plan.InField("filter", err)
}

// Opening turns a query into the request for a page's first frame. The size of the view is a guess,
// which the page corrects if it must.
func Opening(query url.Values, lang plan.Lang, inline bool) scene.Request {
	r := scene.Request("").With(scene.KeyWant, "page").With(scene.KeyLang, lang.Tag()).With(scene.KeyLayout, query.Get("panel"))
	r = withLinkKeys(r, query)
	r = r.With(scene.KeyZoom, pixelsPerWeek(query.Get("zoom")))
	width, grid, height := 1280, 380, 1000
	if inline {
		width, grid, height = 720, 180, 560
	}
	if query.Get("panel") != "timeline" {
		width -= grid
	}
	r = r.With(scene.KeyWidth, strconv.Itoa(width)).With(scene.KeyHeight, strconv.Itoa(height))
	for key, set := range map[scene.Key]bool{
		scene.KeyInline:   inline,
		scene.KeyOnly:     inline || r.Compares(),
		scene.KeyCritical: query.Get("critical_path") == "true",
		scene.KeyReadOnly: query.Get("editable") == "false",
	} {
		if set {
			r = r.With(key, "1")
		}
	}
	return r
}

// pixelsPerWeek respells a zoom that has a name.
func pixelsPerWeek(zoom string) string {
	if i := slices.Index(zoomNames, zoom); i >= 0 {
		return strconv.Itoa(int(zooms[i]))
	}
	return zoom
}

// QueryOfView gives the options that a named view keeps.
func QueryOfView(view plan.View) url.Values {
	query := url.Values{}
	for key, value := range map[scene.Key]string{
		scene.KeyNamed: view.Name, scene.KeyFilter: view.Filter, scene.KeyColumns: cells.SpellColumns(view.Columns),
		scene.KeyGroupBy: view.GroupBy, scene.KeySort: view.Sort, scene.KeyZoom: view.Zoom,
	} {
		if value != "" {
			query.Set(string(key), value)
		}
	}
	return query
}

// Query names what a view is showing, for a link to the same panel.
func Query(r scene.Request) url.Values {
	query := url.Values{}
	for _, key := range linkKeys() {
		if r.Flag(key) {
			query.Set(string(key), r.Text(key))
		}
	}
	if r.Flag(scene.KeyLayout) {
		query.Set("panel", r.Text(scene.KeyLayout))
	}
	if r.Flag(scene.KeyCritical) {
		query.Set("critical_path", "true")
	}
	return query
}
