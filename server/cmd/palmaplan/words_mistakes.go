package main

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	seeHelp         = plan.Phrase{EN: "{0} See {1} --help.", FR: "{0} Voyez {1} --help."}
	misspeltFlag    = plan.Phrase{EN: "There is no option {0}. Did you mean {1}?", FR: "L’option {0} n’existe pas. Vouliez-vous dire {1} ?"}
	unknownFlag     = plan.Phrase{EN: "There is no option {0}.", FR: "L’option {0} n’existe pas."}
	misspeltWord    = plan.Phrase{EN: "There is no command {0}. Did you mean {1}?", FR: "La commande {0} n’existe pas. Vouliez-vous dire {1} ?"}
	unexpectedWord  = plan.Phrase{EN: "{0} is not expected here.", FR: "{0} n’est pas attendu ici."}
	missingCommand  = plan.Phrase{EN: "Add a command: {0}.", FR: "Ajoutez une commande : {0}."}
	missingArgument = plan.Phrase{EN: "Missing: {0}.", FR: "Il manque {0}."}
	notAChoice      = plan.Phrase{EN: "{0} takes one of {1}, not {2}.", FR: "{0} attend une valeur parmi {1}, et non {2}."}
	missingValue    = plan.Phrase{
		EN: "{0} needs a value. Write one that starts with a hyphen as {0}=VALUE.",
		FR: "{0} attend une valeur. Si elle commence par un tiret, écrivez {0}=VALEUR.",
	}
	notANumber   = plan.Phrase{EN: "{0} takes a number, not {1}.", FR: "{0} attend un nombre, et non {1}."}
	otherMistake = plan.Phrase{EN: "The command line is wrong: {0}.", FR: "La ligne de commande est incorrecte : {0}."}
)
