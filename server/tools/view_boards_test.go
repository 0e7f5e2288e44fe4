package tools

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
)

// shownIn gives the text of a field of the form that the agenda opens for an item.
func (d *desk) shownIn(item, field, lang string) string {
	d.Helper()
	form := d.frameOf("want=board-form", "view=agenda", "lang="+lang, "selected="+item).Parts["board-form"]
	found := regexp.MustCompile(`name=.` + field + `. value=.([^'"]*)`).FindStringSubmatch(form)
	if found == nil {
		d.Fatalf("no field %s in %s", field, form)
	}
	return found[1]
}

func TestAnAbsencesDatesReadBackInEachLanguage(t *testing.T) {
	d := gridDesk(t)
	d.fromView(map[string]any{"op": "save_absence", "member": "m1", "from": "2027-12-31"})
	for month := 1; month <= 12; month++ {
		d.do("set_absences", fmt.Sprintf(`{"schedule":"$S","member":"m1","add":[{"from":"2028-%02d-09"}]}`, month))
		item := fmt.Sprint("x", month+1)
		for _, lang := range []string{"en", "fr"} {
			before := d.rank()
			shown := d.shownIn(item, "from", lang)
			if a := d.fromView(map[string]any{"op": "save_absence", "item": item, "from": shown}); a.IsError || d.rank() != before {
				t.Errorf("%q does not read back: %s", shown, a.text)
			}
		}
	}
}

func TestANewRateLeavesThoseOfOtherDates(t *testing.T) {
	d := gridDesk(t)
	d.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_member","member":"m1","rate":"700/d","rate_from":"2030-01-01"}]}`)
	d.fromView(map[string]any{"op": "save_member", "item": "m1", "rate": "650,50/j"})
	if shown := d.shownIn("m1", "rate", "fr"); shown != "650.50/j" {
		t.Errorf("the rate reads %q", shown)
	}
	if text := d.ok("get_schedule", `{"schedule":"$S"}`).text; !strings.Contains(text, "600/d") || !strings.Contains(text, "700/d") {
		t.Errorf("a rate is lost: %s", text)
	}
}

func TestTheUpdateComesInPagesThatMissNoBlock(t *testing.T) {
	const blocks = 200
	d := newDesk(t).planned(strings.Repeat(`{"op":"add_block","label":"Task"},`, blocks) + `{"op":"set_settings","status_date":"2028-01-07"}`)
	next := regexp.MustCompile(`data-do=.skip.[^>]*data-value=.(\d+)`)
	listed, pages := 0, 0
	for skip := []string{"", "0"}; skip != nil; pages++ {
		page := d.frameOf("want=body", "view=update", "skip="+skip[1]).Parts["board"]
		listed += strings.Count(page, "update-b")
		skip = next.FindStringSubmatch(page)
	}
	if listed != blocks || pages < 2 {
		t.Errorf("%d pages list %d blocks, want %d in several", pages, listed, blocks)
	}
}
