package hostharness

import "testing"

func TestPolicy(t *testing.T) {
	for name, c := range map[string]struct {
		domains *Domains
		wasm    bool
		want    string
	}{
		"nothing declared": {nil, false, "default-src 'none'; object-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; " +
			"img-src 'self' data:; media-src 'self' data:; connect-src 'none'"},
		"no domains, with WASM": {&Domains{}, true, "default-src 'none'; object-src 'none'; script-src 'self' 'unsafe-inline' 'wasm-unsafe-eval'; " +
			"style-src 'self' 'unsafe-inline'; img-src 'self' data:; media-src 'self' data:; font-src 'self'; connect-src 'self'; frame-src 'none'; base-uri 'self'"},
		"domains": {&Domains{Connect: []string{"c.test"}, Resource: []string{"r.test"}, Frame: []string{"f.test"}, BaseURI: []string{"b.test"}}, false,
			"default-src 'none'; object-src 'none'; script-src 'self' 'unsafe-inline' r.test; style-src 'self' 'unsafe-inline' r.test; " +
				"img-src 'self' data: r.test; media-src 'self' data: r.test; font-src 'self' r.test; connect-src 'self' c.test; frame-src f.test; base-uri b.test"},
	} {
		if got := Policy(c.domains, c.wasm); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}
