package layout

import "github.com/palmaplan/palmaplan/layout/plan"

// MeansMe reports whether a name stands for whoever gives it.
func MeansMe(name string) bool {
	folded := Fold(name)
	return folded == "me" || folded == "moi"
}

// AsksForMe reports whether a term is member:me. A member who really has that name keeps it.
func (a *Analysis) AsksForMe(t Term) bool {
	return t.Key == "member" && MeansMe(t.Value) && !a.isWholeName(plan.KindMember, t.Value)
}

// AssignedTo tests whether a block is assigned to the member who is a person. It keeps none if no member is.
func (a *Analysis) AssignedTo(person string) Test {
	member := a.MemberOfPerson(person)
	if member == nil {
		return func(*plan.Block) bool { return false }
	}
	return a.nameTest(Term{Key: "member", Value: plan.RefOf(member).String()})
}

// membersWhoAre lists the members who are the person of a folded name, or the one who is "me".
func (f *Finder) membersWhoAre(s *plan.Schedule, folded string) (found []plan.Ref) {
	var me string
	if f.Me != nil && MeansMe(folded) {
		me = f.Me()
	}
	for _, member := range s.Members {
		if member != nil && member.Person != "" && (member.Person == me || Fold(member.PersonName) == folded) {
			found = append(found, plan.RefOf(member))
		}
	}
	return found
}

var noMemberIsMe = plan.Phrase{
	EN: "No member of this schedule is known to be you. ⟦Set a member’s person to your name, and say who you are if you have not: call manage_members with schedule * and me.‖Add yourself in the agenda, and say who you are on the People page if you have not.⟧",
	FR: "Aucun membre de ce planning n’est connu comme étant vous. ⟦Donnez votre nom comme person d’un membre, et dites qui vous êtes si ce n’est fait : appelez manage_members avec schedule * et me.‖Ajoutez-vous dans l’agenda, et dites qui vous êtes sur la page Personnes si ce n’est fait.⟧",
}
