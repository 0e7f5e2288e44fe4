package layout

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// index lists items by owner in two flat arrays.
type index struct {
	starts []int32
	items  []plan.ID
}

// newIndex files the items from 0 under their owners, by order and then by ID. A negative owner leaves an item out.
func newIndex(owners, items int, locate func(item plan.ID) (owner plan.ID, order int32)) index {
	ownerOf, orderOf := make([]plan.ID, items), make([]int32, items)
	starts := make([]int32, owners+2)
	for item := range items {
		if ownerOf[item], orderOf[item] = locate(plan.ID(item)); ownerOf[item] >= 0 {
			starts[ownerOf[item]+2]++
		}
	}
	for owner := range owners {
		starts[owner+2] += starts[owner+1]
	}
	keys := make([]uint64, starts[owners+1])
	for item, owner := range ownerOf {
		if owner >= 0 {
			keys[starts[owner+1]] = uint64(uint32(orderOf[item])^1<<31)<<32 | uint64(item)
			starts[owner+1]++
		}
	}
	for owner := range owners {
		if starts[owner+1]-starts[owner] > 1 {
			slices.Sort(keys[starts[owner]:starts[owner+1]])
		}
	}
	filed := make([]plan.ID, len(keys))
	for i, key := range keys {
		filed[i] = plan.ID(key & (1<<32 - 1))
	}
	return index{starts, filed}
}

func (x index) of(owner plan.ID) []plan.ID { return x.between(owner, owner+1) }

// between lists the items of the owners from one up to another, which is left out.
func (x index) between(first, end plan.ID) []plan.ID {
	return x.items[x.starts[first]:x.starts[end]:x.starts[end]]
}
