package edit

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
)

// Steps runs several commands as one of the patch, so a refusal of any has that one's position.
type Steps []Command

func (c Steps) run(e *editor) error {
	for _, step := range c {
		if err := step.run(e); err != nil {
			return err
		}
		if err := e.switchMode(e.Settings.Mode); err != nil {
			return err
		}
		if err := e.checkPatchLimits(); err != nil {
			return err
		}
	}
	return nil
}

// Names tells what names mean at some point of a patch. The dates of its blocks may be out of date.
type Names struct {
	*plan.Schedule
	Match func(text string, kinds ...plan.Kind) []plan.Ref
}

// ByNames runs commands that depend on what the patch has named so far. Unlike Derived, it costs no pass over the network.
type ByNames func(names Names) (Steps, error)

func (c ByNames) run(e *editor) error {
	steps, err := c(Names{Schedule: &e.Schedule, Match: e.match})
	if err != nil {
		return err
	}
	return steps.run(e)
}

// SetLinks replaces the predecessors of a block or group, or its successors.
type SetLinks struct {
	Block  string    `json:"block"`
	After  *[]string `json:"after,omitempty"`
	Before *[]string `json:"before,omitempty"`
	Mode   string    `json:"mode,omitempty"`
}

func (c SetLinks) run(e *editor) error {
	own, err := e.find("block", c.Block, plan.KindBlock, plan.KindGroup)
	if err != nil {
		return err
	}
	if err := e.useMode(c.Mode); err != nil {
		return err
	}
	if err := e.replaceLinks("after", c.After, own); err != nil {
		return err
	}
	return e.replaceLinks("before", c.Before, own)
}

// replaceLinks sets the links on one side of an item, which is "after" or "before". Those that stay keep their IDs.
func (e *editor) replaceLinks(side string, texts *[]string, own plan.Ref) error {
	if texts == nil {
		return nil
	}
	others, err := e.predecessors(*texts)
	if err != nil {
		return asField(side, err)
	}
	var unwanted []plan.Ref
	for _, link := range e.linksAt(own) {
		near, far := link.To, link.From
		if side == "before" {
			near, far = far, near
		}
		wanted := slices.ContainsFunc(others, func(other predecessor) bool { return other.from == far && other.kind == link.Type })
		if near == own && !wanted {
			unwanted = append(unwanted, plan.RefOf(link))
		}
	}
	if len(unwanted) > 0 {
		if err := e.removeWithContents(unwanted); err != nil {
			return err
		}
	}
	for _, other := range others {
		successor := own
		if side == "before" {
			successor = other.from
			other.from = own
		}
		if err := e.addLink(side, other, successor, ""); err != nil {
			return asField(side, err)
		}
	}
	return nil
}
