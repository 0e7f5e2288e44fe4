package scenarios

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/jsonschema-go/jsonschema"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/server/frames"
)

// audit lists what the views did that no scenario allows.
func (s *stage) audit() (faults []string) {
	s.t.Helper()
	if s.page == nil {
		return nil
	}
	s.page.Painted()
	for _, text := range s.page.Errors() {
		faults = append(faults, fmt.Sprintf("console error: %s", text))
	}
	for _, request := range s.page.Requests() {
		sandbox := request.URL == request.Document && strings.HasPrefix(request.URL, s.host.SandboxURL+"/")
		if !sandbox && !strings.HasPrefix(request.Document, s.host.URL+"/") {
			faults = append(faults, fmt.Sprintf("%s asked for %s", request.Document, request.URL))
		}
	}
	for _, v := range s.views {
		violations := v.Violations(v.Name)
		if refusedOnce := !s.profile.WASM && slices.Equal(violations, []string{"script-src wasm-eval"}); len(violations) > 0 && !refusedOnce {
			faults = append(faults, fmt.Sprintf("CSP violations in %s: %q", v.Name, violations))
		}
		faults = slices.Concat(faults, v.auditMessages(s.profile.Capabilities), v.auditCalls())
	}
	return faults
}

// needs names the capability without which a view must not send a message.
var needs = map[string]string{
	"ui/message": "message", "ui/open-link": "openLinks", "ui/update-model-context": "updateModelContext",
	"ui/download-file": "downloadFile", "resources/read": "serverResources", "notifications/message": "logging",
}

func (v *view) auditMessages(capabilities []string) (faults []string) {
	v.t.Helper()
	schemas, err := officialSchemas()
	must(v.t, err)
	for _, message := range v.sent("") {
		if needed, optional := needs[message.Method]; optional && !slices.Contains(capabilities, needed) {
			faults = append(faults, fmt.Sprintf("the view sent %s to a host without %s", message.Method, needed))
		}
		if !strings.HasPrefix(message.Method, "ui/") {
			continue
		}
		instance := object{"method": message.Method}
		if message.Params != nil {
			instance["params"] = recast[any](v.t, message.Params)
		}
		if schema := schemas[message.Method]; schema == nil {
			faults = append(faults, fmt.Sprintf("the protocol has no method %s", message.Method))
		} else if err := schema.Validate(instance); err != nil {
			faults = append(faults, fmt.Sprintf("%s %s: %v", message.Method, message.Params, err))
		}
	}
	return faults
}

// officialSchemas are those of @modelcontextprotocol/ext-apps, by method.
var officialSchemas = sync.OnceValues(func() (map[string]*jsonschema.Resolved, error) {
	file, err := installed("@modelcontextprotocol/ext-apps/dist/src/generated/schema.json")()
	if err != nil {
		return nil, err
	}
	var all jsonschema.Schema
	if err := json.Unmarshal(file, &all); err != nil {
		return nil, err
	}
	schemas := map[string]*jsonschema.Resolved{}
	for name, schema := range all.Defs {
		if method := schema.Properties["method"]; method != nil && method.Const != nil {
			if schemas[fmt.Sprint(*method.Const)], err = schema.Resolve(nil); err != nil {
				return nil, fmt.Errorf("%s: %w", name, err)
			}
		}
	}
	return schemas, nil
})

// auditCalls checks that the view called only its panels' tools, and sent a fresh request_id with each write.
func (v *view) auditCalls() (faults []string) {
	v.t.Helper()
	// A view that has not yet drawn any panel may ask for one.
	allowed, shown := []string{"view_frame"}, v.Panels(v.Name)
	for _, panel := range frames.Panels {
		if slices.Contains(shown, panel.Name) {
			allowed = append(allowed, panel.Tools...)
		}
	}
	requests := map[any]string{}
	for _, call := range v.calls("") {
		if !slices.Contains(allowed, call.Name) {
			faults = append(faults, fmt.Sprintf("the view called %s, which is not a tool of the panels %v", call.Name, shown))
		}
		if slices.Contains(readingTools, call.Name) {
			continue
		}
		id, whole := call.Arguments["request_id"], fmt.Sprint(call)
		if earlier, seen := requests[id]; id == nil || seen && earlier != whole {
			faults = append(faults, fmt.Sprintf("the write %s has no request_id of its own", whole))
		}
		requests[id] = whole
	}
	return faults
}

func TestTheAuditCatchesAFaultyView(t *testing.T) {
	t.Parallel()
	s := newStage(t)
	s.profile = s.profile.Without("message")
	v := s.show(object{"view": "agenda"})
	v.Run(`const send = message => parent.postMessage({jsonrpc: "2.0", ...message}, "*");
		console.error("logged");
		fetch(%s).catch(() => {});
		new Image().src = %s;
		send({method: "ui/notifications/size-changed", params: {height: "tall"}});
		send({id: "a", method: "ui/message", params: {role: "user", content: []}});
		send({id: "b", method: "tools/call", params: {name: "move_periods", arguments: {}}})`, s.url+"/healthz", s.host.SandboxURL+"/picture")
	browser.Eventually(t, func() error {
		faults := strings.Join(s.audit(), "\n")
		for _, fault := range []string{"logged", "connect-src", "asked for", "tall", "without message", "not a tool of", "no request_id"} {
			if !strings.Contains(faults, fault) {
				return fmt.Errorf("the audit missed %q:\n%s", fault, faults)
			}
		}
		return nil
	})
}
