// Command build makes wasmview/page/dist from its sources. `make build` runs it, with xz and the npm packages in place.
// With -check, it needs only Go, and fails if dist was made from other sources.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
)

// Paths start at the repository's root.
const (
	distFolder  = "wasmview/page/dist"
	shellFolder = "wasmview/shell"
	buildFolder = "wasmview/page/build"
)

const hashFile = "sources.sha256"

// outputs are the files of dist. The hash comes last, so that a build that fails halfway does not pass the check.
var outputs = []struct {
	name  string
	build func() ([]byte, error)
}{
	{"shell.js", buildScript},
	{"shell.css", buildStyle},
	{"page.html", buildTemplate},
	{"licenses.txt", buildLicences},
	{"loader.js", buildLoader},
	{"module.wasm.xz", buildModule},
	{hashFile, hashSources},
}

func main() {
	log.SetFlags(0)
	onlyCheck := flag.Bool("check", false, "only check that dist matches its sources")
	flag.Parse()
	run := buildAll
	if *onlyCheck {
		run = check
	}
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func buildAll() error {
	for _, output := range outputs {
		data, err := output.build()
		if err != nil {
			return fmt.Errorf("%s: %w", output.name, err)
		}
		if err := os.WriteFile(filepath.Join(distFolder, output.name), data, 0o644); err != nil {
			return err
		}
	}
	return nil
}

func check() error {
	current, err := hashSources()
	if err != nil {
		return err
	}
	built, err := os.ReadFile(filepath.Join(distFolder, hashFile))
	if err != nil {
		return err
	}
	if string(built) != string(current) {
		return errors.New(distFolder + " does not match its sources: run `make build` and commit the result")
	}
	return nil
}
