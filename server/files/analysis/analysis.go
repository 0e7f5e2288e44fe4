// Package analysis writes a schedule's dates, float and critical path as JSON.
package analysis

import (
	"io"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/cost"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// Schedule is the whole answer.
type Schedule struct {
	Summary
	Blocks []Block `json:"blocks"`
}

// Summary is what is said of a schedule as a whole. Day counts are working days.
type Summary struct {
	Name     string   `json:"name"`
	Start    string   `json:"start"`
	Finish   string   `json:"finish"`
	Duration float64  `json:"duration_days"`
	Work     float64  `json:"work_hours"`
	Cost     *float64 `json:"cost,omitzero"`
	Currency string   `json:"currency,omitzero"`
	Groups   int      `json:"groups"`
	Links    int      `json:"links"`
	Warnings []string `json:"warnings"`
}

// Block is a block or a milestone. Its day counts are on its own calendar.
type Block struct {
	ID         string   `json:"id"`
	SourceID   string   `json:"source_id"`
	Label      string   `json:"label"`
	Milestone  bool     `json:"milestone"`
	Start      string   `json:"start"`
	End        string   `json:"end"`
	Duration   float64  `json:"duration_days"`
	TotalFloat float64  `json:"total_float_days"`
	FreeFloat  float64  `json:"free_float_days"`
	Critical   bool     `json:"critical"`
	Percent    int      `json:"percent"`
	Work       float64  `json:"work_hours"`
	Cost       *float64 `json:"cost,omitzero"`
}

// Of analyses a schedule, listing its blocks from top to bottom.
func Of(a *layout.Analysis, warnings []string) Schedule {
	ids := a.Outline().BlocksIn(0)
	s := Schedule{Summary: summaryOf(a, warnings), Blocks: make([]Block, len(ids))}
	for i, id := range ids {
		s.Blocks[i] = blockOf(a, id)
	}
	return s
}

func summaryOf(a *layout.Analysis, warnings []string) Summary {
	extent := a.Extent()
	counts := a.Counts()
	start, finish := a.ExtentMoments(extent)
	return Summary{
		Name:     a.Settings.Name,
		Start:    start.String(),
		Finish:   finish.String(),
		Duration: Days(a.Clock(0), a.Clock(0).Between(extent.Start, extent.End)),
		Work:     hours(totalWork(a)),
		Cost:     amount(a, cost.Total(a)),
		Currency: a.Settings.Currency,
		Groups:   counts.Groups,
		Links:    counts.Links,
		Warnings: append([]string{}, warnings...),
	}
}

func blockOf(a *layout.Analysis, id plan.ID) Block {
	b := a.Blocks[id]
	clock := a.ClockOf(b)
	start, end := a.Moments(id)
	return Block{
		ID:         plan.BlockRef(id).String(),
		SourceID:   b.SourceID,
		Label:      b.Label,
		Milestone:  b.Milestone(),
		Start:      start.String(),
		End:        end.String(),
		Duration:   Days(clock, b.Duration),
		TotalFloat: Days(clock, a.TotalFloat(id)),
		FreeFloat:  Days(clock, a.FreeFloat(id)),
		Critical:   a.Critical(id),
		Percent:    percent(b),
		Work:       hours(a.WorkOf(b).Work),
		Cost:       amount(a, cost.OfBlock(a.Schedule, b).Cost),
	}
}

// amount gives a cost in the currency's main unit, or nil to someone who may not see it. A float64 holds all of its 15 digits.
func amount(a *layout.Analysis, minor plan.Money) *float64 {
	if cost.Withheld(a) {
		return nil
	}
	return new(float64(minor) / float64(money.MainUnit(a.Settings.Currency)))
}

func percent(b *plan.Block) int {
	if b.Finished() {
		return 100
	}
	return b.Progress.Percent()
}

func totalWork(a *layout.Analysis) (minutes int64) {
	for _, s := range []*plan.Schedule{a.Schedule, a.OwnWork()} {
		for _, b := range s.Blocks {
			if b != nil {
				minutes += s.WorkOf(b).Work
			}
		}
	}
	return minutes
}

// hours counts work to four decimals, like Days.
func hours(minutes int64) float64 { return math.Round(float64(minutes)/60*1e4) / 1e4 }

// Days counts working time in days, to four decimals: enough to tell one minute from the next.
func Days(clock *plan.Clock, length plan.Minutes) float64 {
	return math.Round(float64(length)/float64(clock.DayLength)*1e4) / 1e4
}

// Write prints what Of gives, a block at a time.
func Write(w io.Writer, a *layout.Analysis, warnings []string) error {
	blocks := func(write func(Block) error) error {
		for _, id := range a.Outline().BlocksIn(0) {
			if err := write(blockOf(a, id)); err != nil {
				return err
			}
		}
		return nil
	}
	answer := struct {
		Summary
		Blocks intake.Stream[Block] `json:"blocks"`
	}{summaryOf(a, warnings), blocks}
	encoder := jsontext.NewEncoder(w, jsontext.WithIndent(" "), jsontext.EscapeForJS(true), jsontext.AllowInvalidUTF8(true))
	return json.MarshalEncode(encoder, answer)
}
