// Package realhosts uses the built program in hosts and browsers that others made. `make test-hosts` runs it.
package realhosts

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"syscall"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

var enabled = flag.Bool("hosts", false, "drive the real hosts, with palmaplan, code-server, geckodriver and WebKitWebDriver from the PATH")

type object = map[string]any

// begin runs a test beside the others, if they were asked for.
func begin(t *testing.T) {
	if !*enabled {
		t.Skip("run: make test-hosts")
	}
	t.Parallel()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func encode(t testing.TB, value any) string {
	t.Helper()
	encoded, err := json.Marshal(value)
	must(t, err)
	return string(encoded)
}

// freeAddress is a loopback address on which nothing listens.
func freeAddress(t testing.TB) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	defer listener.Close()
	return listener.Addr().String()
}

// output runs a program to its end.
func output(t testing.TB, program string, arguments ...string) []byte {
	t.Helper()
	var complaints bytes.Buffer
	command := exec.Command(program, arguments...)
	command.Stderr = &complaints
	printed, err := command.Output()
	if err != nil {
		t.Fatalf("%s %q: %v\n%s%s", program, arguments, err, printed, &complaints)
	}
	return printed
}

// serve starts a program with a home of its own, and waits until it answers at a URL. It ends with the test, as do its children.
func serve(t testing.TB, url, home string, command *exec.Cmd) {
	t.Helper()
	log, err := os.Create(filepath.Join(t.ArtifactDir(), filepath.Base(command.Path)+".log"))
	must(t, err)
	defer log.Close()
	command.Stdout = log
	command.Stderr = log
	command.Env = append(command.Environ(), "HOME="+home, "XDG_CONFIG_HOME="+home, "XDG_DATA_HOME="+home, "XDG_CACHE_HOME="+home, "TMPDIR="+home)
	command.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	must(t, command.Start())
	t.Cleanup(func() {
		stop(command)
		if t.Failed() {
			printed, _ := os.ReadFile(log.Name())
			t.Logf("%s printed:\n%s", command.Path, printed)
		}
	})
	browser.Eventually(t, func() error {
		response, err := http.Get(url)
		if err != nil {
			return fmt.Errorf("%s does not answer: %w", command.Path, err)
		}
		return response.Body.Close()
	})
}

// stop ends a program and its children. They first get a moment to tidy up, since Xvfb leaves a lock otherwise.
func stop(command *exec.Cmd) {
	group := -command.Process.Pid
	_ = syscall.Kill(group, syscall.SIGTERM) // each signal fails only if they have all ended
	time.Sleep(500 * time.Millisecond)
	_ = syscall.Kill(group, syscall.SIGKILL)
	_ = command.Wait() // it reports the signal
}

// newHome makes a folder for a program's files.
func newHome(t testing.TB) string {
	t.Helper()
	home, err := os.MkdirTemp("", "host") //nolint:usetesting // t.TempDir's path is too long for a socket
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) }) // a dying process may write one last file
	return home
}

// wantFile waits until a file holds a text, and returns all that it holds.
func wantFile(t testing.TB, path, text string) (content []byte) {
	t.Helper()
	browser.Eventually(t, func() (err error) {
		content, err = os.ReadFile(path)
		if err == nil && !bytes.Contains(content, []byte(text)) {
			return fmt.Errorf("%s lacks %q: %.500q", path, text, content)
		}
		return err
	})
	return content
}
