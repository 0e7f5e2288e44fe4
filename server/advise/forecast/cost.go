package forecast

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/money"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/advise/workload"
	"github.com/palmaplan/palmaplan/server/cost"
)

// Cost is the spread of what the schedule costs.
type Cost struct {
	Planned, P50, P80 plan.Money
	Currency          string
}

// Describe words it.
func (c *Cost) Describe() plan.Message {
	return costIs.With(money.Written(c.P50, c.Currency), money.Written(c.P80, c.Currency), money.Written(c.Planned, c.Currency))
}

// pricing gives each run its cost. It prices the blocks as they were planned, since levelling slows work without adding any.
type pricing struct {
	planned  *layout.Analysis
	settled  plan.Money // what no run changes
	placed   []placedBlock
	spanning []pricedBlock
	byRun    []plan.Money
}

// pricedBlock is one whose cost depends on how long it takes.
type pricedBlock struct {
	*plan.Block
	price *cost.Elastic
}

// placedBlock is a priced block that runs place. It holds all that they read, since fetching each Block would take most of their time.
type placedBlock struct {
	node  *nodeModel
	price cost.Elastic
	share float64 // of a draw that is work: under 1 where levelling has slowed the block
}

// newPricing gives nil for a schedule that costs nothing. It tells the model which dates it will read.
func newPricing(planned *layout.Analysis, m *model, runs int) *pricing {
	if !cost.Any(planned) {
		return nil
	}
	p := &pricing{planned: planned, settled: cost.Total(planned), byRun: make([]plan.Money, runs)}
	for _, b := range planned.Blocks {
		if b == nil || b.Passive() && !b.FollowsOthers() {
			continue
		}
		price := cost.ElasticOf(planned.Schedule, b)
		if price == nil {
			continue
		}
		p.settled -= cost.OfBlock(planned.Schedule, b).Cost
		if !b.Passive() {
			share := 1.0
			if staffed := m.Blocks[b.ID]; staffed.Duration != b.Duration {
				share = float64(b.Remaining()) / float64(staffed.Remaining())
			}
			p.placed = append(p.placed, placedBlock{m.byNode[b.ID], *price, share})
			continue
		}
		p.spanning = append(p.spanning, pricedBlock{b, price})
		starts, ends := workload.Ties(planned, b.ID)
		m.needInstants(workload.ActiveBlocks(planned, slices.Concat(starts, ends)...))
	}
	return p
}

// record prices the run just made, whose last blocks must still be listed.
func (p *pricing) record(r *runner, number int) {
	total := p.settled
	add := func(amount plan.Money) { total = min(total+amount, plan.MaxMoney) }
	for i := range p.placed {
		b := &p.placed[i]
		left := r.drawn[b.node.node]
		if b.share != 1 {
			left = times(left, b.share)
		}
		add(b.price.At(r.resumes(b.node), left))
	}
	extent := plan.Span{Start: p.planned.Extent().Start, End: r.trial.Spans[r.lastBlocks[0]].End}
	for _, b := range p.spanning {
		dates, found := p.planned.SpannedAmong(b.ID, r.trial.Spans, extent)
		if !found {
			dates = p.planned.Dates[b.ID]
		}
		clock := p.planned.ClockOf(b.Block)
		resume := clock.Offset(dates.Start) + b.Worked()
		add(b.price.At(clock.StartAt(resume), max(clock.Offset(dates.End)-resume, 1)))
	}
	p.byRun[number] = total
}

// spread sums up all the runs.
func (p *pricing) spread() *Cost {
	slices.Sort(p.byRun)
	at := func(confidence int) plan.Money { return p.byRun[(confidence*len(p.byRun)+99)/100-1] }
	return &Cost{Planned: cost.Total(p.planned), P50: at(50), P80: at(80), Currency: p.planned.Settings.Currency}
}
