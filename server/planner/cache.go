package planner

import (
	"math"
	"slices"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// cacheBytes bounds the decoded schedules that a process keeps. The last one used stays whatever its size.
const cacheBytes = 256 << 20

// cacheKey names a schedule's or a proposal's state. Rank 0 stands for the latest that this process has seen.
type cacheKey struct {
	id   string
	rank int
}

type cached struct {
	rank     int
	entry    string // the ID of the entry of that rank; empty for a state that is derived from one
	analysis *layout.Analysis
	text     int // bytes of its blocks' labels and notes
}

func (c cached) position() store.Position { return store.Position{Rank: c.rank, Entry: c.entry} }

// bytes estimates the memory held, including what the analysis derives.
func (c cached) bytes() int {
	s := c.analysis
	perBlock := 320
	if isPriced(s.Schedule) { // its copy without money may be attached to it
		perBlock *= 2
	}
	return 4096 + c.text + perBlock*len(s.Blocks) + 128*(len(s.Lines)+len(s.Groups)+len(s.Actions)+len(s.Absences)+len(s.Members)) +
		96*len(s.Links) + 64<<10*len(s.Calendars) + s.ClockBytes()
}

// isPriced tells whether a schedule is likely to hold money, without a walk through its blocks.
func isPriced(s *plan.Schedule) bool {
	hasRates := func(member *plan.Member) bool { return member != nil && len(member.Rates) > 0 }
	return s.Settings.Currency != "" || len(moneyFields(s.Settings)) > 0 || slices.ContainsFunc(s.Members, hasRates)
}

type cache struct {
	mu           sync.Mutex
	states       *simplelru.LRU[cacheKey, cached]
	bytes, limit int
	loads        singleflight.Group
}

func newCache(limit int) *cache {
	c := &cache{limit: limit}
	c.states, _ = simplelru.NewLRU(math.MaxInt, func(_ cacheKey, state cached) { c.bytes -= state.bytes() })
	return c
}

func (c *cache) get(key cacheKey) (cached, bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.states.Get(key)
}

// latest gives the last state of a schedule that this process has seen. The database may no longer hold it.
func (c *cache) latest(schedule string) cached {
	state, _ := c.get(cacheKey{id: schedule})
	return state
}

// at gives a schedule's state at a position, or nil.
func (c *cache) at(schedule string, position store.Position) *layout.Analysis {
	for _, key := range []cacheKey{{id: schedule}, {id: schedule, rank: position.Rank}} {
		if state, found := c.get(key); found && state.position() == position {
			return state.analysis
		}
	}
	return nil
}

// clear forgets every state.
func (c *cache) clear() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.states.Purge()
}

// put keeps a state that is derived from a schedule's at a rank, such as a proposal's.
func (c *cache) put(id string, rank int, analysis *layout.Analysis) {
	c.putAt(id, store.Position{Rank: rank}, analysis)
}

// putAt keeps a state as the latest or, if a later one is known, under its own rank.
func (c *cache) putAt(id string, position store.Position, analysis *layout.Analysis) {
	c.mu.Lock()
	defer c.mu.Unlock()
	key := cacheKey{id: id}
	state := cached{rank: position.Rank, entry: position.Entry, analysis: analysis}
	latest, known := c.states.Peek(key)
	if known && latest.rank > position.Rank {
		key.rank = position.Rank
	}
	if known && isSameTable(analysis.Blocks, latest.analysis.Blocks) {
		state.text = latest.text // a move shares the table, and must not cost a walk through it
	} else {
		state.text = textBytes(analysis.Blocks)
	}
	c.states.Remove(key)
	c.states.Add(key, state)
	c.bytes += state.bytes()
	for c.bytes > c.limit && c.states.Len() > 1 {
		c.states.RemoveOldest()
	}
}

func isSameTable(a, b []*plan.Block) bool { return len(a) > 0 && len(b) > 0 && &a[0] == &b[0] }

func textBytes(blocks []*plan.Block) int {
	total := 0
	for _, b := range blocks {
		if b != nil {
			total += len(b.Label) + len(b.Notes)
		}
	}
	return total
}
