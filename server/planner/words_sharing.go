package planner

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	noSuchAccount = plan.Phrase{
		EN: "No account has the address {0}. Check it, or have the server’s administrator invite this person first.",
		FR: "Aucun compte n’a l’adresse {0}. Vérifiez-la, ou faites d’abord inviter cette personne par l’administrateur du serveur.",
	}
	lastOwner = plan.Phrase{
		EN: "A schedule needs an owner. Make someone else an owner first.",
		FR: "Un planning doit avoir un propriétaire. Nommez-en d’abord un autre.",
	}
	badShareName = plan.Phrase{
		EN: "Give the link a name of 1 to {0} characters, such as who it is for.",
		FR: "Donnez au lien un nom de 1 à {0} caractères, par exemple celui de son destinataire.",
	}
	badShareDays     = plan.Phrase{EN: "A link lasts from 1 to {0} days.", FR: "Un lien dure de 1 à {0} jours."}
	looseShareFilter = plan.Phrase{
		EN: "{0} names nothing exactly. A link’s filter needs the whole name, in quotes if it has spaces, or the ID.",
		FR: "{0} ne désigne rien exactement. Le filtre d’un lien demande le nom entier, entre guillemets s’il a des espaces, ou l’identifiant.",
	}
	emptyShareFilter = plan.Phrase{
		EN: "The filter {0} would hide nothing. Give a word or a term such as tag:client, or leave it out to share everything.",
		FR: "Le filtre {0} ne cacherait rien. Donnez un mot ou un terme comme tag:client, ou omettez-le pour tout partager.",
	}
	shareExists = plan.Phrase{
		EN: "A link is already named {0}. Choose another name, or revoke that one first.",
		FR: "Un lien s’appelle déjà {0}. Choisissez un autre nom, ou révoquez d’abord celui-là.",
	}
	tooManyShares = plan.Phrase{EN: "A schedule has {0} links at most. Revoke one first.", FR: "Un planning a {0} liens au plus. Révoquez-en un d’abord."}
	noSuchShare   = plan.Phrase{
		EN: "No link is named {0}.⟦ share_schedule with only the schedule lists them.⟧",
		FR: "Aucun lien ne s’appelle {0}.⟦ share_schedule avec le seul planning en donne la liste.⟧",
	}
	shareEnded  = plan.Phrase{EN: "This link has ended. Ask for a new one.", FR: "Ce lien a pris fin. Demandez-en un nouveau."}
	onlyTheClip = plan.Phrase{
		EN: "This link shows only part of the schedule, as it is now. Ask its owner for anything more.",
		FR: "Ce lien ne montre qu’une partie du planning, dans son état actuel. Demandez le reste à son propriétaire.",
	}
)
