// Package auth turns credentials into callers.
package auth

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"log/slog"
	"net/http"
	"strings"
	"unicode/utf8"

	mcpauth "github.com/modelcontextprotocol/go-sdk/auth"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

const (
	tokenPrefix  = "ppt_" // lets secret scanners recognise a token
	maxTokenName = 120    // characters
	callerKey    = "caller"
)

// Auth manages the bearer tokens of one database.
type Auth struct {
	store   *store.Store
	planner *planner.Planner
}

// New returns the tokens of a database.
func New(db *store.Store, p *planner.Planner) *Auth { return &Auth{db, p} }

// TokenSpec describes a new token.
type TokenSpec struct {
	Name     string
	Email    string // of its user; empty for the local one
	ReadOnly bool
	Schedule string // the ID or name of the only schedule that it opens; empty for all of the user's
}

// CreateToken gives a token's secret, which is stored only as a hash.
func (a *Auth) CreateToken(ctx context.Context, spec TokenSpec) (string, error) {
	token := store.Token{
		ID: store.NewID("t"), User: store.LocalUser, Name: strings.Join(strings.Fields(spec.Name), " "),
		Role: planner.Owner, CreatedAt: store.InstantOf(a.planner.Now()),
	}
	if token.Name == "" || utf8.RuneCountInString(token.Name) > maxTokenName {
		return "", plan.Refuse(plan.Invalid, badTokenName.With(maxTokenName))
	}
	if spec.Email != "" {
		var err error
		if token.User, err = a.store.UserByEmail(ctx, spec.Email); errors.Is(err, store.ErrNotFound) {
			return "", plan.Refuse(plan.NotFound, noSuchUser.With(plan.Quoted(spec.Email)))
		} else if err != nil {
			return "", err
		}
	}
	if spec.ReadOnly {
		token.Role = planner.Viewer
	}
	if spec.Schedule != "" {
		state, err := a.planner.Open(ctx, callerOf(token), spec.Schedule)
		if err != nil {
			return "", err
		}
		token.Schedule = state.ID
	}
	secret := tokenPrefix + rand.Text()
	return secret, a.store.Write(ctx, func(tx store.Tx) error { return tx.AddToken(token, hash(secret)) })
}

// Tokens lists every token, without secrets.
func (a *Auth) Tokens(ctx context.Context) ([]store.Token, error) { return a.store.Tokens(ctx) }

// RevokeToken ends a token, and the links that were made with it.
func (a *Auth) RevokeToken(ctx context.Context, id string) error {
	err := a.store.Write(ctx, func(tx store.Tx) error { return tx.RemoveToken(id) })
	if errors.Is(err, store.ErrNotFound) {
		return plan.Refuse(plan.NotFound, noSuchToken.With(plan.Quoted(id)))
	}
	return err
}

// hash needs no salt or stretching: a secret has 130 random bits.
func hash(secret string) string {
	sum := sha256.Sum256([]byte(secret))
	return hex.EncodeToString(sum[:])
}

func callerOf(token store.Token) planner.Caller {
	return planner.Caller{User: token.User, Token: token.ID, Via: planner.ViaModel, Limit: token.Role, Schedule: token.Schedule}
}

// RequireBearer lets through only requests with a live token. CallerOf then gives their caller.
func (a *Auth) RequireBearer(next http.Handler) http.Handler {
	accepted := http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		w.Header().Del("WWW-Authenticate")
		next.ServeHTTP(w, r)
	})
	guarded := mcpauth.RequireBearerToken(a.verify, &mcpauth.RequireBearerTokenOptions{AllowMissingExpiration: true})(accepted)
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// The SDK sends a challenge only when it has OAuth metadata to point at, yet every 401 needs one.
		w.Header().Set("WWW-Authenticate", `Bearer realm="PalmaPlan"`)
		guarded.ServeHTTP(w, r)
	})
}

func (a *Auth) verify(ctx context.Context, secret string, _ *http.Request) (*mcpauth.TokenInfo, error) {
	token, err := a.store.TokenByHash(ctx, hash(secret))
	if errors.Is(err, store.ErrNotFound) {
		return nil, mcpauth.ErrInvalidToken
	} else if err != nil {
		slog.Error("checking a token", "error", err)
		return nil, errors.New("the database is unavailable")
	}
	return &mcpauth.TokenInfo{UserID: token.User, Extra: map[string]any{callerKey: callerOf(token)}}, nil
}

// CallerOf gives the caller that RequireBearer found. Without one, it is a caller who may do nothing.
func CallerOf(info *mcpauth.TokenInfo) planner.Caller {
	if info == nil {
		return planner.Caller{}
	}
	caller, _ := info.Extra[callerKey].(planner.Caller)
	return caller
}
