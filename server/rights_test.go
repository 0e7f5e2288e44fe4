package server_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

// actors are the columns of the tables below. A row has a letter for each, in three groups: people, the owner's tokens, and the owner's links.
var actors = []string{
	"owner", "editor", "viewer", "stranger",
	"read-only token", "token for another schedule",
	"editable embed link", "embed link", "share link", "filtered share link",
}

// Rows for tools. y succeeds, f is forbidden, and n finds no such schedule.
const (
	anyAccount   = "yyyy yy ffff"
	readers      = "yyyn yn ffff"
	wholeViews   = "yyyn yn yyyf"
	anyView      = "yyyn yn yyyy"
	editors      = "yyfn fn ffff"
	editingViews = "yyfn fn yfff"
	owners       = "yffn fn ffff"
	creators     = "yyyy ff ffff"
)

// toolRights needs a row for every tool. "$S" stands for the schedule.
var toolRights = []struct{ tool, arguments, rights string }{
	{"list_schedules", `{}`, anyAccount},
	{"describe_commands", `{}`, anyAccount},
	{"create_schedule", `{"name":"New"}`, creators},
	{"import_schedule", `{"content":"name,duration\nA,1\n"}`, creators},
	{"import_schedule", about("$S", `"content":"name,duration\nA,1\n"`), readers}, // it only proposes
	{"get_schedule", about("$S", ``), readers},
	{"find_items", about("$S", `"kind":"members"`), readers},
	{"show_schedule", about("$S", `"editable":true`), readers},
	{"explain", about("$S", `"block":"Pour"`), readers},
	{"diff_versions", about("$S", `"from":"1"`), readers},
	{"what_if", about("$S", `"commands":[{"op":"add_group","name":"G"}]`), readers},
	{"check_schedule", about("$S", ``), readers},
	{"get_workload", about("$S", ``), readers},
	{"propose_fixes", about("$S", `"goal":"overloads","iterations":1`), readers},
	{"forecast", about("$S", `"runs":100`), readers},
	{"status_report", about("$S", ``), readers},
	{"export_schedule", about("$S", `"format":"json"`), wholeViews},
	{"view_load", about("$S", ``), wholeViews},
	{"view_load", about("$S", `"since":1`), readers},
	{"view_frame", about("$S", `"state":"want=page\nbefore=1"`), readers},
	{"view_frame", about("$S", `"state":"want=page"`), anyView},
	{"get_changes_since", about("$S", `"rank":0`), anyView},
	{"move_periods", about("$S", `"blocks":["Pour"],"by":"1d"`), editingViews},
	{"resize_period", about("$S", `"block":"Pour","duration":"2d"`), editingViews},
	{"update_progress", about("$S", `"block":"Pour","percent":50`), editingViews},
	{"set_action_status", about("$S", `"action":"Sign","status":"done"`), editingViews},
	{"apply_patch", about("$S", `"commands":[{"op":"add_group","name":"G"}]`), editingViews},
	{"apply_patch", about("$S", `"commands":[{"op":"add_member","name":"Li"}]`), editors},
	{"undo", about("$S", `"rank":2`), editors}, // a link undoes only its own writes
	{"redo", about("$S", `"rank":3`), editors},
	{"view_upload", about("$S", `"upload":"u","size":9,"data":"bmFtZQ=="`), editingViews},
	{"set_calendar", about("$S", `"holidays":"FR"`), editors},
	{"set_absences", about("$S", `"member":"Zoé","add":[{"from":"2027-03-02"}]`), editors},
	{"manage_members", about("$S", `"add":[{"name":"Li"}]`), editors},
	{"manage_members", about("$S", `"remove":["Zoé"],"erase":true`), owners},
	{"save_version", about("$S", `"name":"V"`), editors},
	{"share_schedule", about("$S", ``), owners},
	{"share_schedule", about("$S", `"email":"viewer@example.com","role":"owner"`), owners},
	{"share_schedule", about("$S", `"link":"Another"`), owners},
	{"share_schedule", about("$S", `"revoke":"Whole"`), owners},
	{"delete_schedule", about("$S", ``), owners},
}

// cast is one of each actor.
type cast struct {
	*site
	people []*person
	tokens []string // of the people, then the owner's two narrow ones
	id     string
	links  []string
}

func newCast(t *testing.T) *cast {
	t.Parallel()
	c := &cast{site: newSite(t, server.Config{})}
	for _, name := range actors[:4] {
		p := c.account(name)
		c.people, c.tokens = append(c.people, p), append(c.tokens, p.newToken())
	}
	c.tokens = append(c.tokens, c.token(auth.TokenSpec{ReadOnly: true}), c.token(auth.TokenSpec{Schedule: c.slab(c.tokens[0])}))
	c.newSchedule()
	return c
}

// newSchedule has a change at rank 2, and another at rank 3 that rank 4 undoes.
func (c *cast) newSchedule() {
	owner := c.tokens[0]
	c.id = c.slab(owner)
	do := func(tool, more string) string { return c.do(owner, tool, about(c.id, more), "url") }
	do("apply_patch", `"commands":[{"op":"add_group","name":"Two"}]`)
	do("apply_patch", `"commands":[{"op":"add_group","name":"Three"}]`)
	do("undo", ``)
	do("share_schedule", `"email":"editor@example.com","role":"editor"`)
	do("share_schedule", `"email":" Viewer@Example.com","role":"viewer"`)
	c.links = []string{
		do("show_schedule", `"editable":true`), do("show_schedule", ``), do("share_schedule", `"link":"Whole"`), do("share_schedule", `"link":"Part","filter":"pour"`),
	}
}

// footprint changes with the plan, its versions and its access.
func (c *cast) footprint() string {
	return c.callWith(c.tokens[0], "share_schedule", about(c.id, ``)).body + c.callWith(c.tokens[0], "find_items", about(c.id, `"kind":"versions"`)).body
}

// play has each actor try something, checks that one who is refused changes nothing, and starts afresh after one who does.
func (c *cast) play(what, row string, outcomes map[byte]string, try func(actor int) string) {
	c.Helper()
	row, before := strings.ReplaceAll(row, " ", ""), c.footprint()
	for i, actor := range actors {
		got, want := try(i), outcomes[row[i]]
		if got != want {
			c.Errorf("%s, as %s: got %.300s, want %s", what, actor, got, want)
		}
		if c.footprint() == before {
			continue
		} else if want != "ok" {
			c.Errorf("%s, as %s: it was to be refused, and changed the schedule", what, actor)
		}
		c.newSchedule()
		before = c.footprint()
	}
}

func TestEveryToolAgainstEveryActor(t *testing.T) {
	c := newCast(t)
	var rows []string
	for _, row := range toolRights {
		rows = append(rows, row.tool)
		c.play(row.tool+" "+row.arguments, row.rights, map[byte]string{'y': "ok", 'f': "forbidden", 'n': "not_found"}, func(actor int) string {
			arguments := strings.ReplaceAll(row.arguments, "$S", c.id)
			if actor < len(c.tokens) {
				return outcomeOf(c.callWith(c.tokens[actor], row.tool, arguments))
			}
			return outcomeOf(c.callBy(c.links[actor-len(c.tokens)], row.tool, arguments))
		})
	}
	for tool, err := range c.connect(c.tokens[0], olderEra, &mcp.ClientCapabilities{Extensions: map[string]any{"io.modelcontextprotocol/ui": map[string]any{}}}).Tools(t.Context(), nil) {
		if c.must(err); !slices.Contains(rows, tool.Name) {
			t.Errorf("%s needs a row in toolRights", tool.Name)
		}
	}
}

// credential is an actor's bearer token, or the token in their link.
func (c *cast) credential(actor int) string {
	if actor < len(c.tokens) {
		return c.tokens[actor]
	}
	return tokenOf(c.links[actor-len(c.tokens)])
}

// resourceRights needs a row for every resource. u is not let in at all.
var resourceRights = map[string]string{
	"ui://palmaplan/planning":                "yyyy yy uuuu",
	"palmaplan://schedule/{id}/json":         "yyyn yn uuuu",
	"palmaplan://file/{id}/{lang}/{+export}": "yyyn yn uuuu",
}

// backupResource is the file that holds the most.
func backupResource(schedule string) string {
	return "palmaplan://file/" + schedule + "/en/" + url.PathEscape(`{"format":"json"}`)
}

func TestEveryResourceAgainstEveryActor(t *testing.T) {
	c := newCast(t)
	session := c.connect(c.tokens[0], newerEra, nil)
	var uris []string
	for resource, err := range session.Resources(t.Context(), nil) {
		c.must(err)
		uris = append(uris, resource.URI)
	}
	for template, err := range session.ResourceTemplates(t.Context(), nil) {
		c.must(err)
		uris = append(uris, template.URITemplate)
	}
	for _, uri := range uris {
		if resourceRights[uri] == "" {
			t.Fatalf("%s needs a row in resourceRights", uri)
		}
		c.play(uri, resourceRights[uri], map[byte]string{'y': "ok", 'n': "missing", 'u': "Unauthorized"}, func(actor int) string {
			uri := strings.NewReplacer("palmaplan://file/{id}/{lang}/{+export}", backupResource(c.id), "{id}", c.id).Replace(uri)
			switch r := c.rpc(c.credential(actor), "resources/read", uri, `"uri":"`+uri+`"`); {
			case strings.Contains(r.body, `"contents":[`):
				return "ok"
			case strings.Contains(r.body, "Resource not found"):
				return "missing"
			default:
				return http.StatusText(r.status)
			}
		})
	}
}
