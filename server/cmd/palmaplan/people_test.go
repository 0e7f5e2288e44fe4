package main

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

var schedulesOfHugo = []string{"North", "South", "West"}

// leaves enters one person's absences from every schedule and from outside them, and keeps those that were acknowledged.
type leaves struct {
	machine
	token string

	mutex        sync.Mutex
	tried        int
	acknowledged []plan.Day
}

func newLeaves(m machine, origin, token string) *leaves {
	for _, name := range schedulesOfHugo {
		m.mustCall(origin, token, "create_schedule", `{"name":"`+name+`","start":"2027-03-01","commands":[
			{"op":"add_member","name":"Hugo","person":"Hugo Petit"},{"op":"add_block","label":"Build","work":"400d","members":["Hugo"]}]}`)
	}
	return &leaves{machine: m, token: token}
}

func (l *leaves) count() int {
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return len(l.acknowledged)
}

// enter writes until the server is gone. Its days are never side by side, so each stays an absence of its own.
func (l *leaves) enter(origin, schedule string) {
	for range 100 {
		l.mutex.Lock()
		l.tried++
		day := plan.DayOf(2027, 3, 1) + plan.Day(2*l.tried)
		l.mutex.Unlock()
		got, err := callTool(origin, l.token, "set_absences", fmt.Sprintf(`{"schedule":%q,"member":"Hugo","add":[{"from":%q}]}`, schedule, day.String()))
		if got.Code != "" {
			l.Error(err)
		}
		if err != nil {
			return
		}
		l.mutex.Lock()
		l.acknowledged = append(l.acknowledged, day)
		l.mutex.Unlock()
	}
}

// killAmid has writers use some servers in turn, and kills those servers one after the other.
func (l *leaves) killAmid(pause time.Duration, servers ...*served) {
	var writers sync.WaitGroup
	for i, schedule := range append(schedulesOfHugo, "*") {
		writers.Go(func() { l.enter(servers[i%len(servers)].origin, schedule) })
	}
	for _, server := range servers {
		enough := l.count() + 3
		l.waitFor("absences", func() bool { return l.count() >= enough })
		time.Sleep(pause)
		server.kill()
	}
	writers.Wait()
}

// auditPerson wants every acknowledged absence with the person, and the person's time in every schedule.
func (l *leaves) auditPerson() {
	db, err := store.Open(l.Context(), l.db)
	l.must(err)
	defer db.Close()
	person, err := db.PersonNamed(l.Context(), "hugo petit")
	l.must(err)
	for _, day := range l.acknowledged {
		if !slices.Contains(person.Absences, plan.DayRange{First: day, Last: day}) {
			l.Errorf("the absence of %s is lost", day)
		}
	}
	reader := planner.New(db, time.Now)
	for _, name := range schedulesOfHugo {
		state, err := reader.Open(l.Context(), planner.Local(planner.ViaCLI), name)
		l.must(err)
		if held := state.TimeOf(state.Members[1]); !held.Equal(person.PersonTime) {
			l.Errorf("%s has %d absences, and the person %d", name, len(held.Absences), len(person.Absences))
		}
	}
}

func TestKillsLeaveEveryScheduleWithItsPersonsTime(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	onEachDatabase(t, func(m machine) {
		token := m.newToken()
		server := m.serve()
		entered := newLeaves(m, server.origin, token)
		dice := rand.New(rand.NewPCG(3, 4))
		for range *kills {
			entered.killAmid(time.Duration(dice.Int64N(int64(40*time.Millisecond))), server)
			entered.auditPerson()
			server = m.serve()
		}
	})
}

func TestTwoReplicasLoseNoAbsenceOfAPersonWhenTheyDie(t *testing.T) {
	c := newCluster(t)
	entered := newLeaves(c.machine, c.replicas[0].origin, c.token)
	entered.killAmid(200*time.Millisecond, c.replicas[:]...)
	entered.auditPerson()
}

func TestNamesakesFromTwoDatabasesStayTwoPeople(t *testing.T) {
	u := newWindowsUser(t)
	u.former.output("call", "create_schedule", `{"name":"Roof","commands":[{"op":"add_member","name":"Hugo","person":"Hugo Petit","capacity":50}]}`)
	u.private.output("call", "create_schedule", `{"name":"Walls","commands":[{"op":"add_member","name":"Hugo","person":"Hugo Petit","capacity":80}]}`)
	u.wantStart(u.current.db, "palmaplan.db")
	people := u.current.output("call", "manage_members", `{"schedule":"*"}`)
	if !regexp.MustCompile(`Hugo Petit.*50%.*Roof`).MatchString(people) || !regexp.MustCompile(`Hugo Petit.*80%.*Walls`).MatchString(people) {
		t.Errorf("the people are %s", people)
	}
}
