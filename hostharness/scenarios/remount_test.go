package scenarios

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// scrollAway scrolls the conversation past a view, which a host such as VS Code then destroys.
func (s *stage) scrollAway(v *view) {
	s.t.Helper()
	v.settle()
	s.page.Run(`scrollTo(0, document.body.scrollHeight)`)
	s.page.Wait(`!` + v.mounted + `.frame.isConnected`)
}

// scrollBack gives the view that the host mounts in the place of one that it has destroyed.
func (s *stage) scrollBack(destroyed *view) *view {
	s.t.Helper()
	index := strconv.Itoa(len(s.views))
	destroyed.asHost(`slot.scrollIntoView()`)
	v := &view{Frame: s.page.Frame("view-" + index), backend: s.backend, wasm: s.profile.WASM, mounted: "conversation.views[" + index + "]"}
	s.views = append(s.views, v)
	v.ready()
	return v
}

func TestARemountedViewHasItsPlace(t *testing.T) {
	variants(t, map[string]bool{"whole results": false, "texts alone": true}, func(s *stage, stripped bool) {
		s.imitate(hostharness.VSCode())
		s.profile.StripMeta = stripped
		s.profile.StripStructured = stripped
		s.create(manyLines(60))
		v := s.show(nil)
		v.Click(button("critical"))
		v.Click(button("zoom-in"))
		v.settle()
		v.Click(bar("b2"))
		v.settle()
		v.Run(`$("#scroller").scrollBy(20, 30)`)
		v.settle()
		const place = `[document.documentElement.dataset.critical, $("#scroller").scrollTop, $(".bar.on")?.getBoundingClientRect().toJSON()]`
		before := browser.Get[any](v.Frame, place)

		s.scrollAway(v)
		v = s.scrollBack(v)
		v.WaitEqual(before, place)
		v.wantSelected("b2")
	})
}

func TestARemountedViewShowsTodaysPlanAndUndoes(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.VSCode())
		v := s.show(nil)
		v.dragBy(design, 7)
		v.wantDates(build, "2027-03-15", "2027-03-19")
		s.scrollAway(v)
		s.patch(`[{"op": "move_periods", "blocks": ["Training"], "by": "1d"}]`)

		v = s.scrollBack(v)
		v.wantDrawn(training, "2027-03-09", "2027-03-12")
		v.Click(button("undo"))
		v.wantDates(build, "2027-03-08", "2027-03-12")
		v.wantDates(training, "2027-03-09", "2027-03-12")

		s.scrollAway(v)
		v = s.scrollBack(v)
		v.Click(button("redo"))
		v.wantDates(build, "2027-03-15", "2027-03-19")
	})
}

func TestARemountedViewForgetsTheUndoOfADatabaseThatWentBack(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.VSCode())
		v := s.show(nil)
		restore := s.backUp()
		v.dragBy(design, 7)
		v.wantDates(build, "2027-03-15", "2027-03-19")
		s.scrollAway(v)
		restore()
		s.patch(`[{"op": "move_periods", "blocks": ["Training"], "by": "1d"}]`) // it takes the drag's rank

		v = s.scrollBack(v)
		v.wantDrawn(training, "2027-03-09", "2027-03-12")
		v.WaitEqual("true", `$(%s).ariaDisabled`, button("undo"))
	})
}

func TestAViewShownAgainKeepsTheUsersUndo(t *testing.T) {
	scenario(t, func(s *stage) {
		older := s.show(nil)
		older.dragBy(design, 7)
		older.wantDates(build, "2027-03-15", "2027-03-19")
		older.settle()
		newer := s.show(nil)
		older.wantRoot("state", "superseded")
		newer.settle()
		newer.Click(button("undo"))
		newer.wantDates(build, "2027-03-08", "2027-03-12")
	})
}

func TestAViewThatEditsStaysBesideOneThatOnlyReads(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		advice := s.open("propose_fixes", object{"goal": "overloads"})
		advice.wantRoot("editable", "false")
		v.asHost(`frame.scrollIntoView()`)
		v.dragBy(design, 7)
		v.wantDates(build, "2027-03-15", "2027-03-19")

		s.show(nil)
		v.wantRoot("state", "superseded")
		advice.wantRoot("state", "superseded")
	})
}

func TestANarrowViewGivesItsWidthToTheBars(t *testing.T) {
	scenario(t, func(s *stage) {
		s.imitate(hostharness.VSCode())
		v := s.open("show_schedule", nil)
		v.wantRoot("layout", "timeline")
		v.WaitEqual([]string{}, `$$(".bar").filter(e => e.getBoundingClientRect().left < 0 || e.getBoundingClientRect().right > innerWidth).map(e => e.dataset.id)`)
		v.Screenshot("gantt")
		v.wantAccessible()

		v.Click(button("view") + "[data-value=agenda]")
		v.WaitText("#grid", "Ada", "Noor")
		v.Screenshot("agenda")
		v.Click(button("view") + "[data-value=kanban]")
		v.WaitText("#board", "Sketch")
		v.Screenshot("kanban")

		s.show(object{"panel": "both"}).wantRoot("layout", "both")

		proposal := s.propose(`[{"op": "move_periods", "blocks": ["Design"], "by": "2w"}]`)
		proposal.wantShown(".move")
		proposal.WaitEqual([]string{}, `$$(".move > *").filter(e => e.scrollWidth > e.clientWidth).map(e => e.textContent)`)
	})
}
