package align

import (
	"cmp"
	"math"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// place is the Order that a row had among its present siblings, if it was among them.
type place struct {
	order int32
	known bool
}

// ordersFor numbers siblings in the order given. As many as can keep their Order do, so that inserting a row changes no other.
func ordersFor(places []place) []int32 {
	orders := make([]int32, len(places))
	previous := -1 // the last row that has its Order
	for _, kept := range append(longestRise(places), len(places)) {
		gaps := int64(kept - previous)
		var low int64
		if previous >= 0 {
			low = int64(orders[previous])
		}
		high := low + gaps*plan.OrderStep
		if kept < len(places) {
			orders[kept] = places[kept].order
			high = int64(orders[kept])
		}
		if previous < 0 {
			low = high - gaps*plan.OrderStep
		}
		step := (high - low) / gaps
		if step == 0 || low < math.MinInt32 || high > math.MaxInt32 {
			return ordersFor(make([]place, len(places))) // there is no room, so all are numbered afresh
		}
		for i := previous + 1; i < kept; i++ {
			orders[i] = int32(low + int64(i-previous)*step)
		}
		previous = kept
	}
	return orders
}

// longestRise gives the indexes of the longest run of known places whose Orders rise. Others may lie between them.
func longestRise(places []place) []int {
	var ends []int // by length, less one: the index at which the run with the lowest last Order ends
	earlier := make([]int, len(places))
	for i, at := range places {
		if !at.known {
			continue
		}
		length, _ := slices.BinarySearchFunc(ends, at.order, func(end int, order int32) int { return cmp.Compare(places[end].order, order) })
		if length > 0 {
			earlier[i] = ends[length-1]
		}
		if length == len(ends) {
			ends = append(ends, i)
		} else {
			ends[length] = i
		}
	}
	for length := len(ends) - 1; length > 0; length-- {
		ends[length-1] = earlier[ends[length]]
	}
	return ends
}
