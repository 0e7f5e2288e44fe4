package digest

import (
	"slices"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/server/planner"
)

// seatsFrom reads schedules set apart by "/", of members set apart by ",". "Ada=p1" is a person.
func seatsFrom(text string) (seats []*Seat) {
	for members := range strings.SplitSeq(text, "/") {
		schedule := &planner.Digested{}
		for member := range strings.SplitSeq(members, ",") {
			name, person, _ := strings.Cut(member, "=")
			seats = append(seats, &Seat{Schedule: schedule, Name: name, Key: layout.Fold(name), Person: person, PersonName: name})
		}
	}
	return seats
}

func TestWhoIsWho(t *testing.T) {
	for _, c := range []struct {
		members string
		byName  bool
		want    string
		doubts  int
		isSaid  bool
	}{
		{"Ada/Ada", false, "Ada|Ada", 0, false},
		{"Ada=p1/A. King=p1/Ada", false, "Ada|Ada+A. King", 0, false},
		{"Zoé/ZOE", true, "Zoé+ZOE", 0, true},
		{"Ada=p1/Ada=p1", true, "Ada+Ada", 0, false},
		{"Ada=p1/Ada", true, "Ada+Ada", 0, true},
		{"Ada=p1/Ada=p2", true, "Ada|Ada", 0, false},
		{"Ada=p1/Ada=p2/Ada", true, "Ada|Ada|Ada", 1, true},
		{"Ada/Adam", true, "Ada|Adam", 0, false},
		{"Hugo/Hugo Petit", true, "Hugo Petit+Hugo", 0, true},
		{"Hugo,Hugo Petit/Hugo Petit", true, "Hugo|Hugo Petit+Hugo Petit", 0, true},
		{"Hugo/Hugo Petit/Hugo Martin", true, "Hugo|Hugo Martin|Hugo Petit", 1, true},
		{"Engineer/Senior Engineer", true, "Engineer|Senior Engineer", 1, true},
	} {
		directory := Identify(seatsFrom(c.members), c.byName)
		var groups []string
		for _, one := range directory.Individuals {
			var names []string
			for _, seat := range one.Seats {
				names = append(names, seat.Name)
			}
			groups = append(groups, strings.Join(names, "+"))
		}
		slices.Sort(groups)
		got := strings.Join(groups, "|")
		if isSaid := directory.Notes() != nil; got != c.want || len(directory.Doubts) != c.doubts || isSaid != c.isSaid {
			t.Errorf("%s: got %s, with %d doubts, said: %v", c.members, got, len(directory.Doubts), isSaid)
		}
	}
}
