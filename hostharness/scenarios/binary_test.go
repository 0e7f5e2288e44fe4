package scenarios

import (
	"bufio"
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"github.com/palmaplan/palmaplan/hostharness/browser"
	"github.com/palmaplan/palmaplan/layout"
	"github.com/palmaplan/palmaplan/layout/plan"
)

var binary = sync.OnceValues(func() (string, error) {
	built := filepath.Join(scratch, "palmaplan")
	if output, err := exec.Command("go", "build", "-o", built, checkout+"/server/cmd/palmaplan").CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	return built, nil
})

// palmaplan prepares a command of the real program.
func palmaplan(t testing.TB, db string, args ...string) *exec.Cmd {
	t.Helper()
	built, err := binary()
	must(t, err)
	command := exec.Command(built, args...)
	command.Env = append(os.Environ(), "PALMAPLAN_DB="+db, "PALMAPLAN_ADDR=127.0.0.1:0", "PALMAPLAN_LANG=en")
	command.Stderr = t.Output()
	return command
}

func tenThousandTasks(t testing.TB) string {
	t.Helper()
	table, err := exec.Command("node", checkout+"/hostharness/peerbench/csv.mjs", "10000").Output()
	must(t, err)
	file := filepath.Join(t.TempDir(), "schedule.csv")
	must(t, os.WriteFile(file, table, 0o644))
	return file
}

// demo starts `palmaplan demo` and opens the link that it prints. Stop kills the process with no warning.
func demo(t *testing.T, db string, args ...string) (v *view, stop func()) {
	t.Helper()
	command := palmaplan(t, db, append([]string{"demo", "--no-open"}, args...)...)
	output, err := command.StdoutPipe()
	must(t, err)
	must(t, command.Start())
	stop = sync.OnceFunc(func() {
		must(t, command.Process.Kill())
		_ = command.Wait() // reports the kill
	})
	t.Cleanup(stop)
	line, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	link, err := url.Parse(strings.TrimSpace(line))
	must(t, err)

	b := &backend{t: t, url: link.Scheme + "://" + link.Host, schedule: path.Base(link.Path)}
	b.open(db, nil)
	return b.embed(link.String(), desktop), stop
}

// drivingPair finds a wide bar on screen that is free to move, and a successor that it holds with no slack.
func (v *view) drivingPair() (block, successor string) {
	v.t.Helper()
	a := layout.Analyze(v.stored())
	for _, id := range browser.Get[[]string](v.Frame, `$$(".bar").filter(bar => bar.offsetWidth > 20).map(bar => bar.dataset.id)`) {
		for _, link := range a.LinksOutOf(plan.BlockRef(idOf(id))) {
			to := a.Link(link).To
			if slack, _ := a.LinkSlack(link); slack == 0 && to.Kind == plan.KindBlock && !a.Block(idOf(id)).Fixed() && !a.Block(to.ID).Fixed() {
				return id, to.String()
			}
		}
	}
	v.t.Fatal("no bar on screen drives another")
	return "", ""
}

// dragADrivingBar checks that both the bar and its successor end up later, and returns the state then.
func (v *view) dragADrivingBar() (block string, after *plan.Schedule) {
	v.t.Helper()
	before := v.stored()
	block, successor := v.drivingPair()
	from := v.Reach(bar(block)).Centre()
	v.Drag(from, from.Plus(60, 0))
	v.wantEntries(1)
	after = v.stored()
	for _, moved := range []string{block, successor} {
		if after.Dates[idOf(moved)].End <= before.Dates[idOf(moved)].End {
			v.t.Errorf("%s went from %s to %s, want later", moved, datesOf(before, moved), datesOf(after, moved))
		}
	}
	v.wantAsIn(after, block)
	return block, after
}

func (v *view) wantAsIn(s *plan.Schedule, block string) {
	v.t.Helper()
	start, end, _ := strings.Cut(datesOf(s, block), " ")
	v.wantDates(block, start, end)
}

func TestADragInTheDemoSurvivesARestart(t *testing.T) {
	t.Parallel()
	for name, args := range map[string]func(*testing.T) []string{
		"sample":      func(*testing.T) []string { return nil },
		"10000 tasks": func(t *testing.T) []string { return []string{tenThousandTasks(t)} },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db, args := filepath.Join(t.TempDir(), "palmaplan.db"), args(t)
			v, stop := demo(t, db, args...)
			v.wantRoot("engine", "wasm")
			v.Screenshot("demo")
			block, after := v.dragADrivingBar()
			v.auditEmbed()
			stop()

			restarted, _ := demo(t, db, args...)
			restarted.wantAsIn(after, block)
			if changes := plan.Diff(after, restarted.stored()); len(changes) > 0 {
				t.Errorf("the restart changed %d items", len(changes))
			}
			restarted.auditEmbed()
		})
	}
}

func TestTenThousandTasksOverStdio(t *testing.T) {
	scenario(t, func(s *stage) {
		must(s.t, palmaplan(s.t, s.db, "import", tenThousandTasks(s.t), "--name", "Large").Run())
		s.schedule, s.transport = "Large", &mcp.CommandTransport{Command: palmaplan(s.t, s.db, "stdio")}
		v := s.show(object{"from": "2027-01-04"})
		v.fullScreen()
		v.dragADrivingBar()
		v.Wheel(v.Box("#scroller").Centre(), 0, 1_000_000)
		v.wantInView(cell("b10000", "label"))
	})
}
