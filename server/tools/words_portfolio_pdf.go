package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	portfolioPDF   = plan.Phrase{EN: "PDF (one hour): {0}", FR: "PDF (une heure) : {0}"}
	onlyItsOwnFile = plan.Phrase{EN: "This link gives no such file.", FR: "Ce lien ne donne pas ce fichier."}
)
