package scenarios

import (
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server/auth"
)

// impatientUser clicks each button twice, on a server that withholds its answer to the first click until the browser drops it.
type impatientUser struct {
	*browser.Frame
	t        *testing.T
	url      string
	withhold atomic.Bool
	arrived  chan struct{}
}

func newImpatientUser(b *backend, t *testing.T) *impatientUser {
	u := &impatientUser{t: t, arrived: make(chan struct{}, 1)}
	handler := b.app.Handler()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost || !u.withhold.CompareAndSwap(true, false) {
			handler.ServeHTTP(w, r)
			return
		}
		u.arrived <- struct{}{}
		handler.ServeHTTP(httptest.NewRecorder(), r)
		select {
		case <-r.Context().Done():
		case <-t.Context().Done():
		}
	}))
	t.Cleanup(site.Close)
	u.url = site.URL
	u.Frame = b.newTab(desktop).Open(site.URL + "/sign-in")
	return u
}

// typeIn takes selectors and texts in turn.
func (u *impatientUser) typeIn(fields ...string) {
	for i := 0; i < len(fields); i += 2 {
		u.Click(fields[i])
		u.Retype(fields[i+1])
	}
}

func (u *impatientUser) clickTwice(selector string) {
	u.t.Helper()
	u.Wait(`$(%s)`, selector)
	at := u.Reach(selector).Centre()
	u.withhold.Store(true)
	u.ClickAt(at, 1)
	select {
	case <-u.arrived:
	case <-time.After(time.Minute):
		u.t.Fatalf("%s sent no form", selector)
	}
	u.ClickAt(at, 1)
}

// wantAfterReload gives the text of an element, which must be the same once the page is reloaded, with no failure shown.
func (u *impatientUser) wantAfterReload(name, selector string, phrases ...string) string {
	u.t.Helper()
	text := u.WaitText(selector, phrases...)
	u.Run(`window.stale = true; setTimeout(() => location.reload())`)
	u.Wait(`!window.stale && document.readyState === "complete"`)
	u.WaitText(selector, text)
	u.WaitEqual(0, `$$("[role=alert]").length`)
	u.Screenshot(name)
	return text
}

func TestDoubleClicksAndReloadsHaveOneEffect(t *testing.T) {
	t.Parallel()
	for lang, says := range map[string]map[string]string{
		"en": {"revoked": "Revoked", "password": "password is changed", "imported": "imported", "equal": "Nothing to restore", "purged": "purged for good"},
		"fr": {"revoked": "révoqué", "password": "mot de passe est changé", "imported": "importé", "equal": "Rien à restaurer", "purged": "purgé définitivement"},
	} {
		t.Run(lang, func(t *testing.T) {
			b := newBackend(t)
			setUp, err := b.app.Auth.SetUp(t.Context())
			must(t, err)
			u := newImpatientUser(b, t)
			u.Open(setUp.URL(u.url) + "&lang=" + lang)
			u.typeIn("[name=name]", ada.Name, "[name=email]", ada.Email, "[name=password]", ada.Password)
			u.clickTwice(".primary")
			u.wantAfterReload("home", ".me", ada.Name)

			u.Open(u.url + "/people")
			u.typeIn(".adder [name=email]", noor.Email)
			u.clickTwice(".adder .primary")
			_, code, _ := strings.Cut(u.wantAfterReload("invited", "#secret", "/welcome"), "code=")
			_, err = b.app.Auth.Invited(t.Context(), auth.Invitation(code))
			must(t, err)

			u.Open(u.url + "/connections")
			u.typeIn(".adder [name=name]", "Script")
			u.clickTwice(".adder .primary")
			u.wantAfterReload("token", "#secret", "ppt_")
			u.WaitEqual(1, `$$("[name=revoke]").length`)
			u.Click("[name=revoke]")
			u.clickTwice("#yes")
			u.wantAfterReload("revoked", "[role=status]", says["revoked"])

			client := browser.Get[string](u.Open(u.url+"/.well-known/oauth-authorization-server"),
				`fetch("/oauth/register", {method: "POST", body: JSON.stringify({client_name: "Assistant", redirect_uris: [%s]})})
					.then(answer => answer.json()).then(client => client.client_id)`, u.url+"/connections")
			consent := url.Values{"client_id": {client}, "response_type": {"code"}, "code_challenge_method": {"S256"}, "code_challenge": {strings.Repeat("x", 43)}}
			u.Open(u.url + auth.AuthorizePath + "?" + consent.Encode())
			u.clickTwice("[value=allow]")
			u.WaitText("#apps", "Assistant")
			u.WaitEqual(1, `$$("#apps [name=revoke]").length`)

			u.Open(u.url + "/account")
			u.typeIn("[name=current]", ada.Password, "[name=password]", noor.Password)
			u.Click("[name=disconnect]")
			u.Screenshot("account")
			u.clickTwice("[value=password]")
			u.wantAfterReload("password", "[role=status]", says["password"])

			file := filepath.Join(t.TempDir(), "works.csv")
			must(t, os.WriteFile(file, []byte("name,start,duration\nRoof,2027-03-01,5\n"), 0o600))
			u.Open(u.url+"/import").Pick("[name=file]", file)
			u.clickTwice(".primary")
			u.wantAfterReload("preview", "#import-tasks", "Roof")
			u.clickTwice(".primary")
			u.wantAfterReload("imported", "h1", says["imported"])

			u.Open(u.url + "/new")
			u.typeIn("[name=name]", "Garden")
			u.clickTwice(".primary")
			u.WaitText(".crumbs", "Garden")
			u.Click(`nav [href$="/versions"]`)
			u.Wait(`$(".adder")`)
			u.typeIn("[name=name]", "Baseline")
			u.clickTwice(".adder .primary")
			u.clickTwice("[name=restore]")
			u.wantAfterReload("equal", "[role=status]", says["equal"])

			u.Click("[value=delete]")
			u.clickTwice("#yes")
			u.wantAfterReload("deleted", "details", "Garden")
			u.Click("[value=purge]")
			u.Wait(`$("#yes")`)
			u.Screenshot("purge")
			u.clickTwice("#yes")
			u.wantAfterReload("purged", "[role=status]", says["purged"])
			u.WaitEqual(1, `$$(".pf-rows > li, .list li").length`) // the imported one
		})
	}
}
