package planner

import (
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/store"
)

// Role is what may be done with a schedule. Each includes the ones before it.
type Role = store.Role

// The roles.
const (
	Viewer = store.Viewer // reads, and tries changes without writing them
	Editor = store.Editor // changes the plan
	Owner  = store.Owner  // deletes it, and sees e-mail addresses and absence reasons
)

// Via says what a write came through. It is recorded, and grants nothing.
type Via string

// The ways in.
const (
	ViaModel  Via = "model"
	ViaView   Via = "view"
	ViaCLI    Via = "cli"
	ViaScreen Via = "screen"

	ViaFollowing Via = "following" // no user: the schedule followed a person or another schedule
)

// Caller is who asks, and within what limits. The zero value may do nothing.
type Caller struct {
	User     string
	Token    string // the ID of the token, app or session that they came with, or that asked for their link
	Via      Via
	Limit    Role   // the most that their token or link allows, whatever their role
	Schedule string // the ID of the only schedule that their token or link opens, if it is so limited
	Link     bool   // they hold a link, and may be anyone that the user gave it to
	SignedIn bool   // they are the user in a browser, and Schedule only names the page that is open
	Money    bool   // their one-hour link was made with the amounts
	Stamp    string // of the role that their one-hour link was made under
	Share    string // the ID of the share link that they hold, if it is one
	Subject  string // the one panel or file whose past their link opens; see State.About
	Mark     string // ends the ID of each entry and proposal made through their link, which are all that it may undo or accept

	scope *linkScope // the only schedules that their link shows; see Widen
}

// Party is whose share of the heavy queue the caller draws on. Those who hold a user's links have one between them, apart from the user's.
func (c Caller) Party() heavy.Party {
	if c.Link || c.scope != nil {
		return heavy.Party("links of " + c.User)
	}
	return heavy.Party(c.User)
}

// Local is whoever can open the database.
func Local(via Via) Caller { return Caller{User: store.LocalUser, Via: via, Limit: Owner} }
