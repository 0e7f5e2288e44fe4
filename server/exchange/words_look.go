package exchange

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	onlyPicturesHaveALook = plan.Phrase{
		EN: "Only pdf, png and svg take a paper, a roadmap, a depth, a reference, dates or a view’s options. Leave them out for {0}.",
		FR: "Seuls pdf, png et svg acceptent un papier, une feuille de route, une profondeur, une référence, des dates ou les options d’une vue. Omettez-les pour {0}.",
	}
	depthBelowOne  = plan.Phrase{EN: "A depth is a number of levels, from 1.", FR: "Une profondeur est un nombre de niveaux, à partir de 1."}
	windowReversed = plan.Phrase{EN: "The last date, {0}, is before the first, {1}.", FR: "La dernière date, {0}, précède la première, {1}."}
	earlierState   = plan.Phrase{EN: "an earlier state", FR: "un état antérieur"}
)
