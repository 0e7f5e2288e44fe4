package edit

// Spec describes a command to those who write patches.
type Spec struct {
	Op          string
	Description string
	Example     string         // its arguments, as JSON
	New         func() Command // a pointer to a blank command, to decode arguments into
}

func spec[C any, P interface {
	*C
	Command
}](op, description, example string) Spec {
	return Spec{op, description, example, func() Command { return P(new(C)) }}
}

// Catalogue lists every command that a patch may hold.
func Catalogue() []Spec {
	return []Spec{
		spec[AddGroup]("add_group", "Add a group (a phase or workstream) at the end of its parent.",
			`{"name":"Build"}`),
		spec[AddBlock]("add_block", "Add a piece of work. With no date it starts as early as its links allow. It also takes before (successors) and progress. "+
			"A group or member that is new is added.",
			`{"label":"Configure","group":"Build","duration":"2w","after":["Design"],"members":["Ada"]}`),
		spec[AddMilestone]("add_milestone", "Add a milestone, on a date or after its predecessors.",
			`{"label":"Go live","after":["Build"],"deadline":"2027-06-30"}`),
		spec[AddLine]("add_line", "Add a named row to hold several blocks. Otherwise each block gets a row of its own.",
			`{"name":"Test rig","group":"Build"}`),
		spec[AddLink]("add_link", "Make a block or group follow another, which may be in another schedule. A link into a group is FS or SS.",
			`{"from":"Design","to":"Configure","type":"SS","lag":"2d"}`),
		spec[AddMember]("add_member", "Add someone who does work, a material or an expense.",
			`{"name":"Noor","capacity":80,"rate":"600/d"}`),
		spec[AddAction]("add_action", "Add an entry to a block's checklist, shown as a kanban card.",
			`{"block":"Configure","label":"Order licences"}`),
		spec[AddCalendar]("add_calendar", "Add a calendar for some blocks to use. It starts as Monday to Friday, 8 hours.",
			`{"name":"Cutover","working_days":["mon","tue","wed","thu","fri","sat","sun"]}`),
		spec[MovePeriods]("move_periods", "Shift blocks, keeping their durations. A line or group leaves its pinned, locked and started blocks behind.",
			`{"blocks":["Configure"],"by":"1w"}`),
		spec[ResizePeriod]("resize_period", "Set, lengthen (+3d) or shorten a block's duration, or move one end while the other stays. If it is planned by work, its work follows.",
			`{"block":"Configure","duration":"12d"}`),
		spec[SplitBlock]("split_block", "Pause work on a block for some days, or remove its pauses.",
			`{"block":"Configure","from":"2027-03-10","to":"2027-03-11"}`),
		spec[UpdateProgress]("update_progress", "Record progress, actual dates, actual work or remaining duration, or the percentage of several blocks or a group.",
			`{"block":"Design","percent":60}`),
		spec[Reschedule]("reschedule", "Move blocks to the earliest dates that links and constraints allow, never back past the status date.",
			`{"blocks":["Build"]}`),
		spec[RescheduleUnfinished]("reschedule_unfinished", "Set the status date and move all work not done by then to after it.",
			`{"status_date":"2027-03-12"}`),
		spec[UpdateBlock]("update_block", "Change blocks' label, members, work, tags, colour, notes, calendar, deadline, constraint, estimate, pin or lock. An empty value clears one. "+
			"It also takes duration, start, end, group, progress, and after or before, which replace the links on that side.",
			`{"block":"Configure","constraint":"snet","constraint_date":"2027-04-01","add_tags":["vendor"]}`),
		spec[UpdateSeries]("update_series", "Change the occurrences of a recurring block that have not started, or when they fall.",
			`{"series":"Site meeting","duration":"2h","until":"2027-06-30"}`),
		spec[UpdateGroup]("update_group", "Change a group's name, colour, notes, earliest start or deadline.",
			`{"group":"Build","deadline":"2027-05-28"}`),
		spec[UpdateLine]("update_line", "Change a line's name or its default member.",
			`{"line":"Test rig","member":"Ada"}`),
		spec[UpdateLink]("update_link", "Change a link's type or lag.",
			`{"from":"Design","to":"Configure","lag":"-1d"}`),
		spec[UpdateMember]("update_member", "Change a member's name, capacity, role, work week or rate.",
			`{"member":"Ada","capacity":50}`),
		spec[UpdateAction]("update_action", "Change an action's label, status, member or due date.",
			`{"action":"Order licences","member":"Ada"}`),
		spec[SetActionStatus]("set_action_status", "Move an action to todo, doing or done.",
			`{"action":"Order licences","status":"done"}`),
		spec[Assign]("assign", "Put a member on blocks, or change their share, own work or delay.",
			`{"blocks":["Configure"],"member":"Ada","percent":50}`),
		spec[Unassign]("unassign", "Take a member off blocks.",
			`{"blocks":["Configure"],"member":"Ada"}`),
		spec[SetAbsences]("set_absences", "Add or remove a member's days away. Blocks planned by work make way; others that lose time become risks.",
			`{"member":"Ada","add":[{"from":"2027-04-05","to":"2027-04-09"}]}`),
		spec[SetCalendar]("set_calendar", "Change working days, hours, national holidays and exceptions. Blocks keep their durations.",
			`{"holidays":"FR","add_exceptions":[{"from":"2027-12-24","to":"2027-12-31","name":"Shutdown"}]}`),
		spec[SetSettings]("set_settings", "Change the schedule's name, start, mode, calendar, status date, deadline or notes.",
			`{"mode":"auto"}`),
		spec[AddField]("add_field", "Define a custom field for blocks and groups, which set it in fields.",
			`{"name":"Risk level","choices":["low","medium","high"]}`),
		spec[UpdateField]("update_field", "Rename a custom field, or change its type, choices or values.",
			`{"field":"Risk level","replace":{"medium":"moderate"}}`),
		spec[DeleteField]("delete_field", "Remove a custom field and its values.",
			`{"field":"Risk level"}`),
		spec[Reorder]("reorder", "Move a group, line, block or action to another place in the outline.",
			`{"item":"Configure","before":"Design"}`),
		spec[Indent]("indent", "Put rows inside the row above them. A block above becomes a group, and keeps its links.",
			`{"items":["Test rig"]}`),
		spec[Outdent]("outdent", "Take rows out of their group, to just below it. A group left empty becomes a block.",
			`{"items":["Configure"]}`),
		spec[Duplicate]("duplicate", "Copy an item with everything inside it and the links among those.",
			`{"item":"Build","name":"Build, wave 2","by":"4w"}`),
		spec[DeleteLink]("delete_link", "Remove a link.",
			`{"from":"Design","to":"Configure"}`),
		spec[DeleteSeries]("delete_series", "Remove the occurrences of a recurring block that have not started.",
			`{"series":"Site meeting"}`),
		spec[Delete]("delete", "Remove items of any kind with everything inside them, and their links and assignments.",
			`{"items":["Configure"]}`),
		spec[SaveView]("save_view", "Keep a filter, columns, grouping, sort and zoom under a name, for everyone. show_schedule opens it.",
			`{"name":"By person","columns":["start","end","float"],"group_by":"people","sort":"start"}`),
		spec[DeleteView]("delete_view", "Remove a named view.",
			`{"name":"By person"}`),
		spec[RestoreVersion]("restore_version", "Make the schedule what it was at a version or rank, as one step that can be undone.",
			`{"version":"Baseline"}`),
	}
}
