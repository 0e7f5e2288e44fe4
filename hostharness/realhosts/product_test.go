package realhosts

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"testing"

	"github.com/palmaplan/palmaplan/hostharness/browser"
)

// rollout is the schedule of every test. It starts on Monday 1 March 2027.
const rollout = `[
	{"op": "add_group", "name": "Prepare"}, {"op": "add_group", "name": "Deliver"},
	{"op": "add_block", "label": "Design", "group": "Prepare", "duration": "5d"},
	{"op": "add_block", "label": "Build", "group": "Prepare", "duration": "5d", "after": ["Design"]},
	{"op": "add_block", "label": "Test", "group": "Deliver", "duration": "3d", "after": ["Build"]},
	{"op": "add_milestone", "label": "Go live", "group": "Deliver", "after": ["Test"]},
	{"op": "add_block", "label": "Training", "group": "Deliver", "start": "2027-03-08", "duration": "4d"}
]`

// The rollout's blocks.
const (
	design   = "b1" // 1 to 5 March
	build    = "b2" // 8 to 12 March
	training = "b5" // 8 to 11 March, with no link
)

// week is the width of a week in pixels, at the weekly zoom.
const week = 49

func bar(id string) string      { return ".bar[data-id=" + id + "]" }
func button(name string) string { return "[data-do=" + name + "]" }

// product is the program with a database of its own, which holds the rollout.
type product struct {
	t        *testing.T
	db, addr string
}

func newProduct(t *testing.T) *product {
	p := &product{t: t, db: filepath.Join(newHome(t), "palmaplan.db"), addr: freeAddress(t)}
	p.run("call", "create_schedule", encode(t, object{"name": "Rollout", "start": "2027-03-01", "commands": json.RawMessage(rollout)}))
	return p
}

// commandLine adds the settings to some arguments.
func (p *product) commandLine(arguments ...string) []string {
	return append(arguments, "--db", p.db, "--addr", p.addr, "--lang", "en")
}

func (p *product) run(arguments ...string) []byte {
	p.t.Helper()
	return output(p.t, "palmaplan", p.commandLine(arguments...)...)
}

// wantStored waits until a block has some dates in the database.
func (p *product) wantStored(block, dates string) {
	p.t.Helper()
	browser.Eventually(p.t, func() error {
		var analysis struct {
			Blocks []struct{ ID, Start, End string }
		}
		must(p.t, json.Unmarshal(p.run("export", "Rollout", "--format", "analysis"), &analysis))
		for _, found := range analysis.Blocks {
			if found.ID == block && found.Start+" "+found.End == dates {
				return nil
			}
		}
		return fmt.Errorf("%s is not at %s in %v", block, dates, analysis.Blocks)
	})
}

// datesDrawn is a script that gives the dates of a block's bar.
func datesDrawn(block string) string {
	return `[...document.querySelectorAll("` + bar(block) + `")].map(({dataset}) => dataset.start + " " + dataset.end).join()`
}
