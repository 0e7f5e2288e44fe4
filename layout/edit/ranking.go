package edit

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// sortKey ranks siblings: by Order, then groups before lines, then by ID. 0 stands for none.
type sortKey = uint64

const (
	lineBit          = 1 << 31
	afterAll sortKey = 1<<64 - 1
)

func keyOf(ref plan.Ref, order int32) sortKey {
	at := sortKey(uint32(order)^1<<31)<<32 | sortKey(ref.ID)
	if ref.Kind == plan.KindLine {
		at |= lineBit
	}
	return at
}

func orderIn(key sortKey) int32 { return int32(uint32(key>>32) ^ 1<<31) }

func childAt(parent plan.Ref, key sortKey) plan.Ref {
	ref := plan.GroupRef(plan.ID(key & (lineBit - 1)))
	switch {
	case key&lineBit != 0:
		ref.Kind = plan.KindLine
	case parent.Kind == plan.KindLine:
		ref.Kind = plan.KindBlock
	case parent.Kind == plan.KindBlock:
		ref.Kind = plan.KindAction
	}
	return ref
}

// ranking holds siblings' keys in order, cut into runs so that adding or removing one shifts few others.
type ranking struct {
	runs [][]sortKey // none is empty
}

const runLength = 256

func newRanking(sorted []sortKey) *ranking {
	return &ranking{slices.Collect(slices.Chunk(sorted, runLength))}
}

// find gives the place of the first key that is not below one. Past the last, that is a run which does not exist.
func (r *ranking) find(key sortKey) (run, at int) {
	run, _ = slices.BinarySearchFunc(r.runs, key, func(keys []sortKey, key sortKey) int { return cmp.Compare(keys[len(keys)-1], key) })
	if run < len(r.runs) {
		at, _ = slices.BinarySearch(r.runs[run], key)
	}
	return run, at
}

func (r *ranking) after(key sortKey) sortKey {
	if run, at := r.find(key + 1); run < len(r.runs) {
		return r.runs[run][at]
	}
	return 0
}

func (r *ranking) before(key sortKey) sortKey {
	switch run, at := r.find(key); {
	case at > 0:
		return r.runs[run][at-1]
	case run > 0:
		return r.runs[run-1][len(r.runs[run-1])-1]
	}
	return 0
}

func (r *ranking) add(key sortKey) {
	run, at := r.find(key)
	switch {
	case len(r.runs) == 0:
		r.runs = append(r.runs, nil)
	case run == len(r.runs):
		run, at = run-1, len(r.runs[run-1])
	}
	keys := slices.Insert(r.runs[run], at, key)
	if r.runs[run] = keys; len(keys) > 2*runLength {
		r.runs = slices.Replace(r.runs, run, run+1, keys[:runLength:runLength], keys[runLength:])
	}
}

func (r *ranking) remove(key sortKey) {
	run, at := r.find(key)
	if r.runs[run] = slices.Delete(r.runs[run], at, at+1); len(r.runs[run]) == 0 {
		r.runs = slices.Delete(r.runs, run, run+1)
	}
}
