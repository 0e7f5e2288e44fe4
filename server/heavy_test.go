package server_test

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/layout/plantest"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/heavy"
	"github.com/palmaplan/palmaplan/server/planner"
)

var wholeQueue = heavy.Job{Memory: math.MaxInt64}

func (s *site) stored(schedule *plan.Schedule) string {
	s.Helper()
	outcome, err := s.Planner.Create(s.Context(), planner.Local(planner.ViaModel), planner.Creation{Current: schedule})
	s.must(err)
	return outcome.After.ID
}

// someone is a party that has asked for nothing else.
func someone() heavy.Party { return heavy.Party(rand.Text()) }

// hasHeavyWork reports whether some job holds a place in the queue.
func (s *site) hasHeavyWork() bool {
	ctx, cancel := context.WithTimeout(s.Context(), 20*time.Millisecond)
	defer cancel()
	_, leave, err := s.Planner.Queue.Enter(ctx, someone(), wholeQueue)
	if err == nil {
		leave()
	}
	return err != nil
}

// abandon posts a request, closes its connection once its work has begun, and waits for that work to end.
func (s *site) abandon(path, body string, headers ...string) {
	s.Helper()
	ctx, hangUp := context.WithCancel(s.Context())
	defer hangUp()
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, s.url+path, strings.NewReader(body))
	s.must(err)
	request.Header = http.Header(valuesOf(headers...))
	answered := make(chan string, 1)
	go func() {
		got, err := http.DefaultTransport.RoundTrip(request)
		if err != nil {
			answered <- err.Error()
			return
		}
		defer got.Body.Close()
		content, _ := io.ReadAll(got.Body) // hanging up cuts it
		answered <- string(content)
	}()
	for !s.hasHeavyWork() {
		select {
		case answer := <-answered:
			s.Fatalf("it was answered at once: %.500s", answer)
		case <-time.After(5 * time.Millisecond):
		}
	}
	time.Sleep(100 * time.Millisecond)
	hangUp()
	left := time.Now()
	for s.hasHeavyWork() {
	}
	s.Log("the work ended after", time.Since(left))
}

// outcomeOf gives a function that waits for a tool's next outcome.
func (s *site) outcomeOf(tool string) func() string {
	outcomes := make(chan string, 1)
	s.Tools.Observe = func(called, outcome string, _ time.Duration) {
		if called == tool {
			outcomes <- outcome
		}
	}
	return func() string { return <-outcomes }
}

func TestAClosedConnectionStopsASearch(t *testing.T) {
	for _, era := range []string{olderEra, newerEra} {
		t.Run(era, func(t *testing.T) {
			s := newSite(t, server.Config{})
			outcome := s.outcomeOf("propose_fixes")
			token := s.token(auth.TokenSpec{})
			headers := []string{
				"Authorization", "Bearer " + token, "Content-Type", "application/json", "Accept", "application/json, text/event-stream",
				"Mcp-Protocol-Version", era, "Mcp-Method", "tools/call", "Mcp-Name", "propose_fixes",
			}
			meta := `{"io.modelcontextprotocol/protocolVersion":"` + era + `","io.modelcontextprotocol/clientCapabilities":{}}`
			if era == olderEra {
				headers = append(headers, "Mcp-Session-Id", s.connect(token, era, nil).ID())
				meta = "{}"
			}
			arguments := about(s.stored(plantest.Contended(900)), `"goal":"overloads","seconds":50`)
			s.abandon("/mcp", `{"jsonrpc":"2.0","id":"long","method":"tools/call","params":{"name":"propose_fixes","arguments":`+arguments+`,"_meta":`+meta+`}}`, headers...)
			if outcome() == "ok" {
				t.Error("the search ran to its end")
			}
		})
	}
}

func TestAClosedConnectionStopsAPanel(t *testing.T) {
	s := newSite(t, server.Config{})
	outcome := s.outcomeOf("view_frame")
	id := s.stored(plantest.Large(10_000))
	ada := s.account("ada")
	arguments, err := json.Marshal(map[string]string{"schedule": id, "state": "want=page\nadvice=" + `forecast {"runs":100000}`})
	s.must(err)
	s.abandon("/embed/"+id+"/call", `{"name":"view_frame","arguments":`+string(arguments)+`}`, "Cookie", ada.cookie, "Sec-Fetch-Site", "same-origin")
	if outcome() == "ok" {
		t.Error("the forecast ran to its end")
	}
}

func TestAClosedConnectionStopsAnImport(t *testing.T) {
	s := newSite(t, server.Config{})
	ada := s.account("ada")
	fields := fieldsOf(t, ada.pick("plan.csv", "name,duration\n"+strings.Repeat("Task,1\n", plan.MaxBlocks-1)).body)
	fields.Set("do", "confirm")
	body, kind := multipartOf(t, fields)
	s.abandon("/import", body, "Cookie", ada.cookie, "Content-Type", kind)
	s.expect("nothing was stored", ada.open("/"), http.StatusOK, "No schedule yet")
}

// crowd lines up for something until the context ends, and returns once the next to come is turned away.
func crowd(ctx context.Context, enter func(context.Context) error) {
	refused := make(chan struct{}, 1)
	for {
		go func() {
			if heavy.IsBusy(enter(ctx)) {
				select {
				case refused <- struct{}{}:
				default:
				}
			}
		}()
		select {
		case <-refused:
			return
		case <-time.After(time.Millisecond):
		}
	}
}

func TestAFullQueueSaysWhenToTryAgain(t *testing.T) {
	s := newSite(t, server.Config{})
	large := s.stored(plantest.Large(20_000))
	ada := s.account("ada")
	token := ada.newToken()
	c := s.connect(token, newerEra, nil)
	small := c.create("Slab")
	link, _ := c.call("export_schedule", about(large, `"format":"pdf","link_only":true`))
	sheet := "name,duration\n" + strings.Repeat("Task,1\n", 100_000)
	form, kind := s.upload("plan.csv", sheet, "form_token", ada.formToken)
	kept := fieldsOf(t, ada.pick("plan.csv", sheet).body).Get("upload")

	crowd(t.Context(), func(ctx context.Context) error {
		_, _, err := s.Planner.Queue.Enter(ctx, someone(), wholeQueue)
		return err
	})
	crowd(t.Context(), func(ctx context.Context) error {
		_, err := s.Planner.Queue.HoldBody(ctx, someone(), math.MaxInt64)
		return err
	})
	for tool, arguments := range map[string]string{
		"forecast": `"seed":7`, "propose_fixes": `"goal":"links"`, "status_report": `"reference":"1"`,
		"export_schedule": `"format":"csv"`, "import_schedule": `"content":"name,duration\nA,1"`,
	} {
		if data, _ := c.call(tool, about(large, arguments)); data["code"] != "unavailable" || data["retry_after_seconds"] != 10.0 {
			t.Errorf("%s gave %.300s", tool, fmt.Sprint(data))
		}
	}
	padded := `{"jsonrpc":"2.0","id":1,"method":"ping"}` + strings.Repeat(" ", 1<<20)
	for what, got := range map[string]response{
		"a download":    s.send(http.MethodGet, link["url"].(string), ""),
		"an upload":     s.send(http.MethodPost, s.url+"/import", form, "Cookie", ada.cookie, "Content-Type", kind),
		"a preview":     ada.open("/import?upload=" + kept),
		"a message":     s.send(http.MethodPost, s.url+"/mcp", padded, "Authorization", "Bearer "+token),
		"a page's call": s.send(http.MethodPost, s.url+"/embed/"+small+"/call", padded, "Cookie", ada.cookie, "Sec-Fetch-Site", "same-origin"),
	} {
		s.expect(what, got, http.StatusServiceUnavailable, "Try again in 10 seconds")
		if got.header.Get("Retry-After") != "10" {
			t.Errorf("%s has the headers %v", what, got.header)
		}
	}
	for tool, arguments := range map[string]string{"move_periods": `"blocks":["Cure"],"by":"1d"`, "export_schedule": `"format":"csv"`, "status_report": `"reference":"1"`} {
		if data, result := c.call(tool, about(small, arguments)); result.IsError {
			t.Errorf("on a small schedule, %s gave %v", tool, data)
		}
	}
}

func TestAHandlersPanicIsAnErrorAndNeverAWholeAnswer(t *testing.T) {
	s := newSite(t, server.Config{})
	broken := httptest.NewServer(s.Guard(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/halfway" {
			_, _ = w.Write(make([]byte, 32<<10))
		}
		panic("broken")
	})))
	defer broken.Close()
	s.expect("before the answer", s.send(http.MethodGet, broken.URL, ""), http.StatusInternalServerError, "its log says why")
	got, err := broken.Client().Get(broken.URL + "/halfway")
	s.must(err)
	defer got.Body.Close()
	if _, err := io.ReadAll(got.Body); err == nil {
		t.Error("half an answer ended well")
	}
}
