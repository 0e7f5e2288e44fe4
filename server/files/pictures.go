package files

import (
	"github.com/palmaplan/palmaplan/server/files/picture/gantt"
	"github.com/palmaplan/palmaplan/server/files/roadmap"
)

func (s Subject) chart() gantt.Subject {
	return gantt.Subject{Analysis: s.Analysis, View: s.View, Lang: s.Lang, Today: s.Today, Filter: s.Filter, Kept: s.kept}
}

func (e *export) pdf() error {
	if e.Roadmap {
		return e.drawn(roadmap.PDF(e, e.chart()))
	}
	return e.drawn(gantt.PDF(e, e.chart()))
}

func (e *export) svg() error {
	if e.Roadmap {
		return roadmap.SVG(e, e.chart())
	}
	return e.drawn(gantt.SVG(e, e.chart()))
}

func (e *export) checkSVG() error {
	if e.Roadmap {
		return nil
	}
	return e.drawn(gantt.CheckSVG(e.chart()), nil)
}

func (e *export) png() error {
	if e.Roadmap {
		return e.drawn(roadmap.PNG(e.ctx, e, e.chart()))
	}
	return e.drawn(gantt.PNG(e.ctx, e, e.chart()))
}

func (e *export) checkPNG() error {
	if e.Roadmap {
		return e.drawn(roadmap.CheckPNG(e.chart()), nil)
	}
	return e.drawn(gantt.CheckPNG(e.chart()))
}
