package xer

import "github.com/palmaplan/palmaplan/layout/plan"

// What writing drops or approximates.
var (
	writtenAsUTF8 = plan.Phrase{
		EN: "Some letters are not in Windows-1252, so the file is in UTF-8. P6 may show them wrongly.",
		FR: "Certaines lettres n’existent pas en Windows-1252 : le fichier est donc en UTF-8. P6 peut les afficher de travers.",
	}
	inactiveLeftOut  = plan.Phrase{EN: "Inactive blocks, left out", FR: "Blocs inactifs, omis"}
	groupCostsMoved  = plan.Phrase{EN: "Groups whose own costs became an expense of their first activity", FR: "Groupes dont les coûts propres deviennent une dépense de leur première activité"}
	pausesCounted    = plan.Phrase{EN: "Blocks whose pauses count in their duration", FR: "Blocs dont les pauses comptent dans la durée"}
	groupLinksSpread = plan.Phrase{
		EN: "Links with a group, written between its first or last activities",
		FR: "Liens avec un groupe, écrits entre ses premières ou dernières activités",
	}
	lagsConverted = plan.Phrase{
		EN: "Successors whose lag became hours on Primavera’s one calendar of lags",
		FR: "Successeurs dont le décalage devient des heures sur l’unique calendrier de décalages de Primavera",
	}
)
