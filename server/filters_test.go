package server_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// newFiltered adds three blocks to a cast's plan. Zeta1 is dear, Zeta2 has slipped since the version, and Zeta3 is secret.
func newFiltered(t *testing.T) *cast {
	c := newCast(t)
	c.patch(`{"op":"add_member","name":"Hugo"},{"op":"add_member","name":"Nora"},{"op":"add_group","name":"Vault"},
		{"op":"add_field","name":"Risk level","choices":["low","high"]},{"op":"add_field","name":"Margin","type":"number","money":true},
		{"op":"add_block","label":"Zeta1","members":["Hugo"],"fixed_cost":"2000","fields":{"Risk level":"high","Margin":12.50}},
		{"op":"add_block","label":"Zeta2","members":["Nora"],"fields":{"Review":"2027-04-01"}},
		{"op":"add_block","label":"Zeta3","group":"Vault","fields":{"Secret":true}}`)
	c.byOwner("save_version", `"name":"Agreed"`)
	c.byOwner("move_periods", `"blocks":["Zeta2"],"by":"2d"`)
	return c
}

// byOwner calls a tool, and gives the link in its answer.
func (c *cast) byOwner(tool, arguments string) string {
	c.Helper()
	return c.do(c.tokens[0], tool, about(c.id, arguments), "url")
}

func (c *cast) patch(commands string) { c.byOwner("apply_patch", `"commands":[`+commands+`]`) }

func filterArgument(filter string) string {
	quoted, _ := json.Marshal(filter)
	return `"filter":` + string(quoted)
}

// zetas gives the numbers of those of the three blocks that an answer names.
func zetas(r response) string {
	var found []string
	for _, match := range regexp.MustCompile(`Zeta(\d)`).FindAllStringSubmatch(r.body, -1) {
		found = append(found, match[1])
	}
	slices.Sort(found)
	return strings.Join(slices.Compact(found), "")
}

func (c *cast) frameOf(filter string) string {
	state, _ := json.Marshal("width=900\nheight=1000\nfull=1\nfilter=" + filter)
	return about(c.id, `"state":`+string(state))
}

func TestAFilterKeepsTheSameBlocksEverywhere(t *testing.T) {
	c := newFiltered(t)
	for filter, want := range map[string]string{
		"member:Hugo OR member:Nora": "12", "cost:>1000": "1", "is:slipped": "2", "zeta -(is:slipped OR cost:>=2k)": "3", "vault": "3",
		`"Risk level":high OR review:<2028-01-01`: "12", "margin:12.5": "1", "zeta is:unassigned": "3", `zeta (start:>="March 2020")`: "123",
	} {
		argument := filterArgument(filter)
		export := c.byOwner("export_schedule", `"format":"csv","money":true,`+argument)
		answers := map[string]response{
			"find_items": c.callWith(c.tokens[0], "find_items", about(c.id, argument)), "the export": c.get(export),
		}
		share := fmt.Sprintf(`"link":%q,%s`, filter, argument)
		if strings.Contains(filter, "cost:") || strings.Contains(filter, "margin:") {
			c.expect(filter, c.callWith(c.tokens[0], "share_schedule", about(c.id, share)), http.StatusOK, "cannot filter on")
		} else {
			answers["the share link"] = c.get(c.byOwner("share_schedule", share))
		}
		if !strings.Contains(filter, "March") { // the view's box takes ISO dates
			answers["the view"] = c.callWith(c.tokens[0], "view_frame", c.frameOf(filter))
		}
		for where, answer := range answers {
			if got := zetas(answer); got != want {
				t.Errorf("%s keeps %q in %s, want %q: %.200s", filter, got, where, want, answer.body)
			}
		}
	}
	if got := zetas(c.get(c.byOwner("show_schedule", `"filter":"is:slipped"`))); got != "2" {
		t.Errorf("the link of show_schedule keeps %q", got)
	}
	c.expect("another reference", c.callWith(c.tokens[0], "show_schedule", about(c.id, `"filter":"is:slipped","reference":"now"`)), http.StatusOK, "keeps 0")
}

func TestAFilterIsRefusedWhereItWouldTellWhatIsHidden(t *testing.T) {
	c := newFiltered(t)
	viewer := c.tokens[2]
	for filter, want := range map[string]string{"cost:>1000": "only for those who may see", "-margin:>5": "is not a filter key"} {
		c.expect(filter, c.callWith(viewer, "find_items", about(c.id, filterArgument(filter))), http.StatusOK, want)
		c.expect(filter, c.callWith(viewer, "export_schedule", about(c.id, `"format":"csv",`+filterArgument(filter))), http.StatusOK, want)
		c.expect(filter, c.callWith(viewer, "view_frame", c.frameOf(filter)), http.StatusOK, want)
	}
	whole := c.byOwner("share_schedule", `"link":"All"`)
	for _, filter := range []string{"cost:>1000", "is:slipped", "risk_level:high", "secret:yes"} {
		if got := zetas(c.callBy(whole, "view_frame", c.frameOf(filter))); got != "123" {
			t.Errorf("%s narrows a share link to %q", filter, got)
		}
	}
	owner := c.tokens[0]
	c.expect("sharing money", c.callWith(owner, "share_schedule", about(c.id, `"link":"M","fields":["Margin"]`)), http.StatusOK, "is money")
	c.expect("no version", c.callWith(owner, "find_items", about(c.slab(owner), `"filter":"is:slipped"`)), http.StatusOK, "has none")
}

func TestAShareLinkNeverWidensAsNamesChange(t *testing.T) {
	for name, change := range map[string]struct{ filter, before, commands string }{
		"field renamed":    {"-secret:yes", "12", `{"op":"update_field","field":"Secret","name":"Private"}`},
		"field remade":     {"-secret:yes", "12", `{"op":"delete_field","field":"Secret"},{"op":"add_field","name":"Secret","type":"yes/no"}`},
		"field made money": {"-secret:yes", "12", `{"op":"update_field","field":"Secret","money":true}`},
		"choice renamed":   {"-risk_level:high", "23", `{"op":"update_field","field":"Risk level","replace":{"high":"severe"}}`},
		"choices swapped":  {"-risk_level:>low", "23", `{"op":"update_field","field":"Risk level","choices":["high","low"]}`},
		"group renamed":    {"-vault", "12", `{"op":"update_group","group":"Vault","name":"Cellar"}`},
		"member removed":   {"-(member:Hugo OR member:Nora)", "3", `{"op":"delete","items":["Nora"]}`},
		"name passed on":   {"member:Hugo", "1", `{"op":"update_member","member":"Hugo","name":"H"},{"op":"update_member","member":"Nora","name":"Hugo"}`},
	} {
		t.Run(name, func(t *testing.T) {
			c := newFiltered(t)
			link := c.byOwner("share_schedule", `"link":"L",`+filterArgument(change.filter))
			before := zetas(c.get(link))
			c.patch(change.commands)
			after := c.get(link)
			if before != change.before || zetas(after) != "" || after.status != http.StatusOK {
				t.Errorf("it kept %q, and now %q with status %d", before, zetas(after), after.status)
			}
		})
	}
}

func TestTheScreenOffersALinkTheFieldsThatAreNoMoney(t *testing.T) {
	c := newFiltered(t)
	page := "/schedules/" + c.id + "/links"
	form := c.people[0].open(page)
	c.expect("the form", form, http.StatusOK, `name="fields" value="Risk level"`)
	if strings.Contains(form.body, "Margin") {
		t.Error("the form offers a field that is money")
	}
	c.people[0].post(page, "link", "Risks", "filter", "zeta", "fields", "Risk level")
	c.expect("the list", c.people[0].open(page), http.StatusOK, "with Risk level")
}

func TestAnOverdueActionIsReported(t *testing.T) {
	c := newCast(t)
	c.patch(`{"op":"add_action","block":"Pour","label":"Order rebar","due":"2 March 2020"}`)
	for _, tool := range []string{"status_report", "check_schedule"} {
		c.expect(tool, c.callWith(c.tokens[0], tool, about(c.id, ``)), http.StatusOK, "was due on 2020-03-02")
	}
	c.expect("its line", c.callWith(c.tokens[0], "find_items", about(c.id, `"kind":"actions"`)), http.StatusOK, "due 2020-03-02")
	c.expect("its card", c.callWith(c.tokens[0], "view_frame", about(c.id, `"state":"want=page\nview=kanban"`)), http.StatusOK, "Mar ’20")
	c.expect("the backup", c.get(c.byOwner("export_schedule", `"format":"json"`)), http.StatusOK, "2020-03-02")
}
