package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/store/storetest"
)

func onEachDatabase(t *testing.T, test func(machine)) {
	t.Parallel()
	for name, database := range map[string]func(testing.TB) string{"SQLite": storetest.SQLite, "PostgreSQL": storetest.Postgres} {
		t.Run(name, func(t *testing.T) { test(machine{t, database(t)}) })
	}
}

func (m machine) waitFor(what string, holds func() bool) {
	m.Helper()
	for deadline := time.Now().Add(2 * time.Minute); !holds(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			m.Fatal("gave up waiting for", what)
		}
	}
}

func (m machine) newToken() string {
	m.Helper()
	return strings.TrimSpace(m.output("token", "create", "--name", "test"))
}

// served is a running `palmaplan serve`.
type served struct {
	*exec.Cmd
	origin, logFile string
}

func (m machine) serve(args ...string) *served {
	m.Helper()
	return m.launch(m.command(append([]string{"serve"}, args...)...))()
}

// launch starts a server, and gives a function that waits until it listens.
func (m machine) launch(cmd *exec.Cmd) func() *served {
	m.Helper()
	s := &served{Cmd: cmd, logFile: filepath.Join(m.TempDir(), "log")}
	log, err := os.Create(s.logFile)
	m.must(err)
	defer log.Close()
	cmd.Stderr = log
	stdout, err := cmd.StdoutPipe()
	m.must(err)
	m.must(cmd.Start())
	m.Cleanup(s.kill)
	return func() *served {
		m.Helper()
		line, err := bufio.NewReader(stdout).ReadString('\n')
		if err != nil {
			m.Fatalf("serve: %v: %s", err, s.log())
		}
		s.origin = strings.TrimSpace(strings.TrimPrefix(line, "Serving on"))
		return s
	}
}

func (s *served) kill() {
	_ = s.Process.Kill() // both fail once it has stopped
	_ = s.Wait()
}

func (s *served) log() string {
	content, _ := os.ReadFile(s.logFile)
	return string(content)
}

var client = &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: 200, ResponseHeaderTimeout: 2 * time.Minute}}

// answer holds the fields of tools' structured content that these tests read.
type answer struct {
	ScheduleID         string `json:"schedule_id"`
	Rank               int
	URL, Code, Message string
}

func toolRequest(origin, token, tool, arguments string) *http.Request {
	const era = "2026-07-28"
	body := fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tools/call","params":{"name":%q,"arguments":%s,"_meta":{
		"io.modelcontextprotocol/protocolVersion":%q,"io.modelcontextprotocol/clientCapabilities":{}}}}`, tool, arguments, era)
	request, _ := http.NewRequest(http.MethodPost, origin+"/mcp", strings.NewReader(body))
	request.Header = http.Header{
		"Authorization": {"Bearer " + token}, "Content-Type": {"application/json"}, "Accept": {"application/json, text/event-stream"},
		"Mcp-Protocol-Version": {era}, "Mcp-Method": {"tools/call"}, "Mcp-Name": {tool},
	}
	return request
}

// callTool makes one request to /mcp, with no session and no retry. A refusal is an error too.
func callTool(origin, token, tool, arguments string) (answer, error) {
	return send(toolRequest(origin, token, tool, arguments))
}

func send(request *http.Request) (answer, error) {
	response, err := client.Do(request)
	if err != nil {
		return answer{}, err
	}
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if err != nil {
		return answer{}, err
	}
	var message struct {
		Result *struct {
			IsError           bool
			StructuredContent answer
		}
	}
	_, event, _ := strings.Cut(string(body), "data: ")
	if json.Unmarshal([]byte(event), &message) != nil || message.Result == nil {
		return answer{}, fmt.Errorf("status %d: %.300s", response.StatusCode, body)
	}
	got := message.Result.StructuredContent
	if message.Result.IsError {
		return got, fmt.Errorf("[%s] %s", got.Code, got.Message)
	}
	return got, nil
}

func (m machine) mustCall(origin, token, tool, arguments string) answer {
	m.Helper()
	got, err := callTool(origin, token, tool, arguments)
	m.must(err)
	return got
}

// link gives the path and the token of a schedule's /embed link.
func (m machine) link(origin, token, schedule string) (path, linkToken string) {
	m.Helper()
	address, err := url.Parse(m.mustCall(origin, token, "show_schedule", `{"schedule":"`+schedule+`"}`).URL)
	m.must(err)
	return address.Path, address.Query().Get("t")
}

// viewer reads one stream of a page's events.
type viewer struct {
	rank  atomic.Int64
	ended atomic.Bool
}

func (m machine) watch(page, linkToken string) *viewer {
	m.Helper()
	request, _ := http.NewRequestWithContext(m.Context(), http.MethodPost, page+"/events", nil)
	request.Header = http.Header{"Authorization": {"Bearer " + linkToken}, "Accept": {"text/event-stream"}}
	response, err := client.Do(request) //nolint:bodyclose // Its reader does.
	if m.must(err); response.StatusCode != http.StatusOK {
		m.Fatal("the stream answers", response.Status)
	}
	v := &viewer{}
	go func() {
		defer v.ended.Store(true)
		defer response.Body.Close()
		for lines := bufio.NewScanner(response.Body); lines.Scan(); {
			if rank, err := strconv.Atoi(strings.TrimPrefix(lines.Text(), "data: ")); err == nil {
				v.rank.Store(int64(rank))
			}
		}
	}()
	return v
}

func (m machine) waitForRank(v *viewer, rank int) {
	m.Helper()
	m.waitFor(fmt.Sprint("an event of rank ", rank), func() bool { return v.rank.Load() == int64(rank) })
}
