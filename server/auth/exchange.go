package auth

import (
	"context"
	"crypto/sha256"
	"encoding/base64"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/store"
)

const (
	accessPrefix, refreshPrefix = "ppa_", "ppr_"

	accessLife  = time.Hour
	refreshLife = 90 * 24 * time.Hour // so an app that goes unused for this long is disconnected
	// raceWindow is how long a spent refresh token may come back without being taken for stolen: a host may refresh twice at once.
	raceWindow = 30 * time.Second
)

var errDeadGrant = &oauthError{"invalid_grant", "The code or refresh token is wrong, used, expired or revoked. Authorize again."}

// exchange is the token endpoint. Each code and each refresh token gives new tokens once.
func (a *Auth) exchange(r *http.Request) (any, error) {
	client, err := a.authenticate(r)
	if err != nil {
		return nil, err
	}
	ctx, form := r.Context(), r.PostForm
	var kind store.PassKind
	var secret string
	switch form.Get("grant_type") {
	case "authorization_code":
		kind, secret = store.Code, form.Get("code")
	case "refresh_token":
		kind, secret = store.Refresh, form.Get("refresh_token")
	default:
		return nil, &oauthError{"unsupported_grant_type", "The grant_type must be authorization_code or refresh_token."}
	}
	if fault := a.checkResource(r, form["resource"]); fault != nil {
		return nil, fault
	}
	pass, err := a.store.Pass(ctx, kind, hash(secret), a.now())
	switch {
	case err != nil:
		return nil, deadIfMissing(err)
	case pass.Client != client || pass.Audience != a.Resource(r) || kind == store.Code && !proves(form, pass.Token):
		return nil, errDeadGrant
	case pass.SpentAt == 0:
		return a.issue(ctx, pass.Token, secret)
	case kind == store.Code || pass.SpentAt < a.in(-raceWindow):
		// Two parties hold it, and there is no telling which is the app.
		if err := a.store.Write(ctx, func(tx store.Tx) error { return tx.RemoveToken(pass.ID) }); err != nil {
			return nil, deadIfMissing(err)
		}
	}
	return nil, errDeadGrant
}

func deadIfMissing(err error) error {
	if errors.Is(err, store.ErrNotFound) {
		return errDeadGrant
	}
	return err
}

// proves reports whether the sender of a code is who asked for it. OAuth 2.1 lets the redirect be left out.
func proves(form url.Values, token store.Token) bool {
	sum := sha256.Sum256([]byte(form.Get("code_verifier")))
	return same(base64.RawURLEncoding.EncodeToString(sum[:]), token.Challenge) && (!form.Has("redirect_uri") || form.Get("redirect_uri") == token.Redirect)
}

func (a *Auth) issue(ctx context.Context, token store.Token, spent string) (any, error) {
	access, refresh, until := newSecret(accessPrefix), newSecret(refreshPrefix), a.in(refreshLife)
	err := a.store.Write(ctx, func(tx store.Tx) error {
		return inTurn(
			func() error { return tx.SpendPass(token.ID, hash(spent), until, a.now()) },
			func() error { return tx.AddPass(token.ID, store.Access, hash(access), a.in(accessLife)) },
			func() error { return tx.AddPass(token.ID, store.Refresh, hash(refresh), until) },
		)
	})
	return map[string]any{
		"token_type": "Bearer", "access_token": access, "expires_in": int(accessLife.Seconds()), "refresh_token": refresh, "scope": scopeOf(token.Role),
	}, deadIfMissing(err)
}

// revoke disconnects the app that shows one of its tokens. As RFC 7009 says, an unknown token is no error.
func (a *Auth) revoke(r *http.Request) (any, error) {
	client, err := a.authenticate(r)
	if err != nil {
		return nil, err
	}
	kind, secret := store.Refresh, r.PostForm.Get("token")
	if strings.HasPrefix(secret, accessPrefix) {
		kind = store.Access
	}
	pass, err := a.store.Pass(r.Context(), kind, hash(secret), a.now())
	if err == nil && pass.Client == client {
		err = a.store.Write(r.Context(), func(tx store.Tx) error { return tx.RemoveToken(pass.ID) })
	}
	if errors.Is(err, store.ErrNotFound) {
		err = nil
	}
	return struct{}{}, err
}
