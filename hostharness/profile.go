package hostharness

import (
	"slices"
	"time"
)

// Profile is how one host behaves.
type Profile struct {
	Context      Context  `json:"context"`
	Capabilities []string `json:"capabilities"` // the keys of hostCapabilities
	Official     bool     `json:"official"`     // the official AppBridge speaks to the view
	Destroys     bool     `json:"destroys"`     // a view that scrolls out of sight is removed with no teardown, and replayed when it comes back

	WASM            bool          `json:"-"` // the policy adds 'wasm-unsafe-eval' to the specification's
	Latency         time.Duration `json:"-"` // added to each call from the view
	StripMeta       bool          `json:"-"` // results reach the view without _meta
	StripStructured bool          `json:"-"` // results reach the view without structuredContent
	RefuseResources bool          `json:"-"` // the view's resources/read fails, as past a host's size limit
	Unannounced     bool          `json:"-"` // the client never announces the extension
}

// Context is the protocol's hostContext.
type Context struct {
	Theme        string   `json:"theme,omitempty"`
	Styles       Styles   `json:"styles,omitzero"`
	DisplayModes []string `json:"availableDisplayModes,omitempty"`
	Container    Size     `json:"containerDimensions,omitzero"`
	Locale       string   `json:"locale,omitempty"`
	TimeZone     string   `json:"timeZone,omitempty"`
	Platform     string   `json:"platform,omitempty"`
	Device       Device   `json:"deviceCapabilities"`
	SafeArea     Insets   `json:"safeAreaInsets,omitzero"`
}

// Styles are the host's CSS variables.
type Styles struct {
	Variables map[string]string `json:"variables"`
}

// Size is the room for an inline view, in pixels: fixed, or up to a maximum.
type Size struct {
	Width     int `json:"width,omitempty"`
	MaxWidth  int `json:"maxWidth,omitempty"`
	Height    int `json:"height,omitempty"`
	MaxHeight int `json:"maxHeight,omitempty"`
}

// Device says how the user points.
type Device struct {
	Touch bool `json:"touch"`
	Hover bool `json:"hover"`
}

// Insets are the edges that the host covers, in pixels.
type Insets struct {
	Top    int `json:"top"`
	Right  int `json:"right"`
	Bottom int `json:"bottom"`
	Left   int `json:"left"`
}

// Profiles follow the handshakes that others have captured from real hosts. Only VS Code's has been checked against its host.
var Profiles = map[string]func() Profile{
	"claude": Claude,
	"phone":  Phone,
	"chatgpt": func() Profile {
		return desktop(Size{Height: 400, MaxWidth: 768}, "inline", "fullscreen", "pip").Without("downloadFile")
	},
	"vscode": VSCode,
	"cursor": func() Profile {
		return desktop(Size{Width: 649, MaxHeight: 800}, "inline").Without("message", "updateModelContext", "downloadFile")
	},
	"goose": func() Profile {
		profile := desktop(Size{Width: 800}, "inline", "fullscreen", "pip")
		profile.Capabilities, profile.Context.Styles = []string{"openLinks"}, Styles{}
		return profile
	},
}

// Claude is a desktop host that offers everything.
func Claude() Profile { return desktop(Size{Width: 720, MaxHeight: 5000}, "inline", "fullscreen") }

// VSCode is its chat at the width that it opens with.
func VSCode() Profile {
	profile := desktop(Size{Width: 267, MaxHeight: 675}, "inline").Without("message")
	profile.Destroys = true
	return profile
}

// Phone is a touch screen 390 pixels wide.
func Phone() Profile {
	profile := desktop(Size{Width: 390, MaxHeight: 560}, "inline", "fullscreen")
	profile.Context.Platform, profile.Context.Device = "mobile", Device{Touch: true}
	return profile
}

// Without takes capabilities away.
func (p Profile) Without(capabilities ...string) Profile {
	p.Capabilities = slices.DeleteFunc(slices.Clone(p.Capabilities), func(name string) bool { return slices.Contains(capabilities, name) })
	return p
}

func desktop(container Size, modes ...string) Profile {
	return Profile{
		Capabilities: []string{"openLinks", "serverTools", "serverResources", "logging", "message", "updateModelContext", "downloadFile"},
		Context: Context{
			Theme: "light", DisplayModes: modes, Container: container, Locale: "en-US", TimeZone: "UTC",
			Platform: "desktop", Device: Device{Hover: true},
			Styles: Styles{Variables: map[string]string{
				"--color-background-primary":   "light-dark(#ffffff, #30302e)",
				"--color-background-secondary": "light-dark(#f5f4ed, #262624)",
				"--color-background-tertiary":  "light-dark(#faf9f5, #141413)",
				"--color-text-primary":         "light-dark(#141413, #faf9f5)",
				"--color-text-secondary":       "light-dark(#3d3d3a, #c2c0b6)",
				"--color-border-primary":       "light-dark(#1f1e1d66, #dedcd166)",
				"--color-border-secondary":     "light-dark(#1f1e1d4d, #dedcd14d)",
				"--color-border-tertiary":      "light-dark(#1f1e1d26, #dedcd126)",
				"--font-sans":                  "system-ui, sans-serif",
			}},
		},
	}
}
