package tools

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/planner"
)

// linkedDesks has a permit until Friday 03-05 in one schedule, and a slab that waits for it in another.
func linkedDesks(t *testing.T) (site, house *desk) {
	site = newDesk(t)
	site.id = site.ok("create_schedule", `{"name":"Site","commands":[
		{"op":"add_block","label":"Permit","duration":"5d","group":"Papers"},{"op":"add_block","label":"Fence"}]}`).field("schedule_id")
	house = site.as(site.caller)
	house.id = house.ok("create_schedule", `{"name":"House","commands":[
		{"op":"add_block","label":"Slab","duration":"2d"},{"op":"add_block","label":"Walls","duration":"3d","after":["Slab"],"deadline":"2027-03-15"},
		{"op":"add_link","from_schedule":"Site","from":"Permit","to":"Slab"}]}`).field("schedule_id")
	house.ok("save_version", `{"schedule":"$S","name":"Agreed"}`)
	return site, house
}

const permitSlips = `{"schedule":"$S","commands":[{"op":"resize_period","block":"Permit","duration":"7d"}]`

func (d *desk) lacks(text string, unwanted ...string) {
	d.Helper()
	for _, phrase := range unwanted {
		if strings.Contains(text, phrase) {
			d.Errorf("%q is in:\n%s", phrase, text)
		}
	}
}

func (d *desk) shows(text string, wanted ...string) {
	d.Helper()
	for _, phrase := range wanted {
		if !strings.Contains(text, phrase) {
			d.Errorf("%q is not in:\n%s", phrase, text)
		}
	}
}

func TestAWriteAndAProposalSayWhichSchedulesFollow(t *testing.T) {
	site, house := linkedDesks(t)
	const told = "2 blocks move, 1 risk is new or worse, the finish goes from 2027-03-12 to 2027-03-16"
	proposed := site.ok("what_if", permitSlips+`}`)
	site.says(proposed, "1 linked schedule follows", "“House”", told)
	site.shows(site.frameOf("want=page", "proposal="+proposed.field("proposal")).Parts["app"], "In “House”, 2 blocks move", "from 12 Mar to 16 Mar")
	house.says(house.ok("get_schedule", `{"schedule":"$S"}`), "to 2027-03-12")
	site.says(site.ok("apply_patch", permitSlips+`}`), "“House”", told)
	site.says(site.ok("undo", `{"schedule":"$S"}`), "from 2027-03-16 to 2027-03-12")
	site.lacks(site.ok("move_periods", `{"schedule":"$S","blocks":["Fence"],"by":"1w"}`).text, "House", "linked")
}

func TestAWriteSaysWhenLinksLeadBackToItsOwnSchedule(t *testing.T) {
	site, _ := linkedDesks(t)
	site.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"add_link","from_schedule":"House","from":"Walls","to":"Fence"}]}`)
	for _, tool := range []string{"what_if", "apply_patch"} {
		site.says(site.ok(tool, permitSlips+`}`), "This schedule then follows in turn: 1 block moves, the finish goes from 2027-03-15 to 2027-03-17")
	}
}

func TestExplainCrossesALinkBothWays(t *testing.T) {
	site, house := linkedDesks(t)
	house.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"add_link","from_schedule":"Site","from":"Papers","to":"Walls","type":"SS"}]}`)
	site.ok("apply_patch", permitSlips+`,"reason":"The town hall is shut"}`)
	walls := `{"schedule":"$S","block":"Walls"}`
	house.says(house.ok("explain", walls), "It follows the finish of work in another schedule", "“Permit” (b1): 2027-03-01..2027-03-09", "The town hall is shut")
	site.says(site.ok("explain", `{"schedule":"$S","block":"Permit"}`), "b1 Slab | FS | driving", "b2 Walls | SS | through its group g1 Papers | 9d to spare")

	limited := house.caller
	limited.Schedule = house.id
	alone := house.as(limited).ok("explain", walls)
	house.says(alone, "It follows the finish of work in another schedule")
	house.lacks(alone.text+alone.data, "town hall", "2027-03-01..2027-03-09")
}

func TestTheDelayAnalysisNamesTheOtherSchedule(t *testing.T) {
	site, house := linkedDesks(t)
	site.ok("apply_patch", permitSlips+`}`)
	house.ok("resize_period", `{"schedule":"$S","block":"Walls","duration":"4d"}`)
	house.wantCauses("other_schedule b3 2, duration b2 1")
	house.says(house.ok("diff_versions", `{"schedule":"$S"}`), "“Site › Permit” moved 2d later in its own schedule, to 2027-03-09")

	// Here the mirror stays where it is, and the lag grows with its source.
	house.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"update_link","link":"k2","type":"SS","lag":"100%"}]}`)
	house.ok("save_version", `{"schedule":"$S","name":"Second"}`)
	site.ok("resize_period", `{"schedule":"$S","block":"Permit","duration":"10d"}`)
	house.wantCauses("other_schedule b4 3")
}

func (d *desk) wantCauses(want string) {
	d.Helper()
	var slip struct {
		Causes []struct {
			Kind, Block string
			Days        json.Number
			Rank        int
		}
	}
	if err := json.Unmarshal([]byte(d.ok("status_report", `{"schedule":"$S"}`).field("slip")), &slip); err != nil {
		d.Fatal(err)
	}
	var causes []string
	for _, cause := range slip.Causes {
		causes = append(causes, cause.Kind+" "+cause.Block+" "+cause.Days.String())
		if cause.Rank == 0 {
			d.Errorf("no entry is named for %+v", cause)
		}
	}
	if got := strings.Join(causes, ", "); got != want {
		d.Errorf("the causes are %s, want %s", got, want)
	}
}

func TestAFrozenLinkSaysSoAtBothEnds(t *testing.T) {
	site, house := linkedDesks(t)
	const frozen = "is frozen at its last known date: what it followed is deleted"
	site.says(site.ok("apply_patch", `{"schedule":"$S","commands":[{"op":"delete","items":["Permit"]}]}`), "“House”", "1 link freezes")
	house.says(house.ok("get_schedule", `{"schedule":"$S"}`), frozen)
	house.shows(house.markup("want=details", "selected=b3"), frozen)
	house.shows(string(house.frameOf("want=page").Chart), "mirror frozen")
	site.ok("undo", `{"schedule":"$S"}`)
	house.lacks(house.ok("get_schedule", `{"schedule":"$S"}`).text, "frozen")
	site.says(site.ok("delete_schedule", `{"schedule":"$S"}`), "“House”", "1 link freezes")
	house.says(house.ok("explain", `{"schedule":"$S","block":"b3"}`), frozen)
}

func TestALinkIsDrawnAtBothEnds(t *testing.T) {
	site, house := linkedDesks(t)
	source := site.frameOf("want=page")
	site.shows(string(source.Chart), "bar awaited")
	site.shows(source.Parts["app"], "another schedule waits for it")
	site.shows(site.markup("want=details", "selected=b1"), "House › Slab")
	house.shows(string(house.frameOf("want=page").Chart), "milestone mirror")
	house.lacks(house.markup("want=details", "selected=b3"), "link_from", "link_across", "Locked", "Pinned")

	signedIn := planner.Caller{User: site.caller.User, Via: planner.ViaView, Limit: planner.Editor, Schedule: site.id, SignedIn: true}
	site.shows(site.as(signedIn).markup("want=details", "selected=b1"), "House › Slab", "link_across")
	site.shows(site.as(signedIn).markup("want=suggestions", "form=link_across b2", "search=from wal", "selected="+house.id), "Walls")
	link := signedIn
	link.SignedIn = false
	link.Link = true
	site.lacks(string(site.as(link).frameOf("want=page").Chart)+site.as(link).markup("want=details", "selected=b1"), "awaited", "House", "link_across")
}

func TestAMirrorIsNoFaultOfTheSchedulesHealth(t *testing.T) {
	_, house := linkedDesks(t)
	house.lacks(house.ok("check_schedule", `{"schedule":"$S"}`).text, "Site › Permit")
}

func TestAForecastSaysThatItTrustsTheOtherSchedule(t *testing.T) {
	_, house := linkedDesks(t)
	house.says(house.ok("forecast", `{"schedule":"$S","runs":100}`), "1 date that another schedule sets is taken as certain")
}

func TestACopyOfATemplateFollowsNothingAndSaysSo(t *testing.T) {
	site, house := linkedDesks(t)
	copied := house.ok("create_schedule", `{"name":"Annex","template":"House","start":"2027-09-06"}`)
	house.says(copied, "The copy follows no other schedule", "Site › Permit")
	site.lacks(site.ok("apply_patch", permitSlips+`}`).text, "Annex")
}

func (d *desk) importText(content, more string) answer {
	d.Helper()
	encoded, _ := json.Marshal(content)
	return d.ok("import_schedule", `{"content":`+string(encoded)+more+`}`)
}

func TestAnUpdateFromAFileKeepsLinksFromOtherSchedules(t *testing.T) {
	for _, format := range []string{"csv", "mspdi", "xer", "a file that never had them"} {
		t.Run(format, func(t *testing.T) {
			site, house := linkedDesks(t)
			content := "name,start,duration,predecessors\nSlab,2027-03-08,2,\nWalls,2027-03-10,3,1\n"
			if !strings.Contains(format, " ") {
				content = string(house.exported(format))
			}
			site.ok("apply_patch", permitSlips+`}`)
			proposed := house.importText(strings.Replace(content, "Walls", "Bricks", 1), `,"schedule":"$S","update":true,"take":["all"]`)
			house.ok("apply_patch", `{"schedule":"$S","proposal":"`+proposed.field("proposal")+`"}`)
			house.says(house.ok("get_schedule", `{"schedule":"$S"}`), "Bricks", "b3 Site › Permit | 2027-03-09", "is violated by 2d")
			site.ok("resize_period", `{"schedule":"$S","block":"Permit","duration":"10d"}`)
			house.says(house.ok("get_schedule", `{"schedule":"$S"}`), "b1 Slab | 2027-03-15")
		})
	}
}

func TestARestoredBackupFollowsItsSource(t *testing.T) {
	site, house := linkedDesks(t)
	site.ok("apply_patch", permitSlips+`}`)
	backup := string(house.exported("json"))
	site.ok("resize_period", `{"schedule":"$S","block":"Permit","duration":"10d"}`)
	house.id = house.importText(backup, `,"name":"Restored"`).field("schedule_id")
	house.says(house.ok("get_schedule", `{"schedule":"$S"}`), "b1 Slab | 2027-03-15")
}
