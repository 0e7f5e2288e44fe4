package web

import (
	"slices"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// worker is a member of the plan, who need have no account.
type worker struct {
	Ref, Name, Role string
	Capacity        int
}

func (v *visit) membersPage() (err error) {
	var access planner.Access
	if v.state.Role == planner.Owner {
		access, err = v.Planner.Access(v.r.Context(), v.state)
	}
	var workers []worker
	for _, member := range v.state.Members {
		if member != nil {
			workers = append(workers, worker{plan.RefOf(member).String(), member.Name, member.Role, int(member.Capacity)})
		}
	}
	roles := []planner.Role{planner.Viewer, planner.Editor, planner.Owner}
	return v.show("members", arguments{"Holders": access.Holders, "Roles": roles, "Workers": workers}, err)
}

func (v *visit) changeMembers() error {
	args := v.fields()
	switch v.field("do") {
	case "add":
		args["add"] = []arguments{{"name": v.field("name")}}
		return v.done("done-members", v.call("manage_members", args, nil))
	case "remove":
		args["remove"] = []string{v.field("member")}
		return v.done("done-members", v.call("manage_members", args, nil))
	}
	args = v.fields("email", "role")
	if v.field("do") == "deny" {
		args["role"] = "none"
	}
	err := v.call("share_schedule", args, nil)
	if err == nil && args["role"] == "none" && planner.FoldEmail(v.field("email")) == v.session.User.Email {
		return v.goTo("/")
	}
	return v.done("done-access", err)
}

// shareLink is an entry of share_schedule's list.
type shareLink struct {
	Name, Filter, URL string
	ExpiresAt         time.Time `json:"expires_at"`
}

func (l shareLink) Until() store.Instant { return store.InstantOf(l.ExpiresAt) }

func (v *visit) linksPage() error {
	var entries []shareLink
	for more := true; more; {
		var listed struct {
			Access []shareLink
			More   string
		}
		if err := v.call("share_schedule", arguments{"offset": len(entries)}, &listed); err != nil {
			return err
		}
		entries, more = append(entries, listed.Access...), listed.More != ""
	}
	links := slices.DeleteFunc(entries, func(l shareLink) bool { return l.URL == "" })
	return v.show("links", arguments{"Links": links, "Days": planner.DefaultShareDays, "MaxDays": planner.MaxShareDays}, nil)
}

func (v *visit) changeLinks() error {
	if v.field("revoke") != "" {
		return v.done("done-revoked", v.call("share_schedule", v.fields("revoke"), nil))
	}
	args := v.fields("link", "days", "filter")
	if args["link"] == nil {
		return refuse(plan.Invalid, "no-link-name")
	}
	return v.done("done-link", v.call("share_schedule", args, nil))
}
