package main

import (
	"crypto/sha256"
	"debug/buildinfo"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/server"
)

const checkout = "../../.."

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return string(data)
}

func output(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	printed, err := cmd.CombinedOutput()
	if err != nil {
		t.Fatalf("%v: %v: %s", cmd, err, printed)
	}
	return strings.TrimSpace(string(printed))
}

// Only this machine's target is built, because each of the others takes a minute.
func TestTheReleaseDoesTheMainJobOutsideTheCheckout(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes several seconds")
	}
	t.Parallel()
	dist := t.TempDir()
	name := stem + "_" + runtime.GOOS + "_" + runtime.GOARCH
	must(t, release(checkout, dist, []target{{runtime.GOOS, runtime.GOARCH}}))
	var sums string
	for _, product := range []string{name + ".tar.gz", stem + ".mcpb"} {
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(read(t, dist, product))), product)
	}
	if listed := read(t, dist, stem+"_checksums.txt"); listed != sums {
		t.Errorf("the checksums are\n%s, not\n%s", listed, sums)
	}

	t.Run("archive", func(t *testing.T) {
		folder := t.TempDir()
		output(t, exec.Command("tar", "-xzf", filepath.Join(dist, name+".tar.gz"), "-C", folder))
		program := filepath.Join(folder, name, "palmaplan")
		info, err := buildinfo.ReadFile(program)
		if must(t, err); !strings.Contains(info.String(), "CGO_ENABLED=0") {
			t.Errorf("it was built with %v", info.Settings)
		}
		notices := read(t, folder, name, "THIRD_PARTY_LICENSES.txt")
		for _, module := range info.Deps {
			if !strings.Contains(notices, "==== "+module.Path+":") {
				t.Errorf("the licence of %s is missing", module.Path)
			}
		}
		var npm struct{ Dependencies map[string]string }
		must(t, json.Unmarshal([]byte(read(t, "../../..", "package.json")), &npm))
		for bundled, version := range npm.Dependencies {
			if !strings.Contains(notices, "==== "+bundled+": "+version) {
				t.Errorf("the licence of %s is missing", bundled)
			}
		}
		if !strings.Contains(read(t, folder, name, "CHANGELOG.md"), "\n## "+server.Version+"\n") {
			t.Errorf("CHANGELOG.md has no entry for %s", server.Version)
		}
		read(t, folder, name, "docs", "hosts.md")
		doTheMainJob(t, []string{program, "stdio"})
	})
	t.Run("bundle", func(t *testing.T) {
		doTheMainJob(t, commandOn(t, runtime.GOOS, install(t, filepath.Join(dist, stem+".mcpb"))))
	})
}

// doTheMainJob is a new user's first conversation: an empty home, and only the system's own programs.
func doTheMainJob(t *testing.T, command []string) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir = t.TempDir()
	cmd.Stderr = t.Output()
	cmd.Env = []string{"HOME=" + t.TempDir(), "PATH=/usr/bin:/bin", "PALMAPLAN_ADDR=127.0.0.1:0"}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test"}, nil).Connect(t.Context(), &mcp.CommandTransport{Command: cmd}, nil)
	must(t, err)
	defer session.Close()
	if version := session.InitializeResult().ServerInfo.Version; version != server.Version {
		t.Errorf("the server's version is %q", version)
	}
	for _, step := range [][3]string{
		{"create_schedule", `{"name":"Slab","start":"2027-03-01","commands":[{"op":"add_block","label":"Pour","duration":"5d"},{"op":"add_block","label":"Cure","after":["Pour"]}]}`, `"finish":"2027-03-08"`},
		{"move_periods", `{"schedule":"Slab","blocks":["Pour"],"by":"1w"}`, `"finish":"2027-03-15"`},
		{"show_schedule", `{"schedule":"Slab"}`, `"rank":2`},
	} {
		result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: step[0], Arguments: json.RawMessage(step[1])})
		must(t, err)
		data, err := json.Marshal(result.StructuredContent)
		if must(t, err); result.IsError || !strings.Contains(string(data), step[2]) {
			t.Fatalf("%s: %s", step[0], data)
		}
	}
	view, err := session.ReadResource(t.Context(), &mcp.ReadResourceParams{URI: "ui://palmaplan/planning"})
	must(t, err)
	if page := view.Contents[0]; page.MIMEType != "text/html;profile=mcp-app" || !strings.Contains(page.Text, `id="module">/Td6WF`) { // xz's opening, in base64
		t.Errorf("the view is %s: %.200s", page.MIMEType, page.Text)
	}
}
