package main

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/evanw/esbuild/pkg/api"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"

	"github.com/palmaplan/palmaplan/layout/paint"
	"github.com/palmaplan/palmaplan/layout/plan"
)

func bundle(entry string) ([]byte, error) {
	result := api.Build(api.BuildOptions{
		EntryPoints: []string{shellFolder + "/" + entry}, Bundle: true, Format: api.FormatIIFE, Target: api.ES2023, Charset: api.CharsetUTF8,
		MinifyWhitespace: true, MinifyIdentifiers: true, MinifySyntax: true, TsconfigRaw: "{}",
		PreserveSymlinks: true, // so that the bytes do not depend on where node_modules really is
	})
	if messages := slices.Concat(result.Errors, result.Warnings); len(messages) > 0 {
		return nil, errors.New(strings.Join(api.FormatMessages(messages, api.FormatMessagesOptions{}), ""))
	}
	return result.OutputFiles[0].Contents, nil
}

func buildScript() ([]byte, error) { return bundle("main.ts") }

func buildLoader() ([]byte, error) { return bundle("loader.ts") }

// buildStyle puts the exports' palette before the sheets, so that the screen and the files share their colours.
func buildStyle() ([]byte, error) {
	sheets, err := bundle("style/index.css")
	if err != nil {
		return nil, err
	}
	var palette strings.Builder
	define := func(name string, light, dark paint.RGB) {
		fmt.Fprintf(&palette, "--%s:light-dark(%s,%s);", name, light, dark)
	}
	light := paint.Light
	dark := paint.Dark
	define("own-paper", light.Paper, dark.Paper)
	define("own-ink", light.Ink, dark.Ink)
	define("accent", light.Accent, dark.Accent)
	define("danger", light.Danger, dark.Danger)
	define("warning", light.Warning, dark.Warning)
	for i, name := range plan.ColorNames {
		define(name, light.Named[i], dark.Named[i])
	}
	return minified(&css.Minifier{}, typedColors()+":root{"+palette.String()+"}"+string(sheets))
}

// typedColors makes the browser work each colour out once, at the root, instead of for every bar and cell.
func typedColors() string {
	var rules strings.Builder
	for _, name := range append(strings.Fields("paper ink muted faint line rule veil danger"), plan.ColorNames[:]...) {
		fmt.Fprintf(&rules, `@property --%s{syntax:"<color>";inherits:true;initial-value:#000}`, name)
	}
	return rules.String()
}

func buildTemplate() ([]byte, error) {
	source, err := os.ReadFile(shellFolder + "/page.html")
	if err != nil {
		return nil, err
	}
	// The slots are filled later, with values that need their quotes.
	return minified(&html.Minifier{KeepQuotes: true, KeepDocumentTags: true}, string(source))
}

func minified(minifier minify.Minifier, source string) ([]byte, error) {
	m := minify.New()
	m.Add("text/source", minifier)
	return m.Bytes("text/source", []byte(source))
}
