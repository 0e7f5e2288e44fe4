package main

import (
	"encoding/json"
	"fmt"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"
	"golang.org/x/sync/errgroup"
)

func TestAConversationOverStdioInEachEra(t *testing.T) {
	m := newMachine(t)
	m.output("call", "create_schedule", slab)
	for i, era := range []string{"2024-11-05", "2025-11-25", "2026-07-28"} {
		session, err := m.stdio(era)
		m.must(err)
		moved := m.callOver(session, "move_periods", `{"schedule":"Slab","blocks":["Pour"],"by":"1d"}`)
		if got := session.InitializeResult().ProtocolVersion; got != era || moved["finish"] != fmt.Sprintf("2027-03-%02d", 9+i) {
			t.Errorf("%s: spoke %s, and got %v", era, got, moved)
		}
		m.opens(m.callOver(session, "show_schedule", `{"schedule":"Slab"}`)["url"].(string), "Cure")
		m.must(session.Close())
	}
}

func TestInitializeMayFollowDiscover(t *testing.T) {
	m := newMachine(t)
	cmd := m.command("stdio")
	stdin, err := cmd.StdinPipe()
	m.must(err)
	stdout, err := cmd.StdoutPipe()
	m.must(err)
	m.must(cmd.Start())
	defer cmd.Process.Kill() //nolint:errcheck // It has exited by then, unless the test failed.
	answers := json.NewDecoder(stdout)
	for id, step := range [][3]string{
		{"server/discover", `{"_meta":{"io.modelcontextprotocol/protocolVersion":"2026-07-28","io.modelcontextprotocol/clientInfo":{"name":"t","version":"1"},"io.modelcontextprotocol/clientCapabilities":{"sampling":{}}}}`, `"2026-07-28"`},
		{"initialize", `{"protocolVersion":"2025-11-25","clientInfo":{"name":"t","version":"1"},"capabilities":{"extensions":{"io.modelcontextprotocol/ui":{}}}}`, `"protocolVersion":"2025-11-25"`},
		{"tools/list", `{}`, `"view_load"`},
	} {
		fmt.Fprintf(stdin, `{"jsonrpc":"2.0","id":%d,"method":%q,"params":%s}`+"\n", id, step[0], step[1])
		var answer struct{ Result, Error json.RawMessage }
		if m.must(answers.Decode(&answer)); !strings.Contains(string(answer.Result), step[2]) {
			t.Fatalf("%s: %.300s %s", step[0], answer.Result, answer.Error)
		}
	}
	m.must(stdin.Close())
	m.must(cmd.Wait())
}

func TestCallsPipedInAreAnsweredBeforeTheExit(t *testing.T) {
	m := newMachine(t)
	cmd := m.command("stdio")
	cmd.Stdin = strings.NewReader(`{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-11-25","capabilities":{},"clientInfo":{"name":"t","version":"1"}}}
{"jsonrpc":"2.0","method":"notifications/initialized"}
{"jsonrpc":"2.0","id":2,"method":"tools/call","params":{"name":"create_schedule","arguments":` + slab + `}}
`)
	if stdout, err := cmd.Output(); err != nil || !strings.Contains(string(stdout), `"finish":"2027-03-08"`) {
		t.Errorf("%v: %s", err, stdout)
	}
}

func TestOfFiftyWritersAtOneRankInTwoProcessesOneWins(t *testing.T) {
	m := newMachine(t)
	var sessions [2]*mcp.ClientSession
	var starting errgroup.Group // together, on a database that does not exist yet
	for i := range sessions {
		starting.Go(func() (err error) {
			sessions[i], err = m.stdio("")
			return err
		})
	}
	m.must(starting.Wait())
	m.callOver(sessions[0], "create_schedule", slab)
	for rank := 1; rank <= 5; rank++ {
		var codes [50]any
		var writers sync.WaitGroup
		for i := range codes {
			writers.Go(func() {
				codes[i] = m.callOver(sessions[i%2], "apply_patch",
					fmt.Sprintf(`{"schedule":"Slab","expected_rank":%d,"commands":[{"op":"add_block","label":"By %d"}]}`, rank, i))["code"]
			})
		}
		writers.Wait()
		count := map[any]int{}
		for _, code := range codes {
			count[code]++
		}
		if count[nil] != 1 || count["stale"] != 49 {
			t.Fatalf("at rank %d: %v", rank, count)
		}
	}
	for _, session := range sessions {
		if found := m.callOver(session, "find_items", `{"schedule":"Slab","filter":"by"}`); found["total"] != 5.0 || found["rank"] != 6.0 {
			t.Errorf("%v blocks at rank %v", found["total"], found["rank"])
		}
	}
}

func TestLinksOutliveTheProcessThatHoldsThePort(t *testing.T) {
	m := newMachine(t)
	show := func(m machine, args ...string) (session *mcp.ClientSession, link, host string) {
		session, err := m.stdio("", args...)
		m.must(err)
		link = m.callOver(session, "show_schedule", `{"schedule":"Slab"}`)["url"].(string)
		parsed, err := url.Parse(link)
		m.must(err)
		return session, link, parsed.Host
	}
	stranger := machine{t, m.db + "-other"}
	m.output("call", "create_schedule", slab)
	stranger.output("call", "create_schedule", slab)

	holder, holdersLink, shared := show(m)
	_, link, host := show(m, "--addr", shared)
	strangers, strangersLink, strangersHost := show(stranger, "--addr", shared)
	if host != shared || strangersHost == shared {
		t.Fatalf("the holder has %s, its twin links to %s, and a stranger to %s", shared, host, strangersHost)
	}
	m.opens(link, "Cure")
	m.opens(strangersLink, "Cure")

	m.must(strangers.Close())
	m.must(holder.Close())
	m.opens(link, "Cure")
	m.opens(holdersLink, "Cure")
}
