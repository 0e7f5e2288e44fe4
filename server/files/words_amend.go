package files

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	calendarIsNoUpdate = plan.Phrase{
		EN: "An iCalendar file only adds days off. Import it without update.",
		FR: "Un fichier iCalendar ne fait qu’ajouter des jours chômés. Importez-le sans update.",
	}
	sheetIsWhole = plan.Phrase{
		EN: "The sheet replaces the plan: its values win, and what has no row is removed. What has no column is kept.",
		FR: "La feuille remplace le plan : ses valeurs l’emportent, et ce qui n’a pas de ligne est supprimé. Ce qui n’a pas de colonne est conservé.",
	}
	originGuessed = plan.Phrase{
		EN: "The sheet has no column “palmaplan”. It is most like rank {0}, so what has changed since is a conflict.",
		FR: "La feuille n’a pas de colonne « palmaplan ». Elle ressemble surtout au rang {0} : ce qui a changé depuis est en conflit.",
	}
	originUnknown = plan.Phrase{
		EN: "The sheet has no column “palmaplan”, and the history cannot be read. It may take back changes made since its export.",
		FR: "La feuille n’a pas de colonne « palmaplan », et l’historique est illisible. Elle peut annuler des changements faits depuis son export.",
	}
)
