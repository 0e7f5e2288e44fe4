package web

import (
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// connection is a named token or a connected app.
type connection struct {
	ID, Name  string
	Host      string // that vouches for an app, or gets its answers
	Writes    bool
	Limited   bool
	Schedule  string // the name of the one that it is limited to, while the user can see it
	CreatedAt store.Instant
}

func (v *visit) connectionsPage() error {
	tokens, err := v.Auth.Tokens(v.r.Context(), v.session.User.ID)
	if err != nil {
		return err
	}
	schedules, err := v.Planner.List(v.r.Context(), v.session.Caller, false)
	names := map[string]string{}
	for _, schedule := range schedules {
		names[schedule.ID] = schedule.Name
	}
	byKind := map[store.TokenKind][]connection{}
	for _, t := range tokens {
		byKind[t.Kind] = append(byKind[t.Kind], connection{t.ID, t.Name, auth.Destination(t.Redirect), t.Role >= planner.Editor, t.Schedule != "", names[t.Schedule], t.CreatedAt})
	}
	return v.show("connections", pageData{
		"Address": v.Auth.Resource(v.r), "Apps": byKind[store.App], "Tokens": byKind[store.NamedToken], "Schedules": schedules,
	}, err)
}

func (v *visit) changeConnections() (outcome, error) {
	if id := v.field("revoke"); id != "" {
		return v.revokeToken(id)
	}
	spec := auth.TokenSpec{Name: v.field("name"), Email: v.session.User.Email, ReadOnly: v.field("scope") != "write", Schedule: v.field("schedule")}
	secret, err := v.Auth.CreateToken(v.r.Context(), spec)
	return outcome{report: &report{Notice: worded(say("token-made")), Secret: secret}}, err
}

func (v *visit) revokeToken(id string) (outcome, error) {
	tokens, err := v.Auth.Tokens(v.r.Context(), v.session.User.ID)
	if err != nil {
		return outcome{}, err
	}
	i := slices.IndexFunc(tokens, func(token store.Token) bool { return token.ID == id })
	if i < 0 {
		return outcome{}, refuse(plan.NotFound, "already-ended")
	}
	name := plan.Quoted(tokens[i].Name)
	q := question{title: say("ask-revoke-token", name), facts: []plan.Message{say("ends-token")}, yes: say("revoke")}
	if tokens[i].Kind == store.App {
		q = question{title: say("ask-disconnect", name), facts: []plan.Message{say("ends-app")}, yes: say("disconnect")}
	}
	if err := v.ask(q); err != nil {
		return outcome{}, err
	}
	return done(say("done-revoked")), v.Auth.RevokeToken(v.r.Context(), v.session.User.ID, id)
}

// appNames names the user's connected apps.
func (v *visit) appNames() ([]string, error) {
	tokens, err := v.Auth.Tokens(v.r.Context(), v.session.User.ID)
	var names []string
	for _, token := range tokens {
		if token.Kind == store.App {
			names = append(names, token.Name)
		}
	}
	return names, err
}

func (v *visit) accountPage() error {
	apps, err := v.appNames()
	return v.show("account", pageData{"MinPassword": auth.MinPassword, "Apps": quotedList(apps)}, err)
}

func (v *visit) changeAccount() (outcome, error) {
	switch v.field("do") {
	case "password":
		return v.changePassword()
	case "everywhere":
		return v.signOutEverywhere()
	}
	return outcome{address: "/sign-in"}, v.Auth.SignOut(v.w, v.r, v.session, false)
}

// changePassword asks in its own form, since a page of its own would have to hold the passwords.
func (v *visit) changePassword() (outcome, error) {
	apps, err := v.appNames()
	if err != nil {
		return outcome{}, err
	}
	if len(apps) > 0 && v.field("disconnect") == "" {
		return outcome{}, refuse(plan.Invalid, "apps-unconfirmed")
	}
	session, err := v.Auth.ChangePassword(v.w, v.r, v.session, v.field("current"), v.field("password"))
	if err != nil {
		return outcome{}, err
	}
	v.session = session
	return done(say("done-password")), nil
}

func (v *visit) signOutEverywhere() (outcome, error) {
	apps, err := v.appNames()
	if err != nil {
		return outcome{}, err
	}
	facts := append(counted("ends-apps", apps), say("ends-sessions"))
	if err := v.ask(question{title: say("ask-everywhere"), facts: facts, yes: say("sign-out")}); err != nil {
		return outcome{}, err
	}
	return outcome{address: "/sign-in"}, v.Auth.SignOut(v.w, v.r, v.session, true)
}

func (v *visit) asAdministrator() error {
	if !auth.IsAdministrator(v.session.User) {
		return refuse(plan.Forbidden, "administrator-only")
	}
	return nil
}

type accountRow struct {
	Name, Email            string
	Invited, Administrator bool
}

// accounts is only for the administrator.
func (v *visit) accounts() (rows []accountRow, err error) {
	users, err := v.Auth.Users(v.r.Context())
	for _, user := range users {
		rows = append(rows, accountRow{user.Name, user.Email, user.Password == "", auth.IsAdministrator(user)})
	}
	return rows, err
}

func (v *visit) invite() (outcome, error) {
	if err := v.asAdministrator(); err != nil {
		return outcome{}, err
	}
	email := planner.FoldEmail(v.field("email"))
	invited, err := v.Auth.HasInvitation(v.r.Context(), email)
	if err == nil && invited {
		err = v.ask(question{title: say("ask-invite-again", email), facts: []plan.Message{say("ends-invitation")}, yes: say("invite-again")})
	}
	if err != nil {
		return outcome{}, err
	}
	invitation, err := v.Auth.Invite(v.r.Context(), email, v.field("name"))
	notice := say("invitation-made", email, auth.InvitationDays)
	return outcome{report: &report{Notice: worded(notice), Secret: invitation.URL(v.Auth.Origin(v.r))}}, err
}
