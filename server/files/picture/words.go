package picture

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	imageTooLarge = plan.Phrase{
		EN: "The chart has {0} rows, and a PNG holds about {1}. Export it as pdf or svg, or narrow it with a filter.",
		FR: "Le diagramme compte {0} lignes, et un PNG en tient environ {1}. Exportez-le en pdf ou en svg, ou réduisez-le avec un filtre.",
	}
	glyphsMissing = plan.Phrase{
		EN: "Texts with characters that the built-in fonts lack, drawn as □; svg shows them all",
		FR: "Textes contenant des caractères absents des polices intégrées, dessinés □ ; le svg les affiche tous",
	}
)
