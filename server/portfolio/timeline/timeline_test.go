package timeline_test

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/picture"
	"github.com/palmaplan/palmaplan/server/files/picture/picturetest"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
)

var today = plan.DayOf(2027, 3, 1)

// standing lasts from one day to another, both counted from today.
func standing(name string, health portfolio.Health, first, last plan.Day) portfolio.Standing {
	s := portfolio.Standing{Schedule: portfolio.Schedule{ID: name, Name: name}, Health: health, Reason: health.Describe()}
	s.Start.Day = today + first
	s.Finish.Day = today + last
	return s
}

func portfolioOf(schedules ...portfolio.Standing) *timeline.Portfolio {
	return &timeline.Portfolio{Overview: portfolio.Overview{Today: today, Schedules: schedules}}
}

func markupOf(c *timeline.Chart) string {
	var w paint.Writer
	c.Markup(&w, timeline.Surface{OpenRow: func(w *paint.Writer, _ timeline.Row) { w.Open("div") }, MaxLinks: 40})
	return w.String()
}

func TestBarsShareOneScale(t *testing.T) {
	// With 3 days of margin at each end, the scale has 100 days of 10 units.
	first := standing("First", portfolio.OnTrack, 0, 39)
	first.Progress = plan.Whole / 4
	first.BaselineStart.Day = today
	first.BaselineFinish.Day = today + 29
	first.Milestones = []portfolio.Milestone{{Label: "Signed", Date: plan.Moment{Day: today + 39}, Slip: 100}}
	p := portfolioOf(first, standing("Old", portfolio.Done, -900, -800), standing("Second", portfolio.Late, 40, 93))
	p.Links = []timeline.Link{{From: "First", To: "Second", Label: "Signed", Day: today + 39}, {From: "Unseen", To: "Second", Label: "Secret", Day: today}}
	c := timeline.Lay(p, plan.English)

	second, row, old := c.Rows[0], c.Rows[1], c.Rows[2]
	got := []chart.Run{second.Bar, row.Bar, row.Done, row.Shadow, old.Bar}
	if want := []chart.Run{{X: 430, W: 540}, {X: 30, W: 400}, {X: 30, W: 100}, {X: 30, W: 300}, {}}; !slices.Equal(got, want) {
		t.Errorf("got the runs %v, want %v", got, want)
	}
	if want := (timeline.Mark{X: 430, State: timeline.Behind, Text: "Signed, 9 Apr (+1d)"}); !slices.Equal(row.Marks, []timeline.Mark{want}) {
		t.Errorf("got the marks %v", row.Marks)
	}
	if c.TodayX != 35 || old.Outside != timeline.Before {
		t.Errorf("today is at %d, and the old schedule on side %d", c.TodayX, old.Outside)
	}
	if len(c.Arrows) != 1 || c.Arrows[0].From != 1 || c.Arrows[0].To != 0 || c.Arrows[0].X != 430 {
		t.Errorf("got the arrows %+v", c.Arrows)
	}
	if kept := len(c.Page(1, 1).Arrows); kept != 1 || len(c.Page(2, 1).Arrows) != 0 {
		t.Error("an arrow is not on just the pages of its two ends")
	}
}

func randomPortfolio(seed uint64) *timeline.Portfolio {
	random := rand.New(rand.NewPCG(seed, 1))
	days := func() plan.Day { return plan.Day(random.IntN(1 << (seed % 15))) }
	p := portfolioOf()
	for i := range random.IntN(6) {
		first := days() - days()/2
		s := standing("<i>"+strings.Repeat("Name ", random.IntN(40))+strconv.Itoa(i), portfolio.Health(random.IntN(4)), first, first+days())
		s.Progress = plan.Fraction(random.IntN(int(plan.Whole)))
		s.BaselineStart.Day = s.Start.Day - days()/2
		s.BaselineFinish.Day = s.BaselineStart.Day + days()
		for range random.IntN(30) {
			s.Milestones = append(s.Milestones, portfolio.Milestone{Label: "<i>", Date: plan.Moment{Day: s.Start.Day + days()}, Reached: random.IntN(2) == 0})
		}
		if i > 0 {
			p.Links = append(p.Links, timeline.Link{From: p.Schedules[random.IntN(i)].ID, To: s.ID, Label: "<i>", Day: s.Start.Day})
		}
		p.Schedules = append(p.Schedules, s)
	}
	return p
}

func TestAnyPortfolioKeepsItsTextAsText(t *testing.T) {
	for seed := range uint64(300) {
		c := timeline.Lay(randomPortfolio(seed), plan.Lang(seed%2)).Page(int(seed%3), 3)
		if strings.Contains(markupOf(c), "<i>") {
			t.Fatalf("seed %d: a name is taken for markup", seed)
		}
	}
}

func TestAnyPortfolioIsPrintedWholeAndNothingCollides(t *testing.T) {
	papers := []picture.Paper{picture.A4, picture.A3, picture.Letter, picture.Slide}
	for seed := range uint64(120) {
		p := randomPortfolio(seed)
		for i := range plan.Day(seed % 3 * 12) {
			p.Schedules = append(p.Schedules, standing("Site "+strconv.Itoa(int(i)), portfolio.Health(i%4), i, 2*i+10))
			p.Links = append(p.Links, timeline.Link{From: p.Schedules[i/2].ID, To: "Site " + strconv.Itoa(int(i)), Label: "Ready", Day: today + i})
		}
		pages := p.Print("", papers[seed%4], plan.Lang(seed/4%2))
		for _, page := range pages {
			if faults := picturetest.Faults(page); len(faults) > 0 {
				t.Fatalf("seed %d: %s", seed, faults[0])
			}
		}
		text := picturetest.Text(pages...)
		for _, s := range p.Schedules {
			if len(s.Name) < 100 && !strings.Contains(text, s.Name+" ") {
				t.Fatalf("seed %d: %q is missing", seed, s.Name)
			}
		}
	}
}
