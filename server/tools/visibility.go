package tools

import (
	"slices"
	"strings"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/server/frames"
)

// viewTools are the tools that the view may call, in a host or at /embed.
var viewTools = frames.ViewTools()

func viewMayCall(name string) bool { return slices.Contains(viewTools, name) }

// viewOnly reports whether a tool is hidden from the model.
func viewOnly(name string) bool { return strings.HasPrefix(name, "view_") }

func visibility(name string) []string {
	switch {
	case viewOnly(name):
		return []string{"app"}
	case viewMayCall(name):
		return []string{"model", "app"}
	}
	return []string{"model"}
}

const uiExtension = "io.modelcontextprotocol/ui"

// mayHaveView is false only for a client known to have no view: one that states capabilities, without this one.
// The SDK finds them in the request's _meta or else in initialize, where the extension may be an experimental one.
func mayHaveView(capabilities *mcp.ClientCapabilities) bool {
	if capabilities == nil {
		return true
	}
	_, extension := capabilities.Extensions[uiExtension]
	_, experimental := capabilities.Experimental[uiExtension]
	unstated := len(capabilities.Extensions)+len(capabilities.Experimental) == 0 &&
		capabilities.RootsV2 == nil && capabilities.Sampling == nil && capabilities.Elicitation == nil //nolint:staticcheck // Older clients still state them.
	return extension || experimental || unstated
}
