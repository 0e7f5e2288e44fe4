// Command conformance runs the official MCP conformance scenarios that apply to PalmaPlan. Run it with `make conformance`.
package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"

	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
)

// The other scenarios call the suite's own sample tools, prompts and resources, or need
// capabilities that PalmaPlan does not announce: completion, subscriptions, tasks and skills.
var (
	inBothEras = []string{"tools-list", "resources-list", "prompts-list", "server-sse-multiple-streams", "dns-rebinding-protection"}
	eras       = []struct {
		version   string
		scenarios []string
	}{
		{"2025-11-25", []string{"server-initialize", "ping", "logging-set-level", "server-session-lifecycle"}},
		{"2026-07-28", []string{"server-stateless", "caching", "sep-2164-resource-not-found", "http-header-validation"}},
	}
)

// untestable lists the checks of those scenarios that need a sample tool.
const untestable = `server:
  - server-stateless:sep-2575-server-rejects-undeclared-capability
  - server-stateless:sep-2575-missing-capability-http-400
  - server-stateless:sep-2575-http-server-no-independent-requests-on-stream
  - server-stateless:sep-2575-server-no-log-without-loglevel
`

func main() {
	if err := run(context.Background()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(ctx context.Context) error {
	folder, err := os.MkdirTemp("", "palmaplan-conformance")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	app, err := server.Open(ctx, server.Config{DB: filepath.Join(folder, "palmaplan.db")})
	if err != nil {
		return err
	}
	defer app.Close()
	token, err := app.Auth.CreateToken(ctx, auth.TokenSpec{Name: "conformance"})
	excuses := filepath.Join(folder, "untestable.yml")
	if err := errors.Join(err, os.WriteFile(excuses, []byte(untestable), 0o600)); err != nil {
		return err
	}
	handler := app.Handler()
	site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		r.Header.Set("Authorization", "Bearer "+token) // the suite has no way to send one
		handler.ServeHTTP(w, r)
	}))
	defer site.Close()

	passed, failed := 0, 0
	for _, era := range eras {
		for _, scenario := range slices.Concat(era.scenarios, inBothEras) {
			output, err := exec.CommandContext(ctx, "conformance", "server", "--url", site.URL+"/mcp",
				"--scenario", scenario, "--spec-version", era.version, "--expected-failures", excuses).CombinedOutput()
			if err != nil {
				failed++
				fmt.Printf("FAIL %s %s: %v\n%s\n", era.version, scenario, err, output)
			} else {
				passed++
				fmt.Println("ok  ", era.version, scenario)
			}
		}
	}
	fmt.Printf("%d passed, %d failed\n", passed, failed)
	if failed > 0 {
		return errors.New("the server does not conform")
	}
	return nil
}
