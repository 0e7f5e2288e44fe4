package edit

import (
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

// AddMember adds someone who does work.
type AddMember struct {
	Key      string `json:"key,omitempty" jsonschema:"a handle by which later commands of this patch can name them"`
	Name     string `json:"name"`
	Capacity *int   `json:"capacity,omitempty" jsonschema:"percent of full time; default 100; more for a team"`
	Role     string `json:"role,omitempty" jsonschema:"their job, such as Developer"`
}

func (c AddMember) run(e *editor) error {
	id, err := e.create(plan.KindMember, c.Key)
	if err != nil {
		return err
	}
	return e.putMember(&plan.Member{ID: id, Capacity: 100}, UpdateMember{Name: &c.Name, Capacity: c.Capacity, Role: &c.Role})
}

// UpdateMember changes a member's name, capacity or role.
type UpdateMember struct {
	Member   string  `json:"member" jsonschema:"ID or name"`
	Name     *string `json:"name,omitempty"`
	Capacity *int    `json:"capacity,omitempty" jsonschema:"percent of full time"`
	Role     *string `json:"role,omitempty"`
}

func (c UpdateMember) run(e *editor) error {
	ref, err := e.find("member", c.Member, plan.KindMember)
	if err != nil {
		return err
	}
	member := *e.Members[ref.ID]
	return e.putMember(&member, c)
}

func (e *editor) putMember(member *plan.Member, c UpdateMember) error {
	setText(&member.Name, c.Name)
	setText(&member.Role, c.Role)
	if c.Capacity != nil {
		member.Capacity = percentage(*c.Capacity)
	}
	if c.Name != nil {
		if err := e.checkNameFree(plan.RefOf(member), member.Name); err != nil {
			return err
		}
	}
	return e.put(member)
}

// checkNameFree refuses a namesake among members or calendars, which is nearly always a repeat by mistake.
func (e *editor) checkNameFree(ref plan.Ref, name string) error {
	folded := layout.Fold(name)
	for id := plan.ID(1); id < e.NextID(ref.Kind); id++ {
		if other := (plan.Ref{Kind: ref.Kind, ID: id}); id != ref.ID && folded != "" && layout.Fold(e.Name(other)) == folded {
			return plan.InField("name", plan.Refuse(plan.Conflict, nameTaken.With(e.Mention(other))))
		}
	}
	return nil
}

// percentage narrows a number so that one out of range stays out of range.
func percentage(percent int) int32 { return int32(min(max(percent, -1), plan.MaxPercent+1)) }

// Assign puts a member on blocks, or changes their share.
type Assign struct {
	Blocks  []string `json:"blocks" jsonschema:"IDs or names of blocks, lines or groups"`
	Member  string   `json:"member"`
	Percent int      `json:"percent,omitempty" jsonschema:"of full time; default: their capacity, up to 100"`
}

func (c Assign) run(e *editor) error {
	return e.restaff(c.Blocks, c.Member, func(b *plan.Block, member plan.ID) error {
		b.Assignments = e.assigned(e.Assignees(b), member, c.Percent)
		return nil
	})
}

// Unassign takes a member off blocks.
type Unassign struct {
	Blocks []string `json:"blocks" jsonschema:"IDs or names of blocks, lines or groups"`
	Member string   `json:"member"`
}

func (c Unassign) run(e *editor) error {
	return e.restaff(c.Blocks, c.Member, func(b *plan.Block, member plan.ID) error {
		if b.Assignments = unassigned(b.Assignments, member); b.Assignments == nil && e.Lines[b.Line].Member == member {
			return plan.Refuse(plan.Conflict, memberOfLine.With(e.Members[member].Name, e.Mention(plan.BlockRef(b.ID))))
		}
		return nil
	})
}

func (e *editor) restaff(names []string, memberName string, change func(b *plan.Block, member plan.ID) error) error {
	selected, blocksErr := e.selectBlocks("blocks", names)
	member, memberErr := e.find("member", memberName, plan.KindMember)
	err := firstError(blocksErr, memberErr)
	for i := 0; i < len(selected) && err == nil; i++ {
		var b *plan.Block
		if b, err = e.unlocked(selected[i].id); err == nil {
			err = firstError(change(b, member.ID), asField("percent", e.put(b)))
		}
	}
	return plan.InField("blocks", err)
}

// assigned returns new assignments with a member's share set; 0 means the default.
func (e *editor) assigned(assignments []plan.Assignment, member plan.ID, percent int) []plan.Assignment {
	assignment := plan.Assignment{Member: member, Percent: percentage(percent)}
	if percent == 0 {
		assignment.Percent = min(e.Members[member].Capacity, 100)
	}
	changed := append([]plan.Assignment(nil), assignments...)
	for i := range changed {
		if changed[i].Member == member {
			changed[i] = assignment
			return changed
		}
	}
	return append(changed, assignment)
}

func unassigned(assignments []plan.Assignment, member plan.ID) []plan.Assignment {
	var kept []plan.Assignment
	for _, assignment := range assignments {
		if assignment.Member != member {
			kept = append(kept, assignment)
		}
	}
	return kept
}

// forget removes every trace of a deleted member.
func (e *editor) forget(member plan.ID) error {
	for _, old := range e.Blocks {
		if old == nil || len(unassigned(old.Assignments, member)) == len(old.Assignments) {
			continue
		}
		b, err := e.unlocked(old.ID)
		if err != nil {
			return err
		}
		b.Assignments = unassigned(b.Assignments, member)
		e.Put(b)
	}
	for _, old := range e.Lines {
		if old != nil && old.Member == member {
			line := *old
			line.Member = 0
			e.Put(&line)
		}
	}
	for _, old := range e.Actions {
		if old != nil && old.Member == member {
			action := *old
			action.Member = 0
			e.Put(&action)
		}
	}
	for _, absence := range e.Absences {
		if absence != nil && absence.Member == member {
			e.Remove(plan.RefOf(absence))
		}
	}
	return nil
}
