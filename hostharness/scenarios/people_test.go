package scenarios

import (
	"fmt"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

func TestMembersAreJoinedAndGoAwayOnThePeoplePage(t *testing.T) {
	t.Parallel()
	for _, look := range []struct {
		width       int
		theme, lang string
	}{{1280, "light", "en"}, {390, "dark", "fr"}} {
		b := newBackend(t)
		b.create(rollout)
		b.account(ada)
		b.createOther("Warehouse", `[{"op":"add_block","label":"Racks","work":"10d","members":["Noor Amin"]},{"op":"add_member","name":"Ada Byron"},{"op":"add_member","name":"Ada King"}]`)
		b.call("manage_members", object{"schedule": "*", "add": []object{{"name": "Hugo Petit", "capacity": 80, "working_days": []string{"mon", "tue", "thu"}}}})
		screen := browser.Screen{Width: look.width, Height: 1300, Touch: look.width < 600, Media: map[string]string{"prefers-color-scheme": look.theme}}
		page := b.newTab(screen).Open(b.url + "/sign-in?lang=" + look.lang)
		inspect := func(name string) {
			page.Screenshot(fmt.Sprint(look.width, "-", name))
			page.WaitEqual(look.width, `document.documentElement.scrollWidth`)
			(&view{Frame: page, backend: b}).wantAccessible()
		}
		signIn(page, ada)
		page.Click(`nav [href="/people"]`)
		page.WaitText("#matches", "Noor Amin", "Warehouse", "Ada King")
		inspect("matches")
		page.Click(`#matches form:has([value="Noor Amin"]) button`)
		page.WaitText("#people", "Noor Amin")
		inspect("joined")
		page.Click("#people li:last-child a")
		page.WaitText("h1", "Noor Amin")
		page.Run(`$(".adder [name=from]").value = "2027-03-08"; $(".adder [name=to]").value = "2027-03-09"`)
		fill(page, "[name=reason]", "Training")
		page.WaitText("[role=status]", "Warehouse")
		page.WaitText("#absences", "Training")
		inspect("person")
		if stored := b.stored(); len(stored.TimeOf(stored.Members[2]).Absences) != 2 {
			t.Error("the absence did not reach the first schedule")
		}
	}
}
