package planner

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"encoding/hex"
)

// A sheet merges against the state that it was exported from, and conflicts quote that state.
// A link opens no earlier state by its rank alone, so the sheet carries a seal, which proves that its holder was given that one.

// sealBytes is too many to guess.
const sealBytes = 8

// Seal gives a word that only this database can make for a state.
func (p *Planner) Seal(ctx context.Context, state *State) (string, error) {
	key, err := p.store.SigningKey(ctx)
	if err != nil {
		return "", err
	}
	hash := hmac.New(sha256.New, key)
	hash.Write([]byte("seal " + state.ID + "@" + tokenOf(state.Position()) + state.sight.part))
	return hex.EncodeToString(hash.Sum(nil)[:sealBytes]), nil
}

// Exported is At for the rank that a sheet names, which its seal opens to a state with no past.
func (p *Planner) Exported(ctx context.Context, state *State, rank int, seal string) (*State, error) {
	if state.HasPast() || seal == "" {
		return p.At(ctx, state, rank)
	}
	then, err := p.readAt(ctx, state, rank)
	if err != nil {
		return nil, err
	}
	genuine, err := p.Seal(ctx, then)
	if err != nil {
		return nil, err
	}
	if !hmac.Equal([]byte(seal), []byte(genuine)) {
		return nil, state.pastHidden()
	}
	return then, nil
}
