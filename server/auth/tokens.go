package auth

import (
	"context"
	"errors"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

const tokenPrefix = "ppt_"

// Everyone stands for all users where a user's ID is asked for. It is for whoever can open the database.
const Everyone = ""

// TokenSpec describes a new token.
type TokenSpec struct {
	Name     string
	Email    string // of its user; empty for the local one
	ReadOnly bool
	Schedule string // the ID or name of the only schedule that it opens; empty for all of the user's
}

// CreateToken gives a token's secret, which is stored only as a hash.
func (a *Auth) CreateToken(ctx context.Context, spec TokenSpec) (string, error) {
	name, err := cleanName(spec.Name, &badTokenName)
	user := store.User{ID: store.LocalUser}
	if err == nil && spec.Email != "" {
		user, err = a.planner.Account(ctx, spec.Email)
	}
	if err != nil {
		return "", err
	}
	token := a.newToken(store.NamedToken, user.ID, name)
	if err := a.narrow(ctx, &token, spec.ReadOnly, spec.Schedule); err != nil {
		return "", err
	}
	secret := newSecret(tokenPrefix)
	return secret, a.store.Write(ctx, func(tx store.Tx) error { return tx.AddToken(token, hash(secret)) })
}

func (a *Auth) newToken(kind store.TokenKind, user, name string) store.Token {
	return store.Token{ID: store.NewID("t"), Kind: kind, User: user, Name: name, Role: planner.Owner, CreatedAt: a.now()}
}

// narrow limits a token to reading, and to one schedule unless that is empty.
func (a *Auth) narrow(ctx context.Context, token *store.Token, readOnly bool, schedule string) error {
	if readOnly {
		token.Role = planner.Viewer
	}
	if schedule == "" {
		return nil
	}
	state, err := a.planner.Open(ctx, callerOf(*token), schedule)
	if err == nil {
		token.Schedule = state.ID
	}
	return err
}

// Tokens lists a user's named tokens and connected apps, without secrets.
func (a *Auth) Tokens(ctx context.Context, user string) ([]store.Token, error) {
	return a.store.Tokens(ctx, user, a.now())
}

// RevokeToken ends one of a user's tokens or apps, and the one-hour links that were made with it.
func (a *Auth) RevokeToken(ctx context.Context, user, id string) error {
	token, err := a.store.Token(ctx, id, a.now())
	if err == nil && user != Everyone && token.User != user {
		err = store.ErrNotFound
	}
	if err == nil {
		err = a.store.Write(ctx, func(tx store.Tx) error { return tx.RemoveToken(id) })
	}
	if errors.Is(err, store.ErrNotFound) {
		return plan.Refuse(plan.NotFound, noSuchToken.With(plan.Quoted(id)))
	}
	return err
}
