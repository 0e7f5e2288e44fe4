package auth

import (
	"context"
	"net/mail"
	"slices"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

const maxEmail = 254 // bytes

// IsAdministrator reports whether a user may invite others. That is the first account.
func IsAdministrator(user store.User) bool { return user.ID == store.LocalUser }

// Users lists the accounts.
func (a *Auth) Users(ctx context.Context) ([]store.User, error) { return a.store.Users(ctx) }

// HasAccounts reports whether the first account has been made.
func (a *Auth) HasAccounts(ctx context.Context) (bool, error) {
	local, err := a.store.User(ctx, store.LocalUser)
	return local.Email != "", err
}

func cleanEmail(typed string) (string, error) {
	email := planner.FoldEmail(typed)
	parsed, err := mail.ParseAddress(email)
	if err != nil || parsed.Address != email || len(email) > maxEmail || plan.CleanText(email) != email {
		return "", plan.Refuse(plan.Invalid, badEmail.With(plan.Quoted(typed)))
	}
	return email, nil
}

// Reset ends an account's password, sessions, apps, tokens and links, and invites it again. It keeps its roles.
func (a *Auth) Reset(ctx context.Context, email string) (Invitation, error) {
	user, err := a.planner.Account(ctx, email)
	if err != nil {
		return "", err
	}
	invitation := newInvitation()
	err = a.store.Write(ctx, func(tx store.Tx) error {
		return inTurn(
			func() error { return tx.SetPassword(user.ID, "") },
			func() error { return signOutEverywhere(tx, user.ID) },
			func() error { return tx.RemoveTokens(user.ID, store.NamedToken) },
			func() error { return tx.RemoveShares(user.ID, "") },
			func() error { return tx.RemoveFeed(user.ID) },
			func() error { return a.addInvitation(tx, user.ID, invitation) },
		)
	})
	if err != nil {
		return "", err
	}
	return invitation, nil
}

// Erase removes an account's name, address, credentials, roles and links for good. What it wrote stays, under its ID.
// The heir, who may be empty if there are none, gets the schedules that it alone owns; Erase gives their number.
func (a *Auth) Erase(ctx context.Context, email, heirEmail string) (inherited int, err error) {
	user, err := a.planner.Account(ctx, email)
	var heir store.User
	if err == nil && heirEmail != "" {
		heir, err = a.planner.Account(ctx, heirEmail)
	}
	if err != nil {
		return 0, err
	}
	if IsAdministrator(user) {
		return 0, plan.Refuse(plan.Forbidden, administratorStays.With())
	}
	err = a.store.Write(ctx, func(tx store.Tx) error {
		orphans, err := ownedAlone(tx, user.ID)
		if err != nil {
			return err
		}
		inherited = len(orphans)
		if inherited > 0 && (heir.ID == "" || heir.ID == user.ID) {
			return plan.Refuse(plan.Conflict, heirNeeded.With(plan.Quoted(user.Email), inherited))
		}
		for _, schedule := range orphans {
			if err := tx.Grant(schedule, heir.ID, planner.Owner, store.NewStamp()); err != nil {
				return err
			}
		}
		return tx.EraseUser(user.ID)
	})
	return inherited, err
}

// ownedAlone keeps the roles on a user's schedules as they are until the transaction ends.
func ownedAlone(tx store.Tx, user string) (alone []string, err error) {
	owned, err := tx.Owned(user)
	if err != nil {
		return nil, err
	}
	for _, schedule := range owned {
		holders, err := tx.LockHolders(schedule)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(holders, func(h store.Holder) bool { return h.Role == planner.Owner && h.User != user }) {
			alone = append(alone, schedule)
		}
	}
	return alone, nil
}
