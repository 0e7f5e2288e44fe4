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
	Person   string `json:"person,omitempty" jsonschema:"their name in all schedules, which then share their capacity, week and absences; made if new"`
	Pay
	WorkWeek
}

func (c AddMember) run(e *editor) error {
	id, err := e.create(plan.KindMember, c.Key)
	if err != nil {
		return err
	}
	member := &plan.Member{ID: id, Capacity: plan.FullTime}
	details := UpdateMember{Name: &c.Name, Role: &c.Role, Pay: c.Pay}
	if err := e.putMember(member, details); err != nil {
		return err
	}
	time := UpdateMember{Capacity: c.Capacity, WorkWeek: c.WorkWeek}
	if c.Person != "" {
		time.Person = &c.Person
	}
	return e.updateMember(id, time)
}

// UpdateMember changes a member's name, capacity, role or work week, or the person that they are.
type UpdateMember struct {
	Member   string  `json:"member" jsonschema:"ID or name"`
	Name     *string `json:"name,omitempty"`
	Capacity *int    `json:"capacity,omitempty" jsonschema:"percent of full time"`
	Role     *string `json:"role,omitempty"`
	Person   *string `json:"person,omitempty" jsonschema:"their name in all schedules, which share their time; empty detaches"`
	Pay
	WorkWeek
}

func (c UpdateMember) run(e *editor) error {
	ref, err := e.find("member", c.Member, plan.KindMember)
	if err != nil {
		return err
	}
	return e.updateMember(ref.ID, c)
}

func (e *editor) updateMember(id plan.ID, c UpdateMember) error {
	if c.Person != nil {
		if err := e.setPerson(id, c); err != nil {
			return plan.InField("person", err)
		}
	}
	old := e.Members[id]
	member := *old
	if err := e.putMember(&member, c); err != nil || member.Capacity == old.Capacity {
		return err
	}
	e.followCapacity(old, &member)
	for _, b := range e.Blocks {
		if b != nil && member.Capacity == 0 {
			if err := e.checkShares(b); err != nil {
				return plan.InField("capacity", err)
			}
		}
	}
	return nil
}

func (e *editor) putMember(member *plan.Member, c UpdateMember) error {
	setName(&member.Name, c.Name)
	setName(&member.Role, c.Role)
	if c.Capacity != nil {
		member.Capacity = boundedPercent(*c.Capacity)
	}
	if c.Name != nil {
		if err := e.checkNameFree(plan.RefOf(member), member.Name); err != nil {
			return err
		}
	}
	if err := c.storePay(e, member); err != nil {
		return err
	}
	if err := c.setWorkWeek(e, member); err != nil {
		return err
	}
	if err := checkPerson(member); err != nil {
		return err
	}
	return e.putChecked(member)
}

// checkNameFree refuses a namesake among members or calendars, which is nearly always a repeat by mistake.
func (e *editor) checkNameFree(ref plan.Ref, name string) error {
	folded := layout.Fold(name)
	for id := plan.ID(1); id < e.NextID(ref.Kind); id++ {
		other := plan.Ref{Kind: ref.Kind, ID: id}
		if id != ref.ID && folded != "" && layout.Fold(e.Name(other)) == folded {
			return plan.InField("name", plan.Refuse(plan.Conflict, nameTaken.With(e.Mention(other))))
		}
	}
	return nil
}

// boundedPercent converts a number to 32 bits without wrapping, so that one out of range is still refused.
func boundedPercent(percent int) int32 { return int32(min(max(percent, -1), plan.MaxPercent+1)) }

// Assign puts a member on blocks, or changes their share.
type Assign struct {
	Blocks  []string `json:"blocks" jsonschema:"IDs or names of blocks, lines or groups"`
	Member  string   `json:"member"`
	Percent int      `json:"percent,omitempty" jsonschema:"of full time; default: their capacity, up to 100"`
	AssignmentCost
	OwnWork
}

func (c Assign) run(e *editor) error {
	return e.changeAssignments(c.Blocks, c.Member, func(b *plan.Block, member plan.ID) error {
		if err := c.assign(e, b, member); err != nil {
			return err
		}
		return c.storeCost(e, b, member)
	})
}

func (c Assign) assign(e *editor, b *plan.Block, member plan.ID) error {
	assignees := e.Assignees(b)
	percent := c.Percent
	if i := assignmentOf(assignees, member); i >= 0 && percent == 0 && (c.OwnWork != OwnWork{} || c.AssignmentCost != AssignmentCost{}) {
		percent = int(assignees[i].Percent) // only their work, delay or cost is being changed
	}
	old := *b
	b.Assignments = e.withAssignment(assignees, member, percent)
	if c.Work == nil {
		e.restaff(b, &old)
	} else if b.ByWork() { // their own work says how this is shared
		e.handOver(b, &old)
		b.Work = e.totalWork(&old)
	}
	if err := c.setOwnWork(e, b, member); err != nil {
		return err
	}
	if c.Work != nil {
		e.scaleEstimate(b, &old)
	}
	return plan.InField("percent", e.checkShares(b))
}

// Unassign takes a member off blocks.
type Unassign struct {
	Blocks []string `json:"blocks" jsonschema:"IDs or names of blocks, lines or groups"`
	Member string   `json:"member"`
}

func (c Unassign) run(e *editor) error {
	return e.changeAssignments(c.Blocks, c.Member, func(b *plan.Block, member plan.ID) error {
		old := *b
		b.Assignments = withoutMember(b.Assignments, member)
		if b.Assignments == nil && e.Lines[b.Line].Member == member {
			return plan.Refuse(plan.Conflict, memberOfLine.With(e.Members[member].Name, e.Mention(plan.BlockRef(b.ID))))
		}
		e.restaff(b, &old)
		return nil
	})
}

// changeAssignments applies a change, which concerns one member, to a copy of each named block, and stores it.
func (e *editor) changeAssignments(names []string, memberName string, change func(b *plan.Block, member plan.ID) error) error {
	selected, err := e.selectBlocks("blocks", names)
	if err != nil {
		return err
	}
	member, err := e.find("member", memberName, plan.KindMember)
	if err != nil {
		return err
	}
	for _, s := range selected {
		b, err := e.unlockedCopy(s.id)
		if err != nil {
			return plan.InField("blocks", err)
		}
		if err := change(b, member.ID); err != nil {
			return plan.InField("blocks", err)
		}
		if err := e.putChecked(b); err != nil {
			return asField("percent", err)
		}
	}
	return nil
}

// withAssignment returns new assignments with a member's share set; 0 means the default.
func (e *editor) withAssignment(assignments []plan.Assignment, member plan.ID, percent int) []plan.Assignment {
	share := boundedPercent(percent)
	if percent == 0 {
		share = min(e.Members[member].Capacity, 100)
	}
	changed := append([]plan.Assignment(nil), assignments...)
	if i := assignmentOf(changed, member); i >= 0 {
		setShare(&changed[i], share)
		return changed
	}
	added := plan.Assignment{Member: member, Percent: share}
	if e.Members[member].Kind == plan.Material {
		added.Quantity = plan.OneUnit
	}
	return append(changed, added)
}

func withoutMember(assignments []plan.Assignment, member plan.ID) []plan.Assignment {
	var kept []plan.Assignment
	for _, assignment := range assignments {
		if assignment.Member != member {
			kept = append(kept, assignment)
		}
	}
	return kept
}

// removeMemberReferences removes every trace of a deleted member.
func (e *editor) removeMemberReferences(member plan.ID) error {
	for _, old := range e.Blocks {
		if old == nil || len(withoutMember(old.Assignments, member)) == len(old.Assignments) {
			continue
		}
		b, err := e.unlockedCopy(old.ID)
		if err != nil {
			return err
		}
		total := e.totalWork(b)
		b.Assignments = withoutMember(b.Assignments, member)
		e.keepWork(b, total)
		e.scaleEstimate(b, old)
		e.Put(b)
	}
	for _, old := range e.Groups {
		if old != nil && assignmentOf(old.Assignments, member) >= 0 {
			group := *old
			group.Assignments = withoutMember(group.Assignments, member)
			e.Put(&group)
		}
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
