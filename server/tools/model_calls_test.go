package tools

import (
	"cmp"
	"encoding/json"
	"os"
	"strings"
	"testing"
)

// recordedCall is a line of testdata/model-calls.jsonl. A language model made those calls, from a brief;
// no person wrote them. Each brief runs in order, on a database of its own.
type recordedCall struct {
	Brief     string          `json:"brief"`
	Tool      string          `json:"tool"`
	Arguments json.RawMessage `json:"arguments"`
	Works     bool            `json:"works"` // or else it must be refused
	Today     string          `json:"today"` // default: 2027-03-01
	Gave      drawnIDs        `json:"gave"`  // the IDs that it was answered, which later calls may use
}

// drawnIDs are those of an answer that differ from one run to the next.
type drawnIDs struct {
	Schedule  string `json:"schedule_id"`
	Proposal  string `json:"proposal"`
	Proposals []struct {
		Proposal string `json:"proposal"`
	} `json:"proposals"`
	Cuts struct {
		Proposal string `json:"proposal"`
	} `json:"must_shorten"`
}

func (ids drawnIDs) list() []string {
	list := []string{ids.Schedule, ids.Proposal, ids.Cuts.Proposal}
	for _, fix := range ids.Proposals {
		list = append(list, fix.Proposal)
	}
	return list
}

func recordedBriefs(t *testing.T) map[string][]recordedCall {
	lines, err := os.ReadFile("testdata/model-calls.jsonl")
	if err != nil {
		t.Fatal(err)
	}
	briefs := map[string][]recordedCall{}
	for line := range strings.Lines(string(lines)) {
		var call recordedCall
		if err := json.Unmarshal([]byte(line), &call); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
		briefs[call.Brief] = append(briefs[call.Brief], call)
	}
	return briefs
}

// replay makes a brief's calls, with this run's IDs in place of those recorded.
func replay(w *week, calls []recordedCall, check func(recordedCall, answer)) {
	var renamed []string
	for _, call := range calls {
		w.on(cmp.Or(call.Today, "2027-03-01"))
		a := w.do(call.Tool, strings.NewReplacer(renamed...).Replace(string(call.Arguments)))
		check(call, a)
		var got drawnIDs
		if err := json.Unmarshal([]byte(a.data), &got); err != nil {
			w.Fatal(err)
		}
		now := got.list()
		for i, recorded := range call.Gave.list() {
			if recorded != "" && i < len(now) {
				renamed = append(renamed, recorded, now[i])
			}
		}
	}
}

func TestCallsThatAModelMade(t *testing.T) {
	for brief, calls := range recordedBriefs(t) {
		t.Run(brief, func(t *testing.T) {
			replay(newWeek(t, "en", "2027-03-01"), calls, func(call recordedCall, a answer) {
				if a.IsError == call.Works || a.field("code") == string(internal) {
					t.Errorf("%s %.500s: works should be %t, and it answers: %.500s", call.Tool, call.Arguments, call.Works, a.text)
				}
			})
		})
	}
}
