package web

import (
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
)

// screenRefusals replace those that send the reader to a tool or a rank.
var screenRefusals = plan.Rewording{
	&edit.BlockLocked: {
		EN: "{0} is locked, and this would change it. Unlock it on the Plan page, then try again.",
		FR: "{0} est verrouillé, et ceci le modifierait. Déverrouillez-le sur la page Planning, puis réessayez.",
	},
	&planner.AlreadyUndone: {
		EN: "That change is already undone. Press Redo to bring it back.",
		FR: "Cette modification est déjà annulée. Appuyez sur Rétablir pour la retrouver.",
	},
	&planner.NotUndone: {
		EN: "That change stands, so there is nothing to redo.",
		FR: "Cette modification est en vigueur : il n’y a rien à rétablir.",
	},
	&planner.CreationStays: {
		EN: "The creation of a schedule cannot be undone. Restore a version, or delete the schedule, on the Versions page.",
		FR: "La création d’un planning ne s’annule pas. Restaurez une version, ou supprimez le planning, sur la page Versions.",
	},
}
