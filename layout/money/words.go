package money

import "github.com/palmaplan/palmaplan/layout/plan"

var (
	notACurrency = plan.Phrase{
		EN: "{0} is not a currency. Give its three-letter code, such as EUR or USD.",
		FR: "{0} n’est pas une devise. Donnez son code de trois lettres, comme EUR ou USD.",
	}
	notAnAmount = plan.Phrase{
		EN: "{0} is not a number. Write it as 1200 or 1200.50.",
		FR: "{0} n’est pas un nombre. Écrivez 1200 ou 1200,50.",
	}
	otherCurrency = plan.Phrase{
		EN: "{0} is not in {1}, the schedule’s currency. Convert it first.",
		FR: "{0} n’est pas en {1}, la devise du planning. Convertissez ce montant d’abord.",
	}
	thousandsOrDecimals = plan.Phrase{
		EN: "{0} could mean thousands or decimals. Write it as 1200 or as 1.2.",
		FR: "{0} peut désigner des milliers ou des décimales. Écrivez 1200 ou 1,2.",
	}
	tooManyDecimals = plan.Phrase{
		EN: "{0} has too many decimals: {1} at most. Nothing is rounded for you.",
		FR: "{0} a trop de décimales : {1} au plus. Rien n’est arrondi à votre place.",
	}
	tooManyDigits = plan.Phrase{
		EN: "{0} is too large: 15 digits at most, decimals included.",
		FR: "{0} est trop grand : 15 chiffres au plus, décimales comprises.",
	}
	neverNegative = plan.Phrase{
		EN: "{0} is negative. Only a fixed cost or an expense can be a credit.",
		FR: "{0} est négatif. Seuls un coût fixe ou une dépense peuvent être un avoir.",
	}
	rateNeedsUnit = plan.Phrase{
		EN: "{0} needs a unit of time, as in 600/d or 75/h. For a price per unit, set kind to material.",
		FR: "{0} demande une unité de temps, comme 600/j ou 75/h. Pour un prix unitaire, mettez kind à material.",
	}
	rise = plan.Phrase{EN: "+{0}", FR: "+{0}"}
)
