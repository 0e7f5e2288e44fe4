package gantt

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	imageTooLarge = plan.Phrase{
		EN: "The chart has {0} rows, and a PNG holds about {1}. Export it as pdf or svg, or narrow it with a filter or a depth.",
		FR: "Le diagramme compte {0} lignes, et un PNG en tient environ {1}. Exportez-le en pdf ou en svg, ou réduisez-le avec un filtre ou une profondeur.",
	}
	columnsDropped = plan.Phrase{
		EN: "These columns do not fit on the page, and are left out: {0}. A3 paper holds more, and an image holds them all.",
		FR: "Ces colonnes ne tiennent pas sur la page, et sont omises : {0}. Le papier A3 en tient plus, et une image les tient toutes.",
	}
	tooMuchForOnePage = plan.Phrase{
		EN: "The chart would not be legible on one page of that paper, so the image is larger. A depth or a filter narrows it, and a pdf takes several pages.",
		FR: "Le diagramme serait illisible sur une page de ce format : l’image est donc plus grande. Une profondeur ou un filtre le réduit, et un pdf prend plusieurs pages.",
	}

	referenceFinish = plan.Phrase{EN: "Finish in the reference ({0}): {1}", FR: "Fin dans la référence ({0}) : {1}"}
	groupedBy       = plan.Phrase{EN: "Grouped by: {0}", FR: "Regroupement : {0}"}
	sortedBy        = plan.Phrase{EN: "Sorted by: {0}", FR: "Tri : {0}"}
	continued       = plan.Phrase{EN: "{0}, continued", FR: "{0}, suite"}

	filtered   = plan.Phrase{EN: "Partial: the filter {0} keeps {1} of {2} blocks", FR: "Vue partielle : le filtre {0} retient {1} des {2} blocs"}
	windowed   = plan.Phrase{EN: "Partial: only from {0} to {1}", FR: "Vue partielle : du {0} au {1} seulement"}
	foldedAway = plan.Phrase{EN: "Partial: blocks inside folded groups are not shown ({0})", FR: "Vue partielle : les blocs des groupes repliés sont masqués ({0})"}
	noRoomFor  = plan.Phrase{EN: "Columns left out: {0}", FR: "Colonnes omises : {0}"}

	nothingPlanned = plan.Phrase{EN: "Nothing is planned yet.", FR: "Rien n’est encore planifié."}
	nothingMatches = plan.Phrase{EN: "No block matches the filter {0}.", FR: "Aucun bloc ne correspond au filtre {0}."}
	nothingThen    = plan.Phrase{EN: "No block falls on the dates asked for.", FR: "Aucun bloc ne tombe aux dates demandées."}
)
