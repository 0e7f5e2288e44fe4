package planner

import (
	"context"
	"errors"
	"unicode/utf8"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

// A commentary belongs to a status report, and not to the plan: it takes no rank, and a viewer may write one.
// It may quote amounts or the past, so only its author and their links read it, and only by its random ID.

// MaxCommentary is in characters: about a page.
const MaxCommentary = 4_000

// keptCommentaries is how many a user keeps on one schedule.
const keptCommentaries = 200

// MayComment is false for the holder of a link that only reads.
func (s *State) MayComment() bool { return !s.sight.throughLink || s.sight.mark != "" }

// Commentary gives the text of one of the caller's commentaries. It is empty for any other ID.
func (p *Planner) Commentary(ctx context.Context, caller Caller, state *State, id string) (string, error) {
	if id == "" {
		return "", nil
	}
	return orEmpty(p.store.Commentary(ctx, state.ID, caller.User, id))
}

// LatestCommentary gives what the caller last wrote on a schedule, for the next report to start from.
// A link gets nothing, nor does a token that only reads, since it sees no amounts.
func (p *Planner) LatestCommentary(ctx context.Context, caller Caller, state *State) (string, error) {
	if caller.Link || caller.Limit < Editor {
		return "", nil
	}
	return orEmpty(p.store.LatestCommentary(ctx, state.ID, caller.User))
}

func orEmpty(text string, err error) (string, error) {
	if errors.Is(err, store.ErrNotFound) {
		return "", nil
	}
	return text, err
}

// SaveCommentary rewrites the caller's commentary of an ID, or else adds one. It gives the ID that now holds the text.
// A link rewrites only what was written through it, and a token that only reads rewrites nothing.
func (p *Planner) SaveCommentary(ctx context.Context, caller Caller, state *State, id, text string) (string, error) {
	if !state.MayComment() {
		return "", plan.Refuse(plan.Forbidden, noCommentaryByLink.With())
	}
	text = plan.CleanText(text)
	if utf8.RuneCountInString(text) > MaxCommentary {
		return "", plan.InField("commentary", plan.Refuse(plan.TooLarge, textTooLong.With(MaxCommentary)))
	}
	_, err := p.store.Commentary(ctx, state.ID, caller.User, id)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return "", err
	}
	if err != nil || caller.Limit < Editor || caller.Link && !state.sight.made(id) {
		id = store.NewID("c") + caller.Mark
	}
	commentary := store.Commentary{ID: id, Schedule: state.ID, User: caller.User, Text: text}
	return id, p.store.Write(ctx, func(tx store.Tx) error { return tx.PutCommentary(commentary, keptCommentaries-1) })
}
