// Command host serves the test host for a person, with the sample schedule in a temporary database.
// Run it from the top of the checkout.
package main

import (
	"context"
	"fmt"
	"maps"
	"net/http/httptest"
	"net/url"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"

	"github.com/alecthomas/kong"
	"github.com/pkg/browser"

	"github.com/palmaplan/palmaplan/hostharness"
	"github.com/palmaplan/palmaplan/layout/plan"
	"github.com/palmaplan/palmaplan/server"
	"github.com/palmaplan/palmaplan/server/auth"
	"github.com/palmaplan/palmaplan/server/planner"
	"github.com/palmaplan/palmaplan/server/sample"
)

type options struct {
	Profile  string        `default:"claude" enum:"${profiles}" help:"The host to imitate: ${enum}."`
	Strict   bool          `help:"Forbid WebAssembly, as the specification's policy does."`
	Official bool          `help:"Use the official AppBridge."`
	Theme    string        `default:"light" enum:"light,dark" help:"light or dark."`
	Locale   string        `default:"en-US" help:"The host's language."`
	Zone     string        `default:"UTC" help:"The host's time zone."`
	Latency  time.Duration `help:"Delay each call from the view, for example by 100ms."`
	NoOpen   bool          `help:"Only print the address."`
}

func main() {
	var o options
	cli := kong.Parse(&o, kong.Name("host"), kong.Vars{"profiles": strings.Join(slices.Sorted(maps.Keys(hostharness.Profiles)), ",")})
	cli.FatalIfErrorf(o.run())
}

func (o options) profile() hostharness.Profile {
	profile := hostharness.Profiles[o.Profile]()
	profile.WASM, profile.Official, profile.Latency = !o.Strict, o.Official, o.Latency
	profile.Context.Theme, profile.Context.Locale, profile.Context.TimeZone = o.Theme, o.Locale, o.Zone
	return profile
}

func (o options) run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	scripts, err := hostharness.Bundle(".")
	if err != nil {
		return err
	}
	folder, err := os.MkdirTemp("", "palmaplan-host")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	lang := plan.LangOf(o.Locale)
	app, err := server.Open(ctx, server.Config{DB: filepath.Join(folder, "palmaplan.db"), Lang: lang})
	if err != nil {
		return err
	}
	defer app.Close()
	site := httptest.NewServer(app.Handler())
	defer site.Close()
	app.SetBaseURL(site.URL)

	name, err := storeSample(ctx, app.Planner, lang)
	if err != nil {
		return err
	}
	token, err := app.Auth.CreateToken(ctx, auth.TokenSpec{Name: "hostharness"})
	if err != nil {
		return err
	}
	host, err := hostharness.Start(ctx, hostharness.OverHTTP(site.URL+"/mcp", token), o.profile(), scripts)
	if err != nil {
		return err
	}
	defer host.Close()

	arguments := fmt.Sprintf(`{"schedule": %q, "critical_path": true}`, name)
	address := host.URL + "/?" + url.Values{"tool": {"show_schedule"}, "arguments": {arguments}}.Encode()
	fmt.Println(address)
	if !o.NoOpen && browser.OpenURL(address) != nil {
		fmt.Fprintln(os.Stderr, "Open this address in a browser.")
	}
	<-ctx.Done()
	return nil
}

func storeSample(ctx context.Context, p *planner.Planner, lang plan.Lang) (name string, err error) {
	demo, err := sample.Build(p.Today(), lang)
	if err != nil {
		return "", err
	}
	_, err = p.Create(ctx, planner.Local(planner.ViaCLI), planner.Creation{
		Baselines: []planner.Baseline{{Name: demo.BaselineName, Schedule: demo.Baseline}}, Current: demo.Current,
	})
	return demo.Current.Settings.Name, err
}
