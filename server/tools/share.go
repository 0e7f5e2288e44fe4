package tools

import (
	"cmp"
	"errors"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

func init() {
	register(definition{
		Name: "share_schedule", Title: plan.Phrase{EN: "Share a schedule", FR: "Partager un planning"}, Effect: destroys,
		Description: "Owners only. Set an account's role, or make or revoke a lasting read-only link. Lists who has access. " +
			`To show an outsider only their part, give link and a filter such as member:"Acme Ltd" or tag:acme.`,
	}, shareSchedule)
}

type shareInput struct {
	scheduleArg
	Email  string `json:"email,omitempty"`
	Role   string `json:"role,omitempty" enum:"owner,editor,viewer,none"`
	Link   string `json:"link,omitempty" jsonschema:"a new link's name"`
	Days   *int   `json:"days,omitempty" jsonschema:"1 to 90; default 30"`
	Filter string `json:"filter,omitempty" jsonschema:"all that the link shows" as:"filter"`
	Revoke string `json:"revoke,omitempty" jsonschema:"a link's name"`
	Offset int    `json:"offset,omitempty"`
	writeArgs
}

// accessEntry is a person or a share link.
type accessEntry struct {
	Name      string `json:"name"`
	Email     string `json:"email,omitempty"`
	Role      string `json:"role,omitempty"`
	Filter    string `json:"filter,omitempty"`
	URL       string `json:"url,omitempty"`
	ExpiresAt string `json:"expires_at,omitempty"`
}

type shareOutput struct {
	receipt
	URL    string        `json:"url,omitempty"` // of the link that the call made
	Access []accessEntry `json:"access"`
	More   string        `json:"more,omitempty"`
}

func shareSchedule(c *call, in shareInput) (*reply, error) {
	state, done, err := c.changeAccess(in)
	if err != nil {
		return nil, c.offerWholeNames(in, err)
	}
	var access planner.Access
	// An owner who has just stepped down is no longer told who has access.
	if current, err := c.open(state.ID); in.Email == "" || err == nil && current.Role == planner.Owner {
		if access, err = c.planner.Access(c.ctx, state); err != nil {
			return nil, err
		}
	}
	entries, err := c.accessEntries(access)
	if err != nil {
		return nil, err
	}
	out := shareOutput{receipt: receipt{state.ID, state.Rank, state.Finish().String(), c.sayLine(done)}}
	if i := planner.FindShare(access.Shares, in.Link); i >= 0 {
		out.URL = entries[i].URL
		if out.Summary, err = c.describeShare(state, access.Shares[i]); err != nil {
			return nil, err
		}
	}
	out.Access = take(len(entries), in.Offset, quota{100, pageSize}, func(i int) accessEntry { return entries[i] })
	out.More = c.moreFrom("share_schedule", len(entries), in.Offset, len(out.Access))
	text := c.prose()
	text.line(out.Summary, out.URL)
	text.section(&accessHeading, bulleted(mapped(out.Access, func(e accessEntry) string {
		return words(" | ", e.Name, e.Email, e.Role, c.sayIf(&shareShows, e.Filter), c.sayIf(&shareUntil, e.ExpiresAt), e.URL)
	})))
	text.line(out.More)
	return &reply{Text: text.String(), Data: out}, nil
}

// changeAccess makes the one change that a call asks for, if any, and says what it did.
func (c *call) changeAccess(in shareInput) (state *planner.State, done plan.Message, err error) {
	w := planner.Write{Schedule: in.Schedule, Request: c.request(in.writeArgs)}
	var outcome *planner.Outcome
	switch asked := slices.DeleteFunc([]string{in.Email, in.Link, in.Revoke}, func(text string) bool { return text == "" }); {
	case len(asked) > 1 || (in.Email == "") != (in.Role == "") || in.Link == "" && (in.Days != nil || in.Filter != ""):
		err = plan.Refuse(plan.Invalid, oneSharingChange.With())
	case in.Email != "":
		role := planner.Role(slices.Index([]string{"none", "viewer", "editor", "owner"}, in.Role))
		outcome, err = c.planner.SetRole(c.ctx, c.caller, w, in.Email, role)
		done = roleSet[role].With(label(strings.TrimSpace(in.Email)))
	case in.Link != "":
		days := *cmp.Or(in.Days, new(planner.DefaultShareDays))
		outcome, err = c.planner.AddShare(c.ctx, c.caller, w, planner.ShareSpec{Name: in.Link, Filter: in.Filter, Days: days})
		done = shareRevoked.With(plan.Quoted(in.Link)) // it stands only for a repeat that comes after the link has ended
	case in.Revoke != "":
		outcome, err = c.planner.RevokeShare(c.ctx, c.caller, w, in.Revoke)
		done = shareRevoked.With(plan.Quoted(in.Revoke))
	default:
		if state, err = c.open(in.Schedule); err == nil {
			done = accessListed.With(mentionSchedule(state))
		}
	}
	if err == nil && outcome != nil {
		state = outcome.After
	}
	return state, done, err
}

// offerWholeNames adds to the refusal of a link's filter the terms that may have been meant.
func (c *call) offerWholeNames(in shareInput, err error) error {
	refusal, refused := errors.AsType[*plan.Refusal](err)
	if !refused || refusal.Field != "filter" || refusal.Code != plan.Invalid {
		return err
	}
	state, closed := c.open(in.Schedule)
	if closed != nil {
		return err
	}
	if terms := wholeNameTerms(state, in.Filter); terms != nil {
		return invalid("filter", joined.With(refusal.Message, didYouMean.With(terms)))
	}
	return err
}

// describeShare counts what a new link shows, since a filter may keep more or less than was meant.
func (c *call) describeShare(state *planner.State, share store.Share) (string, error) {
	kept, err := c.selectBlocks(state, share.Filter)
	summary := c.sayLine(shareMade.With(plan.Quoted(share.Name), len(kept), plan.Live(state.Blocks), share.ExpiresAt.String()))
	if share.Filter != "" && len(kept) > 0 {
		summary += " " + c.sayLine(shareHolds.With(few(c, kept, func(id plan.ID) string { return idAndName(state, plan.BlockRef(id)) })))
	} else if share.Filter != "" {
		summary = words(" ", summary, c.whyNone(state, share.Filter))
	}
	return summary, err
}

// accessEntries lists share links, then people.
func (c *call) accessEntries(access planner.Access) ([]accessEntry, error) {
	var entries []accessEntry
	for _, share := range access.Shares {
		link, err := c.links.SignUntil(embed.Grant{Schedule: share.Schedule, User: share.User, Share: share.ID}, time.Unix(int64(share.ExpiresAt), 0))
		if err != nil {
			return nil, err
		}
		address, err := c.links.PageURL(c.ctx, link, url.Values{"lang": {c.lang.Tag()}})
		if err != nil {
			return nil, err
		}
		entries = append(entries, accessEntry{Name: label(share.Name), Filter: oneLine(share.Filter, 500), URL: address, ExpiresAt: share.ExpiresAt.String()})
	}
	for _, holder := range access.Holders {
		entries = append(entries, accessEntry{Name: label(holder.Name), Email: holder.Email, Role: holder.Role.String()})
	}
	return entries, nil
}
