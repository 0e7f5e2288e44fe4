package main

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"
	"reflect"
	"runtime"

	"github.com/pkg/browser"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/sample"
)

type demoCommand struct {
	File   string    `arg:"" optional:""`
	Read   readFlags `embed:""`
	NoOpen bool
}

func (cmd *demoCommand) Run(app *app) error {
	creation, err := cmd.creation(app)
	if err != nil {
		return err
	}
	s, err := app.server()
	if err != nil {
		return err
	}
	caller := planner.Local(planner.ViaCLI)
	state, err := s.Planner.Reopen(app.ctx, caller, creation)
	if err != nil {
		return err
	}
	stop, err := s.ServeLinks(app.ctx)
	if err != nil {
		return err
	}
	defer stop()
	link, err := s.Tools.EditableLink(app.ctx, caller, state)
	if err != nil {
		return err
	}
	fmt.Fprintln(app.stdout, link)
	app.tell(app.stderr, demoServing.With(plan.Quoted(state.Settings.Name)))
	if !cmd.NoOpen && hasDisplay() {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(link) //nolint:errcheck // The link is printed anyway, and some browsers return only once they are closed.
	}
	<-app.ctx.Done()
	return nil
}

// creation has a request ID that stands for its source, so that the same demo finds the same schedule again.
func (cmd *demoCommand) creation(app *app) (planner.Creation, error) {
	if cmd.File == "" && !reflect.ValueOf(cmd.Read).IsZero() {
		return planner.Creation{}, plan.Refuse(plan.Invalid, flagsNeedFile.With())
	}
	if cmd.File == "" {
		demo, err := sample.Build(app.today(), app.lang)
		return planner.Creation{
			Baselines: []planner.Baseline{{Name: demo.BaselineName, Schedule: demo.Baseline}}, Current: demo.Current,
			Request: planner.Request{ID: "demo:sample"},
		}, err
	}
	creation, err := cmd.Read.creation(app, cmd.File)
	if err != nil {
		return creation, err
	}
	content, readErr := os.ReadFile(cmd.File)
	flags, flagsErr := json.Marshal(cmd.Read)
	source := sha256.Sum256(append(flags, content...))
	creation.Request.ID = "demo:" + hex.EncodeToString(source[:])
	return creation, errors.Join(readErr, flagsErr)
}

// hasDisplay keeps a text browser from taking over the terminal.
func hasDisplay() bool {
	return runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
