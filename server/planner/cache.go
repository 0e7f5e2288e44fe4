package planner

import (
	"math"
	"sync"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/singleflight"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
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
	analysis *layout.Analysis
	text     int // bytes of its blocks' labels and notes
}

// bytes estimates the memory held, including what the analysis derives.
func (c cached) bytes() int {
	s := c.analysis
	return 4096 + c.text + 320*len(s.Blocks) + 128*(len(s.Lines)+len(s.Groups)+len(s.Actions)+len(s.Absences)+len(s.Members)) +
		96*len(s.Links) + 64<<10*len(s.Calendars)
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

// put keeps a state as the latest or, if a later one is known, under its own rank.
func (c *cache) put(id string, rank int, analysis *layout.Analysis) {
	c.mu.Lock()
	defer c.mu.Unlock()
	key, state := cacheKey{id, 0}, cached{rank: rank, analysis: analysis}
	latest, known := c.states.Peek(key)
	if known && latest.rank > rank {
		key.rank = rank
	}
	if blocks := analysis.Blocks; known && len(blocks) > 0 && len(latest.analysis.Blocks) > 0 && &blocks[0] == &latest.analysis.Blocks[0] {
		state.text = latest.text // a move shares the table, and must not cost a walk through it
	} else {
		state.text = textBytes(blocks)
	}
	c.states.Remove(key)
	c.states.Add(key, state)
	for c.bytes += state.bytes(); c.bytes > c.limit && c.states.Len() > 1; {
		c.states.RemoveOldest()
	}
}

func textBytes(blocks []*plan.Block) int {
	total := 0
	for _, b := range blocks {
		if b != nil {
			total += len(b.Label) + len(b.Notes)
		}
	}
	return total
}
