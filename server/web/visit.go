package web

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"net/url"
	"runtime/debug"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/files"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// visit is one request for a page.
type visit struct {
	*Screen
	w       http.ResponseWriter
	r       *http.Request
	lang    plan.Lang
	session *auth.Session  // nil only on a public page
	state   *planner.State // of the schedule in the path, if there is one

	sent       bool // the request is a form
	submission auth.Submission
	file       files.File // that came with the form, if any

	status  int
	problem string
	report  report // of the form that led here, if one did
}

// errSignedOut stops a request that needs a session.
var errSignedOut = errors.New("web: the browser is not signed in")

func (v *visit) serve(p page) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	v.session, err = v.Auth.Session(v.r)
	if err != nil {
		return err
	}
	v.sent = v.r.Method == http.MethodPost && p.submit != nil
	if v.sent {
		err := v.receive(p)
		if q, asks := errors.AsType[*question](err); asks {
			return v.questionPage(q)
		}
		if isRefusal(err) {
			v.explain(err)
		} else if !errors.Is(err, errSignedOut) && !errors.Is(err, errAmend) {
			return err
		}
	}
	if v.session == nil && !p.public {
		return v.goTo("/sign-in?" + url.Values{"next": {v.r.URL.RequestURI()}}.Encode())
	}
	if err := v.openSchedule(); err != nil {
		return err
	}
	if err := v.readReport(); err != nil {
		return err
	}
	return p.show(v)
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*plan.Refusal](err)
	return refused
}

// openSchedule takes an ID alone, and answers alike for a schedule that is missing and one that the user cannot see.
func (v *visit) openSchedule() error {
	id := v.r.PathValue("id")
	if id == "" {
		return nil
	}
	state, err := v.Planner.Open(v.r.Context(), v.session.Caller, id)
	if isRefusal(err) && !store.IsUnavailable(err) || err == nil && state.ID != id {
		return refuse(plan.NotFound, "no-schedule")
	}
	v.state = state
	return err
}

var statuses = map[plan.Code]int{
	plan.NotFound: http.StatusNotFound, plan.Forbidden: http.StatusForbidden, plan.Conflict: http.StatusConflict, plan.TooLarge: http.StatusRequestEntityTooLarge,
	auth.Throttled: http.StatusTooManyRequests, plan.Unavailable: http.StatusServiceUnavailable, "internal": http.StatusInternalServerError,
}

// explain sets the status and the message that stand for an error.
func (v *visit) explain(err error) {
	var refusal *plan.Refusal
	if !errors.As(err, &refusal) {
		if v.r.Context().Err() == nil {
			slog.Error("serving the screen", "route", v.r.Pattern, "error", err)
		}
		refusal = refuse("internal", "fault")
	}
	v.status = cmp.Or(statuses[refusal.Code], http.StatusBadRequest)
	v.problem = refusal.Message.Reworded(screenRefusals).WithoutIDs().In(v.lang)
}

func refuse(code plan.Code, word string) *plan.Refusal { return plan.Refuse(code, say(word)) }

func (v *visit) goTo(address string) error {
	v.w.Header().Set("Cache-Control", "no-store")
	v.w.Header().Set("Referrer-Policy", "no-referrer")
	v.w.Header().Set("Location", address)
	v.w.WriteHeader(http.StatusSeeOther)
	return nil
}
