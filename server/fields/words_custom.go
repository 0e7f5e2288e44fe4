package fields

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	customFieldsLabel = plan.Phrase{EN: "custom fields", FR: "champs personnalisés"}
	flagSet           = plan.Phrase{EN: "Yes", FR: "Oui"}
	customAdded       = plan.Phrase{EN: "custom field added: {0}", FR: "champ personnalisé ajouté : {0}"}
	customChanged     = plan.Phrase{EN: "custom field {0} → {1}", FR: "champ personnalisé {0} → {1}"}
	customDeleted     = plan.Phrase{EN: "custom field removed: {0}", FR: "champ personnalisé supprimé : {0}"}
)
