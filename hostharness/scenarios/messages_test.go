package scenarios

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// rpc is a JSON-RPC message.
type rpc struct {
	ID     json.RawMessage
	Method string
	Params json.RawMessage
	Result json.RawMessage
}

// sent lists what the view has sent to its host under a method, or everything for "".
func (v *view) sent(method string) []rpc {
	v.t.Helper()
	var found []rpc
	for _, message := range v.Messages() {
		if message.From == v.Name {
			if decoded := recast[rpc](v.t, message.Data); method == "" || decoded.Method == method {
				found = append(found, decoded)
			}
		}
	}
	return found
}

type toolCall struct {
	Name      string
	Arguments object
}

// calls lists the view's calls to a tool, or to any for "".
func (v *view) calls(tool string) []toolCall {
	v.t.Helper()
	var found []toolCall
	for _, message := range v.sent("tools/call") {
		if call := recast[toolCall](v.t, message.Params); tool == "" || call.Name == tool {
			found = append(found, call)
		}
	}
	return found
}

// readingTools leave the journal alone.
var readingTools = []string{"view_load", "view_frame", "view_upload", "get_changes_since", "export_schedule"}

func (v *view) writes() []string {
	v.t.Helper()
	var tools []string
	for _, call := range v.calls("") {
		if !slices.Contains(readingTools, call.Name) {
			tools = append(tools, call.Name)
		}
	}
	return tools
}

// wantSent waits until the parameters of the last message under a method hold every phrase, and returns them.
func (v *view) wantSent(method string, phrases ...string) (params json.RawMessage) {
	v.t.Helper()
	browser.Eventually(v.t, func() error {
		messages := v.sent(method)
		if len(messages) == 0 {
			return fmt.Errorf("the view has sent no %s", method)
		}
		params = messages[len(messages)-1].Params
		for _, phrase := range phrases {
			if !strings.Contains(string(params), phrase) {
				return fmt.Errorf("the last %s lacks %q: %s", method, phrase, params)
			}
		}
		return nil
	})
	return params
}

// requests counts the view's requests other than polls, and those of them that the host has yet to answer.
func (v *view) requests() (made, open int) {
	v.t.Helper()
	awaited := map[string]bool{}
	for _, message := range v.Messages() {
		switch decoded := recast[rpc](v.t, message.Data); {
		case message.From == v.Name && decoded.ID != nil && decoded.Method != "" && !strings.Contains(string(decoded.Params), "get_changes_since"):
			made++
			awaited[string(decoded.ID)] = true
		case message.To == v.Name && decoded.Method == "":
			delete(awaited, string(decoded.ID))
		}
	}
	return made, len(awaited)
}
