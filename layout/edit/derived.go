package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// Derived runs commands that depend on the schedule as the patch has left it so far, such as those for a typed cell.
// Since they are made within the write, no other write can come between reading the schedule and changing it.
type Derived struct {
	// From also gets the items that earlier commands made, by their keys. It must keep neither argument.
	From func(now *layout.Analysis, made map[string]plan.Ref) ([]Command, error)
}

func (c Derived) run(e *editor) error {
	if err := e.propagate(); err != nil {
		return err
	}
	commands, err := c.From(e.analysis(), e.keys)
	if err != nil {
		return err
	}
	for _, command := range commands {
		if err := command.run(e); err != nil {
			return err
		}
		if err := e.checkPatchLimits(); err != nil {
			return err
		}
	}
	return nil
}

// Remark changes nothing, and adds to the patch's notes.
type Remark struct {
	Notes []plan.Message
}

func (c Remark) run(e *editor) error {
	for _, note := range c.Notes {
		e.addNote(note)
	}
	return nil
}
