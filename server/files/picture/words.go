package picture

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	glyphsMissing = plan.Phrase{
		EN: "Texts with characters drawn as □, since no font on the server has them; install one, such as Noto, or export svg",
		FR: "Textes dont des caractères sont dessinés □, faute de police sur le serveur ; installez-en une, comme Noto, ou exportez en svg",
	}

	finishFact = plan.Phrase{EN: "Finish: {0}", FR: "Fin : {0}"}
	statusFact = plan.Phrase{EN: "Status date: {0}", FR: "Date d’état : {0}"}
	printedOn  = plan.Phrase{EN: "Printed {0}", FR: "Imprimé le {0}"}
	pageOf     = plan.Phrase{EN: "Page {0} of {1}", FR: "Page {0} sur {1}"}
)

var markWords = [markCount]plan.Phrase{
	TaskMark:       {EN: "Task", FR: "Tâche"},
	ProgressMark:   {EN: "Progress", FR: "Avancement"},
	GroupMark:      {EN: "Group", FR: "Groupe"},
	MilestoneMark:  {EN: "Milestone", FR: "Jalon"},
	MirrorMark:     {EN: "From another schedule", FR: "D’un autre planning"},
	CriticalMark:   {EN: "Critical", FR: "Critique"},
	ReferenceMark:  {EN: "Reference", FR: "Référence"},
	PauseMark:      {EN: "Pause", FR: "Pause"},
	SpanningMark:   {EN: "Spans others", FR: "Couvre d’autres blocs"},
	InactiveMark:   {EN: "Inactive", FR: "Inactif"},
	LockedMark:     {EN: "Locked", FR: "Verrouillé"},
	LinkMark:       {EN: "Link", FR: "Lien"},
	DeadlineMark:   {EN: "Deadline", FR: "Échéance"},
	ViolatedMark:   {EN: "Violated link", FR: "Lien violé"},
	AbsenceMark:    {EN: "Absence risk", FR: "Risque d’absence"},
	LateMark:       {EN: "Date missed", FR: "Date non tenue"},
	FrozenMark:     {EN: "Frozen link", FR: "Lien figé"},
	StatusDateMark: {EN: "Status date", FR: "Date d’état"},
	TodayMark:      {EN: "Today", FR: "Aujourd’hui"},
}
