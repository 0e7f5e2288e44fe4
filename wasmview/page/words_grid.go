package page

import (
	"maps"

	"github.com/palmaplan/palmaplan/layout/plan"
)

func init() { maps.Copy(words, gridWords) }

// gridWords are what the shell says about the grid.
var gridWords = map[string]plan.Phrase{
	"new-milestone": {EN: "Name of the new milestone", FR: "Nom du nouveau jalon"},
	"new-group":     {EN: "Name of the new group", FR: "Nom du nouveau groupe"},
	"new-block":     {EN: "Name of the new block", FR: "Nom du nouveau bloc"},
	"notTyped":      {EN: "This cell follows from others, so it cannot be typed in.", FR: "Cette cellule découle des autres : elle ne se saisit pas."},
	"arranged": {
		EN: "Rows cannot be moved while they are sorted or grouped.",
		FR: "Les lignes ne se déplacent pas tant qu’elles sont triées ou regroupées.",
	},
	"usualView":      {EN: "Usual view", FR: "Vue habituelle"},
	"deleteView":     {EN: "Delete the view “{0}”", FR: "Supprimer la vue « {0} »"},
	"byOutline":      {EN: "Outline", FR: "Plan"},
	"columnWidth":    {EN: "Width of {0}, in pixels", FR: "Largeur de {0}, en pixels"},
	"column-earlier": {EN: "Move {0} to the left", FR: "Déplacer {0} vers la gauche"},
	"column-later":   {EN: "Move {0} to the right", FR: "Déplacer {0} vers la droite"},
	"remove-column":  {EN: "Hide {0}", FR: "Masquer {0}"},
}
