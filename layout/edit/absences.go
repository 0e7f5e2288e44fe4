package edit

import "github.com/palmaplan/palmaplan/layout/plan"

// Days are whole days, both ends included.
type Days struct {
	From string `json:"from" jsonschema:"first day" as:"first"`
	To   string `json:"to,omitempty" jsonschema:"last day; default: the same" as:"last"`
}

// SetAbsences adds to and takes from a member's time away. Blocks planned by work make way for it,
// and others that lose time are reported as risks.
type SetAbsences struct {
	Member  string `json:"member" jsonschema:"ID or name"`
	Add     []Days `json:"add,omitempty"`
	Remove  []Days `json:"remove,omitempty" jsonschema:"days on which they are present after all"`
	Replace bool   `json:"replace,omitempty" jsonschema:"first remove all their absences"`
}

func (c SetAbsences) run(e *editor) error {
	member, err := e.find("member", c.Member, plan.KindMember)
	if err != nil {
		return err
	}
	if len(c.Add) == 0 && len(c.Remove) == 0 && !c.Replace {
		return invalid("add", valueMissing.With())
	}
	if len(c.Add)+len(c.Remove) > plan.MaxExceptions {
		return plan.InField("add", plan.Refuse(plan.TooLarge, tooManyRanges.With(plan.MaxExceptions)))
	}
	if c.Replace {
		e.cutAbsences(member.ID, 1, plan.DayOf(plan.LastYear, 12, 31))
	}
	for _, days := range c.Remove {
		first, last, err := parseDayRange("remove", days.From, days.To)
		if err != nil {
			return err
		}
		if err := e.checkPatchLimits(); err != nil {
			return err
		}
		e.cutAbsences(member.ID, first, last)
	}
	for _, days := range c.Add {
		first, last, err := parseDayRange("add", days.From, days.To)
		if err != nil {
			return err
		}
		if err := e.checkPatchLimits(); err != nil {
			return err
		}
		if !e.hasAbsence(member.ID, first, last) {
			id, _ := e.create(plan.KindAbsence, "") // only a key can be refused
			e.Put(&plan.Absence{ID: id, Member: member.ID, First: first, Last: last})
		}
	}
	return nil
}

func (e *editor) hasAbsence(member plan.ID, first, last plan.Day) bool {
	for _, absence := range e.Absences {
		if absence != nil && absence.Member == member && absence.First == first && absence.Last == last {
			return true
		}
	}
	return false
}

// cutAbsences cuts some days out of a member's absences.
func (e *editor) cutAbsences(member plan.ID, first, last plan.Day) {
	for _, old := range e.Absences {
		if old == nil || old.Member != member || old.Last < first || old.First > last {
			continue
		}
		e.Remove(plan.RefOf(old))
		id := old.ID
		if old.First < first {
			e.Put(&plan.Absence{ID: id, Member: member, First: old.First, Last: first - 1})
			id = e.NextID(plan.KindAbsence)
		}
		if old.Last > last {
			e.Put(&plan.Absence{ID: id, Member: member, First: last + 1, Last: old.Last})
		}
	}
}
