package tools

import "github.com/palmaplan/palmaplan/layout/plan"

// Arguments.
var (
	wantArguments = plan.Phrase{
		EN: "The arguments must be a JSON object, with names and texts in double quotes.",
		FR: "Les arguments doivent former un objet JSON, avec les noms et les textes entre guillemets droits.",
	}
	wantBoolean       = plan.Phrase{EN: "Give true or false.", FR: "Donnez true ou false."}
	wantObject        = plan.Phrase{EN: "Give a JSON object.", FR: "Donnez un objet JSON."}
	wantText          = plan.Phrase{EN: "Give a string.", FR: "Donnez une chaîne de caractères."}
	wantNumber        = plan.Phrase{EN: "Give a number.", FR: "Donnez un nombre."}
	wantInteger       = plan.Phrase{EN: "Give a whole number of at most nine digits.", FR: "Donnez un nombre entier de neuf chiffres au plus."}
	argumentMissing   = plan.Phrase{EN: "It is required.", FR: "Il est obligatoire."}
	argumentMissingAs = plan.Phrase{EN: "It is required ({0}).", FR: "Il est obligatoire ({0})."}
	unknownArgument   = plan.Phrase{
		EN: "{0} is not an argument here.{2} The arguments are: {1}.",
		FR: "{0} n’est pas un argument ici.{2} Les arguments sont : {1}.",
	}
	unknownChoice = plan.Phrase{EN: "{0} is not allowed.{2} Use one of: {1}.", FR: "{0} n’est pas permis.{2} Utilisez l’une de ces valeurs : {1}."}
	unknownOp     = plan.Phrase{EN: "{0} is not a command.{2} The ops are: {1}.", FR: "{0} n’est pas une commande.{2} Les op sont : {1}."}
	unknownTool   = plan.Phrase{EN: "{0} is not a tool.{2} The tools are: {1}.", FR: "{0} n’est pas un outil.{2} Les outils sont : {1}."}
	didYouMean    = plan.Phrase{EN: " Did you mean {0}?", FR: " Vouliez-vous dire {0} ?"}
	optionTooLong = plan.Phrase{EN: "Shorten it to {0} characters at most.", FR: "Raccourcissez à {0} caractères au plus."}
)

var (
	commandsOrProposal = plan.Phrase{
		EN: "Give either a list of commands or a proposal from what_if.",
		FR: "Donnez soit une liste de commandes, soit une proposition de what_if.",
	}
	noCommands = plan.Phrase{
		EN: "Give at least one command; describe_commands lists them.",
		FR: "Donnez au moins une commande ; describe_commands les énumère.",
	}
	rankOrSince     = plan.Phrase{EN: "Give either rank or since.", FR: "Donnez soit rank, soit since."}
	proposalOrRanks = plan.Phrase{EN: "Give either a proposal, or from and to.", FR: "Donnez soit une proposition, soit from et to."}
	noVersionYet    = plan.Phrase{
		EN: "No version has been saved. Give a rank from 1 to {0}.",
		FR: "Aucune version n’a été enregistrée. Donnez un rang de 1 à {0}.",
	}
	filterNotFor = plan.Phrase{
		EN: "A filter selects blocks, so it does not apply to {0}. Leave it out.",
		FR: "Un filtre sélectionne des blocs : il ne s’applique pas à {0}. Omettez-le.",
	}
	notByLink = plan.Phrase{
		EN: "A link cannot call {0}. Ask the assistant instead.",
		FR: "Un lien ne peut pas appeler {0}. Demandez plutôt à l’assistant.",
	}
	serverFault = plan.Phrase{
		EN: "The server failed; its log says why. ⟦A write is whole or absent: check with get_changes_since, or retry with the same request_id.‖Try again.⟧",
		FR: "Le serveur a échoué ; son journal dit pourquoi. ⟦Une écriture est entière ou absente : vérifiez avec get_changes_since, ou réessayez avec le même request_id.‖Réessayez.⟧",
	}
)
