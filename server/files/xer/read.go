package xer

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/files/intake"
)

type reader struct {
	*intake.Document
	ctx          context.Context
	budget       *intake.Budget
	tables       map[string][]record
	projects     []record // without the baselines
	projectsByID map[string]record
	options      map[string]record // by proj_id
	calendars    map[string]record
	units        map[string]record
	parsed       map[string]calendarContent // by clndr_id
	used         map[string]intake.UsedCalendar
	datesFit     map[plan.ID]bool           // by calendar: the file's dates were worked out on it
	setAside     []*plan.Calendar           // complete calendars, whose exceptions the dates do not follow
	groups       map[string]intake.Position // by wbs_id
	positions    map[string]intake.Position // by task_id
	costsLeft    map[intake.Position]costLeft
	fault        error
}

// tablesRead are those that the reader draws on, and those that hold only settings of the database.
var tablesRead = []string{
	"PROJECT", "CALENDAR", "SCHEDOPTIONS", "PROJWBS", "TASK", "TASKPRED", "RSRC", "RSRCRATE", "TASKRSRC", "ROLES", "TASKMEMO", "TASKNOTE",
	"WBSMEMO", "TASKPROC", "TASKACTV", "ACTVCODE", "ACTVTYPE", "MEMOTYPE", "CURRTYPE", "OBS", "POBS", "UMEASURE", "APPLYACTOPTIONS", "FINTMPL",
	"ROLERATE", "PROJCOST", "UDFTYPE", "UDFVALUE",
}

// Read reads every project of an XER file, in UTF-8, as one schedule.
func Read(ctx context.Context, text []byte) (*intake.Document, error) {
	r := newReader(ctx, len(text))
	var complete bool
	r.tables, complete = parse(ctx, string(text), &r.fault)
	if !complete {
		return nil, intake.Invalid(&cutShort)
	}
	return r.read()
}

func newReader(ctx context.Context, fileBytes int) *reader {
	return &reader{
		Document:  &intake.Document{Primavera: true},
		ctx:       ctx,
		budget:    intake.NewBudget(ctx, fileBytes),
		parsed:    map[string]calendarContent{},
		used:      map[string]intake.UsedCalendar{},
		datesFit:  map[plan.ID]bool{},
		costsLeft: map[intake.Position]costLeft{},
		groups:    map[string]intake.Position{},
		positions: map[string]intake.Position{},
	}
}

// read turns the tables into a document.
func (r *reader) read() (*intake.Document, error) {
	if len(r.tables["TASK"]) > intake.MaxTasks || len(r.tables["PROJWBS"]) > intake.MaxTasks {
		return nil, intake.TooManyTasks()
	}
	r.calendars = byID(r.tables["CALENDAR"], "clndr_id")
	r.units = byID(r.tables["UMEASURE"], "unit_id")
	if err := r.readProjects(); err != nil {
		return nil, err
	}
	if err := r.readOutline(); err != nil {
		return nil, cmp.Or(r.fault, err)
	}
	for _, calendar := range r.setAside {
		if _, err := r.AddCalendar(calendar); err != nil {
			return nil, err
		}
	}
	r.readLinks()
	if err := r.readResources(); err != nil {
		return nil, err
	}
	r.readExpenses()
	r.keepCostsLeft()
	r.readDetails()
	r.readUserFields()
	r.keepStatedDurations()
	r.readBaselines()
	for _, name := range slices.Sorted(maps.Keys(r.tables)) {
		if !slices.Contains(tablesRead, name) {
			r.Count(&tablesDropped, name)
		}
	}
	return r.Document, cmp.Or(r.ctx.Err(), r.fault)
}

func (r *reader) readProjects() error {
	all := byID(r.tables["PROJECT"], "proj_id")
	for project := range r.rows("PROJECT") {
		if _, isBaseline := all[project.text("orig_proj_id")]; !isBaseline {
			r.projects = append(r.projects, project)
		}
	}
	if len(r.projects) == 0 {
		return intake.Invalid(&noProject)
	}
	r.projectsByID = byID(r.projects, "proj_id")
	r.options = byID(r.tables["SCHEDOPTIONS"], "proj_id")
	r.readOptions()
	r.readCurrency()
	r.readStatusDate()
	var names []string
	for i, project := range r.projects {
		names = append(names, project.text("proj_short_name"))
		if start := r.scheduleStart(project); i == 0 || start.Day < r.Start.Day {
			r.Start = start
		}
	}
	if len(r.projects) > 1 {
		r.Say(severalProjects.With(len(names), names[:min(len(names), 20)]))
	} else {
		r.Name = names[0]
		r.Deadline = r.projects[0].date("plan_end_date")
	}
	_, err := r.use(r.projects[0].text("clndr_id"))
	return err
}

// scheduleStart is a project's planned start. If no status date holds its work left back, the start has to.
func (r *reader) scheduleStart(project record) plan.Moment {
	if r.StatusDate.Day == 0 {
		return startOf(project)
	}
	return project.date("plan_start_date", "last_recalc_date")
}

// startOf is when a project's remaining work may begin: its planned start, or its data date if that is later.
func startOf(project record) plan.Moment {
	planned := project.date("plan_start_date")
	data := project.date("last_recalc_date")
	if plan.Always().StartOf(data) > plan.Always().StartOf(planned) {
		return data
	}
	return planned
}

// readOutline adds each WBS node, then its activities, then the nodes inside it. A lone project's root is the schedule itself.
func (r *reader) readOutline() error {
	nodes := byID(r.tables["PROJWBS"], "wbs_id")
	children := map[string][]record{}
	activities := map[string][]record{}
	addUnderNode := func(index map[string][]record, item record, column string) {
		if _, current := r.projectsByID[item.text("proj_id")]; current {
			key := nodes[item.text(column)].text("wbs_id") // empty at the top
			index[key] = append(index[key], item)
		}
	}
	for node := range r.rows("PROJWBS") {
		addUnderNode(children, node, "parent_wbs_id")
	}
	for activity := range r.rows("TASK") {
		addUnderNode(activities, activity, "wbs_id")
	}
	var descend func(id string, parent intake.Position) error
	descend = func(id string, parent intake.Position) error {
		own := activities[id]
		inner := children[id]
		delete(activities, id)
		delete(children, id)
		for _, activity := range own {
			if err := r.addActivity(activity, parent); err != nil {
				return err
			}
		}
		slices.SortStableFunc(inner, func(a, b record) int { return cmp.Compare(a.number("seq_num"), b.number("seq_num")) })
		for _, node := range inner {
			if err := descend(node.text("wbs_id"), r.addNode(node, parent, r.projectOf(node))); err != nil {
				return err
			}
		}
		return nil
	}
	if err := descend("", 0); err != nil || len(activities) == 0 {
		return err
	}
	return intake.Invalid(&outlineLoops, slices.Min(slices.Collect(maps.Keys(activities))))
}

func (r *reader) addNode(node record, parent intake.Position, project record) intake.Position {
	group := intake.Task{At: node.line, Key: "wbs" + node.text("wbs_id"), Name: cmp.Or(node.text("wbs_name"), node.text("wbs_short_name")), Parent: parent, Group: true}
	if node.text("proj_node_flag") == "Y" {
		if len(r.projects) == 1 {
			r.Name = group.Name
			r.Budget = max(r.Money(node.number("orig_cost")), 0)
			return parent
		}
		group.Constraint = plan.StartNoEarlierThan
		group.ConstraintDate = startOf(project)
		group.Deadline = project.date("plan_end_date")
		floatToOwnFinish := r.option(project, "sched_use_project_end_date_for_float") != "N"
		if finish := project.date("scd_end_date"); group.Deadline.Day == 0 && finish.Day != 0 && floatToOwnFinish {
			group.Deadline = finish
			r.Count(&finishesAsDeadlines, group.Name)
		}
	}
	r.groups[node.text("wbs_id")] = r.Add(group)
	return r.groups[node.text("wbs_id")]
}

var linkTypes = map[string]plan.LinkType{"PR_FS": plan.FS, "PR_SS": plan.SS, "PR_FF": plan.FF, "PR_SF": plan.SF}

func (r *reader) spans(task intake.Position) bool { return r.Task(task).Planning == plan.Spanning }

// pinLinkedSummary keeps a WBS summary from following its own links, which Primavera ignores.
func (r *reader) pinLinkedSummary(activity record, position intake.Position) {
	if task := r.Task(position); activity.text("task_type") == "TT_WBS" && !task.Pinned {
		task.Pinned = true
		r.Count(&linkedSummaries, task.Name)
	}
}

func (r *reader) readLinks() {
	activities := byID(r.tables["TASK"], "task_id")
	for l := range r.rows("TASKPRED") {
		from := l.text("pred_task_id")
		to := l.text("task_id")
		name := l.text("pred_type")
		kind, known := linkTypes[name[:min(len(name), len("PR_FS"))]]
		if !known {
			l.fail("pred_type", intake.Invalid(&unknownLinkType, plan.Quoted(name)))
		}
		link := intake.Link{From: r.positions[from], To: r.positions[to], Type: kind, Lag: plan.Lag{Amount: int32(l.hours("lag_hr_cnt"))}}
		if link.From == 0 || link.To == 0 {
			if inFile := cmp.Or(link.From, link.To); inFile != 0 {
				r.Count(&linksDropped, r.Task(inFile).Name)
			}
			continue
		}
		r.pinLinkedSummary(activities[from], link.From)
		r.pinLinkedSummary(activities[to], link.To)
		if activities[from].text("proj_id") != activities[to].text("proj_id") && r.ignoresOtherProjects(activities[to]) {
			r.Count(&linksIgnored, r.Task(link.To).Name)
			continue
		}
		if kind == plan.SF && !r.spans(link.From) && !r.spans(link.To) {
			link.Lag.Amount++ // Primavera ends the successor once the predecessor's first minute is over
		}
		calendar := r.option(activities[to], "sched_calendar_on_relationship_lag")
		switch {
		case link.Lag.Amount == 0 || calendar == "rcal_Successor": // a lag is on the successor's calendar by default
		case calendar == "rcal_24Hour":
			link.Lag.Unit = plan.ElapsedLag
		case calendar == "rcal_ProjDefault" && r.Task(link.To).Calendar == 1: // which is the project's here
		default:
			link.Lag.Unit = plan.PredecessorLag
			if calendar == "rcal_ProjDefault" && r.Task(link.From).Calendar != 1 {
				r.Count(&lagCalendars, r.Task(link.To).Name)
			}
		}
		r.Links = append(r.Links, link)
	}
	r.reportLogicNotFollowed(activities)
}
