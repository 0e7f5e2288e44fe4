package scenarios

import (
	"encoding/json"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
)

// These scenarios use links between schedules.

func (b *backend) createOther(name, commands string) string {
	b.t.Helper()
	id, _ := b.call("create_schedule", object{"name": name, "start": "2027-03-01", "commands": json.RawMessage(commands)})["schedule_id"].(string)
	return id
}

const supplier = `[{"op": "add_block", "label": "Servers delivered", "duration": "8d"}]`

// waitForServers links the selected block from the supplier's schedule, by the keyboard alone.
func (v *view) waitForServers() {
	v.t.Helper()
	v.command("wait for another")
	v.waitForQuestions()
	v.keyIn(kb.Tab)
	v.Wait(`$("#names-from option")?.value === "Servers delivered"`)
	v.Screenshot("form")
	v.wantAccessible()
	v.fill("serv")
	v.wantShown(".bar.mirror")
}

func TestWaitForAnotherSchedule(t *testing.T) {
	scenario(t, func(s *stage) {
		other := s.createOther("Supplier", supplier)
		v := s.show(nil)
		v.Click(bar(design))
		v.waitForServers()
		v.wantDates(design, "2027-03-11", "2027-03-17")
		s.call("resize_period", object{"schedule": other, "block": "b1", "duration": "10d"})
		v.wantDrawn(design, "2027-03-15", "2027-03-19")
		v.DoubleClick(".bar.mirror")
		v.WaitText("#details", "It follows the finish of work in another schedule")
		v.Screenshot("mirror")
		s.call("delete_schedule", object{"schedule": other})
		v.wantShown(".bar.mirror .mark.frozen")
		v.WaitText("#details", "what it followed is deleted")
		v.Screenshot("frozen")
		v.wantAccessible()
	})
}

func TestASourceShowsWhatWaitsForIt(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		s.createOther("Campaign", `[{"op": "add_block", "label": "Posters", "duration": "3d"}, {"op": "add_block", "label": "Radio"},
			{"op": "add_link", "from_schedule": "Rollout", "from": "Design", "to": "Posters"},
			{"op": "add_link", "from_schedule": "Rollout", "from": "g1", "to": "Radio", "type": "SS", "lag": "2d"}]`)
		v.wantShown(bar(design)+" .mark.awaited", ".bracket .mark.awaited")
		v.dragBy(design, 7)
		v.WaitText("#toast", "In “Campaign”", "from 10 Mar")
		v.DoubleClick(bar(design))
		v.WaitText("#details", "Campaign › Posters", "Campaign › Radio")
		v.Screenshot("source")
		v.wantAccessible()
	})
}

func TestTheScreenLinksFromAnotherSchedule(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.withNoor("editor")
	b.call("share_schedule", object{"schedule": b.createOther("Supplier", supplier), "email": noor.Email, "role": "viewer"})
	page := b.newTab(desktop).Open(b.url + "/schedules/" + b.schedule + "?zoom=week")
	signIn(page, noor)
	v := b.framedView(page)
	v.Click(bar(design))
	v.waitForServers()
	v.wantDates(design, "2027-03-11", "2027-03-17")
}

func TestAPhoneWaitsForAnotherScheduleInFrenchInTheDark(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Theme = "dark"
		s.profile.Context.Locale = "fr-FR"
		s.about(nil)
		s.createOther("Supplier", `[{"op": "add_block", "label": "Servers delivered", "duration": "8d"}, {"op": "add_block", "label": "Invoice"},
			{"op": "add_link", "from_schedule": "Rollout", "from": "Build", "to": "Invoice"}]`)
		v := s.show(nil)
		v.Tap(bar(build))
		v.Tap("#choice " + button("details"))
		v.WaitText("#details", "Supplier › Invoice")
		v.Reach("#details .across + .part + .part")
		v.Screenshot("pane")
		v.Tap("#details .across button")
		v.waitForQuestions()
		v.Tap(question("from"))
		v.Screenshot("form")
		v.keyIn("serv")
		v.Tap(button("send-form"))
		v.wantStoredDates(build, "2027-03-11 2027-03-17")
		v.wantAccessible()
		v.WaitEqual(390, `document.documentElement.scrollWidth`)
	})
}
