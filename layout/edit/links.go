package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// AddLink makes a block or group follow another. If they are already linked that way, it sets the lag.
type AddLink struct {
	Key  string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name it"`
	From string `json:"from" jsonschema:"the predecessor, a block or group"`
	To   string `json:"to" jsonschema:"the successor, a block or group"`
	Type string `json:"type,omitempty" jsonschema:"FS (default), SS, FF or SF"`
	Lag  string `json:"lag,omitempty" jsonschema:"2d, -4h (a lead), 3ed (elapsed) or 50% (of the predecessor)" as:"length"`
	Mode string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (c AddLink) run(e *editor) error {
	from, fromErr := e.find("from", c.From, plan.KindBlock, plan.KindGroup)
	to, toErr := e.find("to", c.To, plan.KindBlock, plan.KindGroup)
	kind, typeErr := linkType(c.Type, plan.FS)
	if err := firstError(fromErr, toErr, typeErr, e.useMode(c.Mode)); err != nil {
		return err
	}
	return e.link("to", predecessor{from, kind, c.Lag}, to, c.Key)
}

var frenchLinkTypes = [...]string{plan.FS: "FD", plan.SS: "DD", plan.FF: "FF", plan.SF: "DF"}

func linkType(text string, fallback plan.LinkType) (plan.LinkType, error) {
	if text == "" {
		return fallback, nil
	}
	if kind, err := choice("type", text, frenchLinkTypes[:]); err == nil {
		return plan.LinkType(kind), nil
	}
	kind, err := choice("type", text, plan.LinkTypeNames[:])
	return plan.LinkType(kind), err
}

// link adds a link, or sets the lag of the one that is there. A cycle is blamed on the field.
func (e *editor) link(field string, p predecessor, to plan.Ref, key string) error {
	link := &plan.Link{From: p.from, To: to, Type: p.kind}
	var err error
	if link.Lag, err = e.readLag(link, p.lag); err != nil {
		return err
	}
	if link.ID = e.twinOf(link); link.ID == 0 {
		link.ID, err = e.create(plan.KindLink, key)
	} else {
		err = firstError(e.register(plan.RefOf(link), key), e.settleLink(link.ID))
	}
	if err != nil {
		return err
	}
	return e.putLink(link, field)
}

// putLink stores a link and lets it act. A predecessor that is as late as possible gives way before it pushes.
func (e *editor) putLink(link *plan.Link, field string) error {
	e.freshen(link.ID, field)
	if link.From.Kind == plan.KindBlock && e.pending.Mode == plan.Push {
		if b := e.Blocks[link.From.ID]; b.Constraint.Kind == plan.AsLateAsPossible && !b.Fixed() {
			e.intend(b.ID, layout.Earliest)
		}
	}
	return e.put(link)
}

// twinOf gives another link of the same type between the same ends, or 0.
func (e *editor) twinOf(link *plan.Link) plan.ID {
	for _, other := range e.linksBetween(link.From, link.To) {
		if other.Type == link.Type && other.ID != link.ID {
			return other.ID
		}
	}
	return 0
}

// settleLink lets a link that an earlier command set take effect before it changes again.
func (e *editor) settleLink(id plan.ID) error {
	if slices.Contains(e.pending.Links, id) {
		return e.settle()
	}
	return nil
}

func (e *editor) linksBetween(from, to plan.Ref) []*plan.Link {
	end := to
	if len(e.linked[to]) > max(len(e.linked[from]), 16) { // a block that is being given thousands of predecessors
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
	Link string `json:"link,omitempty" jsonschema:"its ID, or else give from and to"`
	From string `json:"from,omitempty"`
	To   string `json:"to,omitempty"`
	Mode string `json:"mode,omitempty" jsonschema:"push, auto or manual, instead of the schedule's"`
}

func (w WhichLink) resolve(e *editor) (*plan.Link, error) {
	if err := e.useMode(w.Mode); err != nil {
		return nil, err
	}
	if w.From == "" && w.To == "" || w.Link != "" {
		ref, err := e.find("link", w.Link, plan.KindLink)
		return e.Link(ref.ID), err
	}
	from, fromErr := e.find("from", w.From, plan.KindBlock, plan.KindGroup)
	to, toErr := e.find("to", w.To, plan.KindBlock, plan.KindGroup)
	if err := firstError(fromErr, toErr); err != nil {
		return nil, err
	}
	var found *plan.Link
	var candidates []string
	for _, link := range e.linksBetween(from, to) {
		found, candidates = link, append(candidates, plan.RefOf(link).String()+" "+plan.LinkTypeNames[link.Type])
	}
	switch len(candidates) {
	case 0:
		return nil, plan.Refuse(plan.NotFound, notLinked.With(e.Mention(from), e.Mention(to)))
	case 1:
		return found, nil
	}
	return nil, plan.Refuse(plan.Ambiguous, severalLinks.With(e.Mention(from), e.Mention(to), candidates))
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
	if link.Type, err = linkType(c.Type, link.Type); err == nil && c.Lag != nil {
		link.Lag, err = e.readLag(&link, *c.Lag)
	}
	if err = firstError(err, e.settleLink(link.ID)); err != nil {
		return err
	}
	if twin := e.twinOf(&link); twin != 0 && link.Type != old.Type {
		return plan.InField("type", plan.Refuse(plan.Conflict, linkExists.With(e.Mention(plan.RefOf(e.Links[twin])))))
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
	return e.remove([]plan.Ref{plan.RefOf(link)})
}
