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
	triesPerGuesser = 10 // for one account, from one address or one known browser
	triesPerAddress = 50
	triesPerAccount = 50 // from all the browsers that it does not know
)

// Throttled is the code of a refusal to try another password yet.
const Throttled plan.Code = "throttled"

// The cookie of a known browser outlives its session, and opens nothing.
const (
	browserCookie = "palmaplan_known"
	browserLife   = 365 * 24 * time.Hour
)

// browserMark shows that the browser with an ID once had an account's present password.
func (a *Auth) browserMark(id string, user store.User) string {
	return id + "." + a.derive("browser", id+" "+user.ID+" "+user.Password)
}

// quota bounds the wrong passwords of one subject.
type quota struct {
	subject string
	tries   int
}

// quotas gives what a try counts against, the guesser's own last. A known browser shares none, so nobody can use up its tries.
// An account's subjects follow from its password's hash, so that a new password starts afresh.
func (a *Auth) quotas(r *http.Request, email string, user store.User) []quota {
	if cookie, err := r.Cookie(a.cookieName(browserCookie)); err == nil {
		if id, _, _ := strings.Cut(cookie.Value, "."); same(cookie.Value, a.browserMark(id, user)) {
			return []quota{{hash("browser " + id), triesPerGuesser}}
		}
	}
	address, account := "address "+ClientAddress(r, a.publicURL != ""), "account "+user.Password+" "+email
	return []quota{{hash(address), triesPerAddress}, {hash(account), triesPerAccount}, {hash(address + " " + account), triesPerGuesser}}
}

// Verify gives the account with an address and a password. Each try is counted before it is judged, so that tries made
// side by side cannot pass the limit, and for unknown addresses too, so that the limit does not tell which exist.
func (a *Auth) Verify(r *http.Request, email, password string) (store.User, error) {
	ctx, email := r.Context(), planner.FoldEmail(email)
	user, err := a.store.UserByEmail(ctx, email)
	if err != nil && !errors.Is(err, store.ErrNotFound) {
		return store.User{}, err
	}
	quotas := a.quotas(r, email, user)
	err = a.store.Write(ctx, func(tx store.Tx) error {
		for _, q := range quotas {
			if err := tx.CountAttempt(q.subject, q.tries, a.in(attemptMinutes*time.Minute), a.now()); err != nil {
				return err
			}
		}
		return nil
	})
	if errors.Is(err, store.ErrExists) {
		return store.User{}, plan.Refuse(Throttled, tooManyTries.With(attemptMinutes))
	} else if err != nil {
		return store.User{}, err
	}
	if matches, err := a.passwordMatches(ctx, password, user.Password); err != nil {
		return store.User{}, err
	} else if !matches {
		return store.User{}, plan.Refuse(plan.Forbidden, wrongPassword.With())
	}
	return user, a.store.Write(ctx, func(tx store.Tx) error {
		own := len(quotas) - 1
		for _, shared := range quotas[:own] {
			if err := tx.RefundAttempt(shared.subject); err != nil {
				return err
			}
		}
		return tx.ForgetAttempts(quotas[own].subject, a.now())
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
