package scenarios

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// withNoor gives Noor an account and a role on the rollout, which Ada owns.
func (b *backend) withNoor(role string) {
	b.t.Helper()
	b.about(nil)
	b.account(ada)
	b.account(noor)
	b.giveNoor(role)
}

func (b *backend) giveNoor(role string) {
	b.t.Helper()
	b.call("share_schedule", b.about(object{"email": noor.Email, "role": role}))
}

// wantToFollowNoorsRole starts from an editor's view.
func (v *view) wantToFollowNoorsRole() {
	v.t.Helper()
	v.wantShown(button("add"))
	v.giveNoor("viewer")
	v.WaitText("#toast", "you can now only read")
	v.wantRoot("editable", "false")
	v.wantHidden(button("add"), button("undo"))
	v.Screenshot("viewer")

	v.giveNoor("editor")
	v.WaitText("#toast", "you can now edit")
	v.wantShown(button("add"))
	v.dragBy(design, 7)
	v.wantDates(design, "2027-03-08", "2027-03-12")

	v.giveNoor("none")
}

func TestAViewInAConversationFollowsItsUsersRole(t *testing.T) {
	scenario(t, func(s *stage) {
		s.withNoor("editor")
		s.token.Email = noor.Email
		v := s.show(nil)
		v.wantToFollowNoorsRole()
		v.WaitText("#notice", "Your access to this schedule has ended")
	})
}

func TestTheScreensViewFollowsItsUsersRole(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.withNoor("editor")
	page := b.newTab(desktop).Open(b.url + "/schedules/" + b.schedule + "?zoom=week")
	signIn(page, noor)
	v := b.framedView(page)
	v.wantToFollowNoorsRole()
	v.WaitText("#notice", "your access was withdrawn")
	v.Wait(`!$("#notice").textContent.includes("link")`)
}

func TestAnOpenShareLinkEmptiesOnceItsFilterNamesNothing(t *testing.T) {
	t.Parallel()
	for name, row := range map[string]struct{ filter, commands string }{
		"a renamed member": {"member:Noor", `[{"op": "update_member", "member": "Noor", "name": "Noora"}]`},
		"a removed group":  {"group:Deliver", `[{"op": "delete", "items": ["Deliver"]}]`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			b := newBackend(t)
			link, _ := b.call("share_schedule", b.about(object{"link": "Client", "filter": row.filter}))["url"].(string)
			v := &view{Frame: b.newTab(desktop).Open(link), backend: b}
			v.WaitText("#grid", "Test")
			b.patch(row.commands)
			v.Wait(`!$(".bar") && !$("#grid").textContent.includes("Test")`)
			v.wantShown("#empty")
			v.Screenshot("empty")
			v.auditEmbed()
		})
	}
}

func TestAShareLinkFollowsChangesWithNoPastToRead(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	link, _ := b.call("share_schedule", b.about(object{"link": "Client"}))["url"].(string)
	v := b.embed(link+"&zoom=week", desktop)
	b.patch(`[{"op": "delete", "items": ["Training"]}]`)
	b.patch(loseAWeek)
	v.wantDrawn(design, "2027-03-08", "2027-03-12")
	v.wantHidden(bar(training))
	v.wantRoot("engine", "wasm")
	v.auditEmbed()
}

func TestAnEditableLinkWithShadowsEditsAndMergesASheetAfterSomeoneElsesWrite(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.call("save_version", b.about(object{"name": "Agreed"}))
	v := b.embed(b.link(object{"editable": true, "reference": "Agreed"}), desktop)
	v.dragBy(design, 7)
	v.wantDates(design, "2027-03-08", "2027-03-12")
	v.wantShown(".shadow")
	v.Press("z", browser.Ctrl)
	v.wantDates(design, "2027-03-01", "2027-03-05")
	v.Click(button("redo"))
	v.wantDates(design, "2027-03-08", "2027-03-12")

	b.patch(`[{"op": "update_block", "block": "Design", "label": "Sketch"}]`)
	sheet, _ := b.call("export_schedule", b.about(object{"format": "csv"}))["content"].(string)
	b.patch(`[{"op": "update_block", "block": "Sketch", "label": "Draft"}]`)
	file := filepath.Join(t.TempDir(), "edited.csv")
	must(t, os.WriteFile(file, []byte(strings.Replace(sheet, "Training", "Coaching", 1)), 0o644))
	v.Click(button("files"))
	v.Pick("#upload", file)
	v.Click(inImport("confirm"))
	v.wantRoot("panel", "proposal")
	v.Click(button("accept"))
	v.wantStored("the labels", "Draft Coaching", func(s *plan.Schedule) any {
		return s.Block(idOf(design)).Label + " " + s.Block(idOf(training)).Label
	})
	v.Click(button("back"))
	v.wantRoot("panel", "gantt")
	v.wantShown(".shadow")
	v.Screenshot("merged")
	v.auditEmbed()
}

func TestAPanelsLinkOpensAfterLaterWrites(t *testing.T) {
	t.Parallel()
	b := newBackend(t)
	b.call("save_version", b.about(object{"name": "Agreed"}))
	b.patch(loseAWeek)
	link := func(tool string, arguments object) string {
		address, _ := b.call(tool, b.about(arguments))["url"].(string)
		return address
	}
	links := map[string]string{
		"comparison": link("diff_versions", nil),
		"proposal":   link("what_if", object{"commands": []object{{"op": "move_periods", "blocks": []string{training}, "by": "1d"}}}),
		"workload":   link("get_workload", nil),
		"forecast":   link("forecast", object{"runs": 100}),
		"report":     link("status_report", nil),
	}
	b.patch(`[{"op": "delete", "items": ["Training"]}]`)
	for panel, address := range links {
		v := b.embed(address, desktop)
		v.wantRoot("panel", panel)
		v.Screenshot(panel)
		v.auditEmbed()
	}
}
