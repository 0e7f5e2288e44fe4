package scenarios

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

var axe = installed("axe-core/axe.min.js")

// wantAccessible fails on each serious or critical finding of axe-core.
func (v *view) wantAccessible() {
	v.t.Helper()
	if !browser.Get[bool](v.Frame, `"axe" in window`) {
		source, err := axe()
		must(v.t, err)
		v.Run(string(source))
	}
	v.Wait(`document.getAnimations().every(animation => animation.playState !== "running")`)
	findings := browser.Get[[]string](v.Frame, `axe.run({preload: false, iframes: false, resultTypes: ["violations"]}).then(({violations}) => violations
		.filter(({impact}) => impact === "serious" || impact === "critical")
		.map(({id, nodes}) => id + " on " + nodes.length + ", such as " + nodes[0].html + "\n" + nodes[0].failureSummary))`)
	for _, finding := range findings {
		v.t.Errorf("axe-core: %s", finding)
	}
}

func TestPanelInTheDarkOnAPhone(t *testing.T) {
	everyPanel(t, func(s *stage, name string) {
		s.imitate(hostharness.Phone())
		s.profile.Context.Theme = "dark"
		v := panels[name].open(s)
		v.Screenshot(name)
		v.wantAccessible()
		v.WaitEqual(390, `document.documentElement.scrollWidth`)
	})
}

func TestDetailsAndConfirmationAreAccessible(t *testing.T) {
	scenario(t, func(s *stage) {
		v := s.show(nil)
		v.fullScreen()
		v.Click(bar(design))
		v.Press(kb.Enter)
		v.wantShown("#details")
		v.wantAccessible()
		v.Click(button("delete"))
		v.wantShown(button("confirm"))
		v.wantAccessible()
		v.Press(kb.Escape)
		v.wantHidden(button("confirm"))
		v.wantWrites()
	})
}

func TestRisksAreNamedAndMarkedNotOnlyColoured(t *testing.T) {
	scenario(t, func(s *stage) {
		s.patch(`[{"op": "move_periods", "blocks": ["Test"], "by": "1w"}, {"op": "move_periods", "blocks": ["Build"], "by": "-2d", "mode": "manual"}]`)
		v := s.show(object{"critical_path": true})
		v.wantShown(bar(test)+" .mark.at-risk", bar(build)+" .mark.violated")
		for block, word := range map[string]string{test: "absence risk", build: "violated link", goLive: "critical"} {
			v.Wait(`$(%s).ariaLabel.includes(%s)`, bar(block), word)
		}
	})
}

func TestNothingIsAnimatedUnderReducedMotion(t *testing.T) {
	scenario(t, func(s *stage) {
		s.screen.Media = map[string]string{"prefers-reduced-motion": "reduce"}
		v := s.show(nil)
		v.Run(`window.animated = []; for (const type of ["animationstart", "transitionrun"]) addEventListener(type, e => animated.push(e.target.className))`)
		v.dragBy(design, 7)
		v.Press(kb.Enter)
		v.wantShown("#details")
		v.wantWrites("move_periods")
		v.WaitEqual([]string{}, `animated`)
	})
}
