package tools

import "github.com/palmaplan/palmaplan/layout/plan"

var onlyTheLinkReads = plan.Phrase{
	EN: "The user can edit in the view; only the link is read-only.",
	FR: "L’utilisateur peut modifier dans la vue ; seul le lien est en lecture seule.",
}
