package tools

import (
	"net/url"
	"slices"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/layout/scene"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/portfolio/timeline"
	"github.com/palmaplan/palmaplan/store"
	"github.com/palmaplan/palmaplan/wasmview/page"
)

func (c *call) across() frames.Across { return frames.Across{Planner: c.planner, Caller: c.caller} }

// showAcross is show for a panel across schedules. Its link only ever reads.
func (c *call) showAcross(drawer frames.Across, query url.Values) (shown, error) {
	now := c.planner.Now().UTC()
	view := shown{ShownAt: now.Format(shownAtLayout)}
	if err := frames.Check(query); err != nil {
		return view, err
	}
	c.locator = frames.Locator(frames.AllSchedules, query)
	address, expiry, err := c.linkAcross(query)
	if err != nil {
		return view, err
	}
	view.URL = address
	view.ExpiresAt = expiry.UTC().Format(time.RFC3339)
	if !c.hasView {
		return view, nil
	}
	frame, err := drawer.Draw(c.ctx, frames.Opening(query, c.lang, true), page.Digest())
	if err != nil {
		return view, err
	}
	view.Meta = mcp.Meta{"palmaplan/view": frame}
	return view, fitForResult(frame, now)
}

// linkAcross signs a one-hour link to a panel, for the schedules that its query finds now and no others.
func (c *call) linkAcross(query url.Values) (address string, expiry time.Time, err error) {
	grant, err := c.grantAcross(query.Get("filter"))
	if err != nil {
		return "", expiry, err
	}
	grant.Subject = frames.SubjectAcross(query)
	return c.signedPage(grant, query)
}

// grantAcross is for the schedules that a search finds now.
func (c *call) grantAcross(search string) (embed.Grant, error) {
	listings, err := c.planner.List(c.ctx, c.caller, false)
	if err != nil {
		return embed.Grant{}, err
	}
	listings = slices.DeleteFunc(listings, func(l store.Listing) bool { return !timeline.Finds(search, l.Name) })
	scope, err := c.planner.KeepScope(c.ctx, c.caller, listings, c.planner.Now().Add(embed.Lifetime))
	return embed.Grant{User: c.caller.User, Token: c.caller.Token, Schedule: scope}, err
}

// frameAcross answers view_frame for a panel across schedules.
func (c *call) frameAcross(request scene.Request, in viewFrameInput) (*frames.Frame, error) {
	frame, err := c.across().Draw(c.ctx, request, in.Build)
	if err == nil && frames.PrintsPortfolio(request) && !c.link.Session {
		frame.URL, err = c.linkToPortfolioPDF(portfolioDownload{request.Text(scene.KeyFilter), in.Paper})
	}
	if err == nil && request.Text(scene.KeyWant) == "link" && !c.embedded() {
		frame.URL, _, err = c.linkAcross(frames.Query(request))
	}
	return frame, err
}

// embedAcross gives the page of a link across schedules.
func (c *call) embedAcross(query url.Values) (title, encoded string, err error) {
	frame, err := c.across().Draw(c.ctx, frames.Opening(query, c.lang, false), page.Digest())
	if err != nil {
		return "", "", err
	}
	encoded, err = frames.JSON(frame)
	return "PalmaPlan", encoded, err
}
