package portfolio

import (
	"maps"
	"slices"

	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// matcher gathers members under the names that they may stand for.
type matcher struct {
	people  map[string][]planner.Person // by key
	matches map[string]*Match           // by name
}

// matchesAmong offers each member as the people of a like name or, with none, as the fullest like name among the other members.
func matchesAmong(people []planner.Person, members []Candidate) []Match {
	m := matcher{people: map[string][]planner.Person{}, matches: map[string]*Match{}}
	for _, person := range people {
		m.people[keyOf(person.Name)] = append(m.people[keyOf(person.Name)], person)
	}
	byKey := map[string][]Candidate{}
	for _, member := range members {
		byKey[keyOf(member.Name)] = append(byKey[keyOf(member.Name)], member)
	}
	known := indexOf(slices.Sorted(maps.Keys(m.people)))
	var strangers []string
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		if len(known.like(key)) == 0 {
			strangers = append(strangers, key)
		}
	}
	unknown := indexOf(strangers)
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		var newNames []string
		for _, full := range unknown.holding(key) {
			if m.people[key] == nil && unknown.isFullest(full) {
				newNames = append(newNames, byKey[full][0].Name)
			}
		}
		likeKeys := known.like(key)
		if m.people[key] != nil {
			likeKeys = []string{key}
		}
		for _, member := range byKey[key] {
			m.offer(member, m.absentFrom(member.Schedule.ID, likeKeys), newNames)
		}
	}
	return m.finish()
}

// absentFrom names the people of some keys who are not in a schedule yet.
func (m matcher) absentFrom(schedule string, keys []string) (names []string) {
	for _, key := range keys {
		for _, person := range m.people[key] {
			if !slices.ContainsFunc(person.Schedules, func(place store.Membership) bool { return place.Schedule == schedule }) {
				names = append(names, person.Name)
			}
		}
	}
	return names
}

func (m matcher) offer(member Candidate, people, newNames []string) {
	member.Doubtful = len(people)+len(newNames) > 1
	for i, name := range slices.Concat(people, newNames) {
		if m.matches[name] == nil {
			m.matches[name] = &Match{Name: name, IsNew: i >= len(people)}
		}
		m.matches[name].Candidates = append(m.matches[name].Candidates, member)
	}
}

// finish drops the new people who would be in only one schedule, and marks the candidates who have a rival.
func (m matcher) finish() (matches []Match) {
	for _, match := range m.matches {
		first := match.Candidates[0].Schedule.ID
		if match.IsNew && !slices.ContainsFunc(match.Candidates, func(c Candidate) bool { return c.Schedule.ID != first }) {
			continue
		}
		match.markRivals()
		slices.SortStableFunc(match.Candidates, func(a, b Candidate) int { return byName(a.Schedule, b.Schedule) })
		matches = append(matches, *match)
	}
	sortMatches(matches)
	return matches
}

// markRivals doubts those who lack the very name, and cannot be the same person as another candidate.
func (m *Match) markRivals() {
	keys := map[string]bool{}
	perSchedule := map[string]int{}
	for _, candidate := range m.Candidates {
		keys[keyOf(candidate.Name)] = true
		perSchedule[candidate.Schedule.ID]++
	}
	whole := keyOf(m.Name)
	for i, candidate := range m.Candidates {
		key := keyOf(candidate.Name)
		hasRival := perSchedule[candidate.Schedule.ID] > 1
		for other := range keys {
			hasRival = hasRival || !alike(key, other) && !holds(whole, key)
		}
		m.Candidates[i].Doubtful = candidate.Doubtful || hasRival && key != whole
	}
}
