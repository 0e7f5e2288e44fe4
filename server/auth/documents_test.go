package auth

import (
	"fmt"
	"net"
	"net/http"
	"net/http/httptest"
	"net/url"
	"strings"
	"sync/atomic"
	"testing"
)

// No connection is made here: the addresses are only judged.
func TestOnlyPublicAddressesPass(t *testing.T) {
	for want, addresses := range map[bool]string{
		true: "1.1.1.1 172.32.0.1 100.128.0.1 ::ffff:8.8.8.8 2606:4700::1111",
		false: `127.0.0.1 127.9.9.9 0.0.0.0 0.1.2.3 10.0.0.1 172.16.0.1 192.168.1.1 169.254.169.254 168.63.129.16 100.100.100.200 192.0.0.192
			198.18.0.1 203.0.113.1 224.0.0.1 240.0.0.1 255.255.255.255 :: ::1 fe80::1 fe80::1%eth0 fd00:ec2::254 fec0::1 ff02::1
			::ffff:127.0.0.1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::a00:1 2002:a00:1:: 2002:a00:1::%eth0 2001::1 2001:db8::1 localhost`,
	} {
		for address := range strings.FieldsSeq(addresses) {
			if got := checkPublic(net.JoinHostPort(address, "443")) == nil; got != want {
				t.Errorf("%s passes: %v", address, got)
			}
		}
	}
}

func TestOnlyAPlainHTTPSAddressNamesADocument(t *testing.T) {
	for id, want := range map[string]bool{
		"https://app.example/client.json": true, "https://app.example:8443/a/b/": true,
		"http://app.example/client.json": false, "https://app.example": false, "https://app.example/": false, "https://me@app.example/c": false,
		"https://app.example/c#x": false, "https://app.example/a/../c": false, "file:///c": false, "https:///c": false,
	} {
		if namesDocument(id) != want {
			t.Errorf("%s names a document: %v", id, !want)
		}
	}
}

func TestADocumentIsReadOnlyFromAPublicAddress(t *testing.T) {
	var connections atomic.Int64
	publisher := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id, name := "https://"+r.Host+r.URL.Path, "Helper"
		switch r.URL.Path {
		case "/moved":
			http.Redirect(w, r, "/target", http.StatusFound)
			return
		case "/target":
			id = "https://" + r.Host + "/moved"
		case "/impostor":
			id = "https://app.example/client.json"
		case "/huge":
			name = strings.Repeat("x", maxOAuthBody)
		case "/missing":
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprintf(w, `{"client_id":%q,"client_name":%q,"redirect_uris":["http://localhost/callback"]}`, id, name)
	}))
	publisher.Config.ConnState = func(net.Conn, http.ConnState) { connections.Add(1) }
	publisher.StartTLS()
	defer publisher.Close()
	a := New(nil, nil, []byte("key"), "")
	transport := a.documents.Transport.(*http.Transport)
	transport.TLSClientConfig = publisher.Client().Transport.(*http.Transport).TLSClientConfig
	ask := func(id, redirect string) (*Consent, error) {
		return a.Consent(httptest.NewRequest(http.MethodGet, AuthorizePath+"?"+url.Values{"client_id": {id}, "redirect_uri": {redirect}}.Encode(), nil))
	}
	const callback = "http://localhost:4321/callback"

	if _, err := ask(publisher.URL+"/client.json", callback); err == nil || connections.Load() > 0 {
		t.Fatalf("the guard let a loopback address be reached: %v", err)
	}
	transport.DialContext = nil // from here on, this test's own server stands for a public one
	if consent, err := ask(publisher.URL+"/client.json", callback); err != nil || consent.App != "Helper" || consent.Publisher != "127.0.0.1" {
		t.Fatalf("got %+v, %v", consent, err)
	}
	if _, err := ask(publisher.URL+"/client.json", "https://other.example/callback"); err == nil {
		t.Error("a redirect that the document does not list was accepted")
	}
	for _, path := range []string{"/moved", "/impostor", "/huge", "/missing"} {
		if _, err := ask(publisher.URL+path, callback); err == nil {
			t.Errorf("%s was accepted", path)
		}
	}
	request := httptest.NewRequest(http.MethodPost, tokenPath, strings.NewReader("client_id="+url.QueryEscape(publisher.URL+"/client.json")))
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
	if id, err := a.authenticate(request); err != nil || id != publisher.URL+"/client.json" {
		t.Errorf("at the token endpoint: %q, %v", id, err)
	}
}

func TestAForwardedAddressIsBelievedOnlyFromAProxy(t *testing.T) {
	for _, c := range []struct {
		peer        string
		behindProxy bool
		want        string
	}{{"127.0.0.1:1", true, "192.0.2.2"}, {"127.0.0.1:1", false, "127.0.0.1"}, {"198.51.100.1:1", true, "198.51.100.1"}, {"[2001:db8::7]:1", true, "2001:db8::/64"}} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": {"192.0.2.1, 192.0.2.2"}}}
		if got := ClientAddress(r, c.behindProxy); got != c.want {
			t.Errorf("%+v: got %s", c, got)
		}
	}
}
