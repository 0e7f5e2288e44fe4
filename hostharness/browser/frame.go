package browser

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"github.com/chromedp/cdproto/runtime"
)

// Top names a tab's top frame.
const Top = "top"

// Frame is a document of a tab. Scripts given to its methods take their arguments as JSON in place of each %s,
// and may use $(selector) and $$(selector), the second giving an array.
type Frame struct {
	*Tab
	Name string
}

// Frame gives the frame with a name. It must fill the element of the top frame that has that name as its ID.
func (tab *Tab) Frame(name string) *Frame { return &Frame{tab, name} }

func fill(script string, args []any) string {
	parts := strings.SplitN(script, "%s", len(args)+1)
	for i, arg := range args {
		encoded, err := json.Marshal(arg)
		if err != nil {
			panic(err)
		}
		parts[i] += string(encoded)
	}
	return strings.Join(parts, "")
}

func (f *Frame) evaluate(expression string, into any) error {
	id, known := f.context(f.Name)
	if !known {
		return fmt.Errorf("there is no frame %s", f.Name)
	}
	result, err := try(f.Tab, runtime.Evaluate, runtime.EvaluateParams{
		Expression: "{const $ = s => document.querySelector(s), $$ = s => [...document.querySelectorAll(s)];\n" + expression + "\n}",
		ContextID:  id, ReturnByValue: new(into != nil), AwaitPromise: new(true),
	})
	switch {
	case err != nil:
		return err
	case result.ExceptionDetails != nil:
		return errors.New(describe(result.ExceptionDetails))
	case into == nil || len(result.Result.Value) == 0:
		return nil
	}
	return json.Unmarshal(result.Result.Value, into)
}

// poll is evaluate for what is tried until it holds. Half a page could meet a condition, and lack what the next step needs.
func (f *Frame) poll(expression string, into any) error {
	return f.evaluate(`if (document.readyState === "loading") throw "the page is still being parsed";`+expression, into)
}

// Run runs a script and waits for its promise, if it gives one.
func (f *Frame) Run(script string, args ...any) {
	f.t.Helper()
	if err := f.evaluate(fill(script, args), nil); err != nil {
		f.t.Fatalf("%.300s: %v", fill(script, args), err)
	}
}

// Get gives the value of a script.
func Get[T any](f *Frame, script string, args ...any) T {
	f.t.Helper()
	var value T
	if err := f.evaluate(fill(script, args), &value); err != nil {
		f.t.Fatalf("%.300s: %v", fill(script, args), err)
	}
	return value
}

// Wait waits until an expression is truthy.
func (f *Frame) Wait(expression string, args ...any) {
	f.t.Helper()
	expression = fill(expression, args)
	Eventually(f.t, func() error {
		var holds bool
		if err := f.poll("Boolean("+expression+")", &holds); err != nil || !holds {
			return errors.Join(fmt.Errorf("still false in %s: %s", f.Name, expression), err)
		}
		return nil
	})
}

// WaitEqual waits until an expression has a value.
func (f *Frame) WaitEqual(want any, expression string, args ...any) {
	f.t.Helper()
	expression = fill(expression, args)
	Eventually(f.t, func() error {
		var got any
		if err := f.poll(expression, &got); err != nil || fill("%s", []any{got}) != fill("%s", []any{want}) {
			return errors.Join(fmt.Errorf("%s is %v in %s, want %v", expression, got, f.Name, want), err)
		}
		return nil
	})
}

// WaitText waits until the visible text of an element holds every phrase, and returns it.
func (f *Frame) WaitText(selector string, phrases ...string) (text string) {
	f.t.Helper()
	Eventually(f.t, func() error {
		text = ""
		err := f.poll(fill(`$$(%s).filter(e => e.checkVisibility()).map(e => e.innerText).join("\n")`, []any{selector}), &text)
		if text == "" {
			return errors.Join(fmt.Errorf("%s shows no text", selector), err)
		}
		for _, phrase := range phrases {
			if !strings.Contains(text, phrase) {
				return fmt.Errorf("%s says %q, without %q", selector, text, phrase)
			}
		}
		return nil
	})
	return text
}

// Shows reports whether any element that matches a selector is visible.
func (f *Frame) Shows(selector string) bool {
	f.t.Helper()
	return Get[bool](f, `$$(%s).some(e => e.checkVisibility({visibilityProperty: true}))`, selector)
}

// Painted waits until what the tab's scripts have done so far has been drawn.
func (tab *Tab) Painted() {
	tab.t.Helper()
	tab.Frame(Top).Run(`new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))`)
}
