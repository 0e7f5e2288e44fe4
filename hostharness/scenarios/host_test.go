package scenarios

import (
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness"
)

func TestEachHostGetsOnlyWhatItOffers(t *testing.T) {
	others := map[string]hostharness.Profile{}
	for _, name := range []string{"chatgpt", "vscode", "cursor", "goose"} {
		others[name] = hostharness.Profiles[name]()
	}
	others["bare"] = others["cursor"].Without("openLinks", "serverTools", "logging")
	variants(t, others, func(s *stage, profile hostharness.Profile) {
		s.imitate(profile)
		v := s.show(nil)
		v.dragBy(design, 7)
		v.wantDates(build, "2027-03-15", "2027-03-19")
		v.Click(bar(design))
		v.settle()
		for name, offered := range map[string]bool{
			"fullscreen": slices.Contains(profile.Context.DisplayModes, "fullscreen"),
			"ask":        slices.Contains(profile.Capabilities, "message"),
			"help":       slices.Contains(profile.Capabilities, "openLinks"),
		} {
			if v.Shows(button(name)) != offered {
				s.t.Errorf("the %s button: shown is %v, want %v", name, !offered, offered)
			}
		}
		v.WaitEqual([]int{0, 0}, `const root = document.documentElement; [root.scrollWidth - innerWidth, root.scrollHeight - innerHeight]`)
		if height := profile.Context.Container.Height; height != 0 {
			v.WaitEqual(height, `document.body.offsetHeight`)
		}
	})
}

func TestTheHostsThemeAndVariablesAreFollowedLive(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		const ink = `getComputedStyle($(%s)).color`
		v.WaitEqual("rgb(20, 20, 19)", ink, cell(design, "label"))
		s.page.Click("[name=theme]")
		v.wantRoot("theme", "dark")
		v.WaitEqual("rgb(250, 249, 245)", ink, cell(design, "label"))
		v.asHost(`bridge.sendHostContextChange({styles: {variables: {"--color-text-primary": "rgb(255, 240, 200)", "--font-sans": "serif"}}})`)
		v.WaitEqual("rgb(255, 240, 200)", ink, cell(design, "label"))
		v.WaitEqual("serif", `getComputedStyle(document.body).fontFamily`)
		v.wantRoot("theme", "dark")
	})
}

func TestTheHostsLanguageIsFollowedLive(t *testing.T) {
	scenario(t, func(s *stage) {
		s.profile.Context.Locale = "fr-FR"
		s.patch(`[{"op": "update_block", "block": "Design", "locked": true}]`)
		v := s.show(nil)
		v.WaitEqual("fr", `document.documentElement.lang`)
		v.WaitText(".upper", "mars 2027")
		v.WaitText(button("ask"), "Demander")
		v.dragBy(design, 7)
		v.WaitText("#toast", "verrouill")

		v.asHost(`bridge.sendHostContextChange({locale: "en-GB"})`)
		v.WaitText(".upper", "March 2027")
		v.WaitText(button("ask"), "Ask")
	})
}

func TestTodayIsThatOfTheHostsZone(t *testing.T) {
	scenario(t, func(s *stage) {
		// At noon UTC on 3 March, it is already the 4th in Auckland. The browser's own zone is not the host's.
		s.profile.Context.TimeZone, s.screen.TimeZone = "Pacific/Auckland", "America/Los_Angeles"
		v := s.show(object{"zoom": "day", "from": "2027-03-01"})
		v.WaitEqual("2027-03-04", `$(".lower.now")?.dataset.start`)
		v.asHost(`bridge.sendHostContextChange({timeZone: "Europe/Paris"})`)
		v.WaitEqual("2027-03-03", `$(".lower.now")?.dataset.start`)
	})
}

func TestSafeAreasStayClear(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.Phone())
		s.profile.Context.SafeArea = hostharness.Insets{Top: 47, Right: 10, Bottom: 34, Left: 12}
		v := s.show(nil)
		v.Tap(button("fullscreen"))
		v.wantRoot("mode", "fullscreen")
		v.WaitEqual([]string{}, `$$("button, input, #scroller").filter(e => e.checkVisibility() && !e.matches("#scroller *")).filter(e => {
			const box = e.getBoundingClientRect();
			return box.top < 47 || box.left < 12 || box.right > innerWidth - 10 || box.bottom > innerHeight - 34;
		}).map(e => e.dataset.do ?? e.id)`)
	})
}

func TestTheViewFollowsItsContainer(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(manyLines(60))
		v := s.show(nil)
		v.asHost(`resize({width: 500, maxHeight: 300})`)
		v.WaitEqual([]int{500, 300}, `[document.documentElement.scrollWidth, document.body.offsetHeight]`)
		v.wantSent("ui/notifications/size-changed", `"height":300`)
		v.asHost(`resize({width: 800, height: 600})`)
		v.WaitEqual([]int{800, 600}, `[document.documentElement.scrollWidth, document.body.offsetHeight]`)
		v.wantNoBlankRows()
	})
}

func TestTheWheelOverAnInlineViewScrollsTheConversation(t *testing.T) {
	scenario(t, func(s *stage) {
		s.create(manyLines(60))
		s.imitate(hostharness.Profiles["vscode"]())
		v := s.show(nil)
		v.Wheel(v.Reach(bar("b2")).Centre(), 0, 240)
		s.page.Wait(`scrollY > 0`)
		v.WaitEqual(0, `$("#scroller").scrollTop`)
	})
}
