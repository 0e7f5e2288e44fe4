package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// AddLink makes a block or group follow another. If they are already linked that way, it sets the lag.
type AddLink struct {
	Key          string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	From         string `json:"from" jsonschema:"the predecessor, a block or group"`
	FromSchedule string `json:"from_schedule,omitempty" jsonschema:"another schedule, if from is there: it is mirrored here as a milestone that follows it"`
	To           string `json:"to" jsonschema:"the successor, a block or group"`
	Type         string `json:"type,omitempty" jsonschema:"FS (default), SS, FF or SF"`
	Lag          string `json:"lag,omitempty" jsonschema:"2d, -4h (a lead), 3ed (elapsed) or 50% (of the predecessor)" as:"length"`
	Mode         string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c AddLink) run(e *editor) error {
	upstream, from, err := e.findSource(c.FromSchedule, c.From)
	if err != nil {
		return err
	}
	to, err := e.find("to", c.To, plan.KindBlock, plan.KindGroup)
	if err != nil {
		return err
	}
	kind, err := parseLinkType(c.Type, plan.FS)
	if err != nil {
		return err
	}
	if err := e.useMode(c.Mode); err != nil {
		return err
	}
	if upstream.ID != "" {
		from, err = e.mirrorFor(upstream, plan.Mirror{Schedule: upstream.ID, Item: from, AtStart: kind.FromStart()}, to)
		if err != nil {
			return err
		}
	}
	return e.addLink("to", predecessor{from: from, kind: kind, lag: c.Lag}, to, c.Key)
}

func parseLinkType(text string, fallback plan.LinkType) (plan.LinkType, error) {
	if text == "" {
		return fallback, nil
	}
	if kind, err := parseChoice("type", text, plan.FrenchLinkTypes[:]); err == nil {
		return plan.LinkType(kind), nil
	}
	kind, err := parseChoice("type", text, plan.LinkTypeNames[:])
	return plan.LinkType(kind), err
}

// addLink adds a link, or sets the lag of the one that is there. A cycle is blamed on the field.
func (e *editor) addLink(field string, p predecessor, to plan.Ref, key string) error {
	link := &plan.Link{From: p.from, To: to, Type: p.kind}
	var err error
	link.Lag, err = e.readLag(link, p.lag)
	if err != nil {
		return err
	}
	link.ID = e.duplicateOf(link)
	if link.ID == 0 {
		link.ID, err = e.create(plan.KindLink, key)
		if err != nil {
			return err
		}
		return e.putLink(link, field)
	}
	if err := e.register(plan.RefOf(link), key); err != nil {
		return err
	}
	if err := e.propagateIfPending(link.ID); err != nil {
		return err
	}
	return e.putLink(link, field)
}

// putLink stores a link and marks it for the next pass.
// In push mode, a predecessor that is as late as possible is scheduled again, so it moves back before it pushes anything.
func (e *editor) putLink(link *plan.Link, field string) error {
	if err := e.checkMirrorEnds(link); err != nil {
		return err
	}
	e.markLinkChanged(link.ID, field)
	if link.From.Kind == plan.KindBlock && e.pending.Mode == plan.Push {
		if b := e.Blocks[link.From.ID]; b.Constraint.Kind == plan.AsLateAsPossible && !b.Fixed() {
			e.setIntent(b.ID, layout.Earliest)
		}
	}
	return e.putChecked(link)
}

// duplicateOf gives another link of the same type between the same ends, or 0.
func (e *editor) duplicateOf(link *plan.Link) plan.ID {
	for _, other := range e.linksBetween(link.From, link.To) {
		if other.Type == link.Type && other.ID != link.ID {
			return other.ID
		}
	}
	return 0
}

// propagateIfPending lets a link that an earlier command set take effect before it changes again.
func (e *editor) propagateIfPending(id plan.ID) error {
	if slices.Contains(e.pending.Links, id) {
		return e.propagate()
	}
	return nil
}

func (e *editor) linksBetween(from, to plan.Ref) []*plan.Link {
	// Either end lists the link. A patch may give one block thousands of predecessors, and then the other end is quicker.
	end := to
	if len(e.newLinks[to]) > max(len(e.newLinks[from]), 16) {
		end = from
	}
	return slices.DeleteFunc(e.linksAt(end), func(link *plan.Link) bool { return link.From != from || link.To != to })
}

func (e *editor) readLag(link *plan.Link, text string) (plan.Lag, error) {
	if text == "" {
		return plan.Lag{}, nil
	}
	lag, err := plan.ParseAmount(text)
	return lag.Lag(e.LagClock(&plan.Link{To: link.To})), plan.InField("lag", err)
}

// WhichLink names a link by its ID or by its ends.
type WhichLink struct {
	Link         string `json:"link,omitempty" jsonschema:"its ID, or else give from and to"`
	From         string `json:"from,omitempty"`
	FromSchedule string `json:"from_schedule,omitempty" jsonschema:"another schedule, if from is there"`
	To           string `json:"to,omitempty"`
	Mode         string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (w WhichLink) resolve(e *editor) (*plan.Link, error) {
	if err := e.useMode(w.Mode); err != nil {
		return nil, err
	}
	endsGiven := w.From != "" || w.To != ""
	if w.Link != "" || !endsGiven {
		ref, err := e.find("link", w.Link, plan.KindLink)
		return e.Link(ref.ID), err
	}
	upstream, from, err := e.findSource(w.FromSchedule, w.From)
	if err != nil {
		return nil, err
	}
	to, err := e.find("to", w.To, plan.KindBlock, plan.KindGroup)
	if err != nil {
		return nil, err
	}
	var links []*plan.Link
	var predecessor plan.Message
	if upstream.ID == "" {
		links = e.linksBetween(from, to)
		predecessor = e.Mention(from)
	} else {
		links = e.linksFromSource(upstream.ID, from, to)
		predecessor = upstream.Mention(from)
	}
	switch len(links) {
	case 0:
		return nil, plan.Refuse(plan.NotFound, notLinked.With(predecessor, e.Mention(to)))
	case 1:
		return links[0], nil
	}
	var candidates []string
	for _, link := range links {
		candidates = append(candidates, plan.RefOf(link).String()+" "+plan.LinkTypeNames[link.Type])
	}
	return nil, plan.Refuse(plan.Ambiguous, severalLinks.With(predecessor, e.Mention(to), candidates))
}

// UpdateLink changes a link's type or lag.
type UpdateLink struct {
	WhichLink
	Type string  `json:"type,omitempty" jsonschema:"FS, SS, FF or SF"`
	Lag  *string `json:"lag,omitempty" jsonschema:"2d, -4h (a lead), 3ed (elapsed), 50% (of the predecessor) or 0" as:"length"`
}

func (c UpdateLink) run(e *editor) error {
	old, err := c.resolve(e)
	if err != nil {
		return err
	}
	link := *old
	link.Type, err = parseLinkType(c.Type, old.Type)
	if err != nil {
		return err
	}
	if c.Lag != nil {
		link.Lag, err = e.readLag(&link, *c.Lag)
		if err != nil {
			return err
		}
	}
	if err := e.propagateIfPending(link.ID); err != nil {
		return err
	}
	if err := e.turnToOtherEnd(&link, old); err != nil {
		return err
	}
	if other := e.duplicateOf(&link); other != 0 && link.Type != old.Type {
		return plan.InField("type", plan.Refuse(plan.Conflict, linkExists.With(e.Mention(plan.RefOf(e.Links[other])))))
	}
	return e.putLink(&link, "")
}

// DeleteLink removes a link.
type DeleteLink struct {
	WhichLink
}

func (c DeleteLink) run(e *editor) error {
	link, err := c.resolve(e)
	if err != nil {
		return err
	}
	return e.removeWithContents([]plan.Ref{plan.RefOf(link)})
}
