// Package web is the browser screen: pages and forms, with no script of their own, around the view at /embed.
package web

import (
	"context"
	"errors"
	"net/http"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/planner"
)

// Screen serves the pages.
type Screen struct {
	Auth     *auth.Auth
	Planner  *planner.Planner
	Exchange *exchange.Service
	Links    *embed.Links
	Lang     plan.Lang // for browsers that prefer neither language
}

// page is an address, and the forms on it. A form that is refused comes back on its page, with the cause and what was typed.
// Every form goes through receive, which makes it safe to send twice.
type page struct {
	path   string
	show   func(*visit) error
	submit func(*visit) (outcome, error)
	repeat func(v *visit, first string) (string, error) // where a form that was sent before leads; nil for the same address
	public bool
	upload bool
}

var pages = []page{
	{path: "/sign-in", show: (*visit).signInPage, submit: (*visit).signIn, public: true},
	{path: "/welcome", show: (*visit).welcomePage, submit: (*visit).acceptInvitation, public: true},
	{path: auth.AuthorizePath, show: (*visit).consentPage, submit: (*visit).answerConsent, repeat: (*visit).consentAgain},
	{path: "/{$}", show: (*visit).homePage, submit: (*visit).changeSchedules},
	{path: "/portfolio.pdf", show: (*visit).portfolioFile},
	{path: "/work", show: (*visit).workPage, submit: (*visit).changeWork},
	{path: feedFolder + "{file}", show: (*visit).feedFile, public: true},
	{path: "/new", show: (*visit).newPage, submit: (*visit).create},
	{path: "/import", show: (*visit).importPage, submit: (*visit).importFile, upload: true},
	{path: "/schedules/{id}", show: (*visit).viewPage},
	{path: "/schedules/{id}/history", show: (*visit).historyPage, submit: (*visit).undoOrRedo},
	{path: "/schedules/{id}/imported", show: (*visit).importedPage},
	{path: "/schedules/{id}/versions", show: (*visit).versionsPage, submit: (*visit).changeVersions},
	{path: "/schedules/{id}/members", show: (*visit).membersPage, submit: (*visit).changeMembers},
	{path: "/schedules/{id}/links", show: (*visit).linksPage, submit: (*visit).changeLinks},
	{path: "/connections", show: (*visit).connectionsPage, submit: (*visit).changeConnections},
	{path: "/account", show: (*visit).accountPage, submit: (*visit).changeAccount},
	{path: "/people", show: (*visit).peoplePage, submit: (*visit).changePeople},
	{path: "/people/{person}", show: (*visit).personPage, submit: (*visit).changePerson},
}

// Route adds the pages.
func (s *Screen) Route(handle func(pattern string, handler http.Handler)) {
	for _, p := range pages {
		handle("GET "+p.path, s.handler(p))
		if p.submit != nil {
			handle("POST "+p.path, s.handler(p))
		}
	}
}

// Missing answers for an address that nothing serves.
func (s *Screen) Missing() http.Handler {
	return s.handler(page{show: func(*visit) error { return refuse(plan.NotFound, "no-page") }, public: true})
}

func (s *Screen) handler(p page) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		v := &visit{Screen: s, w: w, r: r, lang: s.language(w, r), status: http.StatusOK}
		err := v.serve(p)
		browserLeft := errors.Is(err, context.Canceled) // as after the first of two clicks
		if err != nil && !browserLeft {
			v.explain(err)
			v.render("problem", nil)
		}
	})
}
