// Command palmaplan keeps project schedules for people who work with an AI assistant.
package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"strconv"
	"syscall"
	"time"

	"github.com/alecthomas/kong"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
)

// commandLine is the whole grammar, in the order of the help, whose texts are in words_help.go.
// Each command has a method Run(*app) error. Those tagged nodatabase open none, so they move none either.
type commandLine struct {
	Global  globalFlags `embed:""`
	Version kong.VersionFlag

	Demo      demoCommand      `cmd:""`
	Setup     setupCommand     `cmd:"" nodatabase:""`
	Stdio     stdioCommand     `cmd:""`
	Serve     serveCommand     `cmd:""`
	Import    importCommand    `cmd:""`
	Export    exportCommand    `cmd:""`
	Analyze   analyzeCommand   `cmd:"" nodatabase:""`
	Report    reportCommand    `cmd:""`
	Portfolio portfolioCommand `cmd:""`
	Call      callCommand      `cmd:""`
	Backup    backupCommand    `cmd:""`
	Purge     purgeCommand     `cmd:""`
	Account   accountCommand   `cmd:""`
	Token     tokenCommand     `cmd:""`
}

// Exit statuses.
const (
	succeeded = iota
	failed
	misused
)

func main() {
	followTZ()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal then ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// followTZ makes TZ work on Windows too, where Go does not read it.
func followTZ() {
	if name := os.Getenv("TZ"); name != "" {
		if zone, err := time.LoadLocation(name); err == nil { // Go has read TZ's other forms itself
			time.Local = zone
		}
	}
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var line commandLine
	parsed, err := newParser(&line, stdout, stderr).Parse(args)
	if mistake, ok := errors.AsType[*kong.ParseError](err); ok {
		explainMistake(mistake, stderr)
		return misused
	}
	a := newApp(ctx, line.Global.config(languageOf(parsed)), stdout, stderr)
	if !parsed.Selected().Tag.Has("nodatabase") {
		database, notes := systemFolders().carryOver(ctx, a.config.DB)
		a.config.DB = database
		a.tell(stderr, notes...)
	}
	err = errors.Join(parsed.Run(a), a.close())
	if err == nil {
		return succeeded
	}
	message := err.Error()
	if refusal, ok := errors.AsType[*plan.Refusal](err); ok {
		message = refusal.In(a.lang)
	}
	fmt.Fprintln(stderr, "palmaplan:", message)
	return failed
}

func newParser(line *commandLine, stdout, stderr io.Writer) *kong.Kong {
	return kong.Must(line, kong.Name("palmaplan"), kong.Writers(stdout, stderr),
		kong.Help(printHelp), kong.HelpOptions{NoAppSummary: true, Compact: true, FlagsLast: true},
		kong.Vars{"version": "palmaplan " + server.Version, "rate": strconv.Itoa(server.DefaultRateLimit), "hosts": hostNames()})
}
