package forecast

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	assumedSpread = plan.Phrase{
		EN: "Assumed: {0} {0|block has|blocks have} no three-point estimate, and may take from {1}% less to {2}% more than planned. Give real ones with update_block estimate.",
		FR: "Hypothèse : {0} {0|bloc n’a|blocs n’ont} pas d’estimation à trois points, et {0|peut|peuvent} durer de {1} % de moins à {2} % de plus que prévu. Donnez-en avec update_block estimate.",
	}
	drawn = plan.Phrase{
		EN: "{0} runs, seed {1}. Each block’s remaining work is drawn independently, from a triangular distribution; {2} {2|block has its|blocks have their} own estimate.",
		FR: "{0} tirages, graine {1}. Le reste à faire de chaque bloc est tiré indépendamment, selon une loi triangulaire ; {2} {2|bloc a sa|blocs ont leur} propre estimation.",
	}
	followsLinks = plan.Phrase{
		EN: "A block follows its links and its members’ earlier blocks, and starts sooner than planned only if one of them holds it. " +
			"Pins and constraints do not stop a delay. Absences and present overloads add none.",
		FR: "Un bloc suit ses liens et les blocs précédents de ses membres, et ne commence plus tôt que prévu que si l’un d’eux le retient. " +
			"Épingles et contraintes n’arrêtent pas un retard. Absences et surcharges actuelles n’en ajoutent pas.",
	}
	resumesAfter = plan.Phrase{EN: "Unfinished work is done after {0}.", FR: "Le travail restant se fait après le {0}."}
	theFinish    = plan.Phrase{EN: "The finish", FR: "La fin"}
)

var promises = [...]plan.Phrase{
	Due:         {EN: "{0}, due on {1}", FR: "{0}, échéance du {1}"},
	Constrained: {EN: "{0}, constrained to {1}", FR: "{0}, contrainte du {1}"},
	Pinned:      {EN: "{0}, fixed to start on {1}", FR: "{0}, début fixé au {1}"},
}
