package tools

import (
	"strings"
	"testing"
)

// twoHugos has "Site" with Hugo Petit, and "House" with Hugo. Each has five days of work for him from 03-01.
func twoHugos(t *testing.T) *desk {
	d := newDesk(t)
	for schedule, member := range map[string]string{"Site": "Hugo Petit", "House": "Hugo"} {
		d.ok("create_schedule", `{"name":"`+schedule+`","commands":[{"op":"add_block","label":"Build","work":"5d","members":["`+member+`"]},{"op":"add_block","label":"Other"}]}`)
	}
	return d
}

func (d *desk) refusedWith(tool, arguments, text string) {
	d.Helper()
	if a := d.do(tool, arguments); !a.IsError || !strings.Contains(a.text, text) {
		d.Errorf("%s %s: got %s, want a refusal with %q", tool, arguments, a.text, text)
	}
}

func TestMembersAreJoinedOnlyOnRequestAndThenShareTheirTime(t *testing.T) {
	d := twoHugos(t)
	d.says(d.ok("manage_members", `{"schedule":"*"}`), "Hugo Petit (new): “Hugo” (m1) in “House”", "in join")
	d.ok("set_absences", `{"schedule":"House","member":"Hugo","add":[{"from":"2027-03-02"}]}`)
	d.says(d.ok("get_schedule", `{"schedule":"Site"}`), "2027-03-05")

	d.says(d.ok("manage_members", `{"join":["Hugo Petit"]}`), "is now “Hugo Petit”", "the finish goes from 2027-03-05 to 2027-03-08")
	d.says(d.ok("manage_members", `{"join":["Hugo Petit"]}`), "No member is left")
	const leave = `{"schedule":"*","member":"Hugo","add":[{"from":"2027-03-03"}],"reason":"Dentist","request_id":"leave"}`
	d.says(d.ok("set_absences", leave), "“House”", "“Site”", "2027-03-09", "(Dentist)")
	d.ok("set_absences", leave)
	d.says(d.ok("manage_members", `{"schedule":"*","update":[{"member":"Hugo Petit","capacity":50,"working_days":["mon","tue"],"hours":"09:00-12:00"}]}`), "capacity 50%", "Mon, Tue 09:00-12:00")
	d.says(d.ok("manage_members", `{"schedule":"House"}`), "Hugo Petit", "50%")

	d.refusedWith("manage_members", `{"remove":["Hugo Petit"]}`, "schedule")
	d.refusedWith("manage_members", `{"schedule":"*","update":[{"member":"Hugo Petit","rate":"5/h"}]}`, "belongs to their member")
	d.refusedWith("manage_members", `{"schedule":"*","update":[{"member":"Hugo Petit","capacity":0}]}`, "0%")
	d.refusedWith("manage_members", `{"join":["Nobody"]}`, "No match")
}

func TestMeIsTheUsersPerson(t *testing.T) {
	d := twoHugos(t)
	const mine = `{"schedule":"House","filter":"member:me"}`
	d.refusedWith("find_items", mine, "manage_members")
	d.says(d.ok("manage_members", `{"me":"Hugo Petit"}`), "member:me", "“Hugo” (m1)")
	d.says(d.ok("manage_members", `{"schedule":"House"}`), "may be the person “Hugo Petit”")
	d.id = d.ok("get_schedule", `{"schedule":"House"}`).field("schedule_id")
	d.fromView(map[string]any{"op": "save_member", "item": "m1", "person": "Hugo Petit"})
	if found := d.ok("find_items", mine).text; !strings.Contains(found, "Build") || strings.Contains(found, "Other") {
		t.Errorf("member:me finds %s", found)
	}
	d.ok("apply_patch", `{"schedule":"House","commands":[{"op":"assign","blocks":["Other"],"member":"me"}]}`)
	d.says(d.ok("find_items", mine), "Other")
	d.says(d.ok("get_workload", `{"schedule":"House","members":["me"]}`), "Hugo")
	d.refusedWith("share_schedule", `{"schedule":"House","link":"Mine","filter":"member:me"}`, "member:me")
}

func TestAFileChangesAPersonOnlyWhereItMeansTo(t *testing.T) {
	d := twoHugos(t)
	d.ok("manage_members", `{"join":["Hugo Petit"]}`)
	const calendar = `BEGIN:VCALENDAR\r\nVERSION:2.0\r\nBEGIN:VEVENT\r\nUID:1\r\nSUMMARY:Leave\r\nDTSTART;VALUE=DATE:20270302\r\nDTEND;VALUE=DATE:20270303\r\nEND:VEVENT\r\nEND:VCALENDAR\r\n`
	proposal := d.ok("import_schedule", `{"schedule":"House","member":"Hugo","content":"`+calendar+`"}`).field("proposal")
	d.ok("apply_patch", `{"schedule":"House","proposal":"`+proposal+`"}`)
	d.says(d.ok("get_schedule", `{"schedule":"Site"}`), "2027-03-08")
}

func TestTheViewFiltersByMe(t *testing.T) {
	d := twoHugos(t)
	d.ok("manage_members", `{"join":["Hugo Petit"],"me":"Hugo"}`)
	frame := d.ok("view_frame", `{"schedule":"House","state":"filter=member:me\nwidth=900\nheight=600"}`).text
	if !strings.Contains(frame, "Build") || strings.Contains(frame, ">Other<") {
		t.Errorf("the frame is %.2000s", frame)
	}
}
