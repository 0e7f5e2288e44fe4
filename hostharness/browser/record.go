package browser

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
)

// Record is everything that happened in a tab, in order.
type Record struct {
	mu         sync.Mutex
	contexts   map[string]runtime.ExecutionContextID // by frame name
	messages   []Message
	requests   []Request
	errors     []string
	violations map[string][]string // by frame name
	panels     map[string][]string // likewise
}

// Message is one postMessage, with long strings cut. From is empty unless it came from a child frame.
type Message struct {
	From, To string
	Data     json.RawMessage
}

// Request is one attempt to fetch something.
type Request struct {
	URL      string
	Document string // the address of the document that asked, or URL itself for a navigation
	Referrer string
}

func newRecord() *Record {
	return &Record{contexts: map[string]runtime.ExecutionContextID{}, violations: map[string][]string{}, panels: map[string][]string{}}
}

func (r *Record) note(event any) {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch event := event.(type) {
	case *runtime.EventBindingCalled:
		if err := r.noteReport(event); err != nil {
			r.errors = append(r.errors, "unreadable report: "+err.Error())
		}
	case *network.EventRequestWillBeSent:
		if url := event.Request.URL; !strings.HasPrefix(url, "data:") && !strings.HasPrefix(url, "blob:") {
			referrer, _ := event.Request.Headers["Referer"].(string)
			r.requests = append(r.requests, Request{url, event.DocumentURL, referrer})
		}
	case *runtime.EventExceptionThrown:
		r.errors = append(r.errors, describe(event.ExceptionDetails))
	case *runtime.EventConsoleAPICalled:
		if event.Type == runtime.ConsoleAPICalledTypeError || event.Type == runtime.ConsoleAPICalledTypeAssert {
			text := "console.error:"
			for _, argument := range event.Args {
				text += " " + string(argument.Value) + argument.Description
			}
			r.errors = append(r.errors, text)
		}
	case *log.EventEntryAdded:
		if event.Entry.Level == log.EntryLevelError {
			r.errors = append(r.errors, event.Entry.Text+" "+event.Entry.URL)
		}
	}
}

// noteReport takes in what probe.js sent.
func (r *Record) noteReport(event *runtime.EventBindingCalled) error {
	var report struct {
		Frame, Kind string
		Detail      json.RawMessage
	}
	if err := json.Unmarshal([]byte(event.Payload), &report); err != nil {
		return err
	}
	switch report.Kind {
	case "document":
		r.contexts[report.Frame] = event.ExecutionContextID
		return nil
	case "message":
		r.messages = append(r.messages, Message{})
		return json.Unmarshal(report.Detail, &r.messages[len(r.messages)-1])
	}
	var text string
	list := map[string]map[string][]string{"violation": r.violations, "panel": r.panels}[report.Kind]
	err := json.Unmarshal(report.Detail, &text)
	list[report.Frame] = append(list[report.Frame], text)
	return err
}

func describe(details *runtime.ExceptionDetails) string {
	if details.Exception == nil {
		return details.Text
	}
	return fmt.Sprintf("%s %s%s", details.Text, details.Exception.Description, details.Exception.Value)
}

func read[T any](r *Record, get func() []T) []T {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.Clone(get())
}

// Messages lists the messages that the top frame and the named frames received.
func (r *Record) Messages() []Message { return read(r, func() []Message { return r.messages }) }

// Requests lists what any frame tried to fetch.
func (r *Record) Requests() []Request { return read(r, func() []Request { return r.requests }) }

// Errors lists the console's errors and uncaught exceptions.
func (r *Record) Errors() []string { return read(r, func() []string { return r.errors }) }

// Violations lists a frame's CSP violations, each as its directive and what was blocked.
func (r *Record) Violations(frame string) []string {
	return read(r, func() []string { return r.violations[frame] })
}

// Panels lists the values that data-panel has had on a frame's root element.
func (r *Record) Panels(frame string) []string {
	return read(r, func() []string { return r.panels[frame] })
}

func (r *Record) context(frame string) (runtime.ExecutionContextID, bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	id, known := r.contexts[frame]
	return id, known
}
