package planner

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/edit"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/store"
)

const hugo = "Hugo Petit"

// hugosWork has him work for the week of 03-01, and a review that waits for that.
func hugosWork(member string) []edit.Command {
	build := edit.AddBlock{NewBlock: edit.NewBlock{Label: "Build"}}
	build.Work = new("5d")
	build.Members = &[]string{member}
	return []edit.Command{edit.AddMember{Name: member, Person: hugo}, build, task("Review", "1d", "Build")}
}

func sharingHugo(t *testing.T) (site, house world) {
	site = newWorld(t, plan.New("Site", plantest.Start))
	site.ok(site.apply(owner, hugosWork(hugo)...))
	return site, site.beside("House", hugosWork("Hugo")...)
}

func away(member, from, to string) edit.Command {
	return edit.SetAbsences{Member: member, Add: []edit.Days{{From: from, To: to}}}
}

func describeTime(time plan.PersonTime) string {
	text := fmt.Sprint(time.Capacity, "%")
	for day, own := range time.Week {
		if own.Worked {
			text += fmt.Sprint(" day", day)
		}
	}
	for _, days := range time.Absences {
		text += " " + days.First.String()[5:] + "/" + days.Last.String()[5:]
	}
	return text
}

// wantHugo checks the person, and their member in each of some schedules.
func (w world) wantHugo(want string, schedules ...world) {
	w.Helper()
	person := w.person(hugo)
	if got := describeTime(person.PersonTime); got != want {
		w.Errorf("the person has %q, want %q", got, want)
	}
	for _, schedule := range append(schedules, w) {
		state := schedule.state()
		member := state.MemberOfPerson(person.ID)
		if member == nil {
			w.Fatalf("%s lacks him", state.Settings.Name)
		}
		if got := describeTime(state.TimeOf(member)); got != want || member.PersonName != hugo {
			w.Errorf("%s has %s with %q, want %q", state.Settings.Name, member.PersonName, got, want)
		}
	}
}

func (w world) person(name string) store.Person {
	w.Helper()
	person, err := w.store.PersonNamed(w.Context(), layout.Fold(name))
	w.must(err)
	return person
}

func (w world) changePerson(caller Caller, change PersonChange) (*PeopleOutcome, error) {
	return w.ChangePeople(w.Context(), caller, Request{}, []PersonChange{change})
}

func (w world) grant(caller Caller, role Role) {
	w.must(w.store.Write(w.Context(), func(tx store.Tx) error { return tx.Grant(w.id, caller.User, role, store.NewStamp()) }))
}

func TestTimeEnteredOnceHoldsInEveryScheduleAndUndoTakesItBack(t *testing.T) {
	site, house := sharingHugo(t)
	proposal, err := site.WhatIf(t.Context(), owner, site.state(), []edit.Command{away(hugo, "2027-03-02", "2027-03-03")})
	site.must(err)
	foreseen, err := site.WouldMove(t.Context(), owner, proposal)
	site.must(err)
	site.wantHugo("100%", house)
	moved := site.ok(site.Accept(t.Context(), owner, site.write(), proposal.ID)).Elsewhere
	for _, got := range [][]MovedSchedule{foreseen, moved} {
		if len(got) != 1 || got[0].Name != "House" || got[0].Finish.String() != "2027-03-10" {
			t.Errorf("moved elsewhere: %+v", got)
		}
	}
	site.wantHugo("100% 03-02/03-03", house)
	house.wantStart("Review", "2027-03-10")

	site.ok(site.Undo(t.Context(), owner, site.write(), 0))
	site.wantHugo("100%", house)
	house.wantStart("Review", "2027-03-08")
	site.ok(site.Redo(t.Context(), owner, site.write(), 0))
	house.ok(house.apply(owner, edit.UpdateMember{Member: "Hugo", Capacity: new(50), WorkWeek: edit.WorkWeek{WorkingDays: []string{"mon", "tue"}}}))
	site.wantHugo("50% day0 day1 03-02/03-03", house)
}

func TestACalendarIsNoChangeToAPerson(t *testing.T) {
	site, house := sharingHugo(t)
	site.ok(site.apply(owner, edit.UpdateMember{Member: hugo, WorkWeek: edit.WorkWeek{WorkingDays: []string{"mon", "tue"}}}))
	rank := site.state().Rank
	house.ok(house.apply(house.user("bo", Editor), edit.SetCalendar{CalendarDetails: edit.CalendarDetails{Hours: "06:00-14:00"}}))
	site.wantHugo("100% day0 day1", house)
	if site.state().Rank != rank {
		t.Error("another schedule's hours changed this one")
	}
}

func TestJoiningPoolsWhatBothKnewAndUndoTakesItBack(t *testing.T) {
	site, house := sharingHugo(t)
	site.ok(site.apply(owner, away(hugo, "2027-03-02", "")))
	garden := site.beside("Garden", edit.AddMember{Name: "H.", Capacity: new(80)}, away("H.", "2027-04-01", ""))
	site.wantHugo("100% 03-02/03-02", house)
	garden.ok(garden.apply(owner, edit.UpdateMember{Member: "H.", Person: new("hugo petit")}))
	site.wantHugo("80% 03-02/03-02 04-01/04-01", house, garden)
	garden.ok(garden.Undo(t.Context(), owner, garden.write(), 0))
	site.wantHugo("100% 03-02/03-02", house)
	if state := garden.state(); describeTime(state.TimeOf(state.Members[1])) != "80% 04-01/04-01" {
		t.Errorf("after the undo, the member has %s", describeTime(state.TimeOf(state.Members[1])))
	}
	garden.ok(garden.Redo(t.Context(), owner, garden.write(), 0))
	site.wantHugo("80% 03-02/03-02 04-01/04-01", house, garden)
	garden.ok(garden.Undo(t.Context(), owner, garden.write(), 0))
	site.wantHugo("100% 03-02/03-02", house)
	garden.ok(garden.Redo(t.Context(), owner, garden.write(), 0))
	garden.expect("part of his name", codeOf(garden.apply(owner, edit.AddMember{Name: "Twin", Person: "Hugo"})), plan.Ambiguous)
	garden.expect("a second member", codeOf(garden.apply(owner, edit.AddMember{Name: "Twin", Person: hugo})), plan.Conflict)
	garden.expect("no capacity", codeOf(garden.apply(owner, edit.UpdateMember{Member: "H.", Capacity: new(0)})), plan.Invalid)

	garden.ok(garden.apply(owner, edit.UpdateMember{Member: "H.", Person: new("")}, away("H.", "2027-05-03", "")))
	site.wantHugo("80% 03-02/03-02 04-01/04-01", house)
}

func TestRemovingAMemberOrRestoringAVersionChangesNoPerson(t *testing.T) {
	site, house := sharingHugo(t)
	editor := site.user("bo", Editor)
	start := fmt.Sprint(site.state().Rank)
	site.ok(site.Apply(t.Context(), owner, Write{Schedule: site.id, Request: Request{Reason: "Dentist"}}, Patch{Commands: []edit.Command{away(hugo, "2027-03-02", "")}}))
	site.ok(site.apply(editor, edit.RestoreVersion{Version: start}))
	site.wantHugo("100% 03-02/03-02", house)
	site.wantStart("Review", "2027-03-09")
	private, err := site.Private(t.Context(), site.state())
	if site.must(err); site.state().Absences[1] == nil || private[plan.Ref{Kind: plan.KindAbsence, ID: 1}] != "Dentist" {
		t.Errorf("the absence lost its ID or its reason: %v", private)
	}

	site.ok(site.apply(editor, edit.Delete{Items: []string{"m1"}}))
	house.wantHugo("100% 03-02/03-02")
	house.ok(house.apply(owner, away("Hugo", "2027-03-04", "")))
	site.ok(site.Undo(t.Context(), editor, site.write(), 0))
	site.wantHugo("100% 03-02/03-02 03-04/03-04", house)
}

func TestACopyOrABackupJoinsOnlyThePeopleThatItsMakerSees(t *testing.T) {
	site, house := sharingHugo(t)
	old := site.state().Schedule
	site.ok(site.apply(owner, away(hugo, "2027-03-02", "")))
	blank, err := site.Blank(BlankSpec{Name: "Copy", Template: site.state()})
	site.must(err)
	journal := []store.Entry{{Kind: store.Creation, Changes: plan.Diff(plan.Empty(), old)}}
	stranger := site.user("stranger", 0)
	for _, creation := range []Creation{{Current: blank.Schedule}, {Current: old}, {Current: old, Journal: journal}} {
		copied := site
		copied.id = site.ok(site.Create(t.Context(), owner, creation)).After.ID
		site.wantHugo("100% 03-02/03-02", house, copied)

		foreign := site.ok(site.Create(t.Context(), stranger, creation))
		if member := foreign.After.Members[1]; member.Person != "" || len(foreign.Fitted) != 1 {
			t.Errorf("a stranger got %+v, with the notes %v", member, foreign.Notes)
		}
	}
}

func TestAProposalToJoinIsStaleOnceThePersonChanges(t *testing.T) {
	site, house := sharingHugo(t)
	garden := site.beside("Garden")
	proposal, err := garden.WhatIf(t.Context(), owner, garden.state(), hugosWork("Hugo"))
	site.must(err)
	site.ok(site.apply(owner, away(hugo, "2027-03-02", "")))
	site.expect("accepting", codeOf(garden.Accept(t.Context(), owner, garden.write(), proposal.ID)), plan.Stale)
	site.wantHugo("100% 03-02/03-02", house)

	proposal, err = garden.WhatIf(t.Context(), owner, garden.state(), []edit.Command{edit.AddMember{Name: "Li", Person: "Li Wei"}})
	site.must(err)
	if people, _ := site.People(t.Context(), owner); len(people) != 1 {
		t.Error("a proposal added a person")
	}
	garden.ok(garden.Accept(t.Context(), owner, garden.write(), proposal.ID))
	site.person("Li Wei")
}

func TestRenamingMergingAndRemovingAPerson(t *testing.T) {
	site, house := sharingHugo(t)
	garden := site.beside("Garden", edit.AddMember{Name: "HP", Person: "H. Petit"}, away("HP", "2027-03-02", ""))
	change := func(c PersonChange) plan.Code { return codeOf(site.changePerson(owner, c)) }
	site.expect("a name that is taken", change(PersonChange{Person: "H. Petit", Name: new("HUGO petit")}), plan.Conflict)
	site.expect("renaming", change(PersonChange{Person: "H. Petit", Name: new("Petit")}), "")
	if member := garden.state().Members[1]; member.Name != "HP" || member.PersonName != "Petit" {
		t.Errorf("after the rename: %+v", member)
	}
	site.expect("merging", change(PersonChange{Person: "Petit", MergeInto: hugo}), "")
	site.wantHugo("100% 03-02/03-02", house, garden)
	site.ok(site.apply(owner, away(hugo, "2027-03-04", "")))
	site.wantHugo("100% 03-02/03-02 03-04/03-04", house, garden)

	site.expect("removing", change(PersonChange{Person: hugo, Remove: true}), "")
	state := house.state()
	if member := state.Members[1]; member.Person != "" || describeTime(state.TimeOf(member)) != "100% 03-02/03-02 03-04/03-04" {
		t.Errorf("after the removal: %+v", member)
	}
}

func TestADeletedScheduleCatchesUpWhenItComesBack(t *testing.T) {
	site, house := sharingHugo(t)
	house.ok(house.SetDeleted(t.Context(), owner, house.write(), true))
	site.ok(site.apply(owner, away(hugo, "2027-03-02", "")))
	house.ok(house.SetDeleted(t.Context(), owner, house.write(), false))
	site.wantHugo("100% 03-02/03-02", house)
}

func TestWhoMayChangeAPerson(t *testing.T) {
	site, house := sharingHugo(t)
	member := func(name string, atSite, atHouse Role) Caller {
		caller := site.user(name, atSite)
		if atHouse != 0 {
			house.grant(caller, atHouse)
		}
		return caller
	}
	himself := member("himself", Editor, 0)
	site.expect("giving him an account", codeOf(site.changePerson(owner, PersonChange{Person: hugo, Account: new("himself@example.com")})), "")
	const yes, no, unknown = plan.Code(""), plan.Forbidden, plan.NotFound
	for i, row := range []struct {
		who                        string
		caller                     Caller
		inSchedule, direct, manage plan.Code
	}{
		{"the administrator", owner, yes, yes, yes},
		{"he himself", himself, yes, yes, yes},
		{"the owner of both", member("owns both", Owner, Owner), yes, yes, yes},
		{"an editor of both", member("edits both", Editor, Editor), yes, yes, no},
		{"the owner of one", member("owns one", Owner, 0), no, no, no},
		{"an editor who only reads the other", member("edits one", Editor, Viewer), no, no, no},
		{"a viewer", member("viewer", Viewer, Viewer), no, no, no},
		{"a stranger", member("stranger", 0, 0), unknown, unknown, unknown},
		{"a token that only reads", Caller{User: owner.User, Limit: Viewer}, no, no, no},
		{"a token for one schedule", Caller{User: owner.User, Limit: Owner, Schedule: site.id}, no, no, no},
		{"an editable link", Caller{User: owner.User, Limit: Editor, Schedule: site.id, Link: true, Stamp: site.state().Stamp}, no, no, no},
	} {
		before := site.person(hugo).Serial
		site.expect(row.who+", in a schedule", codeOf(site.apply(row.caller, edit.UpdateMember{Member: hugo, Capacity: new(10 + i)})), row.inSchedule)
		site.expect(row.who+", directly", codeOf(site.changePerson(row.caller, PersonChange{Person: hugo, Capacity: new(50 + i)})), row.direct)
		site.expect(row.who+", managing", codeOf(site.changePerson(row.caller, PersonChange{Person: hugo, Open: new(true)})), row.manage)
		if row.direct != yes && site.person(hugo).Serial != before {
			t.Errorf("%s changed him", row.who)
		}
		site.expect("closing him again", codeOf(site.changePerson(owner, PersonChange{Person: hugo, Open: new(false)})), yes)
	}
	editor := Caller{User: "edits one", Limit: Owner}
	outcome := site.ok(site.apply(owner, away(hugo, "2027-03-02", "")))
	site.expect("undoing another's change", codeOf(site.Undo(t.Context(), editor, site.write(), outcome.After.Rank)), no)
	site.expect("claiming to be him", codeOf(site.ClaimPerson(t.Context(), editor, hugo)), no)
}

func TestAScheduleThatJoinsWithoutAManagerOnlyFollows(t *testing.T) {
	site, house := sharingHugo(t)
	editor := site.user("editor", Editor)
	house.grant(editor, Editor)
	create := func(caller Caller, commands ...edit.Command) (*Outcome, error) {
		return site.Create(t.Context(), caller, Creation{Current: plan.New("Secret", plantest.Start), Commands: commands})
	}
	site.expect("a stranger", codeOf(create(site.user("stranger", 0), hugosWork("Hugo")...)), plan.Forbidden)
	viewer := site.user("viewer", Viewer)
	site.expect("bringing an absence", codeOf(create(viewer, append(hugosWork("Hugo"), away("Hugo", "2027-03-02", ""))...)), plan.Forbidden)
	secret := site.ok(create(viewer, hugosWork("Hugo")...))
	if !slices.ContainsFunc(secret.Notes, func(note plan.Phrase) bool { return strings.Contains(note.EN, "moves their work here") }) {
		t.Errorf("the joiner is not told: %v", secret.Notes)
	}
	outcome := site.ok(site.apply(editor, away(hugo, "2027-03-02", "")))
	if told := fmt.Sprint(outcome.Notes, outcome.Elsewhere); strings.Contains(told, "Secret") || !strings.Contains(told, "House") {
		t.Errorf("the editor is told %s", told)
	}
	state, err := site.Open(t.Context(), viewer, secret.After.ID)
	if site.must(err); state.Finish().String() != "2027-03-09" {
		t.Errorf("the follower ends on %s", state.Finish())
	}
}

func TestErasingAnAccountLeavesItsPerson(t *testing.T) {
	site, house := sharingHugo(t)
	himself := site.user("himself", Viewer)
	site.expect("giving him an account", codeOf(site.changePerson(owner, PersonChange{Person: hugo, Account: new("himself@example.com")})), "")
	site.expect("adding someone", codeOf(site.changePerson(himself, PersonChange{Name: new("Li")})), "")
	site.must(site.store.Write(t.Context(), func(tx store.Tx) error { return tx.EraseUser("himself") }))
	if site.person(hugo).Account != "" || site.person("Li").Keeper != owner.User {
		t.Error("a person still refers to the account")
	}
	site.wantHugo("100%", house)
}

func TestAReaderCatchesUpWithAPersonAfterACrash(t *testing.T) {
	site, house := sharingHugo(t)
	person := site.person(hugo)
	person.Capacity = 50
	site.must(site.store.Write(t.Context(), func(tx store.Tx) error { return savePerson(tx, person, false) }))
	house.another().wantStart("Review", "2027-03-15")
	site.wantHugo("50%", house)
}

func TestNoAbsenceIsLostWhenProcessesRace(t *testing.T) {
	site, house := sharingHugo(t)
	const each = 6
	var all sync.WaitGroup
	for month, writer := range []world{site.another(), house.another()} {
		all.Go(func() {
			for day := range each {
				date := fmt.Sprintf("2027-%02d-%02d", month+4, 2*day+1)
				writer.expect(date, codeOf(writer.apply(owner, away("m1", date, ""))), "")
			}
		})
	}
	all.Wait()
	time := site.person(hugo).PersonTime
	if len(time.Absences) != 2*each {
		t.Errorf("he has %s", describeTime(time))
	}
	site.wantHugo(describeTime(time), house)
}
