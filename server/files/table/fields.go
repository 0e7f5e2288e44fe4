package table

import "slices"

// field is what a column holds.
type field int

const (
	fieldID field = iota
	fieldName
	fieldGroup
	fieldStart
	fieldEnd
	fieldDuration
	fieldPredecessors
	fieldType
	fieldLine
	fieldProgress
	fieldAssignees
	fieldActualStart
	fieldActualEnd
	fieldConstraint
	fieldConstraintDate
	fieldComputed
	fieldOrigin
	fieldSuccessors
	fieldParent
	fieldLevel
	fieldWBS
	fieldAlias
	fieldUniqueID
	fieldMilestone
	fieldStatus
	fieldBaselineStart
	fieldBaselineEnd
	fieldWork
	fieldActualWork
	fieldPlannedBy
	fieldFixedCost
	fieldActualCost
	fieldCost // a total, which stands for the fixed cost
	fieldPriority
	fieldActive // the opposite of inactive, as Microsoft Project has it
	fieldEmail
	fieldCustom
	fieldMoney // a custom field that holds money
	fieldIgnored
	firstPlainField // see plain.go
)

// spellings are a field's own name, then its other headings, best first: in English, and in French,
// Spanish, Portuguese, German and Italian, which all write the day before the month. Those that looseMeanings finds are not listed.
type spellings struct {
	name, english, dayFirst string
	repeats                 bool // it may take several columns
	exactOnly               bool // no heading that only resembles one of its own will do
	onlyByChoice            bool // its name is no heading
}

// isAmount reports whether a heading of the field may end with a unit of time.
func (f field) isAmount() bool {
	return slices.Contains([]field{fieldDuration, fieldStart, fieldEnd, fieldWork}, f)
}

// spellingsOf is indexed by field. A heading listed under two fields goes to the first that has no better column.
var spellingsOf = slices.Concat(ownSpellings[:], plainSpellings())

var fieldCount = len(spellingsOf)

var ownSpellings = [firstPlainField]spellings{
	fieldID: {
		name: "id", english: "task id,activity id,issue key,key,#,no,number,task no,task number,task #,task code,code,ref,uid",
		dayFirst: "n°,numero,identifiant,id tache,reference,cle,cle de ticket,identificacion,identificador,codigo,nr,nummer,kennung,vorgangsnummer",
	},
	fieldName: {
		name: "name", english: "task name,activity name,task,task title,title,summary,activity,label,subject,task description," +
			"activity description,work item,item,tasks,activities,deliverable,text,resume,designation,description,milestone",
		dayFirst: "nom,nom de la tache,tache,libelle,intitule,titre,activite,taches," +
			"nombre de tarea,nombre,tarea,actividad,titulo,nome da tarefa,nome,tarefa,atividade," +
			"vorgangsname,vorgang,aufgabe,aufgabenname,bezeichnung,arbeitspaket,titel,nome attivita,attivita," +
			"descripcion,descricao,beschreibung,jalon",
	},
	fieldGroup: {
		name: "group", english: "phase,section,stage,workstream,work package,category,epic,bucket,list,section/column,parent summary",
		dayFirst: "groupe,lot,chantier,etape,categorie,grupo,fase,etapa,categoria,gruppe,abschnitt,kategorie",
	},
	fieldStart: {
		name: "start", english: "start date,begin date,begin,starts,start time,planned start,from,early start,date",
		dayFirst: "debut,date de debut,du,comienzo,inicio,data inicial,anfang,beginn,startdatum,anfangsdatum,starttermin,von,inizio,datum,fecha",
	},
	fieldEnd: {
		name: "end", english: "end date,finish,finish date,ends,end time,planned finish,to,early finish,due date,due,deadline",
		dayFirst: "fin,date de fin,au,fecha final,finalizacion,termino,fim," +
			"conclusao,data final,ende,enddatum,endtermin,bis,fine," +
			"date limite,echeance,date d'echeance,fecha limite,prazo",
	},
	fieldDuration: {
		name: "duration", english: "original duration,working days,work days,days,length,weeks,hours",
		dayFirst: "duree,jours ouvres,jours,nombre de jours,nb jours,semaines,heures,duracion,dias,duracao,dauer,tage,arbeitstage,durata,giorni",
	},
	fieldPredecessors: {
		name: "predecessors", repeats: true,
		english: "predecessor,preds,pred,immediate predecessors,immediate predecessor,dependencies,dependency,depends on,depends,after,blocked by," +
			"prerequisites,prerequisite,dependent on,follows,inward issue link (blocks)",
		dayFirst: "predecesseurs,predecesseur,antecedents,anteriorites,taches anterieures,dependances,dependance,depend de,predecesoras,predecesores," +
			"predecesora,dependencias,predecessoras,predecessores,antecessoras,vorganger,vorgaenger,abhangigkeiten,predecessori," +
			"apres,prerequis,precedent,precedents,tache precedente,taches precedentes,depende de,despues de,abhangig von,dipendenze,dipende da",
	},
	fieldType: {name: "type", english: "task type,activity type,kind", dayFirst: "nature,tipo,typ"},
	fieldLine: {name: "line", exactOnly: true, english: "lane,swimlane", dayFirst: "ligne"},
	fieldProgress: {
		name: "progress", english: "% complete,percent complete,complete,completion,% done,percent done,% progress,activity % complete," +
			"pct of task complete,% completed,due complete,completed,done,%",
		dayFirst: "avancement,% acheve,% avancement,progression,% realise,tache terminee,% completado,avance,progreso,% concluida,% concluido,progresso," +
			"% abgeschlossen,fortschritt,% completamento",
	},
	fieldAssignees: {
		name: "assignees", repeats: true, english: "assignee,resource names,resources,resource,assigned to,owner,task owner,responsible,who,members,coordinator,lead,person,people",
		dayFirst: "ressources,ressource,noms ressources,noms des ressources,responsable,attribuee a,attribue a,assigne a,affectations,proprietaire de la tache," +
			"nombres de los recursos,recursos,asignado a,nomes dos recursos,responsavel,ressourcennamen,ressourcen,verantwortlich,zustandig,nomi risorse," +
			"qui,responsables,pilote,intervenant,intervenants,affecte a,quien,quem,wer,responsabile,risorse",
	},
	fieldActualStart: {name: "actual_start", english: "actual start date", dayFirst: "debut reel,comienzo real,inicio real,aktueller anfang,ist-anfang"},
	fieldActualEnd: {
		name: "actual_end", english: "actual finish,completed at,completed on,completed date,date completed,date done,date closed,completed,done",
		dayFirst: "fin reelle,fin real,termino real,conclusao real,aktuelles ende,ist-ende",
	},
	fieldConstraint: {
		name: "constraint", english: "constraint type",
		dayFirst: "contrainte,type de contrainte,tipo de restriccion,tipo de restricao,einschrankungsart",
	},
	fieldConstraintDate: {name: "constraint_date", dayFirst: "date de contrainte,date contrainte,fecha de restriccion,data da restricao,einschrankungstermin"},
	fieldComputed:       {name: "total_float", repeats: true, english: "free float,critical,total slack,free slack," + computedWork + "," + computedCost, dayFirst: "marge totale,marge libre,critique"},
	fieldOrigin:         {name: "palmaplan", exactOnly: true},
	fieldSuccessors: {
		name: "successors", repeats: true, english: "successor,needed by,blocks,blocking,outward issue link (blocks)",
		dayFirst: "successeurs,successeur,sucesoras,sucessoras,nachfolger,successori",
	},
	fieldParent: {name: "parent", english: "parent key,parent id,parent task,epic link", dayFirst: "tache parente,tarea padre,tarefa pai"},
	fieldLevel: {
		name: "level", english: "outline level,indent,depth,wbs level",
		dayFirst: "niveau,niveau hierarchique,nivel de esquema,nivel,nivel da estrutura de topicos,gliederungsebene,ebene,livello",
	},
	fieldWBS:       {name: "wbs", english: "outline number,wbs number,wbs code", dayFirst: "numero hierarchique,otp,edt,numero de esquema,eap,psp-code,psp,gliederungsnummer"},
	fieldAlias:     {name: "issue_id", exactOnly: true},
	fieldUniqueID:  {name: "unique_id", dayFirst: "n° unique,id exclusivo,id exclusiva,einmalige nr"},
	fieldMilestone: {name: "milestone", english: "is milestone", dayFirst: "jalon,hito,marco,meilenstein,cardine"},
	fieldStatus:    {name: "status", english: "status category,state,progress", dayFirst: "statut,etat,avancement,progression,estado,situacao,stato"},
	fieldWork: {
		name: "work", english: "effort,time estimated,time estimate,estimated time,man days,man hours,person days,person hours",
		dayFirst: "travail,charge,trabajo,esfuerzo,trabalho,esforco,arbeit,aufwand,lavoro",
	},
	fieldActualWork: {
		name: "actual_work", english: "actual effort,effort spent,time spent,time logged,actual hours",
		dayFirst: "travail reel,charge reelle,temps passe,trabajo real,trabalho real,aktuelle arbeit,ist-arbeit",
	},
	fieldPlannedBy:  {name: "planned_by", exactOnly: true},
	fieldFixedCost:  spellingsOfRow("fixed_cost"),
	fieldActualCost: spellingsOfRow("actual_cost"),
	fieldCost:       spellingsOfRow("cost"),
	fieldPriority:   {name: "priority", dayFirst: "priorite,prioridad,prioridade,prioritat,priorita"},
	fieldActive:     {name: "active", exactOnly: true, dayFirst: "actif,activa,activo,ativa,ativo,aktiv"},
	fieldEmail:      {name: "assignee_email", english: "owner email,resource email"},
	fieldCustom:     {name: "custom", repeats: true, onlyByChoice: true},
	fieldMoney:      {name: "money", repeats: true, onlyByChoice: true},
	fieldIgnored:    {name: "ignore", repeats: true, onlyByChoice: true},
	fieldBaselineStart: {
		name: "baseline_start", english: "baseline start date",
		dayFirst: "debut de reference,debut planifie,comienzo de linea base,comienzo previsto,inicio da linha de base,geplanter anfang",
	},
	fieldBaselineEnd: {
		name: "baseline_end", english: "baseline finish,baseline end date,baseline finish date",
		dayFirst: "fin de reference,fin planifiee,fin de linea base,fin previsto,termino da linha de base,geplantes ende",
	},
}

// ganttProjectHeadings are the columns of GanttProject's export, which translates all but the twelfth.
var ganttProjectHeadings = []string{
	"id", "name", "start", "end", "duration", "progress", "cost", "", "predecessors", "wbs", "assignees", "Assignments", "color", "", "notes",
}

// FieldNames lists what a column can be mapped to.
func FieldNames() []string {
	var names []string
	for f, known := range spellingsOf {
		if f := field(f); f != fieldComputed && f != fieldOrigin && f != fieldAlias {
			names = append(names, known.name)
		}
	}
	return names
}
