package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/store"
)

type setupCommand struct {
	Host string `arg:"" enum:"${hosts}"`
}

// Run leaves the configuration alone on standard output. It writes no file: the host's holds other settings.
func (cmd *setupCommand) Run(app *app) error {
	program, err := lastingProgram()
	if err != nil {
		return err
	}
	db, hadPassword, err := store.Portable(app.config.DB)
	if err != nil {
		return err
	}
	// A host starts the program in a folder and an environment of its own, where these two defaults could differ.
	command := []string{program, "stdio", "--db", db, "--lang", app.lang.Tag()}
	if app.config.Addr != defaultAddr {
		command = append(command, "--addr", app.config.Addr)
	}
	if app.config.PublicURL != "" {
		command = append(command, "--public-url", app.config.PublicURL)
	}
	configuration, instruction, err := hosts[cmd.Host](command)
	if err != nil {
		return err
	}
	app.tell(app.stderr, instruction)
	if hadPassword {
		app.tell(app.stderr, passwordLeftOut.With())
	}
	fmt.Fprintln(app.stderr)
	_, err = fmt.Fprintln(app.stdout, configuration)
	return err
}

// goRunProgram matches where go run leaves a program: in a temporary folder, or in a cache that Go trims.
var goRunProgram = regexp.MustCompile(`/go-build\d+/b\d+/exe/|/[0-9a-f]{64}-d/`)

// lastingProgram gives this program's absolute path.
func lastingProgram() (string, error) {
	program, err := os.Executable()
	if goRunProgram.MatchString(filepath.ToSlash(program)) {
		return "", plan.Refuse(plan.Invalid, notInstalled.With())
	}
	return program, err
}
