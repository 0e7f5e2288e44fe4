package auth

import (
	"errors"
	"net/http"
	"net/netip"
	"strings"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/store"
)

// The wrong passwords allowed within a window.
const (
	attemptMinutes  = 15
	triesPerAccount = 10
	triesPerAddress = 50
)

// Throttled is the code of a refusal to try another password yet.
const Throttled plan.Code = "throttled"

func accountSubject(email string) string { return hash("account " + email) }

// Verify gives the account with an address and a password. Each try is counted before it is judged, so that tries made
// side by side cannot pass the limit, and for unknown addresses too, so that the limit does not tell which exist.
func (a *Auth) Verify(r *http.Request, email, password string) (store.User, error) {
	ctx, email := r.Context(), planner.FoldEmail(email)
	account, address := accountSubject(email), hash("address "+ClientAddress(r, a.publicURL != ""))
	err := a.store.Write(ctx, func(tx store.Tx) error {
		until := a.in(attemptMinutes * time.Minute)
		if err := tx.CountAttempt(address, triesPerAddress, until, a.now()); err != nil {
			return err
		}
		return tx.CountAttempt(account, triesPerAccount, until, a.now())
	})
	if errors.Is(err, store.ErrExists) {
		return store.User{}, plan.Refuse(Throttled, tooManyTries.With(attemptMinutes))
	} else if err != nil {
		return store.User{}, err
	}
	user, err := a.store.UserByEmail(ctx, email)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return store.User{}, err
	}
	if matches, err := a.passwordMatches(ctx, password, user.Password); err != nil {
		return store.User{}, err
	} else if !matches {
		return store.User{}, plan.Refuse(plan.Forbidden, wrongPassword.With())
	}
	return user, a.store.Write(ctx, func(tx store.Tx) error {
		if err := tx.RefundAttempt(address); err != nil {
			return err
		}
		return tx.ForgetAttempts(account, a.now())
	})
}

// ClientAddress names where a request comes from: an IPv4 address or an IPv6 /64. Behind a proxy, it is the address that
// the proxy appended to X-Forwarded-For, which is believed only from a peer on this machine or a private network.
func ClientAddress(r *http.Request, behindProxy bool) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr) // all that cannot be read count as one
	address := peer.Addr().Unmap()
	if behindProxy && (address.IsLoopback() || address.IsPrivate()) {
		hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
		if forwarded, err := netip.ParseAddr(strings.TrimSpace(hops[len(hops)-1])); err == nil {
			address = forwarded.Unmap()
		}
	}
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().String()
	}
	return address.String()
}
