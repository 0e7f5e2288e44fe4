package auth

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	badTokenName = plan.Phrase{
		EN: "Give the token a name of 1 to {0} characters, such as the app that will use it.",
		FR: "Donnez au jeton un nom de 1 à {0} caractères, par exemple celui de l’application qui s’en servira.",
	}
	noSuchUser = plan.Phrase{
		EN: "No account has the e-mail address {0}. Leave it out to make a token for the local user.",
		FR: "Aucun compte n’a l’adresse {0}. Omettez-la pour créer un jeton pour l’utilisateur local.",
	}
	noSuchToken = plan.Phrase{
		EN: "No token has the ID {0}. palmaplan token list gives them.",
		FR: "Aucun jeton n’a l’identifiant {0}. palmaplan token list les donne.",
	}
)
