package xer

import (
	"cmp"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

// use is all that one activity takes of one resource or role, which Primavera may assign to it several times.
type use struct {
	task   intake.Position
	member plan.ID

	share        float64 // of full time
	units, done  float64 // hours, or units of a material
	statesUnits  bool
	statesDone   bool    // units covers the work done too
	cost, spent  float64 // in the currency's main unit
	statesCost   bool
	delay        plan.Minutes
	table        uint8
	severalRates bool
}

// add counts one of the file's assignments. At completion, it is what is done and what is left.
func (u *use) add(assignment record) {
	done := assignment.number("act_reg_qty") + assignment.number("act_ot_qty")
	spent := assignment.number("act_reg_cost") + assignment.number("act_ot_cost")
	u.share += assignment.number("target_qty_per_hr")
	u.done += done
	u.spent += spent
	u.units += atCompletion(assignment, done, "remain_qty", "target_qty")
	u.cost += atCompletion(assignment, spent, "remain_cost", "target_cost")
	u.statesUnits = u.statesUnits || assignment.text("remain_qty")+assignment.text("target_qty") != ""
	u.statesDone = u.statesDone || assignment.text("act_reg_qty") != "" || assignment.text("remain_qty") == ""
	u.statesCost = u.statesCost || assignment.text("remain_cost")+assignment.text("target_cost") != ""
	u.severalRates = u.severalRates || rateTables[assignment.text("rate_type")] != u.table
}

func atCompletion(source record, done float64, remaining, planned string) float64 {
	if source.text(remaining) == "" {
		return max(source.number(planned), done)
	}
	return done + source.number(remaining)
}

func (r *reader) readResources() error {
	uses, err := r.readUses()
	if err != nil {
		return err
	}
	r.keepTablesUsed(uses)
	for _, u := range uses {
		task := r.Task(u.task)
		if len(task.Assignments) > plan.MaxList { // one more is enough for the schedule's check to refuse
			continue
		}
		if u.done > 0 && task.ActualStart.Day == 0 && task.ActualEnd.Day == 0 { // Primavera itself allows no such thing
			r.Count(&doneBeforeStart, task.Name)
			u.done = 0
			u.spent = 0
		}
		assignment := r.assignmentOf(u)
		r.price(u, &assignment)
		task.Assignments = append(task.Assignments, assignment)
	}
	r.readUnassignedWork()
	return r.followResourceCalendars()
}

func (r *reader) isOfPerson(assignment plan.Assignment) bool {
	return r.Members[assignment.Member-1].Kind == plan.Person
}

// readUnassignedWork reads the units of activities that nobody is assigned to, which Primavera prices at the project's default.
func (r *reader) readUnassignedWork() {
	for activity := range r.rows("TASK") {
		position := r.positions[activity.text("task_id")]
		if position == 0 || slices.ContainsFunc(r.Task(position).Assignments, r.isOfPerson) {
			continue
		}
		task := r.Task(position)
		done := activity.number("act_work_qty") + activity.number("act_equip_qty")
		units := done + activity.number("remain_work_qty") + activity.number("remain_equip_qty")
		price := r.projectOf(activity).number("def_cost_per_qty")
		task.Work = max(intake.Round[plan.Minutes](units*60), 0)
		task.ActualWork = max(intake.Round[plan.Minutes](done*60), 0)
		r.addFixedCost(position, units*price, done*price)
		task.ActualCost += r.Money(done * price)
	}
}

// readUses adds the resources and roles that are assigned, as members.
func (r *reader) readUses() ([]*use, error) {
	resources := byID(r.tables["RSRC"], "rsrc_id")
	roles := byID(r.tables["ROLES"], "role_id")
	resourceRates := groupByID(r.tables["RSRCRATE"], "rsrc_id")
	roleRates := groupByID(r.tables["ROLERATE"], "role_id")
	members := map[[2]string]plan.ID{} // by resource, or else by role
	known := map[[2]int32]*use{}
	var uses []*use
	for assignment := range r.rows("TASKRSRC") {
		position := r.positions[assignment.text("task_id")]
		resource, named := resources[assignment.text("rsrc_id")]
		role, hasRole := roles[assignment.text("role_id")]
		if position == 0 || !named && !hasRole {
			continue
		}
		key := [2]string{resource.text("rsrc_id")}
		if !named {
			key[1] = role.text("role_id")
		}
		if members[key] == 0 {
			member := intake.Member{Name: role.text("role_name")}
			rates := roleRates[key[1]]
			if named {
				var err error
				member, err = r.member(resource)
				if err != nil {
					return nil, err
				}
				rates = resourceRates[key[0]]
			}
			r.readRates(&member, rates)
			members[key] = r.AddMember(member)
		}
		pair := [2]int32{int32(position), int32(members[key])}
		if known[pair] == nil {
			known[pair] = &use{task: position, member: members[key], table: rateTables[assignment.text("rate_type")], delay: assignment.hours("target_lag_drtn_hr_cnt")}
			uses = append(uses, known[pair])
		}
		known[pair].add(assignment)
	}
	for resource := range r.rows("RSRC") {
		if members[[2]string{resource.text("rsrc_id")}] == 0 {
			r.Count(&idleResources, resource.text("rsrc_name"))
		}
	}
	return uses, nil
}

func percent(share float64) int32 {
	return min(max(intake.Round[int32](share*100), 0), plan.MaxPercent)
}

// assignmentOf gives a person the work that the file states, and a material its quantity.
func (r *reader) assignmentOf(u *use) plan.Assignment {
	task := r.Task(u.task)
	assignment := plan.Assignment{Member: u.member, Percent: percent(u.share), RateTable: u.table}
	if r.Members[u.member-1].Kind == plan.Material {
		assignment.Percent = 0
		assignment.Quantity = intake.Quantity(u.units)
		return assignment
	}
	if !u.statesUnits {
		return assignment
	}
	units := u.units
	if !u.statesDone && task.ActualStart.Day != 0 && task.Left > 0 { // they are only those left, and the rest went at the same pace
		units *= float64(task.Duration.Minutes) / float64(task.Left)
	}
	assignment.Work = max(intake.Round[plan.Minutes](units*60), 0)
	assignment.ActualWork = max(intake.Round[plan.Minutes](u.done*60), 0)
	if u.delay > 0 && u.delay < task.Duration.Minutes {
		assignment.Delay = u.delay
	}
	if assignment.Work == 0 && task.Duration.Minutes != 0 { // a share would give it work
		assignment.Percent = 0
	}
	return assignment
}

func (r *reader) member(resource record) (intake.Member, error) {
	member := intake.Member{
		Key: resource.text("rsrc_id"), Name: cmp.Or(resource.text("rsrc_name"), resource.text("rsrc_short_name")),
		Role: resource.text("rsrc_title_name"), Email: resource.text("email_addr"),
	}
	if resource.text("rsrc_type") == "RT_Mat" {
		member.Kind = plan.Material
		member.Unit = r.units[resource.text("unit_id")].text("unit_abbrev")
		return member, nil
	}
	own := r.calendars[resource.text("clndr_id")]
	if own.text("clndr_type") != "CA_Rsrc" {
		return member, nil
	}
	exceptions := r.contentOf(own).exceptions
	for _, exception := range exceptions {
		if exception.Hours == nil {
			member.Absences = append(member.Absences, exception)
		}
	}
	return member, r.budget.SpendExceptions(len(exceptions))
}
