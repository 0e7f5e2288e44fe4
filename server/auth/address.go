package auth

import (
	"net/http"
	"net/netip"
	"strings"
)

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
