package hostharness

import "strings"

// Domains is a resource's _meta.ui.csp.
type Domains struct {
	Connect  []string `json:"connectDomains"`
	Resource []string `json:"resourceDomains"`
	Frame    []string `json:"frameDomains"`
	BaseURI  []string `json:"baseUriDomains"`
}

// Policy is the Content-Security-Policy that the specification prescribes for a resource's declared domains,
// which are nil if it declares none. It forbids WebAssembly unless the host chooses to allow it.
func Policy(domains *Domains, wasm bool) string {
	script := "script-src 'self' 'unsafe-inline'"
	if wasm {
		script += " 'wasm-unsafe-eval'"
	}
	directives := []string{"default-src 'none'", "object-src 'none'"}
	loading := []string{script, "style-src 'self' 'unsafe-inline'", "img-src 'self' data:", "media-src 'self' data:"}
	if domains == nil {
		return strings.Join(append(append(directives, loading...), "connect-src 'none'"), "; ")
	}
	for _, directive := range append(loading, "font-src 'self'") {
		directives = append(directives, allowing(directive, domains.Resource, ""))
	}
	return strings.Join(append(directives,
		allowing("connect-src 'self'", domains.Connect, ""),
		allowing("frame-src", domains.Frame, " 'none'"),
		allowing("base-uri", domains.BaseURI, " 'self'"),
	), "; ")
}

func allowing(directive string, domains []string, otherwise string) string {
	if len(domains) == 0 {
		return directive + otherwise
	}
	return directive + " " + strings.Join(domains, " ")
}
