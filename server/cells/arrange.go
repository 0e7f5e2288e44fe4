package cells

import (
	"cmp"
	"slices"
	"strings"
	"weak"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/chart"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Arrange orders the rows by one column, within each group. Given a column to group by, it lists the blocks under a
// heading for each of its values instead. Either name may be empty, and a sort after "-" puts the last first.
// It gives nil if neither names a column, as when a view's custom field has since been deleted.
// The caller must not change it.
func (t *Table) Arrange(sort, groupBy string) *chart.Arrangement {
	key := arrangementKey{
		state: weak.Make(t.Analysis), reference: weak.Make(t.Reference), sort: sort, groupBy: groupBy,
		lang: t.Lang, today: t.Today, seesMoney: t.SeesMoney, partial: t.Partial, numbered: t.Numbered,
	}
	arrangement, known := recentArrangements.Get(key)
	if !known {
		arrangement = t.arrange(sort, groupBy)
		recentArrangements.Add(key, arrangement)
	}
	return arrangement
}

// arrangementKey is all that the cells of a table depend on. It keeps no state in memory.
type arrangementKey struct {
	state, reference weak.Pointer[layout.Analysis]
	sort, groupBy    string

	lang                         plan.Lang
	today                        plan.Day
	seesMoney, partial, numbered bool
}

// recentArrangements spares each frame of a scroll from reading and sorting every row again.
var recentArrangements, _ = lru.New[arrangementKey, *chart.Arrangement](16)

func (t *Table) arrange(sort, groupBy string) *chart.Arrangement {
	name, descending := strings.CutPrefix(sort, "-")
	r := arranger{Table: t, descending: descending}
	r.sort, _ = t.Column(name)
	heading, _ := t.Column(groupBy)
	switch {
	case heading != nil:
		r.addSections(heading)
	case r.sort != nil:
		r.addGroup(0, 0)
	default:
		return nil
	}
	return new(r.Arrangement) // a copy, since the arranger holds the whole state
}

type arranger struct {
	*Table
	chart.Arrangement
	sort       *Column // nil keeps the outline's order
	descending bool
}

// keyed is an item with the cell by which it is ordered.
type keyed struct {
	Cell
	ref    plan.Ref
	folded string
}

// sorted orders some items by a column. Empty cells come last either way, and equal ones keep their order.
func (r *arranger) sorted(refs []plan.Ref, column *Column, descending bool) []keyed {
	items := make([]keyed, len(refs))
	for i, ref := range refs {
		items[i].ref = ref
		if column != nil {
			items[i].Cell = r.Cell(ref, column)
			items[i].folded = layout.Fold(items[i].Typed)
		}
	}
	slices.SortStableFunc(items, func(a, b keyed) int {
		if a.folded == "" || b.folded == "" {
			return cmp.Compare(len(b.folded), len(a.folded))
		}
		if descending {
			return compare(b, a)
		}
		return compare(a, b)
	})
	return items
}

// compare puts numbers before texts.
func compare(a, b keyed) int {
	switch {
	case a.isNumber && b.isNumber:
		return cmp.Compare(a.number, b.number)
	case a.isNumber:
		return -1
	case b.isNumber:
		return 1
	}
	return strings.Compare(a.folded, b.folded)
}

// addRow adds a row, then those that it holds.
func (r *arranger) addRow(ref plan.Ref, depth int32, addContents func()) {
	at := len(r.Rows)
	r.Rows = append(r.Rows, layout.Row{Ref: ref, Depth: depth})
	addContents()
	r.Rows[at].End = int32(len(r.Rows))
}

// addSorted adds some blocks and groups in the order asked for.
func (r *arranger) addSorted(refs []plan.Ref, depth int32) {
	for _, item := range r.sorted(refs, r.sort, r.descending) {
		r.addRow(item.ref, depth, func() {
			if item.ref.Kind == group {
				r.addGroup(item.ref.ID, depth+1)
			}
		})
	}
}

func (r *arranger) addGroup(id plan.ID, depth int32) {
	var children []plan.Ref
	for _, ref := range r.childrenOf(id) {
		if ref.Kind == group {
			children = append(children, ref)
		} else {
			children = append(children, blockRefs(r.Outline().BlocksOn(ref.ID))...)
		}
	}
	r.addSorted(children, depth)
}

func (r *arranger) addSections(column *Column) {
	items := r.sorted(blockRefs(r.Outline().BlocksIn(0)), column, false)
	for len(items) > 0 {
		var section []plan.Ref
		for _, item := range items {
			if compare(item, items[0]) != 0 {
				break
			}
			section = append(section, item.ref)
		}
		ref := plan.Ref{Kind: chart.KindHeading, ID: plan.ID(len(r.Headings))}
		r.Headings = append(r.Headings, cmp.Or(items[0].Text, noValue.With(column.Title).In(r.Lang)))
		r.addRow(ref, 0, func() { r.addSorted(section, 1) })
		items = items[len(section):]
	}
}

func blockRefs(ids []plan.ID) []plan.Ref {
	refs := make([]plan.Ref, len(ids))
	for i, id := range ids {
		refs[i] = plan.BlockRef(id)
	}
	return refs
}
