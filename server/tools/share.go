package tools

import (
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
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
	Email  string   `json:"email,omitempty"`
	Role   string   `json:"role,omitempty" enum:"owner,editor,viewer,none"`
	Link   string   `json:"link,omitempty" jsonschema:"a new link's name"`
	Days   *int     `json:"days,omitempty" jsonschema:"1 to 90; default 30"`
	Filter string   `json:"filter,omitempty" jsonschema:"all that the link shows" as:"filter"`
	Fields []string `json:"fields,omitempty" jsonschema:"custom fields that it shows"`
	Revoke string   `json:"revoke,omitempty" jsonschema:"a link's name"`
	Offset int      `json:"offset,omitempty"`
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
	*reach
}

// reach is what a share link shows now.
type reach struct {
	Shown     int      `json:"blocks_shown"`
	Total     int      `json:"blocks"`
	Unmatched []string `json:"unmatched_terms,omitempty"`
	Fields    []string `json:"fields,omitempty"`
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
		return nil, err
	}
	access, err := c.accessAfter(state, in)
	if err != nil {
		return nil, err
	}
	entries, err := c.accessEntries(state, access)
	if err != nil {
		return nil, err
	}
	out := shareOutput{receipt: newReceipt(state, c.sayLine(done))}
	if i := planner.FindShare(access.Shares, in.Link); i >= 0 {
		out.URL = entries[i].URL
		out.Summary, err = c.describeShare(state, access.Shares[i])
		if err != nil {
			return nil, err
		}
	}
	out.Access = take(len(entries), in.Offset, quota{100, pageSize}, func(i int) accessEntry { return entries[i] })
	out.More = c.moreFrom("share_schedule", len(entries), in.Offset, len(out.Access))
	text := c.prose()
	text.line(out.Summary, out.URL)
	text.section(&accessHeading, bulleted(mapped(out.Access, func(e accessEntry) string {
		return words(" | ", e.Name, e.Email, e.Role, c.sayIf(&shareShows, e.Filter), c.reachText(e.reach), c.sayIf(&shareUntil, e.ExpiresAt), e.URL)
	})))
	text.line(out.More)
	return &reply{Text: text.String(), Data: out}, nil
}

// changeAccess makes the one change that a call asks for, if any, and says what it did.
func (c *call) changeAccess(in shareInput) (state *planner.State, done plan.Message, err error) {
	w := planner.Write{Schedule: in.Schedule, Request: c.request(in.writeArgs)}
	var outcome *planner.Outcome
	switch {
	case !in.asksOneChangeAtMost():
		err = plan.Refuse(plan.Invalid, oneSharingChange.With())
	case in.Email != "":
		role := planner.Role(slices.Index([]string{"none", "viewer", "editor", "owner"}, in.Role))
		outcome, err = c.planner.SetRole(c.ctx, c.caller, w, in.Email, role)
		done = roleSet[role].With(label(strings.TrimSpace(in.Email)))
	case in.Link != "":
		outcome, err = c.addShare(w, in)
		// A live link is described instead. This is only said to a repeat that comes after the link has ended.
		done = shareRevoked.With(plan.Quoted(in.Link))
	case in.Revoke != "":
		outcome, err = c.planner.RevokeShare(c.ctx, c.caller, w, in.Revoke)
		done = shareRevoked.With(plan.Quoted(in.Revoke))
	default:
		state, err = c.open(in.Schedule)
		if err != nil {
			return nil, done, err
		}
		return state, accessListed.With(mentionSchedule(state)), nil
	}
	if err != nil {
		return nil, done, err
	}
	return outcome.After, done, nil
}

func (in shareInput) asksOneChangeAtMost() bool {
	halfARole := (in.Email == "") != (in.Role == "")
	optionsWithoutLink := in.Link == "" && (in.Days != nil || in.Filter != "" || len(in.Fields) > 0)
	return countGiven(in.Email, in.Link, in.Revoke) <= 1 && !halfARole && !optionsWithoutLink
}

func (c *call) addShare(w planner.Write, in shareInput) (*planner.Outcome, error) {
	spec := planner.ShareSpec{Name: in.Link, Filter: in.Filter, Fields: in.Fields, Days: planner.DefaultShareDays}
	if in.Days != nil {
		spec.Days = *in.Days
	}
	outcome, err := c.planner.AddShare(c.ctx, c.caller, w, spec)
	if err == nil {
		return outcome, nil
	}
	if state, openErr := c.open(in.Schedule); openErr == nil {
		return nil, informal.OfferWholeNames(err, state.Schedule, in.Filter)
	}
	return nil, err
}

// accessAfter gives who has access once the call's change is made. An owner who has just stepped down is no longer told.
func (c *call) accessAfter(state *planner.State, in shareInput) (planner.Access, error) {
	if in.Email != "" {
		if current, err := c.open(state.ID); err != nil || current.Role < planner.Owner {
			return planner.Access{}, nil
		}
	}
	return c.planner.Access(c.ctx, state)
}

// describeShare counts what a new link shows, since a filter may keep more or less than was meant.
func (c *call) describeShare(state *planner.State, share store.Share) (string, error) {
	preview, err := c.planner.PreviewShare(c.ctx, state, share)
	if err != nil {
		return "", err
	}
	summary := c.sayLine(shareMade.With(plan.Quoted(share.Name), len(preview.Shown), preview.Total, share.ExpiresAt.String()))
	if share.Filter != "" && len(preview.Shown) > 0 {
		summary += " " + c.sayLine(shareHolds.With(few(c, preview.Shown, func(id plan.ID) string { return idAndName(state, plan.BlockRef(id)) })))
	}
	return words(" ", summary, c.sayIf(&shareFieldsAre, strings.Join(few(c, preview.Fields, label), ", ")), c.unmatchedText(preview.Unmatched)), nil
}

// unmatchedText names the terms that are likely mistakes.
func (c *call) unmatchedText(terms []string) string {
	var sentences []string
	for _, term := range terms {
		phrase := &termKeepsNone
		if strings.HasPrefix(term, "-") {
			phrase = &termHidesNone
		}
		sentences = append(sentences, c.sayLine(phrase.With(plan.Quoted(term))))
	}
	return words(" ", sentences...)
}

// reachText is empty for a person.
func (c *call) reachText(r *reach) string {
	if r == nil {
		return ""
	}
	return words(" | ", c.say(shareCount.With(r.Shown, r.Total)), c.sayIf(&shareFieldsAre, strings.Join(r.Fields, ", ")), c.unmatchedText(r.Unmatched))
}

// accessEntries lists share links, then people.
func (c *call) accessEntries(state *planner.State, access planner.Access) ([]accessEntry, error) {
	var entries []accessEntry
	for _, share := range access.Shares {
		address, err := c.links.ShareURL(c.ctx, share, c.lang)
		if err != nil {
			return nil, err
		}
		preview, err := c.planner.PreviewShare(c.ctx, state, share)
		if err != nil {
			return nil, err
		}
		entries = append(entries, accessEntry{
			Name: label(share.Name), Filter: oneLine(share.Filter, 500), URL: address, ExpiresAt: share.ExpiresAt.String(),
			reach: &reach{Shown: len(preview.Shown), Total: preview.Total, Unmatched: preview.Unmatched, Fields: few(c, preview.Fields, label)},
		})
	}
	for _, holder := range access.Holders {
		entries = append(entries, accessEntry{Name: label(holder.Name), Email: holder.Email, Role: holder.Role.String()})
	}
	return entries, nil
}
