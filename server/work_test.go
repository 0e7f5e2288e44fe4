package server_test

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/planner"
)

// makeFeed gives the path of a new calendar feed.
func (p *person) makeFeed() string {
	p.Helper()
	return p.find(p.follow(p.post("/work", "do", "make-feed")), `id="secret">[^<]*(/calendar/[^<]+)<`)
}

// becomes has the administrator say which person an account is.
func (p *person) becomes(name string) {
	p.Helper()
	_, err := p.Planner.ChangePeople(p.Context(), planner.Local(planner.ViaCLI), planner.Request{}, []planner.PersonChange{{Person: name, Account: &p.email}})
	p.must(err)
}

// giveAdaWork makes her the slab's member, with a feed.
func (t team) giveAdaWork() {
	t.do(t.ada.newToken(), "apply_patch", about(t.id, `"commands":[{"op":"update_member","member":"Zoé","person":"Ada Byron"}]`), "")
	t.ada.becomes("Ada Byron")
	t.ada.makeFeed()
}

var (
	workList  = regexp.MustCompile(`(?s)<ul class="card tasks" aria-labelledby="(\w+)">.*?</ul>`)
	workLabel = regexp.MustCompile(`<b>([^<]*)</b>`)
)

// wantWork compares the lists of My work, each given as its name and its items.
func (p *person) wantWork(want ...string) {
	p.Helper()
	var got []string
	for _, list := range workList.FindAllStringSubmatch(p.open("/work").body, -1) {
		var labels []string
		for _, label := range workLabel.FindAllStringSubmatch(list[0], -1) {
			labels = append(labels, label[1])
		}
		got = append(got, list[1]+": "+strings.Join(labels, ", "))
	}
	if !slices.Equal(got, want) {
		p.Errorf("My work holds %q, want %q", got, want)
	}
}

// worker is Ada on Monday 1 March 2027, with work in two schedules.
type worker struct {
	*person
	token, roof, garden string
}

func newWorker(t *testing.T) worker {
	t.Parallel()
	ada := newSite(t, server.Config{}).account("ada")
	w := worker{person: ada, token: ada.newToken()}
	w.roof = w.do(w.token, "create_schedule", `{"name":"Roof","start":"2027-03-01","commands":[{"op":"add_member","name":"Ada","person":"Ada Byron"},{"op":"add_member","name":"Bo"},
		{"op":"add_block","label":"Strip","duration":"5d","members":["Ada"]},{"op":"add_block","label":"Tile","duration":"5d","after":["Strip"],"members":["Ada"]},
		{"op":"add_block","label":"Sweep","after":["Tile"],"members":["Bo"]},{"op":"add_action","block":"Sweep","label":"Book a skip","member":"Ada","due":"2027-03-03"}]}`, "schedule_id")
	w.garden = w.do(w.token, "create_schedule", `{"name":"Garden","start":"2027-02-01","commands":[{"op":"add_member","name":"Gardener","person":"Ada Byron"},
		{"op":"add_block","label":"Plan","duration":"5d","members":["Gardener"]},{"op":"add_block","label":"Dig","duration":"5d","after":["Plan"],"members":["Gardener"]},
		{"op":"update_progress","block":"Plan","percent":100}]}`, "schedule_id")
	return w
}

// report sends the form of an item, and gives the page that follows.
func (w worker) report(schedule, item string, fields ...string) response {
	return w.follow(w.post("/work", append([]string{"schedule", schedule, "item", item}, fields...)...))
}

func TestMyWorkListsAPersonsTasksAndActionsAcrossSchedules(t *testing.T) {
	w := newWorker(t)
	w.expect("before the account is a person", w.open("/work"), http.StatusOK, "not yet one of the people")
	w.becomes("Ada Byron")
	all := []string{"overdue: Dig", "week: Strip, Book a skip", "next: Tile"}
	w.wantWork(all...)

	// The schedule itself calls nothing overdue after its status date, and never a block that spans others.
	w.do(w.token, "apply_patch", about(w.garden, `"commands":[{"op":"set_settings","status_date":"2027-02-05"},
		{"op":"add_block","label":"Oversee","spans":["Plan"],"members":["Gardener"]}]`), "")
	w.wantWork(all...)

	w.do(w.token, "apply_patch", about(w.roof, `"commands":[{"op":"update_block","block":"Tile","label":"<i>Tile"}]`), "")
	w.do(w.token, "delete_schedule", about(w.garden, ``), "")
	w.wantWork("week: Strip, Book a skip", "next: &lt;i&gt;Tile")
}

func TestAReportInMyWorkIsWrittenToItsScheduleAndCanBeUndone(t *testing.T) {
	w := newWorker(t)
	w.becomes("Ada Byron")
	saved := w.report(w.roof, "b1", "shown", "0", "percent", "20 %", "remaining", "7d")
	wantReadable(t, saved.body, "“Strip” is 20% done, and ends on 9 Mar.", "2 other blocks moved.", "“Roof” now finishes on 17 Mar.")
	w.expect("the history", w.open("/schedules/"+w.roof+"/history"), http.StatusOK, "Strip")
	ticked := w.post("/work", "schedule", w.roof, "item", "a1", "status", "done")
	undo := w.formOn(ticked.header.Get("Location"), `value="undo"`, "rank=3")
	w.wantWork("overdue: Dig", "week: Strip", "next: Tile", "done: Book a skip")
	wantReadable(t, w.follow(w.sendForm(w.site, undo)).body, "is undone")
	w.wantWork("overdue: Dig", "week: Strip, Book a skip", "next: Tile")

	wantReadable(t, w.report(w.garden, "b2", "do", "finish", "finished", "2027-02-26").body, "“Dig” was finished on 26 Feb.")
	w.wantWork("week: Strip, Book a skip", "next: Tile")
}

func TestWorkReportedAheadOfItsPlanIsNotDatedInTheFuture(t *testing.T) {
	w := newWorker(t)
	w.becomes("Ada Byron")
	w.wait(24 * time.Hour)
	wantReadable(t, w.report(w.roof, "b1", "percent", "100").body, "“Strip” was finished on 2 Mar.")
	wantReadable(t, w.report(w.roof, "b2", "percent", "20").body, "“Tile” is 20% done, and ends on 8 Mar.")
}

func TestTheTimeLeftCountsFromToday(t *testing.T) {
	w := newWorker(t)
	w.becomes("Ada Byron")
	// Dig was planned from 8 to 12 February, and nobody has reported on it.
	for want, fields := range map[string][]string{
		"ends on 2 Mar.":               {"remaining", "2d"},
		"ends on 12 Mar.":              {"remaining", "10j"},
		"50% done, and ends on 3 Mar.": {"percent", "50", "remaining", "3 days"},
	} {
		wantReadable(t, w.report(w.garden, "b2", fields...).body, want)
		w.do(w.token, "undo", about(w.garden, ``), "")
	}
}

func TestTheTimeLeftIsKeptWholeWhileAPredecessorIsUnfinished(t *testing.T) {
	w := newWorker(t)
	w.becomes("Ada Byron")
	// Strip ends on 5 March, so ten days of Tile run from the 8th to the 19th. One day of the eleven is done.
	saved := w.report(w.roof, "b2", "percent", "20", "remaining", "10d")
	wantReadable(t, saved.body, "“Tile” is 9% done, and ends on 19 Mar.", "“Roof” now finishes on 22 Mar.")
}

func TestABadReportSaysWhyAndKeepsWhatWasTyped(t *testing.T) {
	w := newWorker(t)
	w.becomes("Ada Byron")
	for want, fields := range map[string][]string{
		"from 0 to 100":         {"percent", "140"},
		`value="half"`:          {"percent", "half"},
		"Change the percentage": {"shown", "0", "percent", "0"},
		`value="a while"`:       {"remaining", "a while"},
		"still to come":         {"do", "finish", "finished", "2027-03-02"},
		`value="someday"`:       {"do", "finish", "finished", "someday"},
	} {
		refused := w.report(w.roof, "b1", fields...)
		w.expect(want, refused, http.StatusBadRequest, want)
		wantReadable(t, refused.body, "Not saved.")
	}
	w.expect("a block that is gone", w.report(w.roof, "b99", "percent", "10"), http.StatusNotFound, "Not saved.")
	w.expect("no item", w.report(w.roof, "Strip", "percent", "10"), http.StatusBadRequest, "Not saved.")
	w.expect("nothing was written", w.callWith(w.token, "get_changes_since", about(w.roof, `"rank":0`)), http.StatusOK, `"rank":1`)
}

func TestTheFeedFollowsTheWorkUntilItIsReplacedOrRevoked(t *testing.T) {
	w := newWorker(t)
	w.becomes("Ada Byron")
	feed := w.url + w.makeFeed()
	first := w.get(feed)
	for _, want := range []string{"SUMMARY:Strip · Roof", "DTSTART;VALUE=DATE:20270301", "DTEND;VALUE=DATE:20270306", "SUMMARY:Book a skip · Roof", "SUMMARY:✓ Plan · Garden"} {
		w.expect("the feed", first, http.StatusOK, want+"\r\n")
	}
	if kind := first.header.Get("Content-Type"); !strings.HasPrefix(kind, "text/calendar") || strings.Contains(first.body, "SUMMARY:Sweep") {
		t.Errorf("the feed is %s, and holds %s", kind, first.body)
	}
	if strings.Contains(w.open("/work").body, strings.TrimPrefix(feed, w.url)) {
		t.Error("the address is shown again")
	}

	w.do(w.token, "resize_period", about(w.roof, `"block":"Strip","duration":"6d"`), "")
	second := w.get(feed)
	w.expect("after a change", second, http.StatusOK, "DTEND;VALUE=DATE:20270309")
	uids := func(r response) []string {
		return slices.Sorted(slices.Values(regexp.MustCompile(`UID:\S+`).FindAllString(r.body, -1)))
	}
	if before := uids(first); len(slices.Compact(slices.Clone(before))) != 5 || !slices.Equal(before, uids(second)) {
		t.Errorf("the five events had the IDs %q, and now %q", before, uids(second))
	}

	replacement := w.url + w.makeFeed()
	w.expect("replaced", w.get(feed), http.StatusNotFound, "revoked or replaced")
	w.expect("its replacement", w.get(replacement), http.StatusOK, "Strip")
	w.post("/work", "do", "revoke-feed")
	w.expect("revoked", w.get(replacement), http.StatusNotFound, "revoked or replaced")
}

func TestAFeedEndsWithItsAccount(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	s.account("ada")
	reset := s.account("bo")
	erased := s.account("cy")
	feeds := []string{reset.makeFeed(), erased.makeFeed()}
	_, err := s.Auth.Reset(t.Context(), reset.email)
	s.must(err)
	s.expect("another's feed", s.get(s.url+feeds[1]), http.StatusOK, "END:VCALENDAR")
	_, err = s.Auth.Erase(t.Context(), erased.email, "")
	s.must(err)
	for _, feed := range feeds {
		s.expect("the feed", s.get(s.url+feed), http.StatusNotFound, "")
	}
}

func TestMyWorkAndItsFeedHoldOnlyWhatTheirReaderCanOpen(t *testing.T) {
	c := newCast(t)
	_, apart := c.plantApart()
	for _, schedule := range []string{c.id, apart} {
		c.do(c.tokens[0], "apply_patch", about(schedule, `"commands":[{"op":"update_member","member":"Zoé","person":"Zoé Martin"}]`), "")
	}
	zoe := c.people[2]
	zoe.becomes("Zoé Martin")
	feed := c.url + zoe.makeFeed()
	answers := func() []response {
		both := []response{zoe.open("/work"), c.get(feed)}
		for _, answer := range both {
			c.expect("the shared schedule's task", answer, http.StatusOK, "Pour")
		}
		return append(both, zoe.post("/work", "schedule", apart, "item", "b1", "percent", "50"))
	}
	c.wantApart("person who cannot read it", answers())
	c.expect("a viewer", zoe.open("/work"), http.StatusOK, "You can only read this schedule")

	share := func(role string) {
		c.do(c.tokens[0], "share_schedule", about(apart, `"email":"viewer@example.com","role":"`+role+`"`), "")
	}
	share("editor")
	c.wantApart("person who edits it", answers(), apartName, apartTask, apartAction)
	share("none")
	c.wantApart("person who no longer reads it", answers())
}
