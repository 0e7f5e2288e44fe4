// Package web is the browser screen: pages and forms, with no script of their own, around the view at /embed.
package web

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"log/slog"
	"net/http"
	"net/url"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/files/intake"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

const (
	maxFormBytes   = 64 << 10
	maxUploadBytes = intake.MaxBytes + maxFormBytes
)

// Tools runs a tool. The screen changes schedules through the same tools as an assistant.
type Tools interface {
	Call(ctx context.Context, caller planner.Caller, name string, arguments json.RawMessage) *mcp.CallToolResult
}

// Screen serves the pages.
type Screen struct {
	Auth    *auth.Auth
	Planner *planner.Planner
	Tools   Tools
	Lang    plan.Lang // for browsers that prefer neither language
}

// page is an address, and the forms on it. A form that is refused comes back on its page, with the cause and what was typed.
type page struct {
	path   string
	show   func(*visit) error
	submit func(*visit) error
	public bool
	upload bool
}

var pages = []page{
	{path: "/sign-in", show: (*visit).signInPage, submit: (*visit).signIn, public: true},
	{path: "/welcome", show: (*visit).welcomePage, submit: (*visit).acceptInvitation, public: true},
	{path: auth.AuthorizePath, show: (*visit).consentPage, submit: (*visit).answerConsent},
	{path: "/{$}", show: (*visit).homePage, submit: (*visit).deleteOrRestore},
	{path: "/new", show: (*visit).newPage, submit: (*visit).create},
	{path: "/import", show: (*visit).importPage, submit: (*visit).importFile, upload: true},
	{path: "/schedules/{id}", show: (*visit).viewPage},
	{path: "/schedules/{id}/history", show: (*visit).historyPage, submit: (*visit).undo},
	{path: "/schedules/{id}/versions", show: (*visit).versionsPage, submit: (*visit).changeVersions},
	{path: "/schedules/{id}/members", show: (*visit).membersPage, submit: (*visit).changeMembers},
	{path: "/schedules/{id}/links", show: (*visit).linksPage, submit: (*visit).changeLinks},
	{path: "/connections", show: (*visit).connectionsPage, submit: (*visit).changeConnections},
	{path: "/account", show: (*visit).accountPage, submit: (*visit).changeAccount},
	{path: "/people", show: (*visit).peoplePage, submit: (*visit).invite},
}

// Route adds the pages.
func (s *Screen) Route(handle func(pattern string, handler http.Handler)) {
	for _, p := range pages {
		handler := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			v := &visit{Screen: s, w: w, r: r, lang: s.language(w, r), status: http.StatusOK}
			if err := v.serve(p); err != nil {
				v.explain(err)
				v.render("problem", nil)
			}
		})
		if handle("GET "+p.path, handler); p.submit != nil {
			handle("POST "+p.path, handler)
		}
	}
}

// visit is one request for a page.
type visit struct {
	*Screen
	w       http.ResponseWriter
	r       *http.Request
	lang    plan.Lang
	session *auth.Session  // nil only on a public page
	state   *planner.State // of the schedule in the path, if there is one

	status  int
	problem string
	secret  string // a new token or invitation, which is shown once
}

func (v *visit) serve(p page) (err error) {
	if v.session, err = v.Auth.Session(v.r); err != nil {
		return err
	}
	if v.session == nil && !p.public {
		return v.goTo("/sign-in?" + url.Values{"next": {v.r.URL.RequestURI()}}.Encode())
	}
	if err := v.openSchedule(); err != nil {
		return err
	}
	if v.r.Method == http.MethodPost {
		if err = v.readForm(p); err == nil {
			err = p.submit(v)
		}
		if refusal := (*plan.Refusal)(nil); !errors.As(err, &refusal) {
			return err
		}
		v.explain(err)
	}
	return p.show(v)
}

// openSchedule takes an ID alone, and answers alike for a schedule that is missing and one that the user cannot see.
func (v *visit) openSchedule() error {
	id := v.r.PathValue("id")
	if id == "" {
		return nil
	}
	state, err := v.Planner.Open(v.r.Context(), v.session.Caller, id)
	if refusal := (*plan.Refusal)(nil); errors.As(err, &refusal) && !store.IsUnavailable(err) || err == nil && state.ID != id {
		return refuse(plan.NotFound, "no-schedule")
	}
	v.state = state
	return err
}

func (v *visit) readForm(p page) error {
	if err := v.Auth.SameSite(v.r); err != nil {
		return err
	}
	var err error
	switch {
	case !p.upload:
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxFormBytes)
		err = v.r.ParseForm()
	case v.r.ContentLength > maxUploadBytes:
		return intake.TooBig() // before reading any of it, or the browser would only see its connection cut
	default:
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxUploadBytes)
		err = v.r.ParseMultipartForm(maxUploadBytes)
	}
	if err != nil {
		return refuse(plan.Invalid, "bad-form")
	}
	if p.public {
		return nil
	}
	return v.session.CheckForm(v.field("form_token"))
}

func (v *visit) field(name string) string { return v.r.PostForm.Get(name) }

var statuses = map[plan.Code]int{
	plan.NotFound: http.StatusNotFound, plan.Forbidden: http.StatusForbidden, plan.Conflict: http.StatusConflict, plan.TooLarge: http.StatusRequestEntityTooLarge,
	auth.Throttled: http.StatusTooManyRequests, plan.Unavailable: http.StatusServiceUnavailable, "internal": http.StatusInternalServerError,
}

// explain sets the status and the message that stand for an error.
func (v *visit) explain(err error) {
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) {
		slog.Error("serving the screen", "route", v.r.Pattern, "error", err)
		refusal = refuse("internal", "fault")
	}
	if v.status, v.problem = statuses[refusal.Code], refusal.Message.In(v.lang); v.status == 0 {
		v.status = http.StatusBadRequest
	}
}

func refuse(code plan.Code, word string) *plan.Refusal { return plan.Refuse(code, words[word].With()) }

func (v *visit) goTo(address string) error {
	v.w.Header().Set("Cache-Control", "no-store")
	v.w.Header().Set("Referrer-Policy", "no-referrer")
	v.w.Header().Set("Location", address)
	v.w.WriteHeader(http.StatusSeeOther)
	return nil
}

// done ends a form that has no error on its own page, so that reloading sends nothing again. The word says what happened.
func (v *visit) done(word string, err error) error {
	if err != nil {
		return err
	}
	return v.goTo(v.r.URL.EscapedPath() + "?done=" + strings.TrimPrefix(word, donePrefix))
}

const donePrefix = "done-"

type arguments = map[string]any

var verbatim = plan.Phrase{EN: "{0}", FR: "{0}"}

// call runs a tool on the page's schedule, if it has one, and decodes its data into result unless that is nil.
func (v *visit) call(tool string, args arguments, result any) error {
	if args["lang"] = v.lang.Tag(); v.state != nil {
		args["schedule"] = v.state.ID
	}
	encoded, err := json.Marshal(args)
	if err != nil {
		return err
	}
	answer := v.Tools.Call(v.r.Context(), v.session.Caller, tool, encoded)
	var refused struct {
		Code    plan.Code
		Message string
	}
	if answer.IsError {
		result = &refused
	}
	if result != nil {
		if encoded, err = json.Marshal(answer.StructuredContent); err == nil {
			err = json.Unmarshal(encoded, result)
		}
	}
	if err == nil && answer.IsError {
		return plan.Refuse(refused.Code, verbatim.With(refused.Message))
	}
	return err
}

// fields gives the form's fields with these names that are filled in, as a tool's arguments.
// Each showing of a form has its own request ID, so that a double click writes once.
func (v *visit) fields(names ...string) arguments {
	args := arguments{}
	for _, name := range append(names, "request_id") {
		if value := strings.TrimSpace(v.field(name)); value != "" {
			args[name] = value
		}
	}
	return args
}

func newRequestID() string { return "screen-" + rand.Text() }
