package realhosts

import (
	"encoding/json"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// session is a browser that is driven through the W3C WebDriver protocol.
type session struct {
	t   *testing.T
	url string
}

// Keys, as WebDriver spells them.
const (
	control = "\ue009"
	enter   = "\ue007"
)

var driverClient = &http.Client{Timeout: 2 * time.Minute}

// newSession has a driver start its browser. A test that fails leaves a screenshot among its artifacts.
func newSession(t *testing.T, driver string, capabilities object) *session {
	s := &session{t: t, url: driver + "/session"}
	var created struct{ SessionID string }
	must(t, s.send(http.MethodPost, "", object{"capabilities": object{"alwaysMatch": capabilities}}, &created))
	s.url += "/" + created.SessionID
	t.Cleanup(func() {
		var picture []byte
		if t.Failed() && s.send(http.MethodGet, "/screenshot", nil, &picture) == nil {
			must(t, os.WriteFile(filepath.Join(t.ArtifactDir(), "failure.png"), picture, 0o644))
		}
		must(t, s.send(http.MethodDelete, "", nil, new(any)))
	})
	return s
}

// send gives the driver one command, and decodes the value that it answers.
func (s *session) send(method, path string, parameters object, into any) error {
	var body string
	if parameters != nil {
		body = encode(s.t, parameters)
	}
	request, err := http.NewRequest(method, s.url+path, strings.NewReader(body))
	if err != nil {
		return err
	}
	response, err := driverClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil {
		return err
	}
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s: %.500s", path, answer.Value)
	}
	return json.Unmarshal(answer.Value, into)
}

func (s *session) do(path string, parameters object) {
	s.t.Helper()
	must(s.t, s.send(http.MethodPost, path, parameters, new(any)))
}

func (s *session) evaluate(script string, into any, arguments ...any) error {
	return s.send(http.MethodPost, "/execute/sync", object{"script": script, "args": append([]any{}, arguments...)}, into)
}

// want waits until an expression has a value.
func (s *session) want(value any, expression string) {
	s.t.Helper()
	browser.Eventually(s.t, func() error {
		var got any
		if err := s.evaluate("return "+expression, &got); err != nil {
			return err
		}
		if got != value {
			return fmt.Errorf("%s is %v, want %v", expression, got, value)
		}
		return nil
	})
}

// reachable throws unless a pointer at an element's middle would hit it.
const reachable = `const element = document.querySelector(arguments[0]);
	const {x, y, width, height} = element.getBoundingClientRect();
	if (!element.contains(document.elementFromPoint(x + width / 2, y + height / 2))) throw new Error(arguments[0] + " is out of reach");
	return {x, y, width, height}`

// reach waits until a pointer can reach an element and it has stopped moving.
func (s *session) reach(selector string) (box browser.Box) {
	s.t.Helper()
	browser.Eventually(s.t, func() error {
		before := box
		if err := s.evaluate(reachable, &box, selector); err != nil {
			return err
		}
		if box != before {
			return fmt.Errorf("%s keeps moving", selector)
		}
		return nil
	})
	return box
}

func moveTo(at browser.Point) object {
	return object{"type": "pointerMove", "x": int(at.X), "y": int(at.Y)}
}

var (
	buttonDown = object{"type": "pointerDown", "button": 0}
	buttonUp   = object{"type": "pointerUp", "button": 0}
)

func (s *session) mouse(actions ...object) {
	s.t.Helper()
	s.do("/actions", object{"actions": []object{{"type": "pointer", "id": "mouse", "actions": actions}}})
}

func (s *session) click(selector string) {
	s.t.Helper()
	s.mouse(moveTo(s.reach(selector).Centre()), buttonDown, buttonUp)
}

// drag carries a point some pixels to the right.
func (s *session) drag(from browser.Point, right float64) {
	s.t.Helper()
	s.mouse(moveTo(from), buttonDown, moveTo(from.Plus(right/2, 0)), moveTo(from.Plus(right, 0)), buttonUp)
}

func strokes(keys string) (actions []object) {
	for _, key := range keys {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	return actions
}

func (s *session) keyboard(actions []object) {
	s.t.Helper()
	s.do("/actions", object{"actions": []object{{"type": "key", "id": "keyboard", "actions": actions}}})
}

// press presses keys in turn.
func (s *session) press(keys string) {
	s.t.Helper()
	s.keyboard(strokes(keys))
}

// pressWith presses keys while another is held.
func (s *session) pressWith(held, keys string) {
	s.t.Helper()
	actions := []object{{"type": "keyDown", "value": held}}
	actions = append(actions, strokes(keys)...)
	s.keyboard(append(actions, object{"type": "keyUp", "value": held}))
}
