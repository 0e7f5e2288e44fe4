package browser

import (
	"context"
	_ "embed"
	"encoding/json"
	"flag"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
)

//go:embed probe.js
var probe string

var patience = flag.Duration("patience", time.Minute, "how long a scenario waits for a condition before it fails")

// Screen is what a tab emulates.
type Screen struct {
	Width, Height int
	Touch         bool
	TimeZone      string            // empty is UTC
	Media         map[string]string // media features, such as prefers-color-scheme
}

// Tab is a page in a browser profile of its own. Its methods fail the test, and it closes when the test ends.
type Tab struct {
	*Record
	t   testing.TB
	ctx context.Context
}

// NewTab opens a blank tab.
func (b *Browser) NewTab(t testing.TB, screen Screen) *Tab {
	t.Helper()
	record := newRecord()
	ctx, cancel := chromedp.NewContext(b.ctx, chromedp.WithNewBrowserContext(), chromedp.WithListener(record.note))
	t.Cleanup(cancel)
	tab := &Tab{record, t, ctx}
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("opening a tab: %v", err)
	}
	call(tab, runtime.AddBinding, runtime.AddBindingParams{Name: "reportToHarness"})
	tab.Inject(probe)
	call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	call(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{
		Width: int64(screen.Width), Height: int64(screen.Height), DeviceScaleFactor: 1, Mobile: screen.Touch,
	})
	if screen.Touch {
		call(tab, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: true})
	}
	if screen.TimeZone == "" {
		screen.TimeZone = "UTC"
	}
	call(tab, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: screen.TimeZone})
	tab.EmulateMedia(screen.Media)
	return tab
}

// call sends one DevTools command, which must succeed.
func call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := try(tab, command, params)
	if err != nil {
		tab.t.Fatalf("%s: %v", command.Method, err)
	}
	return result
}

func try[P, R any](tab *Tab, command cdp.Command[P, R], params P) (R, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, *patience)
	defer cancel()
	return chromedp.Call(ctx, command, params)
}

// Inject runs a script in every later document, before the document's own.
func (tab *Tab) Inject(script string) {
	tab.t.Helper()
	call(tab, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
}

// EmulateMedia sets media features, such as prefers-reduced-motion.
func (tab *Tab) EmulateMedia(features map[string]string) {
	tab.t.Helper()
	var params emulation.SetEmulatedMediaParams
	for name, value := range features {
		params.Features = append(params.Features, &emulation.MediaFeature{Name: name, Value: value})
	}
	call(tab, emulation.SetEmulatedMedia, params)
}

// Open loads a page and returns its top frame.
func (tab *Tab) Open(url string) *Frame {
	tab.t.Helper()
	ctx, cancel := context.WithTimeout(tab.ctx, *patience)
	defer cancel()
	if err := chromedp.Do(ctx, chromedp.Navigate(url)); err != nil {
		tab.t.Fatalf("opening %s: %v", url, err)
	}
	return tab.Frame(Top)
}

// SetHidden minimises the tab's window, or brings it back.
func (tab *Tab) SetHidden(hidden bool) {
	tab.t.Helper()
	state := browser.WindowStateNormal
	if hidden {
		state = browser.WindowStateMinimized
	}
	call(tab, emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: !hidden})
	window := call(tab, browser.GetWindowForTarget, browser.GetWindowForTargetParams{})
	call(tab, browser.SetWindowBounds, browser.SetWindowBoundsParams{WindowID: window.WindowID, Bounds: &browser.Bounds{WindowState: state}})
	tab.Frame(Top).Wait(`document.hidden === %s`, hidden)
}

// Screenshot saves what the tab shows among the test's artifacts, which `go test -artifacts` keeps.
func (tab *Tab) Screenshot(name string) {
	tab.t.Helper()
	shot, err := try(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{})
	if err == nil {
		err = os.WriteFile(filepath.Join(tab.t.ArtifactDir(), name+".png"), shot.Data, 0o644)
	}
	if err != nil {
		tab.t.Errorf("taking a screenshot: %v", err)
	}
}

// SaveRecord saves the tab's errors, requests and messages among the test's artifacts.
func (tab *Tab) SaveRecord(name string) {
	tab.t.Helper()
	record, err := json.MarshalIndent(map[string]any{"errors": tab.Errors(), "requests": tab.Requests(), "messages": tab.Messages()}, "", " ")
	if err == nil {
		err = os.WriteFile(filepath.Join(tab.t.ArtifactDir(), name+".json"), record, 0o644)
	}
	if err != nil {
		tab.t.Errorf("saving the record: %v", err)
	}
}

// Eventually waits until check returns nil, and fails the test with its last error if that never happens.
func Eventually(t testing.TB, check func() error) {
	t.Helper()
	deadline := time.Now().Add(*patience)
	for pause := 2 * time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		err := check()
		if err == nil {
			return
		}
		if time.Now().After(deadline) {
			t.Fatalf("after %v: %v", *patience, err)
		}
		time.Sleep(pause)
	}
}
