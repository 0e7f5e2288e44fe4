package web

import (
	"slices"
	"strconv"
	"strings"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/informal"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// maxPreviewed is how many of a new link's blocks are named before it is made.
const maxPreviewed = 8

type shareLink struct {
	Name, Filter, URL string
	Shown, Total      int // blocks, as of now: a renamed member or group leaves its link empty
	Fields            []string
	Until             store.Instant
}

// fieldChoice is a custom field that a new link may show.
type fieldChoice struct {
	Name   string
	Ticked bool
}

func (v *visit) linksPage() error {
	access, err := v.Planner.Access(v.r.Context(), v.state)
	if err != nil {
		return err
	}
	var links []shareLink
	for _, share := range access.Shares {
		address, err := v.Links.ShareURL(v.r.Context(), share, v.lang)
		if err != nil {
			return err
		}
		preview, err := v.Planner.PreviewShare(v.r.Context(), v.state, share)
		if err != nil {
			return err
		}
		links = append(links, shareLink{
			Name: share.Name, Filter: share.Filter, URL: address, Shown: len(preview.Shown), Total: preview.Total, Until: share.ExpiresAt,
			Fields: preview.Fields,
		})
	}
	var offered []fieldChoice
	for _, name := range planner.ShareableFields(v.state) {
		offered = append(offered, fieldChoice{name, slices.Contains(v.r.PostForm["fields"], name)})
	}
	return v.show("links", pageData{"Links": links, "Fields": offered, "Days": planner.DefaultShareDays, "MaxDays": planner.MaxShareDays}, nil)
}

func (v *visit) changeLinks() (outcome, error) {
	access, err := v.Planner.Access(v.r.Context(), v.state)
	if err != nil {
		return outcome{}, err
	}
	if name := v.trimmedField("revoke"); name != "" {
		return v.revokeLink(access.Shares, name)
	}
	spec, err := v.shareSpec()
	if err != nil {
		return outcome{}, err
	}
	draft, err := v.Planner.DraftShare(v.r.Context(), v.state, spec)
	if err != nil {
		return outcome{}, informal.OfferWholeNames(err, v.state.Schedule, spec.Filter)
	}
	nameIsFree := planner.FindShare(access.Shares, spec.Name) < 0 // if not, the planner refuses, so there is nothing to ask
	if spec.Filter != "" && nameIsFree {
		if err := v.askAboutFilter(draft); err != nil {
			return outcome{}, err
		}
	}
	_, err = v.Planner.AddShare(v.r.Context(), v.session.Caller, v.write(), spec)
	return done(say("done-link")), err
}

func (v *visit) revokeLink(shares []store.Share, name string) (outcome, error) {
	if i := planner.FindShare(shares, name); i >= 0 {
		q := question{title: say("ask-revoke-link", plan.Quoted(shares[i].Name)), facts: []plan.Message{say("ends-link")}, yes: say("revoke")}
		if err := v.ask(q); err != nil {
			return outcome{}, err
		}
	}
	_, err := v.Planner.RevokeShare(v.r.Context(), v.session.Caller, v.write(), name)
	return done(say("done-revoked")), err
}

// shareSpec reads the form of a new link.
func (v *visit) shareSpec() (planner.ShareSpec, error) {
	spec := planner.ShareSpec{Name: v.trimmedField("link"), Fields: v.r.PostForm["fields"], Days: planner.DefaultShareDays}
	if spec.Name == "" {
		return spec, refuse(plan.Invalid, "no-link-name")
	}
	if days := v.trimmedField("days"); days != "" {
		spec.Days, _ = strconv.Atoi(days) // what is no number gives 0, which the planner refuses with the range
	}
	filter, err := v.speller().Filter(v.trimmedField("filter"))
	spec.Filter = filter
	return spec, err
}

// askAboutFilter shows what a link gives before it exists, since a mistyped filter keeps more or less than was meant.
func (v *visit) askAboutFilter(share store.Share) error {
	preview, err := v.Planner.PreviewShare(v.r.Context(), v.state, share)
	if err != nil {
		return err
	}
	q := question{
		title:  say("ask-link", len(preview.Shown), preview.Total),
		filter: share.Filter,
		facts:  []plan.Message{say("link-for", plan.Quoted(share.Name))},
		yes:    say("make-it"),
		gives:  true,
	}
	if len(preview.Shown) > 0 {
		q.facts = append(q.facts, say("link-shows", v.firstNames(preview.Shown)))
	}
	q.facts = append(q.facts, say("link-grows"))
	for _, term := range preview.Unmatched {
		warning := say("keeps-none", plan.Quoted(term))
		if strings.HasPrefix(term, "-") {
			warning = say("hides-none", plan.Quoted(term))
		}
		q.warnings = append(q.warnings, warning)
	}
	return v.ask(q)
}

// firstNames names the first blocks, and counts the others.
func (v *visit) firstNames(blocks []plan.ID) []plan.Message {
	var names []string
	for _, id := range blocks[:min(len(blocks), maxPreviewed)] {
		names = append(names, v.state.RowName(plan.BlockRef(id)))
	}
	list := quotedList(names)
	if len(blocks) > maxPreviewed {
		list = append(list, say("link-more", len(blocks)-maxPreviewed))
	}
	return list
}
