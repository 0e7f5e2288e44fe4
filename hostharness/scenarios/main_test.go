// Package scenarios uses the view as a person would, in Chromium, through the test host and the real server.
package scenarios

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"sync"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/hostharness/browser"
)

const checkout = "../.."

var (
	chromium *browser.Browser
	scripts  *hostharness.Scripts
	scratch  string // a folder that lasts as long as the tests
)

func TestMain(m *testing.M) {
	// Scenarios spend much of their time waiting, at a person's speed or behind a slow line.
	_ = flag.Set("test.parallel", strconv.Itoa(2*runtime.GOMAXPROCS(0))) // a number is always accepted
	flag.Parse()
	if testing.Short() { // every scenario needs a browser
		return
	}
	if err := run(m); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func run(m *testing.M) (err error) {
	if scripts, err = hostharness.Bundle(checkout); err != nil {
		return err
	}
	if scratch, err = os.MkdirTemp("", "palmaplan-scenarios"); err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	if chromium, err = browser.Launch(); err != nil {
		return err
	}
	defer chromium.Close()
	m.Run()
	return nil
}

// installed reads a file of an npm package, once.
func installed(path string) func() ([]byte, error) {
	return sync.OnceValues(func() ([]byte, error) { return os.ReadFile(filepath.Join(checkout, "node_modules", path)) })
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

type object = map[string]any

// holds turns a condition into the error that browser.Eventually takes.
func holds(condition bool, otherwise string) error {
	if !condition {
		return errors.New(otherwise)
	}
	return nil
}
