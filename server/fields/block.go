package fields

import (
	"strings"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var blockFields = []*Field{
	structure("ID"),
	structure("Opens"), // it changes only as a milestone is dated, which its move tells
	{
		Name: "label", Label: plan.Phrase{EN: "label", FR: "libellé"}, Model: storedIn("Label"),
		SetBy: "update_block", Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
	{
		Name: "line", Label: plan.Phrase{EN: "line", FR: "ligne"}, Model: storedIn("Line"), Type: Reference, Print: printing(blockLine),
		Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
	{
		Name: "duration", Label: plan.Phrase{EN: "duration", FR: "durée"}, Model: storedIn("Duration", "Elapsed"), Print: printing(duration),
		SetBy: "resize_period", Audience: Everyone, Change: Listed, QuietWhenNew: true,
	},
	{
		Name: "percent", Label: plan.Phrase{EN: "progress", FR: "avancement"}, Model: storedIn("Progress"), Type: Percent, Print: printing(progress),
		SetBy: "update_progress", Audience: Everyone, NotCopied: true, Change: Listed,
	},
	{
		Name: "constraint", Label: plan.Phrase{EN: "constraint", FR: "contrainte"}, Model: storedIn("Constraint"), Print: printing(constraint),
		Audience: Everyone, Change: Listed, Tools: InOutline, ToolLine: &valueAlone,
	},
	{
		Name: "delay", Label: plan.Phrase{EN: "levelling delay", FR: "retard de nivellement"}, Model: storedIn("Delay"), Print: printing(delay),
		Audience: Everyone, NotCopied: true, Change: Listed, Tools: InOutline, PaneHeading: &plan.Phrase{EN: "Levelling delay", FR: "Retard de nivellement"},
	},
	{
		Name: "deadline", Label: deadlineLabel, Model: storedIn("Deadline"), Type: EndDate,
		SetBy: "update_block", Audience: Everyone, Change: Listed, Tools: InOutline,
		Column: deadlineColumn, PaneHeading: &plan.Phrase{EN: "Deadline", FR: "Échéance"},
	},
	{
		Name: "pinned", Label: plan.Phrase{EN: "pinned", FR: "épinglé"}, Model: storedIn("Pinned"), Type: Flag,
		SetBy: "update_block", Change: Listed, Cleared: plan.Phrase{EN: "unpinned", FR: "désépinglé"}, Tools: InOutline,
		Column:      &Column{English: "task mode", DayFirst: "epingle,mode tache,modo de tarea,modo da tarefa,vorgangsmodus"},
		PaneHeading: &heldHeading, PaneText: &plan.Phrase{EN: "Pinned: other edits leave it", FR: "Épinglé : les autres modifications le laissent"},
	},
	{
		Name: "locked", Label: plan.Phrase{EN: "locked", FR: "verrouillé"}, Model: storedIn("Locked"), Type: Flag,
		SetBy: "update_block", NotCopied: true, Change: Listed, Cleared: plan.Phrase{EN: "unlocked", FR: "déverrouillé"}, Tools: InOutline,
		PaneHeading: &heldHeading, PaneText: &plan.Phrase{EN: "Locked: no edit changes it", FR: "Verrouillé : rien ne le modifie"},
	},
	blockMirror,
	{
		Name: "inactive", Label: plan.Phrase{EN: "inactive", FR: "inactif"}, Model: storedIn("Inactive"), Type: Flag,
		SetBy: "update_block", Audience: Everyone, Change: Listed, Cleared: plan.Phrase{EN: "active", FR: "actif"}, Tools: InOutline,
		Column:      &Column{English: "archived", DayFirst: "inactif,inactiva,inativa,inaktiv"},
		PaneHeading: &plan.Phrase{EN: "Inactive", FR: "Inactif"}, PaneText: &plan.Phrase{EN: "Inactive: out of dates, workload and cost", FR: "Inactif : hors dates, charge et coût"},
	},
	{
		Name: "spans", Label: plan.Phrase{EN: "spans", FR: "couvre"}, Type: List, Print: printing(spanned),
		SetBy: "update_block", Audience: Everyone, Tools: InOutline, PaneHeading: &plan.Phrase{EN: "Spans", FR: "Couvre"},
	},
	{
		Name: "priority", Label: plan.Phrase{EN: "priority", FR: "priorité"}, Model: storedIn("Priority"), Type: Count,
		SetBy: "update_block", Change: Listed, QuietWhenNew: true, Tools: InFull,
		PaneHeading: &plan.Phrase{EN: "Priority", FR: "Priorité"},
	},
	{
		Name: "repeat", Label: plan.Phrase{EN: "repeats", FR: "se répète"}, Model: storedIn("Series", "Repeat"), Print: printing(repeat),
		Audience: Everyone, Change: Listed, QuietWhenNew: true, Tools: InFull, PaneHeading: &plan.Phrase{EN: "Repeats", FR: "Répétition"},
	},
	{
		Name: "tags", Label: plan.Phrase{EN: "tags", FR: "étiquettes"}, Model: storedIn("Tags"), Type: List,
		SetBy: "update_block", Audience: Everyone, Tools: InOutline, ToolLimit: 40,
		Column: &Column{English: "tag,labels,sprint", DayFirst: "etiquettes,etiquetas"},
	},
	{
		Name: "actual_start", Label: plan.Phrase{EN: "actual start", FR: "début réel"}, Model: storedIn("ActualStart"), Type: StartDate, Print: printing(actualStart),
		SetBy: "update_progress", Audience: Everyone, NotCopied: true, Change: Listed,
		Tools: InFull, ToolLine: &plan.Phrase{EN: "began {0}", FR: "commencé {0}"},
	},
	{
		Name: "actual_end", Label: plan.Phrase{EN: "actual end", FR: "fin réelle"}, Model: storedIn("ActualEnd"), Type: EndDate, Print: printing(actualEnd),
		SetBy: "update_progress", Audience: Everyone, NotCopied: true, Change: Listed,
		Tools: InFull, ToolLine: &plan.Phrase{EN: "ended {0}", FR: "terminé {0}"},
	},
	{
		Name: "remaining", Label: plan.Phrase{EN: "remaining", FR: "reste"}, Model: storedIn("Left"), Print: printing(remaining),
		Audience: Everyone, NotCopied: true, Tools: InFull, ToolLine: &plan.Phrase{EN: "{0} remaining", FR: "reste {0}"},
	},
	{
		Name: "goes_on", Label: plan.Phrase{EN: "goes on out of sequence", FR: "se poursuit hors séquence"}, Model: storedIn("GoesOn"), Type: Flag,
		Audience: Everyone, Tools: InFull,
	},
	{
		Name: "members", Label: plan.Phrase{EN: "assignees", FR: "affectations"}, Model: storedIn("Assignments"), Type: List, Print: printing(assignments),
		SetBy: "update_block", Audience: Everyone, Change: Listed,
	},
	blockWork, blockPlanning, blockActualWork,
	{
		Name: "calendar", Label: calendarLabel, Model: storedIn("Calendar"), Type: Reference, Print: printing(blockCalendar),
		SetBy: "update_block", Audience: Everyone, Tools: InFull,
	},
	{
		Name: "pauses", Label: plan.Phrase{EN: "pauses", FR: "pauses"}, Model: storedIn("Pauses"), Type: List, Print: printing(pauses),
		Audience: Everyone, Change: Listed,
	},
	{
		Name: "worked", Label: plan.Phrase{EN: "worked", FR: "travaillé"}, Type: List, Print: printing(stretchesWorked),
		Audience: Everyone, Tools: InFull,
	},
	{
		Name: "estimate", Label: plan.Phrase{EN: "estimate", FR: "estimation"}, Model: storedIn("Estimate"), Type: List, Print: printing(estimate),
		SetBy: "update_block", Tools: InFull,
	},
	{
		Name: "color", Label: colorLabel, Model: storedIn("Color"), Type: Color,
		SetBy: "update_block", Audience: Everyone, Change: Listed, QuietWhenNew: true, Tools: InFull, Column: colorColumn,
	},
	blockCost, blockFixedCost, blockAccrual, blockMaterials, blockExpenses,
	blockActualCost,
	sourceID(InFull),
	customValues(),
	{
		Name: "actions", Label: plan.Phrase{EN: "actions", FR: "actions"}, Type: List, Print: printing(actions),
		Audience: Everyone, Tools: InFull, ToolLine: &plan.Phrase{EN: "actions: {0}", FR: "actions : {0}"},
	},
	{
		Name: "notes", Label: notesLabel, Model: storedIn("Notes"), Type: Paragraphs,
		SetBy: "update_block", Audience: Everyone, Tools: InFull, ToolLine: &notesLine, ToolLimit: 300,
		Column: notesColumn, PaneHeading: &plan.Phrase{EN: "Notes", FR: "Notes"},
	},
}

// Blocks and groups share these columns.
var (
	deadlineColumn = &Column{English: "due date,due", DayFirst: "echeance,date limite,date d'echeance,fecha limite,prazo,data limite,stichtag"}
	colorColumn    = &Column{English: "colour,task color", DayFirst: "couleur,cor,farbe"}
	notesColumn    = &Column{
		English:  "note,description,comments,comment,remarks,details,task content",
		DayFirst: "remarques,commentaires,commentaire,notas,descripcion,comentarios,anotacoes,descricao,observacoes,notizen,beschreibung,bemerkungen",
		Width:    40,
	}
)

func blockLine(a *layout.Analysis, b *plan.Block) Value {
	return referenceValue(a, plan.KindLine, b.Line)
}

func blockCalendar(a *layout.Analysis, b *plan.Block) Value {
	return referenceValue(a, plan.KindCalendar, b.Calendar)
}

func duration(a *layout.Analysis, b *plan.Block) Value {
	return spelledValue(a.ClockOf(b).Spell(b.Duration))
}

func progress(_ *layout.Analysis, b *plan.Block) Value { return PercentValue(b.Progress.Percent()) }

func constraint(a *layout.Analysis, b *plan.Block) Value {
	return Value{Text: layout.ConstraintText(a.ClockOf(b), b)}
}

func delay(_ *layout.Analysis, b *plan.Block) Value { return lengthIfAny(plan.Always(), b.Delay) }

func actualStart(a *layout.Analysis, b *plan.Block) Value {
	start, _ := a.ActualMoments(b)
	return DateValue(start)
}

func actualEnd(a *layout.Analysis, b *plan.Block) Value {
	_, end := a.ActualMoments(b)
	return DateValue(end)
}

func remaining(a *layout.Analysis, b *plan.Block) Value {
	if b.Status() != plan.Doing {
		return Value{}
	}
	return spelledValue(a.ClockOf(b).Spell(b.Remaining()))
}

func assignments(a *layout.Analysis, b *plan.Block) Value {
	var list []string
	for i := range b.Assignments {
		who := a.AssignmentsText(b.Assignments[i : i+1])
		if b.Assignments[i].HasLeft() {
			who = a.Members[b.Assignments[i].Member].Name
		}
		list = append(list, who+assignmentWork(a, b.Assignments[i])+assignmentCost(a, b.Assignments[i]))
	}
	return ListValue(list)
}

// pauses gives the dates on which a block that has pauses is not worked.
func pauses(a *layout.Analysis, b *plan.Block) Value {
	if len(b.Pauses) == 0 {
		return Value{}
	}
	clock := a.ClockOf(b)
	stretches := a.Stretches(b.ID)
	var list []string
	for i := 1; i < len(stretches); i++ {
		first := clock.StartMoment(clock.StartAt(clock.Offset(stretches[i-1].End)))
		last := clock.EndMoment(clock.EndAt(clock.Offset(stretches[i].Start)))
		list = append(list, DateRange(first.String(), last.String()))
	}
	return ListValue(list)
}

// stretchesWorked gives the dates between a block's pauses and its wait.
func stretchesWorked(a *layout.Analysis, b *plan.Block) Value {
	if len(a.Gaps(b.ID)) == 0 {
		return Value{}
	}
	var list []string
	for _, stretch := range a.Stretches(b.ID) {
		start, end := a.MomentsAt(b, stretch)
		list = append(list, DateRange(start.String(), end.String()))
	}
	return ListValue(list)
}

// DateRange gives "2027-03-01..2027-03-05", or one date where both are the same.
func DateRange(start, end string) string {
	if start == end {
		return start
	}
	return start + ".." + end
}

func estimate(a *layout.Analysis, b *plan.Block) Value {
	if b.Estimate == (plan.Estimate{}) {
		return Value{}
	}
	clock := a.ClockOf(b)
	return lengthsValue([]string{clock.Text(b.Estimate.Optimistic), clock.Text(b.Estimate.Likely), clock.Text(b.Estimate.Pessimistic)})
}

// MaxMention bounds the name of an item that is only referred to, in characters.
const MaxMention = 60

func actions(a *layout.Analysis, b *plan.Block) Value {
	var list []string
	for _, id := range a.ActionsOf(b.ID) {
		action := a.Actions[id]
		standing := plan.StatusNames[action.Status]
		if action.Due != 0 {
			standing += ", due " + action.Due.String()
		}
		parts := []string{plan.RefOf(action).String(), plan.Shorten(action.Label, MaxMention), "(" + standing + ")"}
		list = append(list, strings.Join(parts, " "))
	}
	return ListValue(list)
}
