package web

import (
	"errors"
	"net/http"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/portfolio"
	"github.com/palmaplan/palmaplan/store"
)

// A feed's address is its only credential. Logs name a request by its route, which does not hold it.
const (
	feedFolder = "/calendar/"
	feedSuffix = ".ics"
)

// feedFile answers a calendar program, with the rights that the feed's user has now.
func (v *visit) feedFile() error {
	subscriber, err := v.Auth.Subscriber(v.r.Context(), strings.TrimSuffix(v.r.PathValue("file"), feedSuffix))
	if errors.Is(err, store.ErrNotFound) {
		return refuse(plan.NotFound, "no-feed")
	}
	if err != nil {
		return err
	}
	person, err := v.personOf(subscriber.Caller)
	if err != nil {
		return err
	}
	work := &portfolio.Work{Today: v.Planner.Today()}
	if person != "" {
		work, err = v.portfolio().Work(v.r.Context(), subscriber.Caller, portfolio.FeedRequest(person, work.Today))
	}
	if err != nil {
		return err
	}
	header := v.w.Header()
	header.Set("Content-Type", "text/calendar; charset=utf-8")
	header.Set("Cache-Control", "no-store")
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("X-Robots-Tag", "noindex")
	v.w.WriteHeader(http.StatusOK)
	_ = work.WriteFeed(v.w, subscriber.Lang) // it only fails once the client has gone
	return nil
}

func (v *visit) makeFeed() (outcome, error) {
	madeAt, err := v.Auth.FeedMadeAt(v.r.Context(), v.session.User.ID)
	if err == nil && madeAt != 0 {
		err = v.ask(question{title: say("ask-replace-feed"), facts: []plan.Message{say("ends-feed")}, yes: say("replace-feed")})
	}
	if err != nil {
		return outcome{}, err
	}
	secret, err := v.Auth.CreateFeed(v.r.Context(), v.session.User.ID, v.lang)
	address := v.Auth.Origin(v.r) + feedFolder + secret + feedSuffix
	return outcome{report: &report{Notice: worded(say("feed-made")), Secret: address}}, err
}

func (v *visit) revokeFeed() (outcome, error) {
	if err := v.ask(question{title: say("ask-revoke-feed"), facts: []plan.Message{say("ends-feed")}, yes: say("revoke")}); err != nil {
		return outcome{}, err
	}
	return done(say("done-revoked")), v.Auth.RevokeFeed(v.r.Context(), v.session.User.ID)
}
