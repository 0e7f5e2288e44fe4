package tools

import (
	"context"
	"encoding/json"
	"io"
	"maps"
	"net/url"
	"time"

	"github.com/palmaplan/palmaplan/embed"
	"github.com/palmaplan/palmaplan/server/exchange"
	"github.com/palmaplan/palmaplan/server/frames"
	"github.com/palmaplan/palmaplan/server/planner"
)

func (c *call) grant(state *planner.State, editable bool) embed.Grant {
	return embed.Grant{
		User: c.caller.User, Token: c.caller.Token, Schedule: state.ID, Editable: editable, Stamp: state.Stamp, Money: c.linkMoney && state.SeesMoney(),
	}
}

// embedded reports whether a call came to /embed, under a link or a session of the screen.
func (c *call) embedded() bool { return c.caller.Link || c.link.Session }

// panelLink signs a one-hour link to the panel that a query names. It opens all of today's plan, whatever the query's filter.
func (c *call) panelLink(state *planner.State, query url.Values, editable bool) (address string, expiry time.Time, err error) {
	grant := c.grant(state, editable)
	grant.Subject = frames.Subject(query)
	return c.signedPage(grant, query)
}

// signedPage gives the address of the panel that a query names, under a one-hour link.
func (c *call) signedPage(grant embed.Grant, query url.Values) (address string, expiry time.Time, err error) {
	link, err := c.links.Sign(grant)
	if err != nil {
		return "", expiry, err
	}
	inLanguage := maps.Clone(query)
	inLanguage.Set("lang", c.lang.Tag())
	address, err = c.links.PageURL(c.ctx, link, inLanguage)
	return address, link.ExpiresAt, err
}

// downloadLink gives the address at which download is called with these arguments, under a link that gives nothing else.
// The file holds no more than its maker may read, and ends with their own link. A session's address has no token, and needs its cookie.
func (c *call) downloadLink(state *planner.State, arguments any) (string, error) {
	encoded, err := json.Marshal(arguments)
	if err != nil {
		return "", err
	}
	return c.signDownload(state, encoded)
}

// signDownload is downloadLink for arguments that are already spelled.
func (c *call) signDownload(state *planner.State, encoded []byte) (string, error) {
	if c.link.Session {
		return c.links.DownloadURL(c.ctx, c.link, encoded, c.lang.Tag())
	}
	link, err := c.links.SignUntil(c.downloadGrant(state, encoded), c.downloadExpiry())
	if err != nil {
		return "", err
	}
	return c.links.DownloadURL(c.ctx, link, encoded, c.lang.Tag())
}

// downloadGrant gives one file, and nothing else.
func (c *call) downloadGrant(state *planner.State, arguments []byte) embed.Grant {
	grant := c.grant(state, false)
	if c.caller.Link {
		grant = c.link.Grant
		grant.Editable = false
		grant.Subject = ""
	}
	grant.Download = embed.Digest(string(arguments))
	if state.HasPast() {
		grant.Subject = grant.Download
	}
	return grant
}

// downloadExpiry is when a download link made now ends.
func (c *call) downloadExpiry() time.Time {
	expiry := c.planner.Now().Add(embed.Lifetime)
	if c.link.Session || !c.link.ExpiresAt.IsZero() && c.link.ExpiresAt.Before(expiry) {
		return c.link.ExpiresAt
	}
	return expiry
}

// downloadLine gives a download link with how long it lasts.
func (c *call) downloadLine(address string) string {
	if expiry := c.downloadExpiry(); expiry.Equal(c.link.ExpiresAt) {
		return c.say(downloadUntil.With(address, expiry.UTC().Format(time.RFC3339)))
	}
	return c.say(downloadAt.With(address))
}

// EditableLink gives a link to a schedule's Gantt chart that edits as far as the caller may, and shows the amounts that they see.
// It draws the latest version as shadows, since its holder cannot ask for any other.
func (t *Tools) EditableLink(ctx context.Context, caller planner.Caller, state *planner.State) (string, error) {
	c := t.newCall(ctx, caller)
	c.linkMoney = true
	baseline, err := c.latestVersion(state)
	if err != nil {
		return "", err
	}
	view, err := c.show(state, showOptions{Editable: new(true), Reference: baseline}.query())
	return view.URL, err
}

// ForLinks gives what /embed may reach.
func (t *Tools) ForLinks() embed.Tools { return linkTools{t} }

type linkTools struct{ tools *Tools }

func (l linkTools) newCall(ctx context.Context, visit embed.Visit) *call {
	caller := planner.Caller{User: visit.User, Token: visit.Token, Via: planner.ViaView, Limit: planner.Viewer, Schedule: visit.Schedule, Link: !visit.Session}
	caller.SignedIn = visit.Session
	caller.Stamp = visit.Stamp
	caller.Share = visit.Share
	caller.Money = visit.Money || visit.Session // a session's download is made as a link's
	caller.Subject = visit.Subject
	caller.Mark = visit.Mark()
	if visit.Editable {
		caller.Limit = planner.Editor
	}
	c := l.tools.newCall(ctx, caller)
	c.lang = visit.Lang
	c.link = visit.Link
	c.hasView = true
	return c
}

func (l linkTools) Admit(ctx context.Context, visit embed.Visit) (bool, error) {
	return l.tools.planner.Admit(ctx, l.newCall(ctx, visit).caller)
}

func (l linkTools) Open(ctx context.Context, visit embed.Visit, query url.Values) (title, frame string, err error) {
	c := l.newCall(ctx, visit)
	if c.caller.HasScope() {
		return c.embedAcross(query)
	}
	state, err := c.open(visit.Schedule)
	if err != nil {
		return "", "", err
	}
	frame, err = c.embedFrame(state, query)
	return state.Settings.Name, frame, err
}

func (l linkTools) Call(ctx context.Context, visit embed.Visit, name string, arguments json.RawMessage) any {
	return l.newCall(ctx, visit).result(name, arguments)
}

// file is what a download link gives.
func (l linkTools) file(ctx context.Context, visit embed.Visit, arguments json.RawMessage) (exchange.Outgoing, error) {
	c := l.newCall(ctx, visit)
	if c.caller.HasScope() {
		return c.portfolioFile(arguments)
	}
	c.caller.Link = true // a file is passed on like a link, so it names no author or reason
	if visit.Session {
		visit.Download = embed.Digest(string(arguments))
		c.caller.Subject = visit.Download
	}
	state, err := c.open(visit.Schedule)
	if err != nil {
		return exchange.Outgoing{}, err
	} else if state.Clipped {
		return exchange.Outgoing{}, planner.OnlyTheClip()
	}
	return download(c, state.About(visit.Download), arguments)
}

func (l linkTools) Download(ctx context.Context, visit embed.Visit, arguments json.RawMessage) (embed.File, error) {
	file, err := l.file(ctx, visit, arguments)
	if err != nil {
		return embed.File{}, err
	}
	write := func(w io.Writer) error {
		_, err := file.Write(w) // export_schedule gave its warnings
		return err
	}
	return embed.File{Name: file.Name, MIME: file.MIME, Write: write}, nil
}

func (l linkTools) Watch(schedule string) (wake <-chan struct{}, stop func()) {
	return l.tools.planner.Watch(schedule)
}

func (l linkTools) Standing(ctx context.Context, visit embed.Visit) (embed.Standing, error) {
	position, role, err := l.tools.planner.Position(ctx, l.newCall(ctx, visit).caller, visit.Schedule)
	return embed.Standing{Position: position, Editable: role >= planner.Editor}, err
}
