package level

import (
	"math"
	"slices"
)

// sorter reorders lists of nodes. Every list that it takes and gives has each node after those it waits for.
type sorter struct {
	*Problem
	keys   []int32 // by node
	counts []int32
	packed []uint64
	source []int32
}

func (p *Problem) sorter() *sorter {
	return &sorter{Problem: p, keys: make([]int32, len(p.tasks)), counts: make([]int32, 4*len(p.order)+256), source: make([]int32, len(p.order))}
}

func (p *Problem) times() times {
	return times{make([]int32, len(p.tasks)), make([]int32, len(p.tasks))}
}

// turn orders the list of a finished pass for a pass the other way: what ended last goes first.
func (s *sorter) turn(list []int32, direction int, after times) {
	slices.Reverse(list)
	for _, n := range list {
		s.keys[n] = -after.ends[n]
	}
	s.sort(list, 1-direction)
}

// sort orders a list by keys as far as links allow, keeping the order of equals.
func (s *sorter) sort(list []int32, direction int) {
	keys, before := s.keys, s.before[direction]
	low, high := int32(math.MaxInt32), int32(math.MinInt32)
	for _, n := range list {
		key := keys[n]
		for _, first := range before[n] {
			key = max(key, keys[first])
		}
		keys[n], low, high = key, min(low, key), max(high, key)
	}
	copy(s.source, list)
	if spread := int64(high) - int64(low); spread < 0 || spread+2 > int64(len(s.counts)) {
		s.packed = s.packed[:0]
		for i, n := range list {
			s.packed = append(s.packed, uint64(int64(keys[n])-int64(low))<<32|uint64(i))
		}
		slices.Sort(s.packed)
		for i, packed := range s.packed {
			list[i] = s.source[uint32(packed)]
		}
		return
	}
	counts := s.counts[:high-low+2]
	clear(counts)
	for _, n := range s.source {
		counts[keys[n]-low+1]++
	}
	for i := 1; i < len(counts); i++ {
		counts[i] += counts[i-1]
	}
	for _, n := range s.source {
		list[counts[keys[n]-low]] = n
		counts[keys[n]-low]++
	}
}

// by lists the nodes for a forward pass by a key for each block.
func (s *sorter) by(list []int32, key func(n int32) int32) []int32 {
	list = append(list[:0], s.order...)
	for _, n := range list {
		if s.keys[n] = anyTime; s.tasks[n].block != nil {
			s.keys[n] = key(n)
		}
	}
	s.sort(list, forward)
	return list
}
