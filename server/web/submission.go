package web

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"fmt"
	"maps"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
)

const (
	keyField    = "request_id" // drawn for each showing of a form
	reportQuery = "done"       // holds the ID of the submission whose report a page shows
)

// outcome is what a form did. The browser is always redirected, so that reloading sends nothing again.
type outcome struct {
	address string  // where to; empty for the form's own page
	report  *report // to show there; nil for none
}

// report is kept for an hour, encrypted, and only the session that sent the form can read it.
type report struct {
	Notice  plan.Phrase // already worded, like every phrase here
	Problem plan.Phrase // what is left to do, after a form that did only part of its work
	Secret  string      // a new token or invitation
	Undo    int         // the rank of the entry that the form wrote, if it offers to undo it
	UndoIn  string      // the ID of that entry's schedule, unless it is the page's
}

// done is the outcome of a form that comes back to its page with a notice.
func done(notice plan.Message) outcome { return outcome{report: &report{Notice: worded(notice)}} }

func worded(message plan.Message) plan.Phrase {
	return plan.Phrase{EN: message.In(plan.English), FR: message.In(plan.French)}
}

// receive carries out a form once, however often it is sent, and redirects each sending to the same place.
func (v *visit) receive(p page) error {
	if p.upload && v.session == nil {
		return errSignedOut // before reading a large body
	}
	if err := v.readForm(p); err != nil {
		return err
	}
	v.submission = v.identify()
	repeated := true
	admit := func() error { return v.admit(p) }
	answer, err := v.Auth.Once(v.r.Context(), v.submission, admit, func() (auth.Effect, error) {
		repeated = false
		return v.carryOut(p)
	})
	if err == nil && repeated && p.repeat != nil {
		answer.Location, err = p.repeat(v, answer.Location)
	}
	if err != nil {
		return err
	}
	v.w.Header()["Set-Cookie"] = answer.Cookies
	return v.goTo(answer.Location)
}

// identify digests all that was sent but the answer to a question, so that going back to the question finds the same outcome.
func (v *visit) identify() auth.Submission {
	fields := maps.Clone(v.r.PostForm)
	fields.Del(consentField)
	key := cmp.Or(v.field(keyField), rand.Text()) // a form with no key repeats no other
	digest := sha256.New()
	fmt.Fprintf(digest, "%q %q %q %q\n", key, v.r.URL.RequestURI(), fields.Encode(), v.file.Name)
	digest.Write(v.file.Data)
	return auth.Submission(digest.Sum(nil))
}

func (v *visit) admit(p page) error {
	switch {
	case p.public:
		return nil
	case v.session == nil:
		return errSignedOut
	}
	return v.session.CheckForm(v.field("form_token"))
}

func (v *visit) carryOut(p page) (auth.Effect, error) {
	// A double click drops the first request, whose work must not stop halfway. An import is heavy work
	// and a single write, so it does stop, and the second request starts it again.
	if !p.upload {
		v.r = v.r.WithContext(context.WithoutCancel(v.r.Context()))
	}
	if err := v.openSchedule(); err != nil {
		return auth.Effect{}, err
	}
	outcome, err := p.submit(v)
	if err != nil {
		return auth.Effect{}, err
	}
	effect := auth.Effect{Answer: auth.Answer{
		Location: cmp.Or(outcome.address, v.r.URL.EscapedPath()),
		Cookies:  v.w.Header().Values("Set-Cookie"),
	}}
	if outcome.report != nil {
		effect.Answer.Location += "?" + reportQuery + "=" + v.submission.ID()
		effect.Report = outcome.report
		effect.Reader = v.session
	}
	return effect, nil
}

// readReport finds the report that a page's address names, if any.
func (v *visit) readReport() error {
	id := v.r.URL.Query().Get(reportQuery)
	if id == "" || v.session == nil || v.sent {
		return nil
	}
	return v.Auth.ReadReport(v.r.Context(), v.session, id, &v.report)
}
