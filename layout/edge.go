package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// edge is one side of a link or, with link 0, of a block's or group's membership in a group.
// It takes eight bytes, since a network has two for each link: the few links with a lag are looked up.
type edge struct {
	other node
	bits  uint32 // from the top: the link's ID, 1 if it has a lag, the lag's unit in two, and its type in two
}

const laggedBit = 1 << 4

func linkEdge(link *plan.Link) edge {
	e := edge{bits: uint32(link.ID)<<5 | uint32(link.Lag.Unit)<<2 | uint32(link.Type)}
	if link.Lag.Amount != 0 {
		e.bits |= laggedBit
	}
	return e
}

func membership(kind plan.LinkType) edge { return edge{bits: uint32(kind)} }

func (e edge) link() plan.ID       { return plan.ID(e.bits >> 5) }
func (e edge) lagged() bool        { return e.bits&laggedBit != 0 }
func (e edge) unit() plan.LagUnit  { return plan.LagUnit(e.bits >> 2 & 3) }
func (e edge) kind() plan.LinkType { return plan.LinkType(e.bits & 3) }

// lag is the amount of an edge's lag, in its unit.
func (p *pass) lag(e edge) plan.Minutes {
	if !e.lagged() {
		return 0
	}
	return plan.Minutes(p.Links[e.link()].Lag.Amount)
}
