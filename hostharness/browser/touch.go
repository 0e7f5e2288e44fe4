package browser

import (
	"time"

	"github.com/chromedp/cdproto/input"
)

// restBeforeLifting keeps a swipe from being a fling, which Chromium would spend the next tap on stopping.
const restBeforeLifting = 100 * time.Millisecond

func touch(kind input.DispatchTouchEventType, at ...Point) input.DispatchTouchEventParams {
	params := input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{}}
	for _, point := range at {
		params.TouchPoints = append(params.TouchPoints, &input.TouchPoint{X: point.X, Y: point.Y})
	}
	return params
}

// land puts a finger down and sends its next event without waiting for the page to take the first in,
// which on a busy machine would make a long press. Chromium refuses that event until the finger is down.
func (tab *Tab) land(at Point, next input.DispatchTouchEventParams) {
	tab.t.Helper()
	landed := make(chan error, 1)
	go func() {
		_, err := try(tab, input.DispatchTouchEvent, touch(input.DispatchTouchEventTypeTouchStart, at))
		landed <- err
	}()
	Eventually(tab.t, func() error {
		_, err := try(tab, input.DispatchTouchEvent, next)
		return err
	})
	if err := <-landed; err != nil {
		tab.t.Fatalf("touching the screen: %v", err)
	}
}

// Tap touches the middle of an element.
func (f *Frame) Tap(selector string) {
	f.t.Helper()
	f.land(f.Reach(selector).Centre(), touch(input.DispatchTouchEventTypeTouchEnd))
}

// Swipe draws a finger from one point to another, and lifts it at rest.
func (tab *Tab) Swipe(from, to Point) {
	tab.t.Helper()
	// The first move is a long one, to leave the area that counts as holding still.
	tab.land(from, touch(input.DispatchTouchEventTypeTouchMove, between(from, to, 2)))
	for stride := 3; stride <= strides; stride++ {
		call(tab, input.DispatchTouchEvent, touch(input.DispatchTouchEventTypeTouchMove, between(from, to, stride)))
	}
	time.Sleep(restBeforeLifting)
	call(tab, input.DispatchTouchEvent, touch(input.DispatchTouchEventTypeTouchEnd))
}

// Hold keeps a finger on the middle of an element until something else shows.
func (f *Frame) Hold(selector, until string) {
	f.t.Helper()
	call(f.Tab, input.DispatchTouchEvent, touch(input.DispatchTouchEventTypeTouchStart, f.Reach(selector).Centre()))
	f.Wait(`$(%s)`, until)
	call(f.Tab, input.DispatchTouchEvent, touch(input.DispatchTouchEventTypeTouchEnd))
}
