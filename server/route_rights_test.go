package server_test

import (
	"mime/multipart"
	"net/http"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/palmaplan/palmaplan/server/auth"
)

// Rows for routes, by actors. People come with their session; the others offer their token in every place that takes one.
// y is served, s is sent to sign in, and b, u, f, n and c get 400, 401, 403, 404 and 409.
const (
	anyone        = "yyyy yy yyyy"
	signedIn      = "yyyy ss ssss"
	administrator = "yfff ss ssss"
	withARole     = "yyyn ss ssss"
	editingRoles  = "yyfn ss ssss"
	owningRole    = "yffn ss ssss"
	roleOrLink    = "yyyu uu yyyy"
	clientsOnly   = "uuuu uu uuuu"
)

// routeRights needs a row for every route. The sample is the query of a GET, and the body of anything else.
var routeRights = []struct{ route, sample, rights string }{
	{"GET /healthz", "", anyone},
	{"GET /.well-known/oauth-protected-resource", "", anyone},
	{"GET /.well-known/oauth-protected-resource/mcp", "", anyone},
	{"GET /.well-known/oauth-authorization-server", "", anyone},
	{"POST /oauth/register", `{"redirect_uris":["https://app.example/back"]}`, anyone},
	{"POST /oauth/token", "grant_type=refresh_token", clientsOnly},
	{"POST /oauth/revoke", "token=x", clientsOnly},
	{"GET /oauth/authorize", "", signedIn},
	{"POST /oauth/authorize", "do=allow", signedIn},
	{"/mcp", `{"jsonrpc":"2.0","id":1,"method":"ping"}`, "uuuu yy uuuu"},
	{"GET /sign-in", "", anyone},
	{"POST /sign-in", "email=stranger@example.com&password=" + password, anyone},
	{"GET /welcome", "code=guess", "nnnn nn nnnn"},
	{"POST /welcome", "name=N&email=n@example.com&password=" + password, "nnnn nn nnnn"},
	{"GET /{$}", "", signedIn},
	{"POST /{$}", "do=delete&schedule={id}", owningRole},
	{"POST /{$}", "do=purge&schedule={id}", "cnnn ss ssss"},
	{"GET /portfolio.pdf", "", signedIn},
	{"GET /work", "", signedIn},
	{"POST /work", "do=progress&schedule={id}&item=b1&percent=40", editingRoles},
	{"POST /work", "schedule={id}&item=a1&status=done", editingRoles},
	{"POST /work", "do=undo&schedule={id}&rank=2", editingRoles},
	{"POST /work", "do=make-feed", signedIn},
	{"GET /calendar/{file}", "", "nnnn nn nnnn"},
	{"GET /new", "", signedIn},
	{"POST /new", "name=New", signedIn},
	{"GET /import", "", signedIn},
	{"POST /import", "name,duration\nA,1\n", signedIn},
	{"GET /connections", "", signedIn},
	{"POST /connections", "name=T&schedule={id}", withARole},
	{"GET /account", "", signedIn},
	{"POST /account", "do=password&current=" + password + "&password=short", "bbbb ss ssss"},
	{"GET /people", "", signedIn},
	{"POST /people", "do=join", "bbbb ss ssss"},
	{"GET /people/{person}", "", "nnnn ss ssss"}, // planner/people_test.go has the rights over one who exists
	{"POST /people/{person}", "do=me", "nnnn ss ssss"},
	{"POST /people", "email=new@example.com", administrator},
	{"GET /schedules/{id}", "", withARole},
	{"GET /schedules/{id}/history", "", withARole},
	{"GET /schedules/{id}/imported", "rank=1", withARole},
	{"POST /schedules/{id}/history", "rank=2", editingRoles},
	{"GET /schedules/{id}/versions", "", withARole},
	{"POST /schedules/{id}/versions", "name=V", editingRoles},
	{"POST /schedules/{id}/versions", "restore=1", editingRoles},
	{"GET /schedules/{id}/members", "", withARole},
	{"POST /schedules/{id}/members", "do=add&name=Li", editingRoles},
	{"POST /schedules/{id}/members", "do=remove&member=m1", editingRoles},
	{"POST /schedules/{id}/members", "email=viewer@example.com&role=owner", owningRole},
	{"POST /schedules/{id}/members", "do=deny&email=viewer@example.com", owningRole},
	{"GET /schedules/{id}/links", "", owningRole},
	{"POST /schedules/{id}/links", "link=L&days=7", owningRole},
	{"POST /schedules/{id}/links", "link=L&filter=pour", owningRole},
	{"POST /schedules/{id}/links", "revoke=Whole", owningRole},
	{"GET /embed/{id}", "", roleOrLink},
	{"GET /embed/{id}/download", `export={"format":"csv"}`, "yyyu uu yyyf"},
	{"POST /embed/{id}/events", "", roleOrLink},
	{"POST /embed/{id}/call", `{"name":"view_frame","arguments":{"schedule":"{id}"}}`, roleOrLink},
	{"POST /embed/{id}/call", `{"name":"move_periods","arguments":{"schedule":"{id}","blocks":["Pour"],"by":"1d"}}`, "yyfu uu yfff"},
	{"POST /embed/{id}/call", `{"name":"share_schedule","arguments":{"schedule":"{id}"}}`, "fffu uu ffff"},
}

func TestEveryRouteAgainstEveryActor(t *testing.T) {
	c := newCast(t)
	consent := c.register(`"redirect_uris":["https://app.example/back"]`).request()
	outcomes := map[byte]string{'y': "ok", 's': "sign in", 'b': "Bad Request", 'c': "Conflict", 'u': "Unauthorized", 'f': "Forbidden", 'n': "Not Found"}
	rows := map[string]bool{}
	for _, row := range routeRights {
		rows[row.route] = true
		c.play(row.route+" "+row.sample, row.rights, outcomes, func(actor int) string {
			return c.visit(actor, strings.Replace(row.route, auth.AuthorizePath, consent, 1), row.sample)
		})
	}
	routes := c.TeamRoutes()
	source, err := os.ReadFile("../embed/handler.go") // its routes are in a mux of its own
	c.must(err)
	for _, match := range regexp.MustCompile(`"(\w+ /embed/[^"]+)"`).FindAllSubmatch(source, -1) {
		routes = append(routes, string(match[1]))
	}
	for _, route := range routes {
		if !rows[route] {
			t.Errorf("%s needs a row in routeRights", route)
		}
	}
}

func (c *cast) visit(actor int, route, sample string) string {
	method, path, found := strings.Cut(strings.NewReplacer("{id}", c.id, "{$}", "").Replace(route), " ")
	if !found {
		method, path = http.MethodPost, route
	}
	var cookie, formToken, token string
	if actor < len(c.people) {
		cookie, formToken = c.people[actor].cookie, c.people[actor].formToken
	} else {
		token = c.credential(actor)
		cookie = "palmaplan=" + token
	}
	sample = strings.ReplaceAll(sample, "{id}", c.id)
	query, body, kind := "t="+token, sample+"&form_token="+formToken, formType
	switch {
	case method == http.MethodGet:
		query, body = query+"&"+sample, ""
	case path == "/import":
		body, kind = c.upload("plan.csv", sample, "form_token", formToken)
	case strings.HasPrefix(sample, "{"):
		body, kind = sample, "application/json"
	}
	separator := "?"
	if strings.Contains(path, "?") {
		separator = "&"
	}
	request, err := http.NewRequestWithContext(c.Context(), method, c.url+path+separator+query, strings.NewReader(body))
	c.must(err)
	request.Header = http.Header{"Cookie": {cookie}, "Authorization": {"Bearer " + token}, "Content-Type": {kind}, "Accept": {"application/json, text/event-stream"}}
	got, err := http.DefaultTransport.RoundTrip(request)
	c.must(err)
	defer got.Body.Close()
	switch {
	case strings.HasPrefix(got.Header.Get("Location"), "/sign-in"):
		return "sign in"
	case got.StatusCode >= http.StatusBadRequest:
		return http.StatusText(got.StatusCode)
	case strings.HasSuffix(path, "/call"):
		return strings.Replace(outcomeOf(c.read(got)), "forbidden", "Forbidden", 1)
	}
	return "ok"
}

// upload gives the body and the type of a form with a file, and with fields given as names and values in turn.
func (s *site) upload(name, content string, fields ...string) (body, kind string) {
	var out strings.Builder
	form := multipart.NewWriter(&out)
	for field, values := range valuesOf(fields...) {
		s.must(form.WriteField(field, values[0]))
	}
	file, err := form.CreateFormFile("file", name)
	s.must(err)
	_, err = file.Write([]byte(content))
	s.must(err)
	s.must(form.Close())
	return out.String(), form.FormDataContentType()
}
