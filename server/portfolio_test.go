package server_test

import (
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/frames"
)

// What is planted in the schedules that only the owner reads.
const (
	apartName      = "zqapart"     // of a schedule that nothing links to
	apartMilestone = "zqmilestone" // in the schedule that the shared one waits for
	apartVersion   = "zqagreed"
	apartTask      = "zqtask"
	apartAction    = "zqaction"
	apartNotes     = "zqnotes"
	apartCost      = "573920186"
)

var apartSecrets = []string{apartName, apartMilestone, apartVersion, apartTask, apartAction, apartNotes, apartCost}

// plantApart gives the owner two schedules of their own, and makes the shared one wait for the first. It gives their IDs.
func (c *cast) plantApart() (permits, apart string) {
	owner := c.tokens[0]
	permits = c.do(owner, "create_schedule", `{"name":"Permits","commands":[{"op":"add_block","label":"Apply","duration":"10d"},
		{"op":"add_milestone","label":"`+apartMilestone+`"},{"op":"add_milestone","label":"Granted","after":["Apply"]}]}`, "schedule_id")
	apart = c.do(owner, "create_schedule", fmt.Sprintf(`{"name":%q,"commands":[{"op":"set_settings","currency":"JPY"},{"op":"add_member","name":"Zoé"},
		{"op":"add_block","label":%q,"notes":%q,"fixed_cost":%s,"members":["Zoé"]},{"op":"add_action","block":%[2]q,"label":%[5]q,"member":"Zoé"}]}`,
		apartName, apartTask, apartNotes, apartCost, apartAction), "schedule_id")
	c.do(owner, "save_version", about(apart, `"name":"`+apartVersion+`"`), "")
	c.do(owner, "resize_period", about(apart, `"block":"`+apartTask+`","duration":"30d"`), "")
	c.do(owner, "apply_patch", about(c.id, `"commands":[{"op":"link","from_schedule":"`+permits+`","from":"Granted","to":"Cure"}]`), "")
	return permits, apart
}

// wantApart fails unless some answers hold, between them, exactly the wanted secrets.
func (s *site) wantApart(who string, answers []response, want ...string) {
	s.Helper()
	for _, secret := range apartSecrets {
		holds := func(r response) bool { return strings.Contains(withoutSeparators.Replace(unpacked(r.body)), secret) }
		if found := slices.ContainsFunc(answers, holds); found != slices.Contains(want, secret) {
			s.Errorf("the %s gets %s: %v", who, secret, found)
		}
	}
}

const portfolioFrame = `{"schedule":"` + frames.AllSchedules + `","state":"advice=portfolio\nwant=page"}`

func TestThePortfolioHoldsOnlyWhatItsReaderCanOpen(t *testing.T) {
	c := newCast(t)
	permits, _ := c.plantApart()
	for actor, who := range actors {
		var answers []response
		if actor < len(c.tokens) {
			token := c.tokens[actor]
			link := c.do(token, "show_schedule", `{"view":"portfolio"}`, "url")
			answers = append(answers, c.callWith(token, "show_schedule", `{"view":"portfolio"}`), c.callWith(token, "view_frame", portfolioFrame), c.get(link))
		} else {
			link := c.links[actor-len(c.tokens)]
			answers = append(answers, c.callBy(link, "view_frame", portfolioFrame), c.get(link+"&advice=portfolio"))
		}
		if actor < len(c.people) {
			answers = append(answers, c.people[actor].open("/"), c.people[actor].open("/?q=zq"))
		}
		readsAll := who == "owner" || who == "read-only token"
		if !readsAll {
			c.wantApart(who, answers)
		}
		for _, answer := range answers {
			if readsAll {
				c.expect(who, answer, http.StatusOK, apartName)
			} else if strings.Contains(answer.body, permits) || strings.Contains(answer.body, "waits for") {
				t.Errorf("the %s is told of a link from a schedule that they cannot read", who)
			}
		}
		if readsAll {
			c.wantApart(who, answers, apartName, apartMilestone, apartVersion)
			c.expect(who, answers[0], http.StatusOK, "waits for “Granted” of “Permits”")
		}
	}
}

func TestThePortfoliosPDFHoldsOnlyWhatItsReaderCanOpen(t *testing.T) {
	c := newCast(t)
	c.plantApart()
	const printFrame = `{"schedule":"` + frames.AllSchedules + `","state":"advice=portfolio\nwant=print","paper":"slide"}`
	follow := func(answer response) response {
		return c.get(c.url + downloadLink.FindString(ampersands.Replace(answer.body)))
	}
	ownersLink := c.do(c.tokens[0], "show_schedule", `{"view":"portfolio"}`, "pdf_url")
	ownersPath, _, _ := strings.Cut(strings.TrimPrefix(ownersLink, c.url+"/embed/"), "/")
	for actor, token := range c.tokens {
		who := actors[actor]
		page := c.do(token, "show_schedule", `{"view":"portfolio"}`, "url")
		uri := "palmaplan://file/" + ownersPath + "/en/%7B%7D"
		_, blob, _ := strings.Cut(c.rpc(token, "resources/read", uri, `"uri":"`+uri+`"`).body, `"blob":"`)
		resource, _ := io.ReadAll(base64.NewDecoder(base64.StdEncoding, strings.NewReader(blob))) // up to the closing quote
		files := []response{
			c.get(c.do(token, "show_schedule", `{"view":"portfolio"}`, "pdf_url")),
			follow(c.callWith(token, "view_frame", printFrame)), follow(c.callBy(page, "view_frame", printFrame)), {body: string(resource)},
		}
		if actor < len(c.people) {
			files = append(files, c.people[actor].open("/portfolio.pdf"))
		}
		for i, file := range files {
			way := fmt.Sprint(who, "'s PDF ", i)
			switch {
			case !strings.HasPrefix(file.body, "%PDF"):
				t.Errorf("the %s is %.200s", way, file.body)
			case who == "owner" || who == "read-only token":
				c.wantApart(way, []response{file}, apartName, apartMilestone, apartVersion)
			default:
				c.wantApart(way, []response{file})
			}
		}
	}
	var answers []response
	for _, link := range c.links {
		answers = append(answers, follow(c.callBy(link, "view_frame", printFrame)), c.get(strings.Replace(link, "?", "/download?export={}&", 1)))
	}
	searched := c.do(c.tokens[0], "show_schedule", `{"view":"portfolio","filter":"slab"}`, "url")
	answers = append(answers, follow(c.callBy(searched, "view_frame", printFrame)))
	// The PDF's own link opens no panel.
	answers = append(answers, c.callBy(strings.Replace(ownersLink, "/download", "", 1), "view_frame", portfolioFrame))
	c.wantApart("link", answers)
}

func TestAPackAndARoadmapHoldNothingOfASourceButItsLinkedMilestone(t *testing.T) {
	c := newCast(t)
	permits, _ := c.plantApart()
	c.do(c.tokens[0], "save_version", about(c.id, `"name":"Linked"`), "")
	c.do(c.tokens[0], "apply_patch", about(permits, `"commands":[{"op":"update_block","block":"Apply","label":"`+apartTask+`","duration":"60d"}]`), "")
	for actor, token := range c.tokens[:3] {
		pack := c.get(c.do(token, "status_report", about(c.id, `"money":true`), "pdf_url"))
		roadmap := c.get(c.do(token, "export_schedule", about(c.id, `"format":"pdf","roadmap":true,"reference":"Linked"`), "url"))
		for _, file := range []response{pack, roadmap} {
			if !strings.Contains(unpacked(file.body), "Granted") {
				t.Errorf("the %s's PDF lacks the linked milestone: %.100q", actors[actor], file.body)
			}
		}
		c.wantApart(actors[actor], []response{pack, roadmap})
	}
}

func TestThePortfoliosLinkOpensNothingElse(t *testing.T) {
	c := newCast(t)
	_, apart := c.plantApart()
	link := c.do(c.tokens[0], "show_schedule", `{"view":"portfolio","editable":true}`, "url")
	page, _, _ := strings.Cut(link, "&")
	c.expect("its panel", c.callBy(link, "view_frame", portfolioFrame), http.StatusOK, apartName)
	answers := []response{
		c.get(c.url + "/embed/" + apart + "?t=" + tokenOf(link)),
		c.get(page), c.get(page + "&view=gantt"), c.get(page + "&advice=workload"), c.get(page + "&advice=report"),
		c.get(strings.Replace(page, "?", `/download?export={"format":"json"}&`, 1)),
		c.callBy(link, "view_frame", strings.Replace(portfolioFrame, "portfolio", "workload", 1)),
	}
	for _, row := range toolRights {
		answer := c.callBy(link, row.tool, strings.ReplaceAll(row.arguments, "$S", apart))
		if outcomeOf(answer) == "ok" {
			t.Errorf("it may call %s %s", row.tool, row.arguments)
		}
		answers = append(answers, answer)
	}
	c.wantApart("portfolio's link", answers)

	found := c.do(c.tokens[0], "show_schedule", `{"view":"portfolio","filter":"slab"}`, "url")
	unfiltered := c.callBy(found, "view_frame", portfolioFrame)
	c.expect("a search's link", unfiltered, http.StatusOK, "Slab")
	c.wantApart("search's link", []response{unfiltered})
}

func TestThePortfoliosLinkLastsAnHourAndNeverGainsASchedule(t *testing.T) {
	t.Parallel()
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	token := ada.newToken()
	partner := s.account("bo").newToken()
	create := func(token, name string) string {
		return s.do(token, "create_schedule", `{"name":"`+name+`"}`, "schedule_id")
	}
	create(token, "Roof")
	shared := create(partner, "Cellar")
	share := func(role string) {
		s.do(partner, "share_schedule", about(shared, `"email":"ada@example.com","role":"`+role+`"`), "")
	}
	share("viewer")
	link := s.do(token, "show_schedule", `{}`, "url")
	wantNames := func(when, want string) {
		t.Helper()
		body := s.get(link).body
		got := slices.DeleteFunc([]string{"Roof", "Cellar", "Garden"}, func(name string) bool { return !strings.Contains(body, name) })
		if strings.Join(got, " ") != want {
			t.Errorf("%s, the link shows %q, want %q", when, got, want)
		}
	}
	create(token, "Garden")
	wantNames("after a new schedule", "Roof Cellar")
	share("none")
	wantNames("after a role is lost", "Roof")
	share("viewer")
	wantNames("after it is given again", "Roof")
	s.wait(time.Hour)
	wantNames("after an hour", "")

	link = s.do(token, "show_schedule", `{}`, "url")
	wantNames("when asked for again", "Roof Cellar Garden")
	ada.post("/connections", "revoke", s.find(ada.open("/connections"), `name="revoke" value="(\w+)"`))
	wantNames("after its token is revoked", "")
}
