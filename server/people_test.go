package server_test

import (
	"encoding/json"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

const (
	password = "correct horse battery"
	formType = "application/x-www-form-urlencoded"
)

// person is someone at a browser. With no cookie, they are signed out.
type person struct {
	*site
	email, cookie, formToken string
}

// account makes an account and signs it in. The first is the administrator.
func (s *site) account(name string) *person {
	s.Helper()
	email := name + "@example.com"
	_, err := s.Auth.CreateAccount(s.Context(), auth.Profile{Email: email, Password: password})
	s.must(err)
	return s.signIn(email, password)
}

func (s *site) signIn(email, password string) *person {
	s.Helper()
	p := &person{site: s, email: email}
	s.expect("signing in", p.post("/sign-in", "email", email, "password", password), http.StatusSeeOther, "")
	return p
}

// replica is another server on the same database.
func (s *site) replica(config server.Config) *site {
	config.DB = s.db
	return newSite(s.T, config)
}

func (p *person) at(s *site) *person { return &person{s, p.email, p.cookie, p.formToken} }

func (p *person) open(path string) response {
	return p.send(http.MethodGet, p.url+path, "", "Cookie", p.cookie)
}

func valuesOf(pairs ...string) url.Values {
	values := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		values.Set(pairs[i], pairs[i+1])
	}
	return values
}

// post sends a form with fields given as names and values in turn, and says yes if it asks. It keeps the session that it starts, if any.
func (p *person) post(path string, fields ...string) response {
	p.Helper()
	submit := func(form url.Values) response {
		return p.send(http.MethodPost, p.url+path, form.Encode(), "Cookie", p.cookie, "Content-Type", formType, "Sec-Fetch-Site", "same-origin")
	}
	r := submit(valuesOf(append([]string{"form_token", p.formToken}, fields...)...))
	if yes := agreeing(r); yes != nil {
		r = submit(yes)
	}
	p.keepSession(r)
	return r
}

func (p *person) keepSession(r response) {
	p.Helper()
	cookie, err := http.ParseSetCookie(r.header.Get("Set-Cookie"))
	if err == nil && cookie.MaxAge > 0 {
		p.cookie = cookie.Name + "=" + cookie.Value
		p.formToken = p.find(p.open("/account"), `name="form_token" value="(\w+)"`)
	}
}

// follow opens the page that a form led to. A refused form is its own page.
func (p *person) follow(r response) response {
	if r.status != http.StatusSeeOther {
		return r
	}
	return p.open(r.header.Get("Location"))
}

var (
	hiddenField = regexp.MustCompile(`<input type="hidden" name="(\w+)" value="([^"]*)">`)
	yesButton   = regexp.MustCompile(`id="yes"[^>]* value="(\w+)"`)
)

func hiddenFields(markup string) url.Values {
	fields := url.Values{}
	for _, match := range hiddenField.FindAllStringSubmatch(markup, -1) {
		fields.Set(match[1], html.UnescapeString(match[2]))
	}
	return fields
}

// agreeing gives the form that says yes to a question, or nil for any other page.
func agreeing(r response) url.Values {
	yes := yesButton.FindStringSubmatch(r.body)
	if yes == nil {
		return nil
	}
	fields := hiddenFields(r.body)
	fields.Set("confirmed", yes[1])
	return fields
}

func (p *person) signedIn() bool { return p.open("/").status == http.StatusOK }

func (p *person) newToken() string { return p.token(auth.TokenSpec{Email: p.email}) }

// find gives the text that a pattern's group matches in a page.
func (s *site) find(r response, pattern string) string {
	s.Helper()
	match := regexp.MustCompile(pattern).FindStringSubmatch(r.body)
	if match == nil {
		s.Fatalf("no %s in the %d answer that ends with %s", pattern, r.status, r.body[max(len(r.body)-1500, 0):])
	}
	return html.UnescapeString(match[1])
}

func (s *site) decode(r response) (object map[string]any) {
	s.Helper()
	if err := json.Unmarshal([]byte(r.body), &object); err != nil {
		s.Fatalf("%d %.300q: %v", r.status, r.body, err)
	}
	return object
}

// rpc sends one message to /mcp with no session, and gives the raw answer.
func (s *site) rpc(token, method, name, params string) response {
	const meta = `"_meta":{"io.modelcontextprotocol/protocolVersion":"` + newerEra + `","io.modelcontextprotocol/clientCapabilities":{}}`
	return s.send(http.MethodPost, s.url+"/mcp", `{"jsonrpc":"2.0","id":1,"method":"`+method+`","params":{`+params+`,`+meta+`}}`,
		"Authorization", strings.TrimSpace("Bearer "+token), "Content-Type", "application/json", "Accept", "application/json, text/event-stream",
		"Mcp-Protocol-Version", newerEra, "Mcp-Method", method, "Mcp-Name", name)
}

func (s *site) callWith(token, tool, arguments string) response {
	return s.rpc(token, "tools/call", tool, `"name":"`+tool+`","arguments":`+arguments)
}

// outcomeOf gives "ok", or the code of a tool's refusal, or the status of an HTTP one.
func outcomeOf(r response) string {
	switch {
	case r.status != http.StatusOK:
		return http.StatusText(r.status)
	case !strings.Contains(r.body, `"content":[`):
		return r.body
	case strings.Contains(r.body, `"isError":true`):
		return regexp.MustCompile(`"text":"\[(\w+)\]`).FindStringSubmatch(r.body)[1]
	}
	return "ok"
}

// do calls a tool that must succeed, and gives one of the strings in its data.
func (s *site) do(token, tool, arguments, field string) string {
	s.Helper()
	r := s.callWith(token, tool, arguments)
	if outcomeOf(r) != "ok" {
		s.Fatalf("%s %.200s: %d %.600s", tool, arguments, r.status, r.body)
	}
	var message struct {
		Result struct{ StructuredContent map[string]any }
	}
	s.must(json.Unmarshal([]byte(strings.TrimPrefix(r.body, "event: message\ndata: ")), &message))
	value, _ := message.Result.StructuredContent[field].(string)
	return value
}

func (s *site) slab(token string) string {
	s.Helper()
	return s.do(token, "create_schedule", `{"name":"Slab","commands":[{"op":"add_member","name":"Zoé"},
		{"op":"add_block","label":"Pour","duration":"5d","members":["Zoé"],"actions":["Sign"]},{"op":"add_block","label":"Cure","after":["Pour"]}]}`, "schedule_id")
}

// about gives the arguments that name a schedule, with more.
func about(id, more string) string {
	return strings.TrimSuffix(`{"schedule":"`+id+`",`+more, ",") + "}"
}
