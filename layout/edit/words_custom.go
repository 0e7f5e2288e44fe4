package edit

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	viewUnfiltered = plan.Phrase{EN: "The view {0} filtered on {1}, and now has no filter.", FR: "La vue {0} filtrait sur {1} : elle n’a plus de filtre."}
	quotedName     = plan.Phrase{EN: "{0}", FR: "{0}"}
	valueOn        = plan.Phrase{EN: "{0} on {1}", FR: "{0} sur {1}"}
	fieldDefined   = plan.Phrase{
		EN: "{0} is a new custom field, of type {1}.⟦ update_field changes its type, or marks it as money.⟧",
		FR: "{0} est un nouveau champ personnalisé, de type {1}.⟦ update_field change son type ou le marque comme montant.⟧",
	}
	nearField = plan.Phrase{
		EN: "There is no field {0}. Did you mean {1}?⟦ If it is another field, define it with add_field.⟧",
		FR: "Il n’y a pas de champ {0}. Vouliez-vous dire {1} ?⟦ Si c’est un autre champ, définissez-le avec add_field.⟧",
	}
	builtInName = plan.Phrase{
		EN: "{0} is the name of a built-in property or filter key. Use that, or give the custom field another name.",
		FR: "{0} est le nom d’une propriété ou d’une clé de filtre prédéfinie. Utilisez-la, ou donnez un autre nom au champ personnalisé.",
	}
	fieldExists      = plan.Phrase{EN: "There is already a field {0}.", FR: "Il y a déjà un champ {0}."}
	fieldGivenTwice  = plan.Phrase{EN: "The field {0} is given twice.", FR: "Le champ {0} figure deux fois."}
	noFields         = plan.Phrase{EN: "The schedule has no custom field.", FR: "Le planning n’a aucun champ personnalisé."}
	unknownField     = plan.Phrase{EN: "There is no field {0}. The fields are: {1}.", FR: "Il n’y a pas de champ {0}. Les champs sont : {1}."}
	nothingToReplace = plan.Phrase{EN: "{0} is not a value of {1}.", FR: "{0} n’est pas une valeur de {1}."}
	misfitsRemain    = plan.Phrase{
		EN: "{0} {0|value|values} of {1} would no longer fit, such as {2}.⟦ Give new values in replace, or set clear_misfits.⟧",
		FR: "{0} {0|valeur|valeurs} de {1} ne {0|conviendrait|conviendraient} plus, comme {2}.⟦ Donnez de nouvelles valeurs dans replace, ou activez clear_misfits.⟧",
	}
	misfitsCleared = plan.Phrase{
		EN: "{0} {0|value|values} of {1} no longer fitted and {0|was|were} cleared, such as {2}.",
		FR: "{0} {0|valeur|valeurs} de {1} ne {0|convenait plus et a été effacée|convenaient plus et ont été effacées}, comme {2}.",
	}
	valuesDeleted = plan.Phrase{
		EN: "The field {1} was deleted, with {0} {0|value|values}.",
		FR: "Le champ {1} a été supprimé, avec {0} {0|valeur|valeurs}.",
	}
)
