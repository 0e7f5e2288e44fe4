package plan

var (
	valueDoesNotFit = Phrase{EN: "{0} does not fit the field {1}, which takes {2}.", FR: "{0} ne convient pas au champ {1}, qui attend {2}."}
	takesNumber     = Phrase{EN: "a number of up to {0} digits, such as 1234.5", FR: "un nombre de {0} chiffres au plus, comme 1234.5"}
	takesDate       = Phrase{EN: "a day, such as 2027-03-01", FR: "un jour, comme 2027-03-01"}
	takesFlag       = Phrase{EN: "yes or no", FR: "oui ou non"}
	takesChoice     = Phrase{EN: "one of its choices: {0}", FR: "un de ses choix : {0}"}

	valueNotStorable  = Phrase{EN: "The field {1} cannot hold {0}.", FR: "Le champ {1} ne peut pas contenir {0}."}
	tooManyFields     = Phrase{EN: "A schedule has at most {0} custom fields.", FR: "Un planning a au plus {0} champs personnalisés."}
	givenTwice        = Phrase{EN: "{0} is given twice.", FR: "{0} figure deux fois."}
	badFieldName      = Phrase{EN: "A field's name is one line, with no brace or double quote.", FR: "Le nom d’un champ tient sur une ligne, sans accolade ni guillemet droit."}
	choicesOutOfRange = Phrase{EN: "A field of type choice has 1 to {0} choices, and no other field has any.", FR: "Un champ de type choice a de 1 à {0} choix, et les autres n’en ont pas."}
)
