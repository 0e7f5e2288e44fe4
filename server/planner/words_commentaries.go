package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var noCommentaryByLink = plan.Phrase{
	EN: "This link only reads, so it cannot change the commentary.",
	FR: "Ce lien est en lecture seule : il ne permet pas de modifier le commentaire.",
}
