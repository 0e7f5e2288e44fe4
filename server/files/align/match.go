// Package align finds which items of two editions of a plan are the same, and gives one edition the other's IDs.
package align

import "github.com/palmaplan/palmaplan/layout/plan"

// Entry is what an item can be recognised by. Anything but its name may be missing.
type Entry struct {
	Name   string // folded
	Key    string // given by the program that wrote the file, which may give another in the next edition
	Code   string // given by the planner, as Primavera's activity ID is
	OwnID  string // as our exports spell it
	Group  bool
	Parent int // the place of its group in the list, from 1
	Days   [2]plan.Day
}

// Match gives, for each of their entries, the place of ours that is the same item, or 0. Places count from 1.
// It goes from the surest sign to the least sure, and each step pairs only what the earlier ones left.
// Only if their list is whole can a task that is missing from it be taken to have been renamed.
func Match(ours, theirs []Entry, whole bool) []int {
	m := &matcher{ours: newSide(ours), theirs: newSide(theirs)}
	m.theirs.isTheirs = true
	ownIDs := m.ifTrusted(func(e *Entry) string { return e.OwnID }, false)
	keys := m.ifTrusted(func(e *Entry) string { return e.Key }, false)
	codes := noKey
	if m.theirs.isCoded() {
		codes = m.ifTrusted(func(e *Entry) string { return e.Code }, true)
	}
	for _, key := range []keyOf{ownIDs, codes} {
		m.pairUnique(key.withName)
		m.pairUnique(key.alone)
	}
	m.pairUnique(m.unlessShifted(keys).withName)
	m.pairUnique(soleName)
	m.pairGroups()
	m.pairUnique(nameAndDaysInGroup)
	m.pairInOrder(nameInGroup)
	keys = m.unlessShifted(keys)
	m.pairUnique(keys.alone)
	if whole {
		m.pairUnique(func(s *side, entry *Entry) (sign, bool) {
			found, known := daysInGroup(s, entry)
			return found, known && keys(entry)+codes(entry) == ""
		})
	}
	m.pairGroups()
	m.pairInOrder(nameInGroup)
	return m.theirs.partners[1:]
}

type matcher struct {
	ours, theirs *side
}

// side is one edition. Its lists are indexed by place, so the first element stands for the top level.
type side struct {
	entries  []Entry
	partners []int
	names    map[sign]int // how many entries have each
	isTheirs bool
}

func newSide(entries []Entry) *side {
	s := &side{entries: append([]Entry{{}}, entries...), partners: make([]int, len(entries)+1), names: map[sign]int{}}
	for _, entry := range entries {
		s.names[sign{group: entry.Group, name: entry.Name}]++
	}
	return s
}

// isCoded reports whether codes tell most blocks apart, as ordinary tags do not.
func (s *side) isCoded() bool {
	codes := map[string]bool{}
	blocks := 0
	for _, entry := range s.entries[1:] {
		if !entry.Group {
			blocks++
		}
		if entry.Code != "" {
			codes[entry.Code] = true
		}
	}
	return 2*len(codes) >= blocks
}

// sign is what two entries must share to be paired in one step.
type sign struct {
	group     bool
	name, key string
	parent    int // a place among our entries
	days      [2]plan.Day
}

// signOf gives an entry's sign, if it has one.
type signOf func(s *side, entry *Entry) (sign, bool)

// keyOf gives one kind of an entry's keys, or nothing.
type keyOf func(*Entry) string

var noKey keyOf = func(*Entry) string { return "" }

func (k keyOf) alone(_ *side, entry *Entry) (sign, bool) {
	return sign{group: entry.Group, key: k(entry)}, k(entry) != ""
}

func (k keyOf) withName(_ *side, entry *Entry) (sign, bool) {
	return sign{group: entry.Group, key: k(entry), name: entry.Name}, k(entry) != ""
}

// soleName is a name that nothing else in the edition has, so it is recognised in any group.
func soleName(s *side, entry *Entry) (sign, bool) {
	name := sign{group: entry.Group, name: entry.Name}
	return name, entry.Name != "" && s.names[name] == 1
}

// inGroup starts a sign with the entry's group, unless that has no partner yet.
func inGroup(s *side, entry *Entry) (sign, bool) {
	parent := entry.Parent
	if s.isTheirs {
		parent = s.partners[parent]
	}
	return sign{group: entry.Group, parent: parent}, entry.Parent == 0 || parent != 0
}

func nameInGroup(s *side, entry *Entry) (sign, bool) {
	found, known := inGroup(s, entry)
	found.name = entry.Name
	return found, known && entry.Name != ""
}

func nameAndDaysInGroup(s *side, entry *Entry) (sign, bool) {
	found, known := nameInGroup(s, entry)
	found.days = entry.Days
	return found, known
}

// daysInGroup recognises a renamed task that has no key.
func daysInGroup(s *side, entry *Entry) (sign, bool) {
	found, known := inGroup(s, entry)
	found.days = entry.Days
	return found, known && entry.Days[0] != 0 && entry.Days[1] != 0
}

// unpaired lists, by sign, the places that have no partner yet.
func (s *side) unpaired(of signOf) map[sign][]int {
	places := map[sign][]int{}
	for place := 1; place < len(s.entries); place++ {
		if s.partners[place] != 0 {
			continue
		}
		if found, known := of(s, &s.entries[place]); known {
			places[found] = append(places[found], place)
		}
	}
	return places
}

func (m *matcher) pair(ours, theirs int) {
	m.ours.partners[ours] = theirs
	m.theirs.partners[theirs] = ours
}

// eachUnique visits the pairs of entries that alone have a sign.
func (m *matcher) eachUnique(of signOf, visit func(ours, theirs int)) {
	theirPlaces := m.theirs.unpaired(of)
	if len(theirPlaces) == 0 {
		return
	}
	for found, ours := range m.ours.unpaired(of) {
		if theirs := theirPlaces[found]; len(ours) == 1 && len(theirs) == 1 {
			visit(ours[0], theirs[0])
		}
	}
}

func (m *matcher) pairUnique(of signOf) { m.eachUnique(of, m.pair) }

// pairInOrder pairs the first entries that have a sign, then the second, and so on. It reports whether there were any.
func (m *matcher) pairInOrder(of signOf) (paired bool) {
	theirPlaces := m.theirs.unpaired(of)
	for found, ours := range m.ours.unpaired(of) {
		theirs := theirPlaces[found]
		for i := range min(len(ours), len(theirs)) {
			m.pair(ours[i], theirs[i])
			paired = true
		}
	}
	return paired
}

// ifTrusted gives a kind of key back if most of the entries that share one are alike, since any two files may number from 1.
// Being in groups of one name is enough for a code, which no program renumbers by itself.
func (m *matcher) ifTrusted(key keyOf, groupSuffices bool) keyOf {
	agreement := 0
	m.eachUnique(key.alone, func(ourPlace, theirPlace int) {
		ours := &m.ours.entries[ourPlace]
		theirs := &m.theirs.entries[theirPlace]
		sameGroup := theirs.Parent != 0 && m.ours.entries[ours.Parent].Name == m.theirs.entries[theirs.Parent].Name
		sameDays := theirs.Days[0] != 0 && ours.Days == theirs.Days
		if theirs.Name == "" || ours.Name == theirs.Name || groupSuffices && (sameGroup || sameDays) {
			agreement++
		} else {
			agreement--
		}
	})
	if agreement < 0 {
		return noKey
	}
	return key
}

// unlessShifted gives a kind of key back unless the pairs so far show that one has passed from an item to another.
// Some programs number their tasks afresh, so that one inserted task shifts the keys of all that follow.
func (m *matcher) unlessShifted(key keyOf) keyOf {
	ourKeys := map[string]bool{}
	for i := range m.ours.entries {
		ourKeys[key(&m.ours.entries[i])] = true
	}
	for place, partner := range m.theirs.partners {
		theirs := key(&m.theirs.entries[place])
		ours := key(&m.ours.entries[partner])
		if theirs != "" && ours != "" && theirs != ours && ourKeys[theirs] {
			return noKey
		}
	}
	return key
}

// pairGroups pairs groups by their names and their contents. Each pair may show another, one level further.
func (m *matcher) pairGroups() {
	groupNameInGroup := func(s *side, entry *Entry) (sign, bool) {
		found, known := nameInGroup(s, entry)
		return found, known && entry.Group
	}
	for m.pairInOrder(groupNameInGroup) || m.pairByContents() {
	}
}

// pairByContents pairs two groups if more than half of what ours held is in theirs. It reports whether there were any.
func (m *matcher) pairByContents() (paired bool) {
	held := make([]int, len(m.ours.entries))
	for _, entry := range m.ours.entries[1:] {
		held[entry.Parent]++
	}
	shared := map[[2]int]int{}
	for place, partner := range m.theirs.partners {
		ours := m.ours.entries[partner].Parent
		theirs := m.theirs.entries[place].Parent
		if ours == 0 || theirs == 0 || m.ours.partners[ours] != 0 || m.theirs.partners[theirs] != 0 {
			continue
		}
		shared[[2]int{ours, theirs}]++
		if 2*shared[[2]int{ours, theirs}] > held[ours] {
			m.pair(ours, theirs)
			paired = true
		}
	}
	return paired
}
