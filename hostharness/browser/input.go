package browser

import (
	"math"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// Modifier is a key held during a click or a key press.
type Modifier = kb.Modifier

// The modifiers.
const (
	Alt   = kb.ModifierAlt
	Ctrl  = kb.ModifierCtrl
	Meta  = kb.ModifierMeta
	Shift = kb.ModifierShift
)

// strides is how many moves make up a drag.
const strides = 5

func between(from, to Point, stride int) Point {
	share := float64(stride) / strides
	return from.Plus(math.Round((to.X-from.X)*share), math.Round((to.Y-from.Y)*share))
}

func (tab *Tab) mouse(kind input.DispatchMouseEventType, at Point, params input.DispatchMouseEventParams) {
	tab.t.Helper()
	params.Type, params.X, params.Y = kind, at.X, at.Y
	call(tab, input.DispatchMouseEvent, params)
}

// Hover moves the mouse with no button down.
func (tab *Tab) Hover(at Point) {
	tab.t.Helper()
	tab.mouse(input.DispatchMouseEventTypeMouseMoved, at, input.DispatchMouseEventParams{})
}

// ClickAt clicks a number of times in quick succession.
func (tab *Tab) ClickAt(at Point, times int, modifiers ...Modifier) {
	tab.t.Helper()
	params := input.DispatchMouseEventParams{Button: input.MouseButtonLeft}
	for _, modifier := range modifiers {
		params.Modifiers |= modifier.Int64()
	}
	tab.Hover(at)
	for range times {
		params.ClickCount++
		tab.mouse(input.DispatchMouseEventTypeMousePressed, at, params)
		tab.mouse(input.DispatchMouseEventTypeMouseReleased, at, params)
	}
}

// Click clicks the middle of an element.
func (f *Frame) Click(selector string, modifiers ...Modifier) {
	f.t.Helper()
	f.ClickAt(f.Reach(selector).Centre(), 1, modifiers...)
}

// DoubleClick double-clicks the middle of an element.
func (f *Frame) DoubleClick(selector string) {
	f.t.Helper()
	f.ClickAt(f.Reach(selector).Centre(), 2)
}

// Grab presses the mouse button and moves to another point, leaving the button down.
func (tab *Tab) Grab(from, to Point) {
	tab.t.Helper()
	tab.Hover(from)
	tab.mouse(input.DispatchMouseEventTypeMousePressed, from, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, Buttons: 1, ClickCount: 1})
	tab.Carry(from, to)
}

// Carry moves the mouse with its button down.
func (tab *Tab) Carry(from, to Point) {
	tab.t.Helper()
	for stride := 1; stride <= strides; stride++ {
		tab.mouse(input.DispatchMouseEventTypeMouseMoved, between(from, to, stride), input.DispatchMouseEventParams{Button: input.MouseButtonLeft, Buttons: 1})
	}
}

// Drop lets go of the mouse button.
func (tab *Tab) Drop(at Point) {
	tab.t.Helper()
	tab.mouse(input.DispatchMouseEventTypeMouseReleased, at, input.DispatchMouseEventParams{Button: input.MouseButtonLeft, ClickCount: 1})
}

// Drag is Grab, then Drop.
func (tab *Tab) Drag(from, to Point) {
	tab.t.Helper()
	tab.Grab(from, to)
	tab.Drop(to)
}

// Wheel turns the mouse wheel by some pixels.
func (tab *Tab) Wheel(at Point, right, down float64) {
	tab.t.Helper()
	tab.Hover(at)
	// The typed parameters leave out a delta of zero, which Chromium then refuses.
	turn := cdp.Command[map[string]any, struct{}]{Method: input.DispatchMouseEvent.Method}
	call(tab, turn, map[string]any{"type": "mouseWheel", "x": at.X, "y": at.Y, "deltaX": right, "deltaY": down})
}

// Press presses keys in turn: characters, or package kb's named keys.
func (tab *Tab) Press(keys string, modifiers ...Modifier) {
	tab.t.Helper()
	for _, key := range keys {
		down, up := keystroke(key, modifiers)
		call(tab, input.DispatchKeyEvent, down)
		call(tab, input.DispatchKeyEvent, up)
	}
}

// keystroke puts a key's character in the event that presses it, as a keyboard does.
// Sent apart, it would be typed even if the page cancelled the press, and wherever the focus had gone by then.
func keystroke(key rune, modifiers []Modifier) (down, up input.DispatchKeyEventParams) {
	events := kb.Encode(key)
	for _, event := range events {
		chromedp.KeyModifiers(modifiers...)(event)
	}
	down = *events[0]
	isShortcut := down.Modifiers&^int64(Shift) != 0
	if !isShortcut {
		down.Text = events[1].Text
		down.UnmodifiedText = events[1].UnmodifiedText
	}
	return down, *events[len(events)-1]
}

// Retype replaces the text of the focused field.
func (tab *Tab) Retype(text string) {
	tab.t.Helper()
	call(tab, input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: input.DispatchKeyEventTypeKeyDown, Commands: []string{"selectAll"}})
	call(tab, input.InsertText, input.InsertTextParams{Text: text})
}

// Pick gives a file to a file input, as the system's dialog would.
func (f *Frame) Pick(selector, path string) {
	f.t.Helper()
	id, _ := f.context(f.Name)
	found := call(f.Tab, runtime.Evaluate, runtime.EvaluateParams{Expression: fill(`document.querySelector(%s)`, []any{selector}), ContextID: id})
	call(f.Tab, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: found.Result.ObjectID})
}

// RightClick presses the other button on the middle of an element.
func (f *Frame) RightClick(selector string) {
	f.t.Helper()
	at := f.Reach(selector).Centre()
	params := input.DispatchMouseEventParams{Button: input.MouseButtonRight, ClickCount: 1}
	f.Hover(at)
	f.mouse(input.DispatchMouseEventTypeMousePressed, at, params)
	f.mouse(input.DispatchMouseEventTypeMouseReleased, at, params)
}
