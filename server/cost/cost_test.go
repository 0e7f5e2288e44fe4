package cost_test

import (
	"strconv"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server/cost"
)

const (
	day  = 480
	euro = 100
)

var monday = plan.DayOf(2027, 3, 1)

// oneBlock has a block of ten days from Monday 2027-03-01, and the members that it names.
func oneBlock(b plan.Block, members ...plan.Member) *layout.Analysis {
	d := plan.New("Plan", monday).Edit()
	for i, member := range members {
		member.ID = plan.ID(i + 1)
		d.Put(&member)
	}
	d.Put(&plan.Line{ID: 1})
	b.ID = 1
	b.Line = 1
	b.Duration = 10 * day
	d.Put(&b)
	d.SetDates(1, d.Clock(0).SpanAt(d.Clock(0).Offset(d.Settings.Start), b.Length()))
	return layout.Analyze(d.Done())
}

func paid(rates ...plan.Rate) plan.Member { return plan.Member{Capacity: 100, Rates: rates} }

func TestABlockCostsWhatProjectWouldCharge(t *testing.T) {
	daily := plan.Rate{Amount: 600 * euro, Overtime: 900 * euro, Per: day}
	raised := plan.Rate{From: monday + 9, Amount: 100 * euro, Per: 60}
	on := func(a plan.Assignment) []plan.Assignment {
		a.Member = 1
		return []plan.Assignment{a}
	}
	fullTime := on(plan.Assignment{Percent: 100})
	const started = plan.Whole * 4 / 10
	for name, c := range map[string]struct {
		block                   plan.Block
		member                  plan.Member
		cost, actual, firstWeek plan.Money
	}{
		"a daily rate":       {plan.Block{Assignments: fullTime, Progress: started}, paid(daily), 6000, 2400, 3000},
		"half time":          {plan.Block{Assignments: on(plan.Assignment{Percent: 50})}, paid(daily), 3000, 0, 1500},
		"a raise":            {plan.Block{Assignments: fullTime, Progress: plan.Whole * 8 / 10}, paid(daily, raised), 7*600 + 3*800, 7*600 + 800, 3000},
		"before any rate":    {plan.Block{Assignments: fullTime}, paid(raised), 3 * 800, 0, 0},
		"overtime":           {plan.Block{Assignments: on(plan.Assignment{Percent: 100, Work: 12 * day, Overtime: 2 * day})}, paid(daily), 7800, 0, 3900},
		"another table":      {plan.Block{Assignments: on(plan.Assignment{Percent: 100, RateTable: 2})}, paid(daily, plan.Rate{Amount: euro, Per: day, Table: 2}), 10, 0, 5},
		"a team, per use":    {plan.Block{Assignments: on(plan.Assignment{Percent: 300}), Progress: 1}, paid(plan.Rate{PerUse: 50 * euro}), 150, 150, 150},
		"actual work":        {plan.Block{Assignments: fullTime, Progress: started, ActualWork: 6 * day}, paid(daily), 6000, 3600, 3000},
		"finished with less": {plan.Block{Assignments: fullTime, Progress: plan.Whole, ActualWork: 8 * day}, paid(daily), 4800, 4800, 2400},
		"an actual cost":     {plan.Block{Assignments: fullTime, Progress: started, ActualCost: 3000 * euro}, paid(daily), 6600, 3000, 3600},
		"inactive":           {plan.Block{Assignments: fullTime, FixedCost: euro, Inactive: true}, paid(daily), 0, 0, 0},
		"prorated":           {plan.Block{FixedCost: 1000 * euro, Progress: started}, paid(), 1000, 400, 500},
		"due at the start":   {plan.Block{FixedCost: 1000 * euro, Progress: started, Accrual: plan.AtStart}, paid(), 1000, 1000, 1000},
		"due at the end":     {plan.Block{FixedCost: 1000 * euro, Progress: started, Accrual: plan.AtEnd}, paid(), 1000, 0, 0},
		"an expense":         {plan.Block{Assignments: on(plan.Assignment{Amount: 80 * euro})}, plan.Member{Kind: plan.Expense}, 80, 0, 40},
		"a material": {
			plan.Block{Assignments: on(plan.Assignment{Quantity: 12_500}), Progress: started},
			plan.Member{Kind: plan.Material, Rates: []plan.Rate{{Amount: 120 * euro, PerUse: 30 * euro}}}, 1530, 630, 780,
		},
	} {
		a := oneBlock(c.block, c.member)
		if got, want := cost.OfBlock(a.Schedule, a.Blocks[1]), (cost.Amounts{Cost: c.cost * euro, Actual: c.actual * euro}); got != want {
			t.Errorf("%s: got %v, want %v", name, got, want)
		}
		if got := cost.CurveOf(a).At((monday + 7).Midnight()); got != c.firstWeek*euro {
			t.Errorf("%s: the first week costs %d, want %d", name, got, c.firstWeek*euro)
		}
	}
}

func TestABlockIsPricedForOtherDates(t *testing.T) {
	a := oneBlock(plan.Block{Assignments: []plan.Assignment{{Member: 1, Percent: 50}}, FixedCost: 100 * euro},
		paid(plan.Rate{Amount: 600 * euro, Per: day}, plan.Rate{From: monday + 14, Amount: 800 * euro, Per: day}))
	elastic := cost.ElasticOf(a.Schedule, a.Blocks[1])
	for _, c := range []struct {
		start plan.Day
		days  plan.Minutes
		want  plan.Money
	}{{monday, 10, 3100}, {monday, 12, 3900}, {monday + 7, 10, 3600}, {monday + 21, 1, 500}} {
		if got := elastic.At(a.Clock(0).Opening(c.start), c.days*day); got != c.want*euro {
			t.Errorf("%d days from %v cost %d, want %d", c.days, c.start, got, c.want*euro)
		}
	}
}

func TestATotalThatOverflowsIsRefused(t *testing.T) {
	a := oneBlock(plan.Block{Assignments: []plan.Assignment{{Member: 1, Percent: plan.MaxPercent}}}, paid(plan.Rate{Amount: plan.MaxMoney, Per: 1}))
	if cost.Check(a) == nil {
		t.Errorf("a total of %d is accepted", cost.Total(a))
	}
	if err := cost.Check(oneBlock(plan.Block{FixedCost: plan.MaxMoney})); err != nil {
		t.Error(err)
	}
}

// randomCommand changes something that may bear on a cost. Amounts are odd, so that every division leaves a remainder.
func randomCommand(roll func(int) int, a *layout.Analysis) edit.Command {
	some := func(kind plan.Kind) string {
		return plan.Ref{Kind: kind, ID: plan.ID(1 + roll(int(a.NextID(kind))))}.String()
	}
	amount := new(strconv.Itoa(roll(900)-100) + ".37")
	date := (plantest.Start + plan.Day(roll(60))).String()
	block := some(plan.KindBlock)
	member := some(plan.KindMember)
	commands := []edit.Command{
		edit.AddMember{Name: "Material " + *amount, Pay: edit.Pay{Kind: "material", Rate: amount, CostPerUse: amount}},
		edit.AddMember{Name: "Expense " + *amount, Pay: edit.Pay{Kind: "expense"}},
		edit.UpdateMember{Member: member, Pay: edit.Pay{Rate: new(*amount + "/d")}},
		edit.UpdateMember{Member: member, Pay: edit.Pay{Rate: new(*amount + "/h"), RateFrom: date, CostPerUse: amount}},
		edit.Assign{Blocks: []string{block}, Member: member, Percent: 33},
		edit.Assign{Blocks: []string{block}, Member: member, AssignmentCost: edit.AssignmentCost{Quantity: amount}},
		edit.Assign{Blocks: []string{block}, Member: member, AssignmentCost: edit.AssignmentCost{Amount: amount}},
		edit.UpdateBlock{Block: block, BlockDetails: edit.BlockDetails{BlockCost: edit.BlockCost{FixedCost: amount, Accrual: plan.AccrualNames[roll(3)]}}},
		edit.UpdateGroup{Group: some(plan.KindGroup), GroupDetails: edit.GroupDetails{FixedCost: amount}},
		edit.UpdateLine{Line: some(plan.KindLine), Member: &member},
		edit.UpdateProgress{Block: block, Percent: new(roll(101))},
		edit.UpdateProgress{Block: block, ActualCost: amount},
		edit.MovePeriods{Blocks: []string{block}, By: "9d"},
		edit.Reorder{Item: some([]plan.Kind{plan.KindBlock, plan.KindLine, plan.KindGroup}[roll(3)]), Into: new(some(plan.KindGroup))},
		edit.ResizePeriod{Block: block, Duration: "+17d"},
		edit.SetAbsences{Member: member, Add: []edit.Days{{From: date}}},
		edit.SetCalendar{CalendarDetails: edit.CalendarDetails{WorkingDays: []string{"mon", "tue", "sat"}[:1+roll(3)]}},
		edit.SetSettings{Funds: edit.Funds{Currency: new([]string{"EUR", "KWD"}[roll(2)])}},
		edit.Delete{Items: []string{some([]plan.Kind{plan.KindBlock, plan.KindMember}[roll(2)])}},
	}
	return commands[roll(len(commands))]
}

func TestTotalsEqualTheSumOfTheirParts(t *testing.T) {
	priced := 0
	for seed := range uint64(60) {
		dice := plantest.Dice(seed)
		a := layout.Analyze(plantest.Any(seed, 14))
		if seed%2 == 1 { // some groups then have people of their own
			a = layout.Analyze(plantest.WithMoney(seed, a.Schedule))
		}
		for step := range 60 {
			result, err := edit.Resolve(a, []edit.Command{randomCommand(dice.Roll, a)}, edit.Env{Today: plantest.Start + 20})
			if err != nil {
				continue
			}
			cost.Carry(a, result.After, result.Changes)
			a = result.After
			for way, total := range totalsOf(a) {
				if total != cost.Total(a) {
					t.Fatalf("seed %d, step %d: by %s it costs %d, and carried %d", seed, step, way, total, cost.Total(a))
				}
			}
		}
		if cost.Any(a) {
			priced++
		}
	}
	if priced < 50 {
		t.Errorf("only %d plans had a cost", priced)
	}
}

func totalsOf(a *layout.Analysis) map[string]plan.Money {
	ledger := cost.Of(a)
	totals := map[string]plan.Money{"ledger": ledger.Total.Cost}
	for _, b := range a.Blocks {
		totals["block"] += cost.OfBlock(a.Schedule, b).Cost
		if b != nil && a.GroupOf(b) == 0 {
			totals["group"] += ledger.Blocks[b.ID].Cost
		}
	}
	for _, group := range a.Groups {
		if group == nil {
			continue
		}
		totals["block"] += cost.OwnCost(a, group).Cost
		if group.Parent == 0 {
			totals["group"] += ledger.Groups[group.ID].Cost
		}
	}
	for _, amounts := range ledger.Members {
		totals["member"] += amounts.Cost
	}
	for _, month := range cost.CurveOf(a).Months() {
		totals["month"] += month.Cost
	}
	return totals
}

func BenchmarkCost(b *testing.B) {
	d := oneBlock(plan.Block{Assignments: []plan.Assignment{{Member: 1, Percent: 100}}}, paid(plan.Rate{Amount: 600 * euro, Per: day})).Edit()
	for range 100_000 {
		block := *d.Blocks[1]
		block.ID = d.NewID(plan.KindBlock)
		d.Put(&block)
		d.SetDates(block.ID, d.Dates[1])
	}
	before := layout.Analyze(d.Done())
	longer := *d.Blocks[1]
	longer.Duration *= 2
	d.Put(&longer)
	after := d.Done()
	changes := plan.Diff(before.Schedule, after)
	cost.Total(before)
	b.Run("whole", func(b *testing.B) {
		for b.Loop() {
			cost.Total(before.Next(after))
		}
	})
	b.Run("carried", func(b *testing.B) {
		for b.Loop() {
			next := before.Next(after)
			cost.Carry(before, next, changes)
			cost.Total(next)
		}
	})
}
