package main

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"
)

// binary is the program, built once for all tests.
var binary string

func TestMain(m *testing.M) {
	folder, err := os.MkdirTemp("", "palmaplan-test")
	var output []byte
	if err == nil {
		binary = filepath.Join(folder, "palmaplan.exe")
		output, err = exec.Command("go", "build", "-o", binary, ".").CombinedOutput()
	}
	code := 1
	if err == nil {
		code = m.Run()
	} else {
		fmt.Fprintln(os.Stderr, err, string(output))
	}
	os.RemoveAll(folder)
	os.Exit(code)
}

// machine runs the binary on one new database, in English, on a free port.
type machine struct {
	testing.TB
	db string
}

func newMachine(t *testing.T) machine {
	t.Parallel()
	return machine{t, filepath.Join(t.TempDir(), "p.db")}
}

func (m machine) must(err error) {
	m.Helper()
	if err != nil {
		m.Fatal(err)
	}
}

func (m machine) command(args ...string) *exec.Cmd {
	cmd := exec.Command(binary, args...)
	cmd.Env = append(os.Environ(), "PALMAPLAN_DB="+m.db, "PALMAPLAN_ADDR=127.0.0.1:0", "PALMAPLAN_LANG=en", "PALMAPLAN_PUBLIC_URL=")
	return cmd
}

func (m machine) run(args ...string) (stdout, stderr string, status int) {
	m.Helper()
	var out, errOut bytes.Buffer
	cmd := m.command(args...)
	cmd.Stdout = &out
	cmd.Stderr = &errOut
	if err := cmd.Run(); cmd.ProcessState == nil {
		m.Fatal(err)
	}
	return out.String(), errOut.String(), cmd.ProcessState.ExitCode()
}

func (m machine) output(args ...string) string {
	m.Helper()
	stdout, stderr, status := m.run(args...)
	if status != 0 {
		m.Fatalf("%v: status %d: %s", args, status, stderr)
	}
	return stdout
}

// start runs a command that serves, and gives the first line that it prints. Stop kills it, as a crash would.
func (m machine) start(args ...string) (line string, stop func()) {
	m.Helper()
	cmd := m.command(args...)
	var stderr bytes.Buffer
	cmd.Stderr = &stderr
	stdout, err := cmd.StdoutPipe()
	m.must(err)
	m.must(cmd.Start())
	stop = func() {
		_ = cmd.Process.Kill() // both fail once it has stopped
		_ = cmd.Wait()
	}
	m.Cleanup(stop)
	line, err = bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		stop()
		m.Fatalf("%v: %s", args, &stderr)
	}
	return strings.TrimSpace(line), stop
}

// stdio connects the SDK's client to a new process. An empty era is the newest.
func (m machine) stdio(era string, args ...string) (*mcp.ClientSession, error) {
	transport := &mcp.CommandTransport{Command: m.command(append([]string{"stdio"}, args...)...)}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(m.Context(), transport, &mcp.ClientSessionOptions{ProtocolVersion: era})
	if err == nil {
		m.Cleanup(func() { session.Close() })
	}
	return session, err
}

func (m machine) callOver(session *mcp.ClientSession, tool, arguments string) map[string]any {
	result, err := session.CallTool(m.Context(), &mcp.CallToolParams{Name: tool, Arguments: json.RawMessage(arguments)})
	if err != nil {
		m.Error(err)
		return nil
	}
	return m.dataOf(result)
}

// dataOf gives a result's structured content with its numbers as float64, which the SDK leaves as text.
func (m machine) dataOf(result *mcp.CallToolResult) (data map[string]any) {
	encoded, err := json.Marshal(result.StructuredContent)
	if err == nil {
		err = json.Unmarshal(encoded, &data)
	}
	if err != nil {
		m.Error(err)
	}
	return data
}

// fetch gives a status of 0 if nothing answers.
func fetch(method, url, token, body string) (int, string) {
	request, _ := http.NewRequest(method, url, strings.NewReader(body))
	request.Header.Set("Authorization", "Bearer "+token)
	request.Close = true
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return 0, err.Error()
	}
	defer response.Body.Close()
	content, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(content)
}

// opens waits until a link shows its page.
func (m machine) opens(link, text string) {
	m.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(20 * time.Millisecond) {
		status, page := fetch(http.MethodGet, link, "", "")
		if status == http.StatusOK && strings.Contains(page, text) {
			return
		} else if status != 0 || time.Now().After(deadline) {
			m.Fatalf("the link answers %d: %.300s", status, page)
		}
	}
}

const slab = `{"name":"Slab","start":"2027-03-01","commands":[{"op":"add_block","label":"Pour","duration":"5d"},{"op":"add_block","label":"Cure","after":["Pour"]}]}`
