package tools

import (
	"strings"
	"testing"
)

func TestARoadmapShowsWhatIsAskedForAndSaysWhatItLeavesOut(t *testing.T) {
	d := newDesk(t).planned(`{"op":"add_group","name":"Shell"},{"op":"add_group","name":"Fitting"},
		{"op":"add_block","label":"Walls","group":"Shell","duration":"10d","fixed_cost":48150},{"op":"add_milestone","label":"Dry","group":"Shell","after":["Walls"]},
		{"op":"add_block","label":"Paint","group":"Fitting","duration":"5d","after":["Dry"]},{"op":"add_milestone","label":"Keys","after":["Paint"]}`)
	d.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	d.ok("resize_period", `{"schedule":"$S","block":"Walls","duration":"12d"}`)
	for _, c := range []struct {
		options      string
		shown, lacks []string
	}{
		{``, []string{"Roadmap", "Finish: 23 Mar 2027", "Walls 1 Mar – 16 Mar", "Dry 16 Mar", "Keys 23 Mar"}, []string{"Partial", "(was", "48,150"}},
		{`,"reference":"Agreed"`, []string{"Reference: Agreed", "Dry 16 Mar (was 12 Mar)", "Keys 23 Mar (was 19 Mar)"}, nil},
		{`,"depth":1`, []string{"Shell 1 Mar – 16 Mar", "Dry"}, []string{"Walls"}},
		{`,"filter":"paint"`, []string{"Partial", "Paint"}, []string{"Walls", "Dry"}},
		{`,"from":"2027-03-17"`, []string{"without what ends before 17 Mar 2027", "Keys"}, []string{"Walls", "Dry"}},
	} {
		text := read(d.fetch(d.ok("export_schedule", `{"schedule":"$S","format":"svg","roadmap":true,"money":true`+c.options+`}`).field("url")))
		d.holds("roadmap"+c.options, text, c.shown...)
		for _, word := range c.lacks {
			if strings.Contains(text, word) {
				t.Errorf("the roadmap%s holds %q: %s", c.options, word, text)
			}
		}
	}
	d.holds("PDF", d.printed(d.ok("export_schedule", `{"schedule":"$S","format":"pdf","roadmap":true}`).field("url")), "Roadmap", "Keys", "Page 1 of 1")
	d.holds("PNG", d.fetch(d.ok("export_schedule", `{"schedule":"$S","format":"png","roadmap":true}`).field("url")), "\x89PNG")
	if a := d.do("export_schedule", `{"schedule":"$S","format":"csv","roadmap":true}`); a.field("code") != "invalid" {
		t.Error(a.text)
	}
}
