package mspdi

import "github.com/palmaplan/palmaplan/layout/plan"

// What writing leaves out or approximates.
var (
	versionsLeftOut = plan.Phrase{
		EN: "Older versions left out, since Project holds eleven baselines",
		FR: "Versions plus anciennes omises, car Project ne tient que onze références",
	}
	heldByConstraint = plan.Phrase{
		EN: "Blocks later than their links require, given a start-no-earlier-than constraint so that Project keeps their dates",
		FR: "Blocs plus tardifs que leurs liens ne l’exigent, dotés d’une contrainte de début au plus tôt pour que Project garde leurs dates",
	}
	heldManually = plan.Phrase{
		EN: "Blocks that Project would move, written as manually scheduled",
		FR: "Blocs que Project déplacerait, écrits comme planifiés manuellement",
	}
	lagsReclocked = plan.Phrase{
		EN: "Blocks whose lag will run on their own calendar, not their predecessor’s",
		FR: "Blocs dont le décalage suivra leur propre calendrier, et non celui du prédécesseur",
	}
	criticalLimitRounded = plan.Phrase{
		EN: "The float up to which a block is critical was rounded down, since Project counts it in whole days.",
		FR: "La marge jusqu’à laquelle un bloc est critique est arrondie vers le bas, car Project la compte en jours entiers.",
	}
	fieldsLeftOut = plan.Phrase{
		EN: "Custom fields left out, since Project has no more fields of their kind",
		FR: "Champs personnalisés omis, car Project n’a plus de champ de leur sorte",
	}
	secondLinks = plan.Phrase{
		EN: "Blocks with a second link from one predecessor, left out because Project allows one",
		FR: "Blocs ayant un second lien depuis un même prédécesseur, omis car Project n’en admet qu’un",
	}
)
