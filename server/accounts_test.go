package server_test

import (
	"net/http"
	"os"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/store/storetest"
)

func TestOnlyOneSetUpLinkMakesTheFirstAccount(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	local := s.token(auth.TokenSpec{})
	s.slab(local)
	s.expect("before", s.get(s.url+"/sign-in"), http.StatusOK, "No account yet")
	s.expect("the local user has no password", (&person{site: s}).post("/sign-in", "email", "", "password", ""), http.StatusForbidden, "")
	var people []*person
	var racers sync.WaitGroup
	var links []auth.Invitation
	for range 3 { // as replicas that start together would
		link, err := s.Auth.SetUp(t.Context())
		s.must(err)
		links = append(links, link)
	}
	for i, link := range links {
		p := &person{site: s, email: "n" + strconv.Itoa(i) + "@example.com"}
		people = append(people, p)
		s.expect("a short password", p.post(link.URL(""), "name", "N", "email", p.email, "password", "short"), http.StatusBadRequest, "12 to 256")
		s.expect("no address", p.post(link.URL(""), "name", "N", "email", "N <n@example.com>", "password", password), http.StatusBadRequest, "not an e-mail")
	}
	for i, p := range people {
		racers.Go(func() { p.post(links[i].URL(""), "name", "N", "email", p.email, "password", password) })
	}
	racers.Wait()
	winners := 0
	for i, p := range people {
		s.expect("a link afterwards", p.open(links[i].URL("")), http.StatusNotFound, "no longer works")
		if p.signedIn() {
			winners++
			s.expect("the local user's schedules", p.open("/"), http.StatusOK, "Slab")
		}
	}
	if link, err := s.Auth.SetUp(t.Context()); winners != 1 || link != "" || err != nil || !s.works(local) {
		t.Errorf("%d first accounts; then the link %q, %v", winners, link, err)
	}
}

func TestAnInvitationServesOnceAndNeverTakesOverAnAccount(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	invite := func() string {
		return s.find(ada.follow(ada.post("/people", "email", "ÉLI@example.com ")), `(/welcome\?code=\w+)`)
	}
	eli := &person{site: s}
	expired := invite()
	s.wait(7 * 24 * time.Hour)
	s.expect("expired", eli.open(expired), http.StatusNotFound, "7 days")
	replaced, link := invite(), invite()
	s.expect("replaced", eli.open(replaced), http.StatusNotFound, "7 days")
	s.expect("before accepting", eli.post("/sign-in", "email", "éli@example.com", "password", ""), http.StatusForbidden, "is wrong")
	eli.post(link, "name", "<b>Éli", "email", "chosen@example.com", "password", "cre\u0300me bru\u0302le\u0301e maison")
	s.expect("accepted", eli.open("/account"), http.StatusOK, "<b>&lt;b&gt;Éli</b><small>éli@example.com")
	s.signIn("Éli@Example.com", "crème brûlée maison")
	s.expect("used", eli.post(link, "name", "N", "password", password), http.StatusNotFound, "serves once")
	s.expect("invited again", ada.post("/people", "email", "éli@example.com"), http.StatusConflict, "already has an account")
}

func TestWrongPasswordsAreLimitedAcrossReplicas(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	one := newSite(t, server.Config{PublicURL: "https://plan.example.com"})
	sites := []*site{one, one.replica(server.Config{PublicURL: "https://plan.example.com"})}
	one.account("ada")
	try := func(s *site, from, email, password string) response {
		return s.send(http.MethodPost, s.url+"/sign-in", valuesOf("email", email, "password", password).Encode(), "Content-Type", formType, "X-Forwarded-For", from)
	}
	judged := func(tries int, from, email func(string) string) int64 {
		var count atomic.Int64
		var racers sync.WaitGroup
		for i := range tries {
			racers.Go(func() {
				if r := try(sites[i%2], from(strconv.Itoa(i)), email(strconv.Itoa(i)), "wrong"); r.status == http.StatusForbidden {
					count.Add(1)
				} else {
					one.expect("over the limit", r, http.StatusTooManyRequests, "15 minutes")
				}
			})
		}
		racers.Wait()
		return count.Load()
	}
	for _, email := range []string{"ADA@example.com", "nobody@example.com"} {
		if n := judged(14, func(string) string { return "192.0.2.98" }, func(string) string { return email }); n != 10 {
			t.Errorf("%d passwords were judged for %s", n, email)
		}
	}
	one.expect("the right one, from there", try(one, "192.0.2.98", "ada@example.com", password), http.StatusTooManyRequests, "")
	one.expect("from elsewhere", try(one, "192.0.2.99", "ada@example.com", password), http.StatusSeeOther, "")
	ada := func(string) string { return "ada@example.com" }
	if n := judged(60, func(i string) string { return "198.51.100." + i[len(i)-1:] }, ada); n != 60 {
		t.Errorf("%d passwords were judged from ten addresses", n)
	}
	if n := judged(10, func(i string) string { return "198.51.100." + i }, ada); n != 2 {
		t.Errorf("%d more were judged, after 48 of the account's 50 later tries", n)
	}
	one.expect("a slip from a new address", try(one, "192.0.2.97", "ada@example.com", "wrong"), http.StatusForbidden, "")
	one.expect("then the right one", try(one, "192.0.2.97", "ada@example.com", password), http.StatusSeeOther, "")
	if n := judged(80, func(i string) string { return "203.0.113." + i }, ada); n != 100-2-20-1 {
		t.Errorf("%d first tries were judged for one account", n)
	}
	one.wait(15 * time.Minute)
	sites[1].wait(15 * time.Minute)
	// Only the last hop is the proxy's word, and one IPv6 network is one sender.
	if n := judged(53, func(i string) string { return "192.0.2." + i + ", 2001:db8::" + i }, func(i string) string { return i + "@example.com" }); n != 50 {
		t.Errorf("%d passwords were judged from one address", n)
	}
	one.expect("later, from elsewhere", try(one, "192.0.2.99", "ada@example.com", password), http.StatusSeeOther, "")
}

func TestNobodyUsesUpTheTriesOfAKnownBrowser(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	s := newSite(t, server.Config{})
	ada, bo := s.account("ada"), s.account("bo")
	try := func(cookie, email, password string) response {
		return s.send(http.MethodPost, s.url+"/sign-in", valuesOf("email", email, "password", password).Encode(), "Content-Type", formType, "Cookie", cookie)
	}
	markOf := func(email string) string {
		mark, _, _ := strings.Cut(try("", email, password).header.Values("Set-Cookie")[1], ";")
		return mark
	}
	laptop, phone, foreign := markOf(ada.email), markOf(ada.email), markOf(bo.email)
	for range 10 {
		s.expect("a stranger at the same address", try("", ada.email, "wrong"), http.StatusForbidden, "")
		s.expect("whoever found her phone", try(phone, ada.email, "wrong"), http.StatusForbidden, "")
	}
	for what, cookie := range map[string]string{"unknown": "", "used up": phone, "another account's": foreign, "altered": strings.Replace(laptop, "=", "=x", 1)} {
		s.expect(what, try(cookie, ada.email, password), http.StatusTooManyRequests, "")
	}
	s.expect("her laptop", try(laptop, ada.email, password), http.StatusSeeOther, "")

	invitation, err := s.Auth.Reset(t.Context(), ada.email)
	s.must(err)
	ada.post(invitation.URL(""), "name", "Ada", "password", password)
	for range 10 {
		s.expect("a new password starts afresh", try("", ada.email, "wrong"), http.StatusForbidden, "")
	}
	s.expect("and knows no earlier browser", try(laptop, ada.email, password), http.StatusTooManyRequests, "")
}

func TestWhatEachEndingEnds(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	type stage struct {
		*person
		id, partner string // a schedule, and the token of its other owner
	}
	setRole := func(s stage, role string) {
		s.do(s.partner, "share_schedule", about(s.id, `"email":"ada@example.com","role":"`+role+`"`), "")
	}
	revoke := func(s stage, list string) {
		s.post("/connections", "revoke", s.find(s.open("/connections"), `(?s)id="`+list+`".*?name="revoke" value="(\w+)"`))
	}
	for name, c := range map[string]struct {
		end  func(stage)
		left string
	}{
		"nothing":    {func(stage) {}, "browser other token app token-link app-link share"},
		"an hour":    {func(s stage) { s.wait(time.Hour) }, "browser other token share"},
		"30 days":    {func(s stage) { s.wait(30 * 24 * time.Hour) }, "token share"},
		"90 days":    {func(s stage) { s.wait(90 * 24 * time.Hour) }, "token"},
		"token":      {func(s stage) { revoke(s, "tokens") }, "browser other app app-link share"},
		"app":        {func(s stage) { revoke(s, "apps") }, "browser other token token-link share"},
		"share":      {func(s stage) { s.post("/schedules/"+s.id+"/links", "revoke", "L") }, "browser other token app token-link app-link"},
		"sign out":   {func(s stage) { s.post("/account", "do", "sign-out") }, "other token app token-link app-link share"},
		"everywhere": {func(s stage) { s.post("/account", "do", "everywhere") }, "token share"},
		"password": {func(s stage) {
			s.post("/account", "do", "password", "disconnect", "on", "current", password, "password", password+"!")
		}, "browser token share"},
		"wrong change": {func(s stage) {
			s.post("/account", "do", "password", "disconnect", "on", "current", "x", "password", password+"!")
		}, "browser other token app token-link app-link share"},
		"demoted":      {func(s stage) { setRole(s, "viewer") }, "browser other token app token-link app-link"},
		"role removed": {func(s stage) { setRole(s, "none"); setRole(s, "owner") }, "browser other token app"},
		"reset": {func(s stage) {
			_, err := s.Auth.Reset(s.Context(), s.email)
			s.must(err)
			s.expect("the old password", s.post("/sign-in", "email", s.email, "password", password), http.StatusForbidden, "")
		}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSite(t, server.Config{})
			partner := s.account("bo").newToken()
			on := stage{s.account("ada"), s.slab(partner), partner}
			setRole(on, "owner")
			other, token := s.signIn(on.email, password), on.newToken()
			access, _ := s.register(backHome).connectTo(on.person)
			link := func(token, tool, more string) string { return s.do(token, tool, about(on.id, more), "url") }
			links := []string{link(token, "show_schedule", ``), link(access, "show_schedule", ``), link(token, "share_schedule", `"link":"L","days":90`), link(partner, "show_schedule", ``)}
			if listed := strings.Count(on.open("/connections").body, `name="revoke"`); listed != 2 {
				t.Errorf("%d things are listed, for one token and one app", listed)
			}
			c.end(on)
			opens := func(i int) bool { return s.get(links[i]).status == http.StatusOK }
			var left []string
			for i, alive := range []bool{on.signedIn(), other.signedIn(), s.works(token), s.works(access), opens(0), opens(1), opens(2)} {
				if alive {
					left = append(left, strings.Fields("browser other token app token-link app-link share")[i])
				}
			}
			if got := strings.Join(left, " "); got != c.left || s.elapsed.Load() == 0 && !opens(3) {
				t.Errorf("left: %q, want %q; the other owner's link opens: %v", got, c.left, opens(3))
			}
		})
	}
}

func TestAScheduleAlwaysKeepsAnOwner(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	tokens, emails := []string{s.account("ada").newToken(), s.account("bo").newToken()}, []string{"ada@example.com", "bo@example.com"}
	for range 10 {
		id := s.slab(tokens[0])
		s.expect("the last owner", s.callWith(tokens[0], "share_schedule", about(id, `"email":"ada@example.com","role":"editor"`)), http.StatusOK, "[conflict]")
		s.do(tokens[0], "share_schedule", about(id, `"email":"bo@example.com","role":"owner"`), "")
		var racers sync.WaitGroup
		var left atomic.Int64
		for i := range tokens {
			racers.Go(func() {
				if outcomeOf(s.callWith(tokens[i], "share_schedule", about(id, `"email":"`+emails[i]+`","role":"none"`))) == "ok" {
					left.Add(1)
				}
			})
		}
		racers.Wait()
		if left.Load() != 1 {
			t.Fatalf("%d of two owners left at once", left.Load())
		}
	}
}

func TestOnlyItsUserRevokesAToken(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada, bo := s.account("ada"), s.account("bo")
	made := bo.follow(bo.post("/connections", "name", "Script", "scope", "read"))
	token := s.find(made, `id="secret">(\w+)`)
	s.expect("someone else's", ada.post("/connections", "revoke", s.find(made, `name="revoke" value="(\w+)"`)), http.StatusNotFound, "No app is connected")
	s.expect("read-only", s.callWith(token, "create_schedule", `{"name":"N"}`), http.StatusOK, "[forbidden]")
	if strings.Contains(bo.open("/connections").body, token) || strings.Contains(ada.open("/connections").body, "Script") {
		t.Error("a token is shown again, or to someone else")
	}
}

func TestTheDatabaseHoldsNoSecretInClear(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{DB: storetest.SQLite(t)})
	ada, client := s.account("ada"), s.register(backHome)
	access, refresh := client.connectTo(ada)
	invitation := s.find(ada.follow(ada.post("/people", "email", "bo@example.com")), `code=(\w+)`)
	token := s.find(ada.follow(ada.post("/connections", "name", "Script")), `id="secret">(\w+)`)
	feed := strings.TrimSuffix(strings.TrimPrefix(ada.makeFeed(), "/calendar/"), ".ics")
	secrets := []string{password, token, access, refresh, client.code(ada), invitation, feed, strings.TrimPrefix(ada.cookie, "palmaplan=")}
	var stored string
	for _, file := range []string{s.db, s.db + "-wal"} {
		content, err := os.ReadFile(file)
		s.must(err)
		stored += string(content)
	}
	for i, secret := range secrets {
		if strings.Contains(stored, secret) {
			t.Errorf("secret %d is stored", i)
		}
	}
	if !strings.Contains(stored, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Error("no Argon2id hash is stored")
	}
}
