package planner

import "github.com/palmaplan/palmaplan/layout/plan"

// WhoAreYou tells a user who is no person yet how to become one.
var WhoAreYou = plan.Phrase{
	EN: "Your account is not yet one of the installation’s people. ⟦Ask the user their name, and call manage_members with schedule * and me set to it.‖Say who you are on the People page, or ask the assistant to.⟧",
	FR: "Votre compte n’est pas encore une personne de l’installation. ⟦Demandez son nom à l’utilisateur, puis appelez manage_members avec schedule * et ce nom dans me.‖Dites qui vous êtes sur la page Personnes, ou demandez-le à l’assistant.⟧",
}

// Rights.
var (
	shareHasNoMe = plan.Phrase{
		EN: "A share link is nobody in particular, so “me” means nothing there. Name the member.",
		FR: "Un lien de partage ne désigne personne, donc « moi » n’y a pas de sens. Nommez le membre.",
	}
	peopleNeedAccount = plan.Phrase{
		EN: "A link, or a token that is limited to one schedule, does not reach the installation’s people.",
		FR: "Un lien, ou un jeton limité à un planning, n’atteint pas les personnes de l’installation.",
	}
	peopleReadOnly   = plan.Phrase{EN: "This token only reads, so it changes nobody.", FR: "Ce jeton ne fait que lire : il ne modifie personne."}
	timeNeedsAccount = plan.Phrase{
		EN: "The capacity, work week and absences of {0} hold in every schedule, and this token is limited to one.",
		FR: "La capacité, la semaine et les absences de {0} valent dans tous les plannings, et ce jeton est limité à un seul.",
	}
	personUnseen = plan.Phrase{
		EN: "The name {0} belongs to someone who is in none of your schedules. Ask the administrator to open that person to all accounts, or use another name.",
		FR: "Le nom {0} est celui d’une personne qui n’est dans aucun de vos plannings. Demandez à l’administrateur de l’ouvrir à tous les comptes, ou prenez un autre nom.",
	}
	whoManages = plan.Phrase{
		EN: "Ask that person, whoever added them, or the administrator.",
		FR: "Adressez-vous à cette personne, à qui l’a ajoutée ou à l’administrateur.",
	}
	mayNotSetTime = plan.Phrase{
		EN: "The capacity, work week and absences of {0} hold in every schedule, and you may not change them. {1}",
		FR: "La capacité, la semaine et les absences de {0} valent dans tous les plannings, et vous ne pouvez pas les modifier. {1}",
	}
	joinWouldChange = plan.Phrase{
		EN: "This member has a capacity, a work week or absences that {0} lacks, and you may not change that person. {1} Or take them off the member first.",
		FR: "Ce membre a une capacité, une semaine ou des absences que {0} n’a pas, et vous ne pouvez pas modifier cette personne. {1} Ou retirez-les d’abord au membre.",
	}
	mayNotManage = plan.Phrase{
		EN: "You may not rename, merge or remove {0}, nor say whose account they are or who sees them. {1}",
		FR: "Vous ne pouvez ni renommer, ni fusionner, ni retirer {0}, ni dire quel est son compte ou qui la voit. {1}",
	}
	personHasAccount = plan.Phrase{
		EN: "{0} is already someone’s account. Only they or the administrator can change that.",
		FR: "{0} a déjà un compte. Seuls son titulaire et l’administrateur peuvent changer cela.",
	}
	accountHasPerson = plan.Phrase{
		EN: "The account {0} is already another person. Only its holder or the administrator can change that.",
		FR: "Le compte {0} est déjà une autre personne. Seuls son titulaire et l’administrateur peuvent changer cela.",
	}
	noAccountForPerson = plan.Phrase{
		EN: "No account {0} has access to a schedule of {1}. Share one with it first.",
		FR: "Aucun compte {0} n’a accès à un planning de {1}. Partagez-en d’abord un avec lui.",
	}
)

// Other refusals.
var (
	notAPersonName  = plan.Phrase{EN: "{0} cannot be a person’s name.", FR: "{0} ne peut pas être le nom d’une personne."}
	personNameTaken = plan.Phrase{EN: "There is already a person called {0}.", FR: "Une personne s’appelle déjà {0}."}
	noSuchPerson    = plan.Phrase{
		EN: "You see no person called {0} in the installation.⟦ For a member of one schedule, name that schedule.‖⟧",
		FR: "Vous ne voyez aucune personne nommée {0} dans l’installation.⟦ Pour un membre d’un planning, nommez ce planning.‖⟧",
	}
	partOfAName = plan.Phrase{
		EN: "No person is called {0}, but there is {1}. Give the full name of whoever is meant.",
		FR: "Personne ne s’appelle {0}, mais il y a {1}. Donnez le nom complet de la personne voulue.",
	}
	noPersonButNear = plan.Phrase{
		EN: "No single person is called {0}. The nearest: {1}.",
		FR: "Aucune personne ne répond seule au nom {0}. Les plus proches : {1}.",
	}
	personChangedSince = plan.Phrase{
		EN: "Nothing written: the person {0} has changed since this was proposed. Propose it again.",
		FR: "Rien n’est écrit : la personne {0} a changé depuis cette proposition. Refaites-la.",
	}
	tooManyAbsences = plan.Phrase{EN: "A person has at most {0} absences. Remove old ones.", FR: "Une personne a au plus {0} absences. Retirez-en d’anciennes."}
	tooManyPeople   = plan.Phrase{EN: "Change at most {0} people at a time.", FR: "Modifiez au plus {0} personnes à la fois."}
	mergedWithSelf  = plan.Phrase{EN: "{0} cannot be merged with themself.", FR: "{0} ne peut pas être fusionnée avec elle-même."}
	bothInSchedule  = plan.Phrase{
		EN: "{0} and {1} are two members of {2}. Detach or remove one of them there first.",
		FR: "{0} et {1} sont deux membres de {2}. Détachez-y ou retirez-y d’abord l’un des deux.",
	}
	bothHaveAccounts = plan.Phrase{
		EN: "{0} and {1} each have an account. Take one of them off first.",
		FR: "{0} et {1} ont chacun un compte. Retirez-en d’abord un.",
	}
)

// Notes.
var (
	quotedName    = plan.Phrase{EN: "{0}", FR: "{0}"}
	moreSchedules = plan.Phrase{EN: "{0} more", FR: "{0} autres"}
	alsoHoldsIn   = plan.Phrase{EN: "The change to {0} also holds in {1}.", FR: "La modification de {0} vaut aussi dans {1}."}
	keptByAnother = plan.Phrase{
		EN: "{0} is looked after by {1}. Whoever changes that person’s time also moves their work here.",
		FR: "{0} est gérée par {1}. Qui modifie le temps de cette personne déplace aussi son travail ici.",
	}
	leftUnjoined = plan.Phrase{
		EN: "{0} is a member of this schedule alone: the person that they were is not one whom you can put in it.",
		FR: "{0} n’est membre que de ce planning : la personne correspondante n’est pas de celles que vous pouvez y mettre.",
	}
	timeIsTodays = plan.Phrase{
		EN: "{0} keeps the capacity, work week and absences that they have today, since those hold in every schedule.",
		FR: "{0} garde sa capacité, sa semaine et ses absences actuelles, car elles valent dans tous les plannings.",
	}
	likewiseOthers = plan.Phrase{EN: "The same goes for other members.", FR: "Il en va de même pour d’autres membres."}
	personRemoved  = plan.Phrase{
		EN: "{0} is removed from the people. Each schedule keeps its member and their time.",
		FR: "{0} ne figure plus parmi les personnes. Chaque planning garde son membre et son temps.",
	}
	mergedInto = plan.Phrase{
		EN: "{0} is now {1}, with a capacity of {2}% and the absences of both.",
		FR: "{0} est désormais {1}, avec une capacité de {2} % et les absences des deux.",
	}
)
