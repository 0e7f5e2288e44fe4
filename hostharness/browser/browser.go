// Package browser drives Chromium for tests: real mouse, key and touch input, waits on conditions,
// and a record of everything that a page says or asks for.
package browser

import (
	"cmp"
	"context"
	"errors"
	"os"
	"os/exec"

	"github.com/chromedp/chromedp"
)

// Browser is one Chromium process, shared by many tabs.
type Browser struct {
	ctx    context.Context
	cancel func()
}

// Launch starts the Chromium in $CHROMIUM, or else the one on the PATH.
func Launch() (*Browser, error) {
	path := os.Getenv("CHROMIUM")
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		found, _ := exec.LookPath(name)
		path = cmp.Or(path, found)
	}
	if path == "" {
		return nil, errors.New("no Chromium on the PATH or in $CHROMIUM; run: make chromium")
	}
	// chromedp turns the sandbox off for root alone, who cannot start Chromium otherwise.
	allocator, stop := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.ExecPath(path), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-smooth-scrolling", true),
		// Even headless, each window would load its address bar in a process of its own, at a third of a scenario's cost.
		chromedp.Flag("disable-features", "Translate,WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,PreloadTopChromeWebUI"),
		// Frames of all origins then share their tab's process, and so its debugging session.
		chromedp.Flag("disable-site-isolation-trials", true),
		// A page that Back takes from that cache announces no context to run scripts in.
		chromedp.Flag("disable-back-forward-cache", true),
		// Headless Chromium otherwise says that it has no mouse.
		chromedp.Flag("blink-settings", "primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4"),
	)...)
	ctx, cancel := chromedp.NewContext(allocator)
	browser := &Browser{ctx, func() { cancel(); stop() }}
	if err := chromedp.Do(ctx); err != nil {
		browser.Close()
		return nil, err
	}
	return browser, nil
}

// Close ends the process.
func (b *Browser) Close() { b.cancel() }
