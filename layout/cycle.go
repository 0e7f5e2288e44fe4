package layout

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// maxCycleNames bounds how much of a long cycle is spelled out.
const maxCycleNames = 40

// CheckLinks refuses a schedule whose links form a cycle, and returns those links.
func (a *Analysis) CheckLinks() ([]plan.ID, error) {
	w := a.network()
	if w.loop == nil {
		return nil, nil
	}
	first := 0
	for i, n := range w.loop {
		if n < w.loop[first] {
			first = i
		}
	}
	var links []plan.ID
	var names []string
	phrase := &cycleOfLinks
	for i := range w.loop {
		n, next := w.loop[(first+i)%len(w.loop)], w.loop[(first+i+1)%len(w.loop)]
		for _, e := range w.out.of(n) {
			if e.other == next && e.link() != 0 {
				links = append(links, e.link())
			}
		}
		if n >= w.blocks {
			phrase = &cycleThroughGroup
		}
		if w.refAt(n) != w.refAt(next) || len(names) == 0 && i == len(w.loop)-1 {
			names = append(names, plan.Shorten(a.Name(w.refAt(n)), 80))
		}
	}
	if len(names) > maxCycleNames {
		names = append(append(names[:maxCycleNames/2], "…"), names[len(names)-maxCycleNames/2:]...)
	}
	return links, plan.Refuse(plan.Cycle, phrase.With(strings.Join(append(names, names[0]), " > ")))
}
