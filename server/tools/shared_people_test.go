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

func TestAMembersActionsAreTheirOwnWhoeverHasTheBlock(t *testing.T) {
	d := twoHugos(t)
	d.ok("apply_patch", `{"schedule":"Site","commands":[{"op":"add_member","name":"Li"},
		{"op":"add_action","block":"Other","label":"Phone","member":"Hugo Petit"},
		{"op":"add_action","block":"Build","label":"Order","member":"Li"},
		{"op":"add_action","block":"Build","label":"Sweep"}]}`)
	d.ok("manage_members", `{"join":["Hugo Petit"],"me":"Hugo Petit"}`)
	for filter, want := range map[string]string{
		"member:me": "Phone Sweep", "member:Li": "Order", "-member:me": "Order", "member:me Build": "Sweep", "(member:Li OR member:Hugo)": "Phone Order Sweep",
	} {
		for _, where := range []string{``, `"schedule":"Site",`} {
			found := d.ok("find_items", `{`+where+`"kind":"actions","filter":"`+filter+`"}`).text
			for _, action := range []string{"Phone", "Order", "Sweep"} {
				if strings.Contains(found, action) != strings.Contains(want, action) {
					t.Errorf("%s%s: got %s, want %s", where, filter, found, want)
				}
			}
		}
	}
}

func TestSomeoneWhoHasSaidWhoTheyAreIsNotAskedAgain(t *testing.T) {
	d := twoHugos(t)
	const mine = `{"schedule":"House","filter":"member:me"}`
	d.ok("manage_members", `{"me":"Eve"}`)
	d.says(d.ok("find_items", mine), "No member of this schedule is your person")
	d.ok("manage_members", `{"schedule":"House","add":[{"name":"Eve","person":"me"}]}`)
	d.says(d.ok("find_items", mine), "No block matches")
}

func TestAnAnswerOnPeopleSaysAllThatWasWritten(t *testing.T) {
	d := twoHugos(t)
	d.ok("manage_members", `{"join":["Hugo Petit"]}`)
	const mixed = `{"schedule":"*","update":[{"member":"Hugo Petit","capacity":50}],"join":["Nobody"]}`
	d.says(d.ok("manage_members", mixed), "Only part of the call was written", "No match", "capacity 50%")
	d.says(d.ok("manage_members", `{"schedule":"*","remove":["Hugo Petit"]}`), "“Hugo Petit” is removed")
}

func TestAPersonsAbsenceKeepsItsReasonWhenCutInASchedule(t *testing.T) {
	d := twoHugos(t)
	d.ok("manage_members", `{"join":["Hugo Petit"]}`)
	d.ok("set_absences", `{"schedule":"*","member":"Hugo","add":[{"from":"2027-04-05","to":"2027-04-09"}],"reason":"Ski"}`)
	d.ok("set_absences", `{"schedule":"Site","member":"Hugo","remove":[{"from":"2027-04-07"}]}`)
	d.says(d.ok("manage_members", `{"schedule":"*"}`), "2027-04-05..2027-04-06 (Ski), 2027-04-08..2027-04-09 (Ski)")
	d.ok("undo", `{"schedule":"Site"}`)
	d.says(d.ok("manage_members", `{"schedule":"*"}`), "2027-04-05..2027-04-09 (Ski)")
}
