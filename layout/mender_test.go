package layout

import (
	"cmp"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// tinkerer reshapes a draft at random, by any write that bears on the network.
type tinkerer struct {
	*plan.Draft
	*rand.Rand
}

// some gives a random item of a kind, or the zero ID.
func (k tinkerer) some(kind plan.Kind) plan.Ref {
	ref := plan.Ref{Kind: kind, ID: plan.ID(k.IntN(int(k.NextID(kind))))}
	if k.Get(ref) == nil {
		ref.ID = 0
	}
	return ref
}

func (k tinkerer) someEnd() plan.Ref {
	return k.some([]plan.Kind{plan.KindBlock, plan.KindBlock, plan.KindGroup}[k.IntN(3)])
}

func (k tinkerer) children(parent plan.Ref) (refs []plan.Ref) {
	for _, group := range k.Groups {
		if group != nil && plan.GroupRef(group.Parent) == parent {
			refs = append(refs, plan.RefOf(group))
		}
	}
	for _, line := range k.Lines {
		if line != nil && plan.GroupRef(line.Group) == parent {
			refs = append(refs, plan.RefOf(line))
		}
	}
	for _, b := range k.Blocks {
		if b != nil && plan.LineRef(b.Line) == parent {
			refs = append(refs, plan.RefOf(b))
		}
	}
	return refs
}

func (k tinkerer) linksAt(end plan.Ref) []*plan.Link {
	return slices.DeleteFunc(slices.Clone(k.Links), func(link *plan.Link) bool { return link == nil || link.From != end && link.To != end })
}

func (k tinkerer) remove(ref plan.Ref) {
	for _, child := range k.children(ref) {
		k.remove(child)
	}
	for _, link := range k.linksAt(ref) {
		k.Remove(plan.RefOf(link))
	}
	k.Remove(ref)
}

// someOrNew gives the ID of an item to replace, or of one to add.
func (k tinkerer) someOrNew(kind plan.Kind) plan.ID {
	if id := k.some(kind).ID; id != 0 && k.IntN(2) == 0 {
		return id
	}
	return k.NewID(kind)
}

func (k tinkerer) tinker() {
	group := k.some(plan.KindGroup).ID
	switch k.IntN(9) {
	case 0:
		id := k.someOrNew(plan.KindGroup)
		if !k.Within(group, id) {
			start := plan.Time(max(k.IntN(8)-5, 0))
			k.Put(&plan.Group{ID: id, Parent: group, NotBefore: start, PinnedEnd: start * plan.Time(k.IntN(3))})
		}
	case 1, 2:
		k.Put(&plan.Line{ID: k.someOrNew(plan.KindLine), Group: group})
	case 3, 4, 5:
		if line := k.some(plan.KindLine).ID; line != 0 {
			k.Put(&plan.Block{ID: k.someOrNew(plan.KindBlock), Line: line, Inactive: k.IntN(5) == 0})
		}
	case 6, 7:
		from := k.someEnd()
		to := k.someEnd()
		if from.ID != 0 && to.ID != 0 {
			k.Put(&plan.Link{ID: k.someOrNew(plan.KindLink), From: from, To: to, Type: plan.LinkType(k.IntN(4))})
		}
	default:
		if ref := k.some([]plan.Kind{plan.KindBlock, plan.KindGroup, plan.KindLink}[k.IntN(3)]); ref.ID != 0 {
			k.remove(ref)
		}
	}
}

// sameEdges allows memberships to come in any order.
func sameEdges(got, want []edge) bool {
	byOther := func(list []edge) []edge {
		list = slices.Clone(list)
		slices.SortFunc(list[len(linkIDs(list)):], func(a, b edge) int { return cmp.Compare(a.other, b.other) })
		return list
	}
	return slices.Equal(byOther(got), byOther(want))
}

func checkMended(t *testing.T, got, want *network) {
	t.Helper()
	sorted := func(nodes []node) []node { return slices.Sorted(slices.Values(nodes)) }
	if !slices.Equal(sorted(got.order), sorted(want.order)) || !slices.Equal(sorted(got.groupNodes), sorted(want.groupNodes)) || got.pinnedEnd != want.pinnedEnd {
		t.Fatalf("it has the nodes %v, want %v; or other group nodes, or another pinned end", got.order, want.order)
	}
	for n := range node(got.size) {
		if !sameEdges(got.in.of(n), want.in.of(n)) || !sameEdges(got.out.of(n), want.out.of(n)) {
			t.Fatalf("node %d has other edges", n)
		}
	}
	for position, n := range got.order {
		isLater := func(e edge) bool { return int(got.positions[e.other]) >= position }
		if int(got.positions[n]) != position || slices.ContainsFunc(got.in.of(n), isLater) || got.inEmptyGroup(n) != want.inEmptyGroup(n) {
			t.Fatalf("node %d is out of order, or wrong about being empty", n)
		}
	}
}

func TestAMendedNetworkEqualsOneBuiltAnew(t *testing.T) {
	mended := 0
	for seed := range uint64(200) {
		k := tinkerer{plan.Empty().Edit(), rand.New(rand.NewPCG(seed, 1))}
		m := &Mender{Relations: Relations{k.children, k.linksAt}}
		k.Reshaped = m.Note
		for range 80 {
			for range 1 + k.IntN(5) {
				k.tinker()
			}
			before := m.analysis
			got := m.Mend(k.Peek())
			cycle, _ := Analyze(k.Peek()).CheckLinks()
			if (got == nil) != (cycle != nil) {
				t.Fatalf("seed %d: the cycle is %v, and the mender disagrees", seed, cycle)
			}
			for _, id := range cycle {
				k.Remove(plan.Ref{Kind: plan.KindLink, ID: id})
			}
			if got != nil && got == before {
				var want network
				want.build(k.Peek(), plan.ID(got.network().firstGroupNode), plan.ID(len(m.takesPart)))
				checkMended(t, got.network(), &want)
				mended++
			}
		}
	}
	if mended < 10_000 {
		t.Errorf("only %d networks were mended", mended)
	}
}
