// Package embed serves a schedule's view in a browser, under a signed link or a session of the screen.
package embed

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"errors"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// Lifetime is how long a link works, unless it is a share link. It never renews itself.
const Lifetime = time.Hour

// Grant is what a link allows. The user's real role still applies each time it is used.
type Grant struct {
	User     string
	Token    string // the ID of the bearer token that asked for the link
	Schedule string
	Editable bool
	Money    bool   // it shows amounts, if the user sees them
	Stamp    string // of the user's role when they asked
	Share    string // the ID of a share link, whose filter stays in the store: a holder can read all of this
	Download string // the Digest of the arguments of the one export that it gives, and nothing else
	Subject  string // a digest of the one panel or export that may read the past
}

const digestBytes = 16

// Digest stands for a text in a grant.
func Digest(text string) string {
	digest := sha256.Sum256([]byte(text))
	return base64.RawURLEncoding.EncodeToString(digest[:digestBytes])
}

// Link is a signed Grant.
type Link struct {
	Grant
	ExpiresAt time.Time
	Session   bool // it stands for a signed-in browser, has no token, and cannot be passed on
	token     string
}

// markBytes is enough that two links never share a mark.
const markBytes = 6

// Mark tells what is written through an editable link from all other writes. It is empty for any other link, and for a session.
func (l Link) Mark() string {
	if !l.Editable || l.Session {
		return ""
	}
	digest := sha256.Sum256([]byte(l.token))
	return hex.EncodeToString(digest[:markBytes])
}

// Origin gives the scheme and host at which links can be opened now.
type Origin func(ctx context.Context) (string, error)

// Links signs and verifies links.
type Links struct {
	signingKey, tokenKey, proofKey []byte
	copyID                         string // the only copy of the database that an editable link works on; see BindTo
	now                            func() time.Time
	origin                         atomic.Pointer[Origin]
}

// NewLinks uses a database's secret key.
func NewLinks(key []byte, now func() time.Time) *Links {
	// Anyone can ask for a proof, so proofs must never double as signatures.
	return &Links{signingKey: mac(key, "link"), tokenKey: mac(key, "token"), proofKey: mac(key, "port"), now: now}
}

func mac(key []byte, message string) []byte {
	hash := hmac.New(sha256.New, key)
	hash.Write([]byte(message))
	return hash.Sum(nil)
}

// SetOrigin says where links point from now on.
func (l *Links) SetOrigin(origin Origin) { l.origin.Store(&origin) }

// Sign makes a one-hour link.
func (l *Links) Sign(grant Grant) (Link, error) { return l.SignUntil(grant, l.now().Add(Lifetime)) }

// SignUntil makes a link that lasts until a given time.
func (l *Links) SignUntil(grant Grant, until time.Time) (Link, error) {
	expiry := until.Truncate(time.Second)
	token, err := l.encode(grant, expiry)
	return Link{Grant: grant, ExpiresAt: expiry, token: token}, err
}

// PageURL is the address of a link's page, opened on the panel that a query names.
func (l *Links) PageURL(ctx context.Context, link Link, query url.Values) (string, error) {
	return l.address(ctx, link, "", query)
}

// ShareURL is the address of a share link's page. It is the same each time, and works until the link ends.
func (l *Links) ShareURL(ctx context.Context, share store.Share, lang plan.Lang) (string, error) {
	link, err := l.SignUntil(Grant{Schedule: share.Schedule, User: share.User, Share: share.ID}, time.Unix(int64(share.ExpiresAt), 0))
	if err != nil {
		return "", err
	}
	return l.PageURL(ctx, link, url.Values{"lang": {lang.Tag()}})
}

// DownloadURL is the address at which a link's holder gets the export that some JSON arguments describe.
func (l *Links) DownloadURL(ctx context.Context, link Link, arguments []byte, lang string) (string, error) {
	return l.address(ctx, link, "/download", url.Values{"export": {string(arguments)}, "lang": {lang}})
}

func (l *Links) address(ctx context.Context, link Link, path string, query url.Values) (address string, err error) {
	// A session's cookie only goes to the origin that its browser is already on.
	if origin := l.origin.Load(); origin != nil && !link.Session {
		address, err = (*origin)(ctx)
	}
	address += "/embed/" + link.Schedule + path + "?t=" + link.token
	if len(query) > 0 {
		address += "&" + query.Encode()
	}
	return address, err
}

// Their texts are the codes that the page is given.
var (
	errShareExpired = errors.New("expired")
	errExpired      = errors.New("expired")
	errInvalid      = errors.New("invalid")
	errEnded        = errors.New("invalid")
	errNoRole       = errors.New("invalid")
	errSignedOut    = errors.New("invalid")
)

// Verify accepts only a live token that was signed here, for this schedule. A download's token needs the arguments of its export too.
func (l *Links) Verify(token, schedule string, export []byte) (Link, error) {
	link, err := l.decode(token, schedule, export)
	switch {
	case err != nil || l.now().Before(link.ExpiresAt):
		return link, err
	case link.Share != "":
		return Link{}, errShareExpired
	}
	return Link{}, errExpired
}
