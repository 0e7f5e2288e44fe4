// Command palmaplan keeps project schedules for people who work with an AI assistant.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"runtime/debug"
	"strconv"
	"syscall"

	"github.com/adrg/xdg"
	"github.com/alecthomas/kong"
	"github.com/jeandeaual/go-locale"

	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
)

// globalFlags apply to every command.
type globalFlags struct {
	DB        string           `name:"db" env:"PALMAPLAN_DB" placeholder:"FILE|URL" help:"A SQLite file or a postgres:// URL (default: ${db})."`
	Addr      string           `env:"PALMAPLAN_ADDR" placeholder:"HOST:PORT" help:"Where to listen, and where links point (default: ${addr})."`
	PublicURL string           `env:"PALMAPLAN_PUBLIC_URL" placeholder:"URL" help:"Where links point instead, behind a proxy or tunnel."`
	Lang      string           `env:"PALMAPLAN_LANG" enum:"en,fr," default:"" placeholder:"en|fr" help:"The language (default: the system's, else en)."`
	Version   kong.VersionFlag `help:"Print the version."`
}

const defaultAddr = "127.0.0.1:4785"

func defaultDB() string { return filepath.Join(xdg.DataHome, "palmaplan", "palmaplan.db") }

type command struct {
	name, help string
	flags      any
}

// commands is filled as the program starts, by each command's file.
var commands []command

// addCommand registers a kong struct with a method Run(*app) error.
func addCommand(name, help string, flags any) {
	commands = append(commands, command{name, help, flags})
}

func main() {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, stop) // a second signal then ends the program at once
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	var flags globalFlags
	options := []kong.Option{
		kong.Name("palmaplan"), kong.Description("Project schedules for people who work with an AI assistant."), kong.Writers(stdout, stderr),
		kong.Vars{"version": "palmaplan " + version(), "db": defaultDB(), "addr": defaultAddr, "rate": strconv.Itoa(server.DefaultRateLimit)},
		kong.ConfigureHelp(kong.HelpOptions{Compact: true}),
	}
	for _, c := range commands {
		options = append(options, kong.DynamicCommand(c.name, c.help, "", c.flags))
	}
	parsed, err := kong.Must(&flags, options...).Parse(args)
	a := &app{ctx: ctx, flags: flags, lang: language(flags.Lang), stdout: stdout, stderr: stderr}
	if err != nil {
		fmt.Fprintln(stderr, "palmaplan:", a.say(badUsage.With(err.Error())))
		return 2
	}
	if err = errors.Join(parsed.Run(a), a.close()); err == nil {
		return 0
	}
	message := err.Error()
	if refusal := (*plan.Refusal)(nil); errors.As(err, &refusal) {
		message = refusal.In(a.lang)
	}
	fmt.Fprintln(stderr, "palmaplan:", message)
	return 1
}

// language falls back on the system's.
func language(chosen string) plan.Lang {
	if chosen == "" {
		chosen, _ = locale.GetLanguage() // English is the answer to not knowing
	}
	return plan.LangOf(chosen)
}

// version is the module's, which go build takes from the repository's tag and commit.
func version() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(info.Main.Version, "(devel)")
	}
	return "(devel)"
}
