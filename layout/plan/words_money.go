package plan

var (
	amountOutOfRange = Phrase{
		EN: "an amount or a quantity is out of range: it has at most 15 digits, decimals included",
		FR: "un montant ou une quantité est hors limites : 15 chiffres au plus, décimales comprises",
	}
	ratesUnsound = Phrase{
		EN: "a member has at most {0} rates, in order of date, none negative or longer than 15 digits",
		FR: "un membre a au plus {0} tarifs, par ordre de date, ni négatifs ni de plus de 15 chiffres",
	}
)
