package portfolio

import (
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

func TestMembersAreOfferedAsThePeopleThatTheyMayBe(t *testing.T) {
	// A member is written "schedule:name". A new person has a +, and a doubtful candidate a ?.
	for _, row := range []struct{ people, members, want string }{
		{"", "A:Hugo; B:Hugo Petit; C:petit, HUGO; A:Li", "+Hugo Petit = A:Hugo B:Hugo Petit C:petit, HUGO"},
		{"", "A:Hugo; A:Hugo Petit; B:Hugon", ""},
		{"", "A:Hugo; B:Hugo Petit; C:Hugo Martin", "+Hugo Martin = A:Hugo? C:Hugo Martin; +Hugo Petit = A:Hugo? B:Hugo Petit"},
		{"Zoé Roy", "A:zoe; B:Roy; C:Zoé Blanc", "+Zoé Blanc = A:zoe? C:Zoé Blanc; Zoé Roy = A:zoe? B:Roy"},
		{"Hugo", "A:Hugo Petit; B:Hugo Martin; C:Hugo", "Hugo = A:Hugo Petit? B:Hugo Martin? C:Hugo"},
		{"Hugo; Hugo Petit", "A:Hugo Petit", "Hugo Petit = A:Hugo Petit"},
		{"Hugo Petit", "A:Hugo; A:Hugo Petit; Joined:Hugo", "Hugo Petit = A:Hugo? A:Hugo Petit"},
	} {
		var people []planner.Person
		for name := range strings.SplitSeq(row.people, "; ") {
			people = append(people, planner.Person{Person: store.Person{Name: name}, Schedules: []store.Membership{{Schedule: "Joined"}}})
		}
		var members []Candidate
		for member := range strings.SplitSeq(row.members, "; ") {
			schedule, name, _ := strings.Cut(member, ":")
			members = append(members, Candidate{Schedule: Schedule{ID: schedule, Name: schedule}, Name: name})
		}
		var got []string
		for _, match := range matchesAmong(people, members) {
			text := map[bool]string{true: "+"}[match.IsNew] + match.Name + " ="
			for _, candidate := range match.Candidates {
				text += " " + candidate.Schedule.ID + ":" + candidate.Name + map[bool]string{true: "?"}[candidate.Doubtful]
			}
			got = append(got, text)
		}
		if strings.Join(got, "; ") != row.want {
			t.Errorf("%s among %q: got %q, want %q", row.members, row.people, got, row.want)
		}
	}
}
