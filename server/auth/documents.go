package auth

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
)

const (
	documentTimeout = 5 * time.Second
	maxDocumentURL  = 1_000 // bytes
)

// namesDocument reports whether a client ID is the address of a client ID metadata document.
func namesDocument(id string) bool {
	u, err := url.Parse(id)
	return err == nil && u.Scheme == "https" && u.Hostname() != "" && u.User == nil && !strings.Contains(id, "#") &&
		len(id) <= maxDocumentURL && len(u.Path) > 1 && path.Clean(u.Path) == strings.TrimSuffix(u.Path, "/")
}

// fetchDocument gives one answer for every failure, so that it cannot be used to map a network.
func (a *Auth) fetchDocument(ctx context.Context, id string) (client, error) {
	unreadable := plan.Refuse(plan.Invalid, badDocument.With(plan.Quoted(id)))
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, id, nil)
	if err != nil {
		return client{}, unreadable
	}
	request.Header.Set("Accept", "application/json")
	response, err := a.documents.Do(request)
	if err != nil {
		return client{}, unreadable
	}
	defer response.Body.Close()
	var document struct {
		ID string `json:"client_id"`
		client
	}
	err = json.NewDecoder(io.LimitReader(response.Body, maxOAuthBody)).Decode(&document)
	if err != nil || response.StatusCode != http.StatusOK || document.ID != id {
		return client{}, unreadable
	}
	return document.client, nil
}

// publicOnlyClient judges each address as it is about to connect to it, so no DNS answer can lead it inside a network.
// It follows no redirect and uses no proxy.
func publicOnlyClient() *http.Client {
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error { return checkPublic(address) }}
	return &http.Client{
		Timeout:       documentTimeout,
		Transport:     &http.Transport{DialContext: dialer.DialContext, DisableKeepAlives: true, MaxResponseHeaderBytes: maxOAuthBody},
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}
}

var (
	errNotPublic = errors.New("not a public address")
	globalIPv6   = netip.MustParsePrefix("2000::/3")

	// reserved are the special-purpose ranges that package netip counts as global, and one cloud's internal service address.
	reserved = strings.Fields(`0.0.0.0/8 100.64.0.0/10 168.63.129.16/32 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24 198.18.0.0/15
		198.51.100.0/24 203.0.113.0/24 240.0.0.0/4 2001::/23 2001:db8::/32 2002::/16 3fff::/20`)
)

func checkPublic(hostAndPort string) error {
	parsed, err := netip.ParseAddrPort(hostAndPort)
	address := parsed.Addr().Unmap()
	if err != nil || !address.IsGlobalUnicast() || address.IsPrivate() || address.Is6() && !globalIPv6.Contains(address) ||
		slices.ContainsFunc(reserved, func(prefix string) bool { return netip.MustParsePrefix(prefix).Contains(address) }) {
		return errNotPublic
	}
	return nil
}
